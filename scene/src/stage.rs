//! A world with the indices that a file gives to its parts, for a file's lists and entries to act on.

use detent_core::{BodyHandle, ColliderDef, Material, Result, Shape, World};

use crate::change::Change;
use crate::palette::Palette;
use crate::parts::Parts;

pub struct Stage<'a> {
    pub world: &'a mut World,
    pub parts: &'a mut Parts,
    pub palette: &'a mut Palette,
    /// The scene's `shapes`. Entries have none, since a snapshot keeps their text without the rest of the file.
    pub shapes: Vec<Shape>,
    /// That of the entries at hand, or none for the scene's own lists.
    pub tick: Option<u64>,
}

/// What a collider, or an entry that changes one, says beyond its shape.
#[derive(Debug)]
pub struct ColliderChange {
    pub own: Change<ColliderDef>,
    /// The fields of a material that are written on the collider.
    pub surface: Change<Material>,
}

/// Two bodies by index, or one collider of each.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub bodies: [usize; 2],
    pub colliders: Option<[usize; 2]>,
}

impl Stage<'_> {
    pub fn body(&self, index: usize) -> BodyHandle {
        self.parts.bodies[index].handle
    }

    /// A changed surface gets a material of its own, unless the collider's friction and restitution say it all.
    pub fn changed_collider(&mut self, def: ColliderDef, change: &ColliderChange) -> Result<ColliderDef> {
        let mut def = change.own.applied_to(def);
        if !change.surface.is_empty() {
            let before = self.world.material(def.material).unwrap_or(Material::new(def.friction, def.restitution));
            let material = change.surface.applied_to(before);
            let is_plain = material == Material::new(material.friction, material.restitution);
            (def.friction, def.restitution) = (material.friction, material.restitution);
            def.material = if is_plain { 0 } else { self.palette.define_unlisted(&material, self.world)? };
        }
        Ok(def)
    }

    /// The materials that are written on these colliders, with their numbers.
    pub fn unlisted_materials<'a>(&self, colliders: impl Iterator<Item = &'a ColliderDef>) -> Vec<(u32, Material)> {
        let unlisted = colliders
            .map(|it| it.material)
            .filter(|&number| self.palette.index(number) >= Some(self.palette.names().len()));
        unlisted.filter_map(|number| Some((number, self.world.material(number)?))).collect()
    }

    pub fn set_ignored(&mut self, Pair { bodies, colliders }: Pair, ignored: bool) -> Result<()> {
        let Some(colliders) = colliders else {
            return self.world.set_bodies_ignored(self.body(bodies[0]), self.body(bodies[1]), ignored);
        };
        let [first, second] = [0, 1].map(|side| self.parts.bodies[bodies[side]].colliders[colliders[side]]);
        self.world.set_colliders_ignored(first, second, ignored)
    }
}
