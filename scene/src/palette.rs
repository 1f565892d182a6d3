//! Gives a scene's materials the numbers by which the engine knows them.

use std::collections::BTreeMap;

use detent_core::math::Fix128;
use detent_core::{CombineRule, Error, Material, Result, World};

/// The materials of the scene's list are numbered from 1. Those that are written on colliders follow, in the order in
/// which they first come up, and equal ones share a number. So a resumed scene numbers them as an unbroken one does.
#[derive(Debug, Default)]
pub struct Palette {
    /// What is added to each number as the file counts it. A prefab's materials keep clear of the level's this way.
    offset: u32,
    /// One for each material of the list.
    names: Vec<Option<String>>,
    by_name: BTreeMap<String, u32>,
    unlisted: BTreeMap<Values, u32>,
    last_number: u32,
}

/// A material in a form that has an order.
type Values = ([Fix128; 4], Option<Fix128>, [Option<[Fix128; 3]>; 2], [CombineRule; 2]);

fn values(it: &Material) -> Values {
    let vectors = [it.friction_direction, Some(it.surface_velocity)].map(|vector| Some(vector?.to_array()));
    let numbers = [it.friction, it.restitution, it.rolling_resistance, it.directional_friction];
    (numbers, it.static_friction, vectors, [it.friction_combine, it.restitution_combine])
}

impl Palette {
    /// One whose first number is `offset + 1`.
    pub fn after(offset: u32) -> Self {
        Self { offset, last_number: offset, ..Self::default() }
    }

    /// That of a world whose list had these names.
    pub fn resume(names: Vec<Option<String>>, world: &World) -> Self {
        let mut palette = Self::default();
        names.into_iter().for_each(|name| _ = palette.list(name));
        for number in world.materials().filter(|&number| number as usize > palette.names.len()) {
            palette.unlisted.extend(world.material(number).map(|material| (values(&material), number)));
            palette.last_number = number;
        }
        palette
    }

    /// Numbers the next material of the list. The list comes before any collider.
    pub fn list(&mut self, name: Option<String>) -> u32 {
        self.last_number += 1;
        self.by_name.extend(name.clone().map(|name| (name, self.last_number)));
        self.names.push(name);
        self.last_number
    }

    pub fn names(&self) -> &[Option<String>] {
        &self.names
    }

    /// The world's number for one that the file writes, where 0 is no material.
    pub fn in_world(&self, written: u32) -> u32 {
        if written == 0 { 0 } else { written + self.offset }
    }

    /// How many materials come before this one in the file.
    pub fn index(&self, number: u32) -> Option<usize> {
        number.checked_sub(self.offset + 1).map(|index| index as usize)
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        self.by_name.get(name).copied()
    }

    /// Numbers a material that is written on a collider, and sees that the world has it.
    pub fn define_unlisted(&mut self, material: &Material, world: &mut World) -> Result<u32> {
        let known = self.unlisted.get(&values(material)).copied();
        let number = known.or(self.last_number.checked_add(1)).ok_or(Error::Full("material"))?;
        define(number, material, world)?;
        self.unlisted.insert(values(material), number);
        self.last_number = self.last_number.max(number);
        Ok(number)
    }
}

/// The engine ignores a directional friction without a direction, which in a file would hide a mistake.
pub fn define(number: u32, material: &Material, world: &mut World) -> Result<()> {
    if material.friction_direction.is_none() && material.directional_friction != Fix128::ZERO {
        let (field, reason) = ("directional_friction".into(), "needs a `friction_direction`".into());
        return Err(Error::InvalidValue { field, reason });
    }
    world.set_material(number, material)
}
