//! Pushing bodies: forces, impulses and kinematic targets.

use super::*;
use crate::error::Result;
use detent_core::World;

/// Pushes a dynamic body at its centre of mass throughout the next tick, in N along the world's axes. Forces add up.
pub fn body_apply_force(world: &mut World, body: DetentBody, force: &DetentVec3) -> Result<()> {
    Ok(world.apply_force(body.to_core(), force.to_core())?)
}

/// Pushes a dynamic body at a point throughout the next tick, in N. Both vectors are in the world's frame.
pub fn body_apply_force_at_point(
    world: &mut World,
    body: DetentBody,
    force: &DetentVec3,
    point: &DetentVec3,
) -> Result<()> {
    Ok(world.apply_force_at_point(body.to_core(), force.to_core(), point.to_core())?)
}

/// Twists a dynamic body throughout the next tick, in N m about the world's axes. Torques add up.
pub fn body_apply_torque(world: &mut World, body: DetentBody, torque: &DetentVec3) -> Result<()> {
    Ok(world.apply_torque(body.to_core(), torque.to_core())?)
}

/// Changes a dynamic body's momentum at once, in N s along the world's axes.
pub fn body_apply_impulse(world: &mut World, body: DetentBody, impulse: &DetentVec3) -> Result<()> {
    Ok(world.apply_impulse(body.to_core(), impulse.to_core())?)
}

/// Strikes a dynamic body at a point, in N s. Both vectors are in the world's frame.
pub fn body_apply_impulse_at_point(
    world: &mut World,
    body: DetentBody,
    impulse: &DetentVec3,
    point: &DetentVec3,
) -> Result<()> {
    Ok(world.apply_impulse_at_point(body.to_core(), impulse.to_core(), point.to_core())?)
}

/// Changes a dynamic body's angular momentum at once, in N m s about the world's axes.
pub fn body_apply_angular_impulse(world: &mut World, body: DetentBody, impulse: &DetentVec3) -> Result<()> {
    Ok(world.apply_angular_impulse(body.to_core(), impulse.to_core())?)
}

/// How fast a point in the world's frame moves if it is fixed to a body, in m/s.
pub fn body_get_velocity_at_point(world: &World, body: DetentBody, point: &DetentVec3) -> Result<DetentVec3> {
    Ok(world.velocity_at_point(body.to_core(), point.to_core())?.into())
}

/// Moves a kinematic body to a pose over the next tick, pushing and carrying what it touches.
///
/// It arrives exactly, and stays there until it is given another target or a velocity.
pub fn body_set_kinematic_target(world: &mut World, body: DetentBody, target: &DetentPose) -> Result<()> {
    Ok(world.set_kinematic_target(body.to_core(), target.to_core())?)
}
