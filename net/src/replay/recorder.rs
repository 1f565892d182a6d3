//! Writes a replay as the ticks come.

use super::format::{self, Header, kind};
use crate::error::{Error, Result, check_range, invalid};
use crate::limits::{MAX_INPUT_SIZE, MAX_PLAYERS, MAX_REPLAY_BYTES, MAX_TICK};
use detent_core::{GeometryLibrary, SEMANTICS_ID, World};
use std::io::Write;

/// Ticks between snapshots, unless a game has a reason for another number: 10 s at 60 ticks a second.
pub const DEFAULT_SNAPSHOT_INTERVAL: u32 = 600;

/// What a replay says of its game. The default is a simulation without players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayInfo {
    /// How many players the match has room for.
    pub player_count: u32,
    /// The size of an input, in bytes.
    pub input_size: u32,
    /// The game's own hash, which tells whether its code can play the replay.
    pub game_hash: u64,
}

impl ReplayInfo {
    pub(super) fn check(&self) -> Result<()> {
        check_range("player_count", self.player_count, 0, MAX_PLAYERS)?;
        check_range("input_size", self.input_size, 0, MAX_INPUT_SIZE)
    }
}

/// Writes a replay. A [`Session`](crate::Session) has its own; this is for a game that runs its ticks by itself.
///
/// Each record is written and flushed whole, so a crash loses at most the last.
#[derive(Debug)]
pub struct Recorder<Output> {
    output: Output,
    info: ReplayInfo,
    /// What the first snapshot embeds, and the others leave out.
    geometry: GeometryLibrary,
    first_tick: u64,
    tick: u64,
    length: u64,
}

impl<Output: Write> Recorder<Output> {
    /// Starts a replay with a snapshot of the world, which carries the attachments.
    pub fn new(output: Output, info: &ReplayInfo, world: &World, attachments: &[(&str, &[u8])]) -> Result<Self> {
        info.check()?;
        let (&ReplayInfo { player_count, input_size, game_hash }, first_tick) = (info, world.tick());
        check_range("tick", first_tick, 0, MAX_TICK)?;
        let (semantics_id, first_checksum) = (SEMANTICS_ID, world.checksum());
        let header = Header { semantics_id, player_count, input_size, game_hash, first_tick, first_checksum };
        let geometry = GeometryLibrary::default();
        let mut recorder = Self { output, info: *info, geometry, first_tick, tick: first_tick, length: 0 };
        recorder.write(&format::preamble())?;
        recorder.write_record(kind::HEADER, &[&borsh::to_vec(&header).expect("a few numbers fit in memory")])?;
        recorder.record_snapshot(world, attachments)?;
        recorder.geometry = world.geometry();
        Ok(recorder)
    }

    /// Adds the next tick: each player's input, or nothing for one who is absent, and the checksum after the step.
    pub fn record_tick<'a>(&mut self, inputs: impl IntoIterator<Item = Option<&'a [u8]>>, checksum: u64) -> Result<()> {
        let inputs: Vec<_> = inputs.into_iter().collect();
        let ReplayInfo { player_count, input_size, .. } = self.info;
        if inputs.len() != player_count as usize || inputs.iter().flatten().any(|it| it.len() != input_size as usize) {
            return Err(invalid("inputs", format!("must be {player_count}, each of {input_size} bytes or absent")));
        }
        let present = inputs.iter().rev().fold(0, |bits, input| bits << 1 | u8::from(input.is_some()));
        let inputs: Vec<u8> = inputs.into_iter().flatten().flatten().copied().collect();
        self.write_record(kind::TICK, &[&checksum.to_le_bytes(), &[present], &inputs])?;
        self.tick += 1;
        Ok(())
    }

    /// Adds a snapshot of a tick that the replay has reached, from which playback can start.
    pub fn record_snapshot(&mut self, world: &World, attachments: &[(&str, &[u8])]) -> Result<()> {
        check_range("tick", world.tick(), self.first_tick, self.tick)?;
        let snapshot = world.snapshot_without(&self.geometry, attachments)?;
        self.write_record(kind::SNAPSHOT, &[&world.tick().to_le_bytes(), &snapshot])
    }

    /// The world's tick at the first snapshot.
    pub fn first_tick(&self) -> u64 {
        self.first_tick
    }

    /// What it writes to.
    pub fn output(&self) -> &Output {
        &self.output
    }

    /// Marks the replay as complete, and gives back what it wrote to.
    pub fn finish(mut self) -> Result<Output> {
        self.write_record(kind::END, &[])?;
        Ok(self.output)
    }

    fn write_record(&mut self, kind: u8, contents: &[&[u8]]) -> Result<()> {
        self.write(&format::seal(self.length, kind, contents))
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        if self.length + bytes.len() as u64 > MAX_REPLAY_BYTES {
            return Err(Error::WrongState(format!("the replay is full: it holds at most {MAX_REPLAY_BYTES} bytes")));
        }
        self.output.write_all(bytes).and_then(|()| self.output.flush())?;
        self.length += bytes.len() as u64;
        Ok(())
    }
}
