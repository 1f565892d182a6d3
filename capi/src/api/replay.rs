//! Replays: reading them, and playing them through the game's own tick code.

use super::convert::to_duration;
use super::*;
use crate::error::{Error, Result};
use crate::layout::Growable;
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable};
use detent_core::World;
use detent_net::{Replay, Stint, Tick};

/// Names a recorded match, and a place in it. It hands out ticks as a session does, and checks the world after each.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentReplay {
    /// Zero names nothing.
    pub bits: u64,
}

impl Resource for Replay {
    type Handle = DetentReplay;
    const NAME: &'static str = "replay";
}

/// What a replay holds.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentReplayInfo {
    /// The world's tick at its start.
    pub first_tick: u64,
    /// The world's tick at its end.
    pub last_tick: u64,
    /// The game's own hash, which tells whether its code can play the replay.
    pub game_hash: u64,
    /// That of the build that recorded it.
    pub semantics_id: u32,
    /// How many players the match has room for.
    pub player_count: u32,
    /// The size of an input, in bytes.
    pub input_size: u32,
    /// Whether its recording was finished, and not cut off.
    pub is_complete: DetentBool,
    /// Whether this build can play and verify it. If not, `detent_replay_play_to` says why, and its snapshots still
    /// load.
    pub is_playable: DetentBool,
    /// Unused.
    pub padding: [u8; 2],
}

impl Growable for DetentReplayInfo {
    const FIRST_SIZE: usize = 40;
}

/// A stretch of ticks for which a player was in the game.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentStint {
    /// The first tick with an input of theirs.
    pub first_tick: u64,
    /// The tick after the last with one.
    pub end_tick: u64,
    /// The player.
    pub player: u32,
    /// Unused.
    pub padding: [u8; 4],
}

impl Growable for DetentStint {
    const FIRST_SIZE: usize = 24;
}

/// Opens a replay from a copy of its bytes. One that was cut off by a crash opens up to its last whole tick.
pub fn replay_create(bytes: &[u8]) -> Result<Replay> {
    Ok(Replay::from_bytes(bytes)?)
}

/// Reads a replay's file, and opens it.
pub fn replay_open(path: &str) -> Result<Replay> {
    Replay::open(path).map_err(|error| Error::from(error).about(path))
}

/// Destroys a replay.
pub fn replay_destroy(replay: DetentReplay) -> Result<()> {
    registry::remove::<Replay>(replay)
}

/// Whether the replay exists: it was created, and has not been destroyed.
pub fn replay_is_valid(replay: DetentReplay) -> bool {
    registry::contains::<Replay>(replay)
}

/// What a replay holds.
pub fn replay_get_info(replay: &Replay) -> DetentReplayInfo {
    DetentReplayInfo {
        first_tick: replay.first_tick(),
        last_tick: replay.last_tick(),
        game_hash: replay.info().game_hash,
        semantics_id: replay.semantics_id(),
        player_count: replay.info().player_count,
        input_size: replay.info().input_size,
        is_complete: replay.is_complete().into(),
        is_playable: replay.check_playable().is_ok().into(),
        padding: [0; 2],
    }
}

/// Who played when, in the order in which they came.
pub fn replay_get_stints(replay: &Replay) -> Vec<DetentStint> {
    let convert =
        |Stint { player, first_tick, end_tick, .. }| DetentStint { first_tick, end_tick, player, padding: [0; 4] };
    replay.stints().into_iter().map(convert).collect()
}

/// The ticks that have a snapshot, in order. Seeking to one simulates nothing, and works under any semantics id.
pub fn replay_get_snapshot_ticks(replay: &Replay) -> Vec<u64> {
    replay.snapshot_ticks().collect()
}

/// The checksum that the world had at a tick, from the first to the last.
pub fn replay_get_checksum_at(replay: &Replay, tick: u64) -> Result<u64> {
    replay.checksum_at(tick).ok_or_else(|| outside(replay, tick))
}

/// Fills `tick` with the inputs of the step from the tick `number` to the next, without playing it.
pub fn replay_read_tick(replay: &Replay, number: u64, tick: &mut Tick) -> Result<()> {
    *tick = replay.inputs_at(number).ok_or_else(|| outside(replay, number))?;
    Ok(())
}

/// Goes to any tick. It loads the nearest snapshot before that into the world, unless the world is nearer already, and
/// `detent_replay_next_tick` then hands out the ticks between as repeats.
pub fn replay_seek(replay: &mut Replay, world: &mut World, tick: u64) -> Result<()> {
    Ok(replay.seek(world, tick)?)
}

/// Has `detent_replay_next_tick` hand out every tick up to this one. From the first to the last, that verifies it.
pub fn replay_play_to(replay: &mut Replay, tick: u64) -> Result<()> {
    Ok(replay.play_to(tick)?)
}

/// Plays on by some seconds. Scale them for slow or fast motion.
pub fn replay_update(replay: &mut Replay, seconds: f64) -> Result<()> {
    Ok(replay.update(to_duration("seconds", seconds)?)?)
}

/// Fills `tick` with the next to simulate, and tells whether there is one. It first checks the world against the
/// recording, and fails with `DETENT_STATUS_DESYNC` if they differ. After that, seek to go on.
pub fn replay_next_tick(replay: &mut Replay, world: &World, tick: &mut Tick) -> Result<bool> {
    Ok(replay.next_tick(world)?.map(|next| tick.clone_from(next)).is_some())
}

fn outside(replay: &Replay, tick: u64) -> Error {
    let (first, last) = (replay.first_tick(), replay.last_tick());
    Error::new(
        DetentStatus::NOT_FOUND,
        format_args!("tick {tick} is not there: the replay goes from {first} to {last}"),
    )
}
