//! Rings of checkpoints.

use crate::error::Result;
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable};
use detent_core::{CheckpointRing, World};

/// Names the checkpoints of the latest ticks. It takes memory only as it fills, and then reuses it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentCheckpointRing {
    /// Zero names nothing.
    pub bits: u64,
}

impl Resource for CheckpointRing {
    type Handle = DetentCheckpointRing;
    const NAME: &'static str = "checkpoint ring";
}

/// Creates an empty ring that keeps up to `capacity` ticks. Going back K ticks takes K + 1.
pub fn checkpoint_ring_create(capacity: u32) -> Result<CheckpointRing> {
    Ok(CheckpointRing::new(capacity)?)
}

/// Destroys a ring.
pub fn checkpoint_ring_destroy(ring: DetentCheckpointRing) -> Result<()> {
    registry::remove::<CheckpointRing>(ring)
}

/// Whether the ring exists: it was created, and has not been destroyed.
pub fn checkpoint_ring_is_valid(ring: DetentCheckpointRing) -> bool {
    registry::contains::<CheckpointRing>(ring)
}

/// Keeps the world's state under its tick. Later ticks belong to an abandoned future, so they are forgotten, and so is
/// the oldest if the ring is full.
pub fn checkpoint_ring_save(ring: &mut CheckpointRing, world: &World) {
    ring.save(world);
}

/// Returns a world to a kept tick, or fails with `DETENT_STATUS_NOT_FOUND`. Every tick stays kept until the next save.
pub fn checkpoint_ring_restore(ring: &CheckpointRing, world: &mut World, tick: u64) -> Result<()> {
    Ok(ring.restore(world, tick)?)
}

/// Whether a tick is kept.
pub fn checkpoint_ring_contains(ring: &CheckpointRing, tick: u64) -> bool {
    ring.get(tick).is_some()
}

/// The kept ticks, oldest first.
pub fn checkpoint_ring_get_ticks(ring: &CheckpointRing) -> Vec<u64> {
    ring.ticks().collect()
}

/// Forgets the ticks before this one, so that their memory is reused before the ring grows.
pub fn checkpoint_ring_forget_before(ring: &mut CheckpointRing, tick: u64) {
    ring.forget_before(tick);
}

/// The most ticks that a ring keeps.
pub fn checkpoint_ring_get_capacity(ring: &CheckpointRing) -> u32 {
    ring.capacity()
}
