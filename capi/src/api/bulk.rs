//! Reading and writing many bodies in one call.
//!
//! The engine changes one body at a time and cannot undo, so a write first checks every element by the engine's rules.

use super::convert::{NOT_ZERO, require};
use super::*;
use crate::error::{Error, Result};
use crate::layout::OneEach;
use bytemuck::Zeroable;
use detent_core::limits::{MAX_ANGULAR_SPEED, MAX_POSITION, MAX_SPEED};
use detent_core::math::Fix128;
use detent_core::{BodyType, World};

/// The state of each of these bodies.
pub fn world_get_body_states(world: &World, bodies: &[DetentBody]) -> Result<OneEach<DetentBodyState>> {
    read_each(world, bodies, body_get_state)
}

/// The pose of each of these bodies.
pub fn world_get_body_poses(world: &World, bodies: &[DetentBody]) -> Result<OneEach<DetentPose>> {
    read_each(world, bodies, body_get_pose)
}

/// The `user_data` of each of these bodies.
pub fn world_get_body_user_data(world: &World, bodies: &[DetentBody]) -> Result<OneEach<u64>> {
    read_each(world, bodies, body_get_user_data)
}

/// Sets each body's pose and velocities, in order. A static body ignores the velocities. If any is refused, none is
/// set. A sleeper that is given the state that it has sleeps on.
pub fn world_set_body_states(world: &mut World, bodies: &[DetentBody], states: &[DetentBodyState]) -> Result<()> {
    check_bodies(world, bodies)?;
    check_values("states", states, bodies, check_state)?;
    write_each(world, bodies, states, set_state);
    Ok(())
}

/// `detent_body_set_pose` for each body, in order. If any is refused, none is set.
pub fn world_set_body_poses(world: &mut World, bodies: &[DetentBody], poses: &[DetentPose]) -> Result<()> {
    check_bodies(world, bodies)?;
    check_values("poses", poses, bodies, check_pose)?;
    write_each(world, bodies, poses, body_set_pose);
    Ok(())
}

/// `detent_body_set_kinematic_target` for each body, in order. If any is refused, none is set.
pub fn world_set_kinematic_targets(world: &mut World, bodies: &[DetentBody], targets: &[DetentPose]) -> Result<()> {
    read_each(world, bodies, check_kinematic)?;
    check_values("targets", targets, bodies, check_pose)?;
    write_each(world, bodies, targets, body_set_kinematic_target);
    Ok(())
}

fn read_each<T>(
    world: &World,
    bodies: &[DetentBody],
    read: impl Fn(&World, DetentBody) -> Result<T>,
) -> Result<Vec<T>> {
    let mut values = Vec::with_capacity(bodies.len());
    for (index, &body) in bodies.iter().enumerate() {
        values.push(read(world, body).map_err(|error| error.at("bodies", index))?);
    }
    Ok(values)
}

/// A refusal here would leave the world half changed, so it panics, which poisons the world.
fn write_each<T>(
    world: &mut World,
    bodies: &[DetentBody],
    values: &[T],
    write: impl Fn(&mut World, DetentBody, &T) -> Result<()>,
) {
    for (&body, value) in bodies.iter().zip(values) {
        write(world, body, value).expect("every element was checked");
    }
}

fn set_state(world: &mut World, body: DetentBody, state: &DetentBodyState) -> Result<()> {
    body_set_pose(world, body, &state.pose())?;
    match world.set_velocity(body.to_core(), state.velocity.to_core()) {
        Err(detent_core::Error::WrongBodyType(_)) => Ok(()),
        Err(error) => Err(error.into()),
        Ok(()) => body_set_angular_velocity(world, body, &state.angular_velocity),
    }
}

fn check_bodies(world: &World, bodies: &[DetentBody]) -> Result<()> {
    let stale = bodies.iter().position(|&body| !body_is_valid(world, body));
    stale.map_or(Ok(()), |index| Err(Error::from(detent_core::Error::StaleHandle("body")).at("bodies", index)))
}

fn check_kinematic(world: &World, body: DetentBody) -> Result<()> {
    match world.body_def(body.to_core())?.body_type {
        BodyType::Kinematic => Ok(()),
        _ => Err(Error::new(DetentStatus::WRONG_TYPE, "only a kinematic body can have a target")),
    }
}

fn check_values<T>(name: &str, values: &[T], bodies: &[DetentBody], check: impl Fn(&T) -> Result<()>) -> Result<()> {
    if values.len() != bodies.len() {
        let reason = format!("must hold one for each of {} bodies, but holds {}", bodies.len(), values.len());
        return Err(Error::invalid(name, reason));
    }
    values.iter().enumerate().try_for_each(|(index, value)| check(value).map_err(|error| error.at(name, index)))
}

fn check_state(state: &DetentBodyState) -> Result<()> {
    check_pose(&state.pose())?;
    check_vector("velocity", state.velocity, MAX_SPEED)?;
    check_vector("angular_velocity", state.angular_velocity, MAX_ANGULAR_SPEED)
}

fn check_pose(pose: &DetentPose) -> Result<()> {
    check_vector("position", pose.position, MAX_POSITION)?;
    require(pose.rotation != DetentQuat::zeroed(), "rotation", NOT_ZERO)
}

fn check_vector(name: &str, vector: DetentVec3, limit: Fix128) -> Result<()> {
    match vector.to_core().to_array().into_iter().find(|component| !(-limit..=limit).contains(component)) {
        Some(value) => Err(Error::invalid(name, format_args!("must be between -{limit} and {limit}, but is {value}"))),
        None => Ok(()),
    }
}
