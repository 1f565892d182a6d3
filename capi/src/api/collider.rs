//! Adding, reading, changing and removing colliders.

use super::*;
use crate::error::Result;
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::math::Fix128;
use detent_core::{ColliderDef, Shape, World};

/// Names a collider, which is a shape fixed to a body, within its world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentCollider {
    /// Zero names nothing.
    pub bits: u64,
}

/// Describes all of a collider but its shape. In C, start from `detent_collider_def_default`, and set the fields that
/// differ.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentColliderDef {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// Unused.
    pub padding: [u8; 4],
    /// Where it is in its body's frame, in m.
    pub position: DetentVec3,
    /// How it is turned in its body's frame. It is normalised, and kept to 2^-32.
    pub rotation: DetentQuat,
    /// In kg/m^3. 1000 by default; 0 adds no mass.
    pub density: DetentFix128,
    /// Its coefficient of friction. 0.6 by default. A contact takes the mean of its two colliders'.
    pub friction: DetentFix128,
    /// The share of an impact's speed that comes back, from 0 (the default) to 1. A contact takes the larger.
    pub restitution: DetentFix128,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
    /// A bit for each layer that it is on. Only the lowest is set by default.
    pub layers: u64,
    /// A bit for each layer that it meets. All by default. Two colliders meet if each is on a layer of the other's
    /// mask.
    pub mask: u64,
    /// Two colliders of one positive group always meet, and two of one negative group never do. 0 by default.
    pub group: i32,
    /// The number of its material, or 0, the default, for none. While `detent_world_set_material` has defined that
    /// material, it takes the place of `friction` and `restitution`.
    pub material: u32,
    /// Whether it is a trigger: it has no mass and stops nothing, and tells what enters and leaves it.
    pub sensor: DetentBool,
    /// Whether it holds only what comes from the side of its Y axis, and lets all else through.
    pub one_way: DetentBool,
    /// Whether its contacts are reported in every step, and not only when they begin and end.
    pub persist_events: DetentBool,
    /// Whether, as a trigger, it passes over the colliders of static bodies, such as the floor that it stands on.
    pub ignores_static: DetentBool,
    /// Unused.
    pub padding_2: [u8; 4],
}

impl Growable for DetentColliderDef {
    const FIRST_SIZE: usize = 176;
}

impl Definition for DetentColliderDef {}

impl Default for DetentColliderDef {
    fn default() -> Self {
        // The defaults are the same for every shape.
        ColliderDef::new(Shape::Sphere { radius: Fix128::ONE }).into()
    }
}

impl From<ColliderDef> for DetentColliderDef {
    fn from(def: ColliderDef) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            padding: [0; 4],
            position: def.position.into(),
            rotation: def.rotation.into(),
            density: def.density.into(),
            friction: def.friction.into(),
            restitution: def.restitution.into(),
            user_data: def.user_data,
            layers: def.layers,
            mask: def.mask,
            group: def.group,
            material: def.material,
            sensor: def.sensor.into(),
            one_way: def.one_way.into(),
            persist_events: def.persist_events.into(),
            ignores_static: def.ignores_static.into(),
            padding_2: [0; 4],
        }
    }
}

impl DetentColliderDef {
    pub(super) fn to_core(self, shape: Shape) -> Result<ColliderDef> {
        let mut def = ColliderDef::new(shape);
        def.position = self.position.to_core();
        def.rotation = self.rotation.to_core();
        def.density = self.density.to_core();
        def.friction = self.friction.to_core();
        def.restitution = self.restitution.to_core();
        def.user_data = self.user_data;
        def.layers = self.layers;
        def.mask = self.mask;
        def.group = self.group;
        def.material = self.material;
        def.sensor = self.sensor.to_bool("sensor")?;
        def.one_way = self.one_way.to_bool("one_way")?;
        def.persist_events = self.persist_events.to_bool("persist_events")?;
        def.ignores_static = self.ignores_static.to_bool("ignores_static")?;
        Ok(def)
    }
}

/// Describes a collider at its body's origin, as dense as water.
pub fn collider_def_default() -> DetentColliderDef {
    DetentColliderDef::default()
}

/// Fixes a copy of a shape to a body. A dynamic body's mass grows by it; its origin and its velocities stay as they
/// are.
pub fn body_create_collider(
    world: &mut World,
    body: DetentBody,
    shape: &Shape,
    def: &DetentColliderDef,
) -> Result<DetentCollider> {
    Ok(world.create_collider(body.to_core(), &def.to_core(shape.clone())?)?.into())
}

/// How many colliders the world has.
pub fn world_get_collider_count(world: &World) -> u32 {
    world.collider_count() as u32
}

/// Every collider, body by body, in an order that is the same on every peer.
pub fn world_get_colliders(world: &World) -> Vec<DetentCollider> {
    world.colliders().map(Into::into).collect()
}

/// Removes a collider from its body.
pub fn collider_remove(world: &mut World, collider: DetentCollider) -> Result<()> {
    Ok(world.remove_collider(collider.to_core())?)
}

/// Whether the collider exists in its world: it was created, and has not been removed.
pub fn collider_is_valid(world: &World, collider: DetentCollider) -> bool {
    world.contains_collider(collider.to_core())
}

/// The body that a collider is fixed to.
pub fn collider_get_body(world: &World, collider: DetentCollider) -> Result<DetentBody> {
    Ok(world.collider_body(collider.to_core())?.into())
}

/// All of a collider but its shape. Change fields and pass it to `detent_collider_set_def`.
pub fn collider_get_def(world: &World, collider: DetentCollider) -> Result<DetentColliderDef> {
    Ok(world.collider_def(collider.to_core())?.into())
}

/// Changes anything about a collider but its shape.
pub fn collider_set_def(world: &mut World, collider: DetentCollider, def: &DetentColliderDef) -> Result<()> {
    let shape = collider_copy_shape(world, collider)?;
    Ok(world.set_collider_def(collider.to_core(), &def.to_core(shape)?)?)
}

/// Creates a copy of a collider's shape.
pub fn collider_copy_shape(world: &World, collider: DetentCollider) -> Result<Shape> {
    Ok(world.collider_def(collider.to_core())?.shape)
}

/// Gives a collider a copy of another shape.
pub fn collider_set_shape(world: &mut World, collider: DetentCollider, shape: &Shape) -> Result<()> {
    let mut def = world.collider_def(collider.to_core())?;
    def.shape = shape.clone();
    Ok(world.set_collider_def(collider.to_core(), &def)?)
}

/// A collider's `user_data`.
pub fn collider_get_user_data(world: &World, collider: DetentCollider) -> Result<u64> {
    Ok(world.collider_user_data(collider.to_core())?)
}
