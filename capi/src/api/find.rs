//! Finding objects by their `user_data`.

use super::*;
use detent_core::World;

/// The first body with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
pub fn world_find_body(world: &World, user_data: u64) -> DetentBody {
    world.find_body(user_data).unwrap_or_default().into()
}

/// The first collider with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
pub fn world_find_collider(world: &World, user_data: u64) -> DetentCollider {
    world.find_collider(user_data).unwrap_or_default().into()
}

/// The first joint with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
pub fn world_find_joint(world: &World, user_data: u64) -> DetentJoint {
    world.find_joint(user_data).unwrap_or_default().into()
}

/// The first force field with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
pub fn world_find_field(world: &World, user_data: u64) -> DetentField {
    world.find_field(user_data).unwrap_or_default().into()
}

/// The first character with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
pub fn world_find_character(world: &World, user_data: u64) -> DetentCharacter {
    world.find_character(user_data).unwrap_or_default().into()
}

/// The first vehicle with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
pub fn world_find_vehicle(world: &World, user_data: u64) -> DetentVehicle {
    world.find_vehicle(user_data).unwrap_or_default().into()
}

/// The first ragdoll with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
pub fn world_find_ragdoll(world: &World, user_data: u64) -> DetentRagdoll {
    world.find_ragdoll(user_data).unwrap_or_default().into()
}

/// The first clip with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
pub fn world_find_clip(world: &World, user_data: u64) -> DetentClip {
    world.find_clip(user_data).unwrap_or_default().into()
}
