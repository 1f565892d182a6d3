//! How much memory a world holds.

use super::World;
use crate::support::HeapSize;
use alloc::collections::BTreeMap;

/// The bytes that a world has asked of the allocator. They depend on its history, its threads and the target, so they
/// differ between peers. What it shares with checkpoints or with other worlds counts in full.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemoryUsage {
    /// All that a checkpoint saves, and the trees that search it.
    pub state: usize,
    /// What steps work in. It is kept so that they need not allocate.
    pub scratch: usize,
    /// The meshes, hulls and height fields of its colliders, each once.
    pub geometry: usize,
}

impl MemoryUsage {
    /// The sum of all the parts.
    pub fn total(&self) -> usize {
        self.state + self.scratch + self.geometry
    }
}

impl World {
    /// Measures its memory, in one pass over all that it holds.
    pub fn memory_usage(&self) -> MemoryUsage {
        let colliders = &self.state.colliders;
        let blocks = colliders.indices().filter_map(|collider| colliders.derived(collider).geometry.shared_block());
        let mut distinct = BTreeMap::new();
        distinct.extend(blocks);
        MemoryUsage {
            state: self.state.memory(),
            scratch: self.scratch.heap_size() + self.split.heap_size(),
            geometry: distinct.into_values().map(HeapSize::heap_size).sum(),
        }
    }
}
