//! A world's table of materials. The game numbers them, so that meshes can name them before any world exists.

use super::convert::Enum;
use super::*;
use crate::error::{Error, Result};
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::{Material, World};

/// How a contact gets one value from two materials. If their rules differ, the later of this list is used.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentCombineRule(pub u32);

impl DetentCombineRule {
    /// The average for friction, and the larger for restitution. A collider without a material has this rule.
    pub const DEFAULT: Self = Self(0);
    /// The mean of the two.
    pub const AVERAGE: Self = Self(1);
    /// The smaller.
    pub const MIN: Self = Self(2);
    /// Their product.
    pub const MULTIPLY: Self = Self(3);
    /// The larger.
    pub const MAX: Self = Self(4);
}

/// How a surface rubs and bounces. In C, start from `detent_material_default`, and set the fields that differ.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentMaterial {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// The rule for every kind of friction.
    pub friction_combine: DetentCombineRule,
    /// Its coefficient of friction while it slides. 0.6 by default.
    pub friction: DetentFix128,
    /// With `has_static_friction`: its coefficient of friction while it sticks, if that is larger.
    pub static_friction: DetentFix128,
    /// The share of an impact's speed that comes back, from 0 (the default) to 1.
    pub restitution: DetentFix128,
    /// The largest moment against rolling, over the load and the radius. 0 by default. A contact takes the larger.
    pub rolling_resistance: DetentFix128,
    /// With `has_friction_direction`: a direction in the collider's frame, of any length, along which it has
    /// `directional_friction`.
    pub friction_direction: DetentVec3,
    /// What takes the place of `friction` along `friction_direction`.
    pub directional_friction: DetentFix128,
    /// How fast its surface seems to move, as a conveyor's does, in m/s in the collider's frame.
    pub surface_velocity: DetentVec3,
    /// The rule for restitution.
    pub restitution_combine: DetentCombineRule,
    /// Whether `static_friction` is given.
    pub has_static_friction: DetentBool,
    /// Whether `friction_direction` is given.
    pub has_friction_direction: DetentBool,
    /// Unused.
    pub padding: [u8; 2],
}

impl Growable for DetentMaterial {
    const FIRST_SIZE: usize = 192;
}

impl Definition for DetentMaterial {}

impl Default for DetentMaterial {
    fn default() -> Self {
        Self::from_core(Material::default()).expect("the default rule has a name")
    }
}

impl DetentMaterial {
    fn from_core(material: Material) -> Result<Self> {
        Ok(Self {
            size: size_of::<Self>() as u32,
            friction_combine: material.friction_combine.try_into()?,
            friction: material.friction.into(),
            static_friction: material.static_friction.map(Into::into).unwrap_or_default(),
            restitution: material.restitution.into(),
            rolling_resistance: material.rolling_resistance.into(),
            friction_direction: material.friction_direction.map(Into::into).unwrap_or_default(),
            directional_friction: material.directional_friction.into(),
            surface_velocity: material.surface_velocity.into(),
            restitution_combine: material.restitution_combine.try_into()?,
            has_static_friction: material.static_friction.is_some().into(),
            has_friction_direction: material.friction_direction.is_some().into(),
            padding: [0; 2],
        })
    }

    fn to_core(self) -> Result<Material> {
        let mut material = Material::new(self.friction.to_core(), self.restitution.to_core());
        material.static_friction =
            self.has_static_friction.to_bool("has_static_friction")?.then_some(self.static_friction.to_core());
        material.rolling_resistance = self.rolling_resistance.to_core();
        material.friction_direction =
            self.has_friction_direction.to_bool("has_friction_direction")?.then_some(self.friction_direction.to_core());
        material.directional_friction = self.directional_friction.to_core();
        material.surface_velocity = self.surface_velocity.to_core();
        material.friction_combine = self.friction_combine.to_core("friction_combine")?;
        material.restitution_combine = self.restitution_combine.to_core("restitution_combine")?;
        Ok(material)
    }
}

/// A material with a friction of 0.6 that does not bounce.
pub fn material_default() -> DetentMaterial {
    DetentMaterial::default()
}

/// Defines or changes the material with a number, which may be any but 0. It wakes what rests on that material.
pub fn world_set_material(world: &mut World, number: u32, material: &DetentMaterial) -> Result<()> {
    Ok(world.set_material(number, &material.to_core()?)?)
}

/// Whether the material with a number is defined.
pub fn world_has_material(world: &World, number: u32) -> bool {
    world.material(number).is_some()
}

/// The material with a number, or `DETENT_STATUS_NOT_FOUND`.
pub fn world_get_material(world: &World, number: u32) -> Result<DetentMaterial> {
    let undefined = || Error::new(DetentStatus::NOT_FOUND, format_args!("material {number} is not defined"));
    DetentMaterial::from_core(world.material(number).ok_or_else(undefined)?)
}

/// Forgets a material, if it is defined. Its colliders go back to their own friction and restitution.
pub fn world_remove_material(world: &mut World, number: u32) {
    world.remove_material(number);
}

/// The numbers of the defined materials, in order.
pub fn world_get_materials(world: &World) -> Vec<u32> {
    world.materials().collect()
}
