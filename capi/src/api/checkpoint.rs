//! Checkpoints, for rollback.

use crate::error::Result;
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable};
use detent_core::{Checkpoint, World};

/// Names a world's whole state at one moment, in memory. It can be restored any number of times, into any world, and
/// outlives the world that it came from.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentCheckpoint {
    /// Zero names nothing.
    pub bits: u64,
}

impl Resource for Checkpoint {
    type Handle = DetentCheckpoint;
    const NAME: &'static str = "checkpoint";
}

/// Saves the world's state in a new checkpoint.
pub fn world_create_checkpoint(world: &World) -> Checkpoint {
    world.checkpoint()
}

/// Saves the world's state over an old checkpoint, and reuses its memory.
pub fn world_save_checkpoint(world: &World, checkpoint: &mut Checkpoint) {
    world.save_checkpoint(checkpoint);
}

/// Returns to a checkpoint: bodies, contacts, settings, handles, the generator and the game's bytes. Threads and lanes
/// stay as set.
pub fn world_restore_checkpoint(world: &mut World, checkpoint: &Checkpoint) {
    world.restore_checkpoint(checkpoint);
}

/// Creates a copy of a checkpoint.
pub fn checkpoint_copy(checkpoint: &Checkpoint) -> Checkpoint {
    checkpoint.clone()
}

/// Destroys a checkpoint.
pub fn checkpoint_destroy(checkpoint: DetentCheckpoint) -> Result<()> {
    registry::remove::<Checkpoint>(checkpoint)
}

/// Whether the checkpoint exists: it was created, and has not been destroyed.
pub fn checkpoint_is_valid(checkpoint: DetentCheckpoint) -> bool {
    registry::contains::<Checkpoint>(checkpoint)
}

/// The tick at which a checkpoint was saved.
pub fn checkpoint_get_tick(checkpoint: &Checkpoint) -> u64 {
    checkpoint.tick()
}

/// The checksum that the world had when a checkpoint was saved.
pub fn checkpoint_get_checksum(checkpoint: &Checkpoint) -> u64 {
    checkpoint.checksum()
}
