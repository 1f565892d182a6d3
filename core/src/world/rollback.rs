//! Going back in time, and telling whether two worlds agree.

use super::World;
use super::game_data::typed;
use super::state::State;
use crate::error::Result;
use bytemuck::Pod;
use sha2::{Digest, Sha256};

/// Changes whenever a release changes the bits of a simulation. Builds with the same id give the same results.
pub const SEMANTICS_ID: u32 = 1;

/// A world's whole state at one moment, in memory. It shares meshes and unchanged records with the world.
///
/// It can be restored any number of times, into any world. To store or send a state, use [`World::snapshot`].
pub struct Checkpoint {
    state: State,
}

impl Checkpoint {
    pub(super) fn blank() -> Self {
        Self { state: State::default() }
    }

    /// The checksum that the world had.
    pub fn checksum(&self) -> u64 {
        self.state.checksum()
    }

    /// The tick at which it was saved.
    pub fn tick(&self) -> u64 {
        self.state.clock.tick
    }

    /// The [game's own bytes](World::game_data) that the world had.
    pub fn game_data(&self) -> &[u8] {
        &self.state.game_data
    }

    /// Those bytes as a struct of their size, or all zeros if there are none.
    pub fn read_game_data<T: Pod>(&self) -> Result<T> {
        typed(self.game_data())
    }
}

impl Clone for Checkpoint {
    fn clone(&self) -> Self {
        let mut state = State::default();
        state.copy_from(&self.state);
        Self { state }
    }
}

impl core::fmt::Debug for Checkpoint {
    fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
        formatter.debug_struct("Checkpoint").field("tick", &self.tick()).finish_non_exhaustive()
    }
}

impl World {
    /// A new world in a checkpoint's state. It steps on the calling thread.
    pub fn from_checkpoint(checkpoint: &Checkpoint) -> Self {
        let mut world = Self::default();
        world.restore_checkpoint(checkpoint);
        world
    }

    /// Saves the state in a new checkpoint.
    pub fn checkpoint(&self) -> Checkpoint {
        let mut checkpoint = Checkpoint::blank();
        self.save_checkpoint(&mut checkpoint);
        checkpoint
    }

    /// Saves the state over an old checkpoint, and reuses its memory.
    pub fn save_checkpoint(&self, checkpoint: &mut Checkpoint) {
        checkpoint.state.copy_from(&self.state);
    }

    /// Returns to a checkpoint: bodies, contacts, settings, handles, the generator and the game's bytes. Threads and
    /// lanes stay as set.
    pub fn restore_checkpoint(&mut self, checkpoint: &Checkpoint) {
        self.state.copy_from(&checkpoint.state);
    }

    /// A hash of the whole state (XXH3), the same on every target. Peers compare it to spot a desync.
    pub fn checksum(&self) -> u64 {
        self.state.checksum()
    }

    /// The SHA-256 of the [`SEMANTICS_ID`] and the settings. Peers compare it before they play.
    pub fn law_id(&self) -> [u8; 32] {
        let settings = bytemuck::bytes_of(&self.state.settings.0);
        Sha256::new().chain_update(SEMANTICS_ID.to_le_bytes()).chain_update(settings).finalize().into()
    }
}
