//! The checkpoints of the latest ticks.

use super::{Checkpoint, World};
use crate::error::{Error, Result, check_range};
use crate::limits::MAX_RING_CAPACITY;
use alloc::{collections::VecDeque, format, vec::Vec};

/// The checkpoints of the latest ticks. It takes memory only as it fills, and then reuses it.
#[derive(Clone, Debug)]
pub struct CheckpointRing {
    capacity: u32,
    /// In the order of their ticks.
    kept: VecDeque<Checkpoint>,
    spare: Vec<Checkpoint>,
}

impl CheckpointRing {
    /// An empty ring that keeps up to `capacity` ticks. Going back K ticks takes K + 1.
    pub fn new(capacity: u32) -> Result<Self> {
        check_range("capacity", capacity, 1, MAX_RING_CAPACITY)?;
        Ok(Self { capacity, kept: VecDeque::new(), spare: Vec::new() })
    }

    /// Keeps the world's state under its tick. Later ticks belong to an abandoned future, so they are forgotten, and
    /// so is the oldest if the ring is full.
    pub fn save(&mut self, world: &World) {
        let earlier = self.kept.partition_point(|kept| kept.tick() < world.tick());
        self.spare.extend(self.kept.drain(earlier..));
        if self.kept.len() == self.capacity as usize {
            self.spare.extend(self.kept.pop_front());
        }
        let mut checkpoint = self.spare.pop().unwrap_or_else(Checkpoint::blank);
        world.save_checkpoint(&mut checkpoint);
        self.kept.push_back(checkpoint);
    }

    /// Returns a world to a kept tick. Every tick stays kept until the next save.
    pub fn restore(&self, world: &mut World, tick: u64) -> Result<()> {
        world.restore_checkpoint(self.get(tick).ok_or_else(|| self.not_kept(tick))?);
        Ok(())
    }

    /// The checkpoint of a tick, if it is kept.
    pub fn get(&self, tick: u64) -> Option<&Checkpoint> {
        self.kept.binary_search_by_key(&tick, Checkpoint::tick).ok().map(|position| &self.kept[position])
    }

    /// The kept ticks, oldest first.
    pub fn ticks(&self) -> impl ExactSizeIterator<Item = u64> + DoubleEndedIterator {
        self.kept.iter().map(Checkpoint::tick)
    }

    /// Forgets the ticks before this one, so that their memory is reused before the ring grows.
    pub fn forget_before(&mut self, tick: u64) {
        let older = self.kept.partition_point(|kept| kept.tick() < tick);
        self.spare.extend(self.kept.drain(..older));
    }

    /// The most ticks that it keeps.
    pub fn capacity(&self) -> u32 {
        self.capacity
    }

    fn not_kept(&self, tick: u64) -> Error {
        Error::NotKept(match self.ticks().next().zip(self.ticks().next_back()) {
            Some((oldest, newest)) => {
                format!("tick {tick} is not kept: the oldest is {oldest}, and the newest {newest}")
            }
            None => format!("tick {tick} is not kept: the ring is empty"),
        })
    }
}
