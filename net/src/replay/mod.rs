//! Replays: recording them, reading them, and playing them through the game's own tick code.

mod contents;
mod format;
mod playback;
mod recorder;

pub use format::{REPLAY_VERSION, is_replay};
pub use recorder::{DEFAULT_SNAPSHOT_INTERVAL, Recorder, ReplayInfo};

use crate::error::{Error, Result};
use crate::limits::MAX_REPLAY_BYTES;
use crate::tick::Tick;
use contents::Contents;
use detent_core::{GeometryLibrary, SEMANTICS_ID, World};
use playback::Playhead;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// A recorded match, and a place in it. It hands out ticks as a [`Session`](crate::Session) does, and checks the world
/// after each.
pub struct Replay {
    contents: Contents,
    /// What the first snapshot embeds, and the others leave out.
    geometry: GeometryLibrary,
    playhead: Playhead,
}

/// A stretch of ticks for which a player was in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stint {
    /// The player.
    pub player: u32,
    /// The first tick with an input of theirs.
    pub first_tick: u64,
    /// The tick after the last with one.
    pub end_tick: u64,
}

impl std::fmt::Debug for Replay {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Replay").field("ticks", &(self.first_tick()..self.last_tick())).finish_non_exhaustive()
    }
}

impl Replay {
    /// Opens a replay. One that was cut off by a crash opens up to its last whole tick.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Into<Vec<u8>>) -> Result<Self> {
        contents::check_size(bytes.as_ref().len() as u64)?;
        let (contents, mut world) = (Contents::new(bytes.into())?, World::default());
        let mut replay = Self { contents, geometry: GeometryLibrary::default(), playhead: Playhead::default() };
        replay.load_snapshot(&mut world, replay.first_tick())?;
        (replay.geometry, replay.playhead) = (world.geometry(), Playhead::default());
        Ok(replay)
    }

    /// Reads a file, and [opens](Self::from_bytes) it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let file = File::open(path)?;
        Self::from_reader(&file, file.metadata()?.len())
    }

    /// Reads to the end, and [opens](Self::from_bytes) that. It stops reading at the size limit, or at once if
    /// `stated_size` is past that. Give 0 where the size is not known.
    pub fn from_reader(mut reader: impl Read, stated_size: u64) -> Result<Self> {
        let mut bytes = Vec::new();
        reader.by_ref().take(format::FIRST_RECORD as u64).read_to_end(&mut bytes)?;
        format::check_preamble(&bytes)?;
        contents::check_size(stated_size)?;
        // A pipe states no size, so reading beyond the limit is what gives it away.
        reader.take(MAX_REPLAY_BYTES).read_to_end(&mut bytes)?;
        Self::from_bytes(bytes)
    }

    /// What it says of its game.
    pub fn info(&self) -> ReplayInfo {
        self.contents.info()
    }

    /// The semantics id of the build that recorded it.
    pub fn semantics_id(&self) -> u32 {
        self.contents.header.semantics_id
    }

    /// Says why this build cannot play or verify it, if so.
    pub fn check_playable(&self) -> Result<()> {
        match self.semantics_id() {
            SEMANTICS_ID => Ok(()),
            recorded => Err(Error::OtherSemantics { recorded }),
        }
    }

    /// The world's tick at its start.
    pub fn first_tick(&self) -> u64 {
        self.contents.header.first_tick
    }

    /// The world's tick at its end.
    pub fn last_tick(&self) -> u64 {
        self.contents.last_tick()
    }

    /// Whether its recording was finished, and not cut off.
    pub fn is_complete(&self) -> bool {
        self.contents.is_complete
    }

    /// The checksum that the world had at a tick, from the first to the last.
    pub fn checksum_at(&self, tick: u64) -> Option<u64> {
        self.contents.checksum_at(tick)
    }

    /// The inputs of the step from a tick to the next.
    pub fn inputs_at(&self, tick: u64) -> Option<Tick> {
        let mut inputs = Tick::default();
        self.contents.read_tick(tick, &mut inputs).map(|()| inputs)
    }

    /// The ticks that have a snapshot, in order.
    pub fn snapshot_ticks(&self) -> impl ExactSizeIterator<Item = u64> + DoubleEndedIterator {
        self.contents.snapshots.keys().copied()
    }

    /// Who played when, in the order in which they came.
    pub fn stints(&self) -> Vec<Stint> {
        let (mut stints, mut tick) = (Vec::<Stint>::new(), Tick::default());
        let mut latest = vec![None::<usize>; self.info().player_count as usize];
        for number in self.first_tick()..self.last_tick() {
            self.contents.read_tick(number, &mut tick);
            for (player, latest) in (0..).zip(&mut latest).filter(|(player, _)| tick.input(*player).is_some()) {
                let index = latest.filter(|&index| stints[index].end_tick == number).unwrap_or_else(|| {
                    stints.push(Stint { player, first_tick: number, end_tick: number });
                    stints.len() - 1
                });
                (stints[index].end_tick, *latest) = (number + 1, Some(index));
            }
        }
        stints
    }

    /// Of the ticks that two replays share, the first at which their checksums differ.
    pub fn first_difference(&self, other: &Self) -> Option<u64> {
        let mut shared = self.first_tick().max(other.first_tick())..=self.last_tick().min(other.last_tick());
        shared.find(|&tick| self.checksum_at(tick) != other.checksum_at(tick))
    }
}
