//! What the game's tick code is given, by a session and by a replay alike.

use super::*;
use crate::error::{Error, Result};
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable};
use detent_net::Tick;

/// Names a tick to simulate: apply its inputs to the world, and step that once. Create one, and have
/// `detent_session_next_tick` or `detent_replay_next_tick` fill it again and again.
///
/// Only its number, who is present and their inputs may affect the world. The rest differs between peers, and is for
/// sounds and effects.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentTick {
    /// Zero names nothing.
    pub bits: u64,
}

impl Resource for Tick {
    type Handle = DetentTick;
    const NAME: &'static str = "tick";
}

/// Creates a tick without players, to be filled.
pub fn tick_create() -> Tick {
    Tick::default()
}

/// Destroys a tick.
pub fn tick_destroy(tick: DetentTick) -> Result<()> {
    registry::remove::<Tick>(tick)
}

/// Whether the tick exists: it was created, and has not been destroyed.
pub fn tick_is_valid(tick: DetentTick) -> bool {
    registry::contains::<Tick>(tick)
}

/// The world's tick before the step.
pub fn tick_get_number(tick: &Tick) -> u64 {
    tick.number()
}

/// Whether this tick has been simulated before, and is repeated after a rollback.
pub fn tick_is_repeat(tick: &Tick) -> bool {
    tick.is_repeat()
}

/// Whether no guess went into this tick or any before it. A predicted tick whose guesses prove right is not simulated
/// again, so watch `detent_session_get_confirmed_tick` for that.
pub fn tick_is_confirmed(tick: &Tick) -> bool {
    tick.is_confirmed()
}

/// How many players the match has room for.
pub fn tick_get_player_count(tick: &Tick) -> u32 {
    tick.player_count()
}

/// Whether a player is in the game at this tick, and so has an input.
pub fn tick_is_present(tick: &Tick, player: u32) -> bool {
    tick.is_present(player)
}

/// Whether a player's input, and whether the player is present at all, is a guess.
pub fn tick_is_guessed(tick: &Tick, player: u32) -> bool {
    tick.is_guessed(player)
}

/// The input of a player who is present. For any other it fails with `DETENT_STATUS_NOT_FOUND`.
pub fn tick_get_input(tick: &Tick, player: u32) -> Result<Vec<u8>> {
    tick.input(player).map(<[u8]>::to_vec).ok_or_else(|| absent(tick, player))
}

/// The input of a player who is present, in a game that uses `DetentStandardInput`.
pub fn tick_get_standard_input(tick: &Tick, player: u32) -> Result<DetentStandardInput> {
    tick.standard_input(player)?.map(Into::into).ok_or_else(|| absent(tick, player))
}

fn absent(tick: &Tick, player: u32) -> Error {
    Error::new(DetentStatus::NOT_FOUND, format_args!("player {player} is not present at tick {}", tick.number()))
}
