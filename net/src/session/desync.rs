//! The evidence of a desync.

use crate::error::{Error, Result};
use detent_core::{Checkpoint, World};

/// The first confirmed tick at which two runs differ, with this peer's state at that tick.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Desync {
    /// The world's tick at the first state that differs. The cause is in the step that led to it.
    pub tick: u64,
    /// The peer that differs from this one. For a sync test it is this one.
    pub peer: u32,
    /// The checksum here; in a sync test, that of the first simulation.
    pub checksum: u64,
    /// The other peer's checksum; in a sync test, that of the repeat.
    pub other_checksum: u64,
    pub(super) state: Option<Checkpoint>,
    pub(super) repeated_state: Option<Checkpoint>,
}

impl Desync {
    /// This peer's state at the tick, as a self-contained snapshot. Give `detent diff` this and the other peer's.
    pub fn snapshot(&self) -> Result<Vec<u8>> {
        snapshot_of(self.state.as_ref(), "the other peer's checksum came too late for the state to be kept")
    }

    /// In a sync test, the state that the repeat gave.
    pub fn repeated_snapshot(&self) -> Result<Vec<u8>> {
        snapshot_of(self.repeated_state.as_ref(), "only a sync test has both states: the other is on the other peer")
    }
}

fn snapshot_of(state: Option<&Checkpoint>, excuse: &str) -> Result<Vec<u8>> {
    Ok(World::from_checkpoint(state.ok_or_else(|| Error::WrongState(excuse.into()))?).snapshot()?)
}
