//! Putting bodies to sleep, and waking them.

use super::*;
use crate::error::Result;
use detent_core::World;

/// Whether a body sleeps, or has been put to sleep for the next step. Only a dynamic body can.
pub fn body_is_sleeping(world: &World, body: DetentBody) -> Result<bool> {
    Ok(world.is_sleeping(body.to_core())?)
}

/// Wakes a dynamic body with its island, and starts its wait for sleep again. It does nothing to another body.
pub fn body_wake(world: &mut World, body: DetentBody) -> Result<()> {
    Ok(world.wake_body(body.to_core())?)
}

/// Stops a dynamic body, and drops its pending forces. Before the next step moves anything, the body falls asleep with
/// all that it touches or is joined to, unless one of those cannot sleep or has just been made or woken.
///
/// Changing the body wakes it, so call this last.
pub fn body_put_to_sleep(world: &mut World, body: DetentBody) -> Result<()> {
    Ok(world.put_to_sleep(body.to_core())?)
}

/// How many bodies a step moves: the kinematic ones, and the dynamic ones that are not asleep.
pub fn world_get_awake_body_count(world: &World) -> u32 {
    world.awake_body_count() as u32
}
