//! Adding, moving, reading, changing and removing characters.

use super::*;
use crate::error::Result;
use bytemuck::{Pod, Zeroable};
use detent_core::World;
use detent_core::math::Pose;

/// Names a character within its world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentCharacter {
    /// Zero names nothing.
    pub bits: u64,
}

/// Adds a character, with a kinematic body and a capsule collider of its own. If it overlaps something, the next step
/// or move gets it out.
pub fn world_create_character(world: &mut World, def: &DetentCharacterDef) -> Result<DetentCharacter> {
    Ok(world.create_character(&def.to_core()?)?.into())
}

/// How many characters the world has.
pub fn world_get_character_count(world: &World) -> u32 {
    world.character_count() as u32
}

/// Every character, in an order that is the same on every peer.
pub fn world_get_characters(world: &World) -> Vec<DetentCharacter> {
    world.characters().map(Into::into).collect()
}

/// Removes a character with its body. Removing that body does the same.
pub fn character_remove(world: &mut World, character: DetentCharacter) -> Result<()> {
    Ok(world.remove_character(character.to_core())?)
}

/// Whether the character exists in its world: it was created, and has not been removed.
pub fn character_is_valid(world: &World, character: DetentCharacter) -> bool {
    world.contains_character(character.to_core())
}

/// A character's kinematic body, which hits and events name. Its origin is at the feet. Its type cannot change, and
/// velocities and targets that are given to it are ignored.
pub fn character_get_body(world: &World, character: DetentCharacter) -> Result<DetentBody> {
    Ok(world.character_body(character.to_core())?.into())
}

/// A character's capsule collider. It lies a sixteenth of the radius inside the character, and cannot be removed.
pub fn character_get_collider(world: &World, character: DetentCharacter) -> Result<DetentCollider> {
    Ok(world.character_collider(character.to_core())?.into())
}

/// The character that a body belongs to. If there is none, the handle is zero, and so not valid.
pub fn body_get_character(world: &World, body: DetentBody) -> Result<DetentCharacter> {
    Ok(world.body_character(body.to_core())?.unwrap_or_default().into())
}

/// All of a character as it is now. Change fields and pass it to `detent_character_set_def`.
pub fn character_get_def(world: &World, character: DetentCharacter) -> Result<DetentCharacterDef> {
    world.character_def(character.to_core())?.try_into()
}

/// Changes anything about a character. Its feet stay where they are when its size changes.
pub fn character_set_def(world: &mut World, character: DetentCharacter, def: &DetentCharacterDef) -> Result<()> {
    Ok(world.set_character_def(character.to_core(), &def.to_core()?)?)
}

/// Where a character is, how it moves and what it stands on.
pub fn character_get_state(world: &World, character: DetentCharacter) -> Result<DetentCharacterState> {
    world.character_state(character.to_core())?.try_into()
}

/// What a character has run into since the last step began, in order: walls, ceilings, bodies and the ground that it
/// landed on. Their `distance` and `depth` are 0.
pub fn character_get_hits(world: &World, character: DetentCharacter) -> Result<Vec<DetentHit>> {
    world.character_hits(character.to_core())?.map(DetentHit::from_core).collect()
}

/// The input that a character was last given.
pub fn character_get_input(world: &World, character: DetentCharacter) -> Result<DetentCharacterInput> {
    Ok(world.character_input(character.to_core())?.into())
}

/// Sets what a character's player holds down, for the next step and all after it. A character under
/// `DETENT_CHARACTER_CONTROL_MANUAL` heeds only `crouch`.
pub fn character_set_input(world: &mut World, character: DetentCharacter, input: &DetentCharacterInput) -> Result<()> {
    Ok(world.set_character_input(character.to_core(), &input.to_core()?)?)
}

/// Moves a character at once, in m. It slides along what is in its way, climbs steps, and stays on the ground unless
/// `displacement` goes up. The bodies that it runs into are pushed in the next step.
pub fn character_move(
    world: &mut World,
    character: DetentCharacter,
    displacement: &DetentVec3,
) -> Result<DetentCharacterMove> {
    world.move_character(character.to_core(), displacement.to_core())?.try_into()
}

/// Where a character's feet are, and how it is turned.
pub fn character_get_pose(world: &World, character: DetentCharacter) -> Result<DetentPose> {
    let state = world.character_state(character.to_core())?;
    Ok(Pose::new(state.position, state.rotation).into())
}

/// Puts a character's feet somewhere at once, through whatever is between, or turns it. Its velocity stays as it is.
pub fn character_set_pose(world: &mut World, character: DetentCharacter, pose: &DetentPose) -> Result<()> {
    Ok(world.set_character_pose(character.to_core(), pose.to_core())?)
}

/// A character's velocity in the world, in m/s.
pub fn character_get_velocity(world: &World, character: DetentCharacter) -> Result<DetentVec3> {
    Ok(world.character_state(character.to_core())?.velocity.into())
}

/// Sets a character's velocity. One that goes up takes it off the ground, as a spring would.
pub fn character_set_velocity(world: &mut World, character: DetentCharacter, velocity: &DetentVec3) -> Result<()> {
    Ok(world.set_character_velocity(character.to_core(), velocity.to_core())?)
}

/// A character's `user_data`.
pub fn character_get_user_data(world: &World, character: DetentCharacter) -> Result<u64> {
    Ok(world.character_user_data(character.to_core())?)
}
