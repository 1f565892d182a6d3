//! Overrides for pairs of materials.

use super::*;
use crate::error::{Error, Result};
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable, must_cast};
use detent_core::{MaterialPair, World};

/// What a contact between two particular materials has, in place of their combined values. In C, start from
/// `detent_material_pair_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentMaterialPair {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// Whether `static_friction` is given.
    pub has_static_friction: DetentBool,
    /// Unused.
    pub padding: [u8; 3],
    /// The coefficient of friction while they slide, in every direction. 0.6 by default.
    pub friction: DetentFix128,
    /// With `has_static_friction`: the coefficient of friction while they stick, if that is larger.
    pub static_friction: DetentFix128,
    /// From 0, the default, to 1.
    pub restitution: DetentFix128,
    /// As that of a `DetentMaterial`.
    pub rolling_resistance: DetentFix128,
}

impl Growable for DetentMaterialPair {
    const FIRST_SIZE: usize = 72;
}

impl Definition for DetentMaterialPair {}

impl Default for DetentMaterialPair {
    fn default() -> Self {
        MaterialPair::default().into()
    }
}

impl From<MaterialPair> for DetentMaterialPair {
    fn from(pair: MaterialPair) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            has_static_friction: pair.static_friction.is_some().into(),
            padding: [0; 3],
            friction: pair.friction.into(),
            static_friction: pair.static_friction.map(Into::into).unwrap_or_default(),
            restitution: pair.restitution.into(),
            rolling_resistance: pair.rolling_resistance.into(),
        }
    }
}

impl DetentMaterialPair {
    fn to_core(self) -> Result<MaterialPair> {
        let mut pair = MaterialPair::default();
        pair.friction = self.friction.to_core();
        pair.static_friction =
            self.has_static_friction.to_bool("has_static_friction")?.then_some(self.static_friction.to_core());
        pair.restitution = self.restitution.to_core();
        pair.rolling_resistance = self.rolling_resistance.to_core();
        Ok(pair)
    }
}

/// The numbers of two materials.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentMaterialNumbers {
    /// The lower.
    pub first: u32,
    /// The higher, or the same.
    pub second: u32,
}

/// A pair with a friction of 0.6 that does not bounce.
pub fn material_pair_default() -> DetentMaterialPair {
    DetentMaterialPair::default()
}

/// Sets what contacts between two material numbers have, in either order and whether those are defined or not. One of
/// them may be 0, for colliders without a material.
pub fn world_set_material_pair(world: &mut World, first: u32, second: u32, pair: &DetentMaterialPair) -> Result<()> {
    Ok(world.set_material_pair(first, second, &pair.to_core()?)?)
}

/// Whether anything has been set for two material numbers.
pub fn world_has_material_pair(world: &World, first: u32, second: u32) -> bool {
    world.material_pair(first, second).is_some()
}

/// What has been set for two material numbers, or `DETENT_STATUS_NOT_FOUND`.
pub fn world_get_material_pair(world: &World, first: u32, second: u32) -> Result<DetentMaterialPair> {
    let unset =
        || Error::new(DetentStatus::NOT_FOUND, format_args!("nothing is set for materials {first} and {second}"));
    world.material_pair(first, second).map(Into::into).ok_or_else(unset)
}

/// Lets two materials combine by their rules again.
pub fn world_remove_material_pair(world: &mut World, first: u32, second: u32) {
    world.remove_material_pair(first, second);
}

/// The pairs of numbers that have values of their own, in order.
pub fn world_get_material_pairs(world: &World) -> Vec<DetentMaterialNumbers> {
    world.material_pairs().map(must_cast).collect()
}
