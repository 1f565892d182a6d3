//! What two materials give the contact between them.

use super::Catalog;
use super::material::{CombineRule, Material, MaterialPair, MaterialPairRecord, MaterialRecord};
use super::placement::{Placed, Traits};
use crate::math::narrow::{Fix64, Vec64};
use crate::solver::Surface;

impl Catalog<'_> {
    pub fn material(self, number: u32) -> Option<Material> {
        let position = self.materials.binary_search_by_key(&number, MaterialRecord::number).ok()?;
        Some(self.materials[position].def())
    }

    pub fn material_pair(self, numbers: [u32; 2]) -> Option<MaterialPair> {
        let key = MaterialPairRecord::key(numbers);
        let position = self.material_pairs.binary_search_by_key(&key, |pair| pair.numbers).ok()?;
        Some(self.material_pairs[position].def())
    }

    /// The number of the material of a part of a collider.
    pub fn material_number(self, collider: u32, part: u32) -> u32 {
        let (record, derived) = self.colliders.get(collider);
        Some(derived.geometry.material_at(part)).filter(|&number| number != 0).unwrap_or(record.material)
    }

    /// The surface between two parts. Its `rolling` is still to be multiplied by the radius.
    #[inline(always)]
    pub fn surface(self, placed @ [first, second]: [&Placed; 2], parts: [u32; 2]) -> Surface {
        if (first.traits | second.traits).contains(Traits::HAS_MATERIAL) {
            return self.mix(placed, parts);
        }
        Surface::plain((first.friction + second.friction) >> 1, first.restitution.max(second.restitution))
    }

    #[inline(never)]
    fn mix(self, placed: [&Placed; 2], parts: [u32; 2]) -> Surface {
        let numbers = [0, 1].map(|side| self.material_number(placed[side].collider, parts[side]));
        let materials = [0, 1].map(|side| {
            let own = self.colliders.record(placed[side].collider);
            let material = self.material(numbers[side]).or_else(|| self.material(own.material));
            material.unwrap_or(Material::new(own.friction, own.restitution))
        });
        let mut surface = self.material_pair(numbers).map_or_else(|| combined(&materials, placed), |it| it.surface());
        let [first, second] = [0, 1].map(|side| &placed[side].matrix * Vec64::narrow(materials[side].surface_velocity));
        surface.velocity = first - second;
        surface
    }
}

impl MaterialPair {
    pub(crate) fn surface(&self) -> Surface {
        Surface {
            static_friction: Fix64::narrow(self.static_friction.unwrap_or_default().max(self.friction)),
            rolling: Fix64::narrow(self.rolling_resistance),
            ..Surface::plain(Fix64::narrow(self.friction), Fix64::narrow(self.restitution))
        }
    }
}

fn combined(materials @ [first, second]: &[Material; 2], placed: [&Placed; 2]) -> Surface {
    let rub = |values| first.friction_combine.max(second.friction_combine).apply(CombineRule::Average, values);
    let bounce = first.restitution_combine.max(second.restitution_combine);
    let mut surface = Surface {
        static_friction: rub(materials.map(|it| it.static_friction.unwrap_or_default().max(it.friction))),
        rolling: Fix64::narrow(first.rolling_resistance.max(second.rolling_resistance)),
        ..Surface::plain(
            rub([first.friction, second.friction]),
            bounce.apply(CombineRule::Max, [first.restitution, second.restitution]),
        )
    };
    let grain = |side: usize| Some((materials[side].friction_direction?, side));
    // A contact has room for one direction. The lower number is not tied to the shapes, as the order of a pair is.
    if let Some((direction, side)) = (0..2).filter_map(grain).min_by_key(|&(_, side)| placed[side].collider) {
        surface.grain = &placed[side].matrix * Vec64::narrow(direction.normalize());
        surface.grain_friction = rub([materials[side].directional_friction, materials[1 - side].friction]);
    }
    surface
}
