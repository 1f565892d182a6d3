//! Adding, reading, changing and removing bodies.

use super::*;
use crate::error::Result;
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_core::{BodyState, World};

/// Names a body within its world, until the body is removed.
///
/// The same calls hand out the same handles in any world, also after a restore or a reset. So a handle from another
/// world, or from a future that was rolled back, may name another body. The same goes for colliders, joints and
/// force fields.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentBody {
    /// Zero names nothing.
    pub bits: u64,
}

/// Where a body is and how it moves.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentBodyState {
    /// Where its origin is, in m.
    pub position: DetentVec3,
    /// How it is turned.
    pub rotation: DetentQuat,
    /// The velocity of its centre of mass, in m/s.
    pub velocity: DetentVec3,
    /// In rad/s, about the world's axes.
    pub angular_velocity: DetentVec3,
}

impl Growable for DetentBodyState {
    const FIRST_SIZE: usize = 208;
}

impl From<BodyState> for DetentBodyState {
    fn from(state: BodyState) -> Self {
        Self {
            position: state.position.into(),
            rotation: state.rotation.into(),
            velocity: state.velocity.into(),
            angular_velocity: state.angular_velocity.into(),
        }
    }
}

impl DetentBodyState {
    pub(super) fn pose(&self) -> DetentPose {
        DetentPose { position: self.position, rotation: self.rotation }
    }
}

/// How a dynamic body's mass is spread.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentMassProperties {
    /// In kg.
    pub mass: DetentFix128,
    /// In the body's frame, in m.
    pub center_of_mass: DetentVec3,
    /// About the centre of mass, in the body's axes, in kg m^2.
    pub inertia: DetentMat3,
}

impl Growable for DetentMassProperties {
    const FIRST_SIZE: usize = 208;
}

/// Adds a body. It collides once it has colliders.
pub fn world_create_body(world: &mut World, def: &DetentBodyDef) -> Result<DetentBody> {
    Ok(world.create_body(&def.to_core()?)?.into())
}

/// How many bodies the world has.
pub fn world_get_body_count(world: &World) -> u32 {
    world.body_count() as u32
}

/// Every body, in an order that is the same on every peer.
pub fn world_get_bodies(world: &World) -> Vec<DetentBody> {
    world.bodies().map(Into::into).collect()
}

/// Every dynamic or kinematic body, in an order that is the same on every peer. Static bodies add nothing to its cost.
pub fn world_get_moving_bodies(world: &World) -> Vec<DetentBody> {
    world.moving_bodies().map(Into::into).collect()
}

/// Removes a body, with its colliders and its joints.
pub fn body_remove(world: &mut World, body: DetentBody) -> Result<()> {
    Ok(world.remove_body(body.to_core())?)
}

/// Whether the body exists in its world: it was created, and has not been removed.
pub fn body_is_valid(world: &World, body: DetentBody) -> bool {
    world.contains_body(body.to_core())
}

/// All of a body as it is now. Change fields and pass it to `detent_body_set_def`.
pub fn body_get_def(world: &World, body: DetentBody) -> Result<DetentBodyDef> {
    DetentBodyDef::from_core(&world.body_def(body.to_core())?)
}

/// Changes anything about a body, even its type. A change of type drops its pending forces or target.
pub fn body_set_def(world: &mut World, body: DetentBody, def: &DetentBodyDef) -> Result<()> {
    Ok(world.set_body_def(body.to_core(), &def.to_core()?)?)
}

/// Where a body is and how it moves.
pub fn body_get_state(world: &World, body: DetentBody) -> Result<DetentBodyState> {
    Ok(world.body_state(body.to_core())?.into())
}

/// Where a body's origin is, and how it is turned.
pub fn body_get_pose(world: &World, body: DetentBody) -> Result<DetentPose> {
    Ok(body_get_state(world, body)?.pose())
}

/// Puts a body somewhere at once, without pushing anything on the way. Its velocities stay as they are.
pub fn body_set_pose(world: &mut World, body: DetentBody, pose: &DetentPose) -> Result<()> {
    Ok(world.set_pose(body.to_core(), pose.to_core())?)
}

/// The velocity of a body's centre of mass, in m/s.
pub fn body_get_velocity(world: &World, body: DetentBody) -> Result<DetentVec3> {
    Ok(body_get_state(world, body)?.velocity)
}

/// Sets the velocity of the centre of mass of a dynamic or kinematic body, in m/s.
pub fn body_set_velocity(world: &mut World, body: DetentBody, velocity: &DetentVec3) -> Result<()> {
    Ok(world.set_velocity(body.to_core(), velocity.to_core())?)
}

/// A body's angular velocity, in rad/s about the world's axes.
pub fn body_get_angular_velocity(world: &World, body: DetentBody) -> Result<DetentVec3> {
    Ok(body_get_state(world, body)?.angular_velocity)
}

/// Sets the angular velocity of a dynamic or kinematic body, in rad/s about the world's axes.
pub fn body_set_angular_velocity(world: &mut World, body: DetentBody, angular_velocity: &DetentVec3) -> Result<()> {
    Ok(world.set_angular_velocity(body.to_core(), angular_velocity.to_core())?)
}

/// A body's `user_data`.
pub fn body_get_user_data(world: &World, body: DetentBody) -> Result<u64> {
    Ok(world.body_user_data(body.to_core())?)
}

/// A dynamic body's mass, centre of mass and inertia. Without any mass of its own it has 1 kg and 1 kg m^2.
pub fn body_get_mass_properties(world: &World, body: DetentBody) -> Result<DetentMassProperties> {
    let properties = world.mass_properties(body.to_core())?;
    Ok(DetentMassProperties {
        mass: properties.mass.into(),
        center_of_mass: properties.center_of_mass.into(),
        inertia: properties.inertia.into(),
    })
}

/// A body's colliders, in an order that is the same on every peer.
pub fn body_get_colliders(world: &World, body: DetentBody) -> Result<Vec<DetentCollider>> {
    Ok(world.body_colliders(body.to_core())?.map(Into::into).collect())
}

/// A body's joints, in an order that is the same on every peer.
pub fn body_get_joints(world: &World, body: DetentBody) -> Result<Vec<DetentJoint>> {
    Ok(world.body_joints(body.to_core())?.map(Into::into).collect())
}
