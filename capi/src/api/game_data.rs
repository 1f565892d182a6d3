//! The game's own bytes, which rewind and are checksummed with the world.

use super::*;
use crate::error::Result;
use detent_core::World;

/// The game's own bytes, such as scores. A new world has none.
pub fn world_get_game_data(world: &World) -> Vec<u8> {
    world.game_data().to_vec()
}

/// Replaces the game's own bytes. They are saved, restored and checksummed, so they must hold no pointer, no
/// uninitialised padding, and nothing else that differs between peers.
pub fn world_set_game_data(world: &mut World, bytes: &[u8]) -> Result<()> {
    Ok(world.set_game_data(bytes)?)
}

/// The game's own bytes on a body, such as its health. A new body has none.
pub fn body_get_game_data(world: &World, body: DetentBody) -> Result<Vec<u8>> {
    Ok(world.body_game_data(body.to_core())?.to_vec())
}

/// Replaces the game's own bytes on a body, by the rules of `detent_world_set_game_data`. They go when the body does.
pub fn body_set_game_data(world: &mut World, body: DetentBody, bytes: &[u8]) -> Result<()> {
    Ok(world.set_body_game_data(body.to_core(), bytes)?)
}
