//! Pairs of bodies or colliders that ignore each other.

use super::*;
use crate::error::Result;
use detent_core::World;

/// Makes two bodies ignore each other, or meet again, from the next step on. It lasts until one is removed.
pub fn body_set_ignoring(world: &mut World, body: DetentBody, other: DetentBody, ignoring: bool) -> Result<()> {
    Ok(world.set_bodies_ignored(body.to_core(), other.to_core(), ignoring)?)
}

/// Whether two bodies have been set to ignore each other.
pub fn body_is_ignoring(world: &World, body: DetentBody, other: DetentBody) -> Result<bool> {
    Ok(world.are_bodies_ignored(body.to_core(), other.to_core())?)
}

/// Makes two colliders ignore each other, or meet again, from the next step on. It lasts until one is removed.
pub fn collider_set_ignoring(
    world: &mut World,
    collider: DetentCollider,
    other: DetentCollider,
    ignoring: bool,
) -> Result<()> {
    Ok(world.set_colliders_ignored(collider.to_core(), other.to_core(), ignoring)?)
}

/// Whether two colliders have been set to ignore each other.
pub fn collider_is_ignoring(world: &World, collider: DetentCollider, other: DetentCollider) -> Result<bool> {
    Ok(world.are_colliders_ignored(collider.to_core(), other.to_core())?)
}
