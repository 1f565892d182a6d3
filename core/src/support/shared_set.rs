//! A set of indices that is copied on write.

use super::{HeapSize, block_size};
use alloc::{collections::BTreeSet, sync::Arc};
use core::ops::Deref;

/// A whole level may be the colliders of one body. Its list must not be copied with the pool's page whenever a
/// neighbour on that page comes or goes.
#[derive(Clone, Default)]
pub struct SharedSet(Option<Arc<BTreeSet<u32>>>);

/// An estimate, since a `BTreeSet` does not tell.
impl HeapSize for SharedSet {
    fn heap_size(&self) -> usize {
        /// The indices that fit in one node, and its bytes.
        const NODE: (usize, usize) = (11, 56);
        /// In a larger tree, whose nodes are a little over half full.
        const BYTES_AN_INDEX: usize = 11;
        let nodes = if self.len() <= NODE.0 { NODE.1 } else { self.len() * BYTES_AN_INDEX };
        self.0.as_ref().map_or(0, |set| block_size(set) + nodes)
    }
}

impl Deref for SharedSet {
    type Target = BTreeSet<u32>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        static EMPTY: BTreeSet<u32> = BTreeSet::new();
        self.0.as_deref().unwrap_or(&EMPTY)
    }
}

impl SharedSet {
    /// An empty set holds no memory, so this reads none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn insert(&mut self, index: u32) {
        Arc::make_mut(self.0.get_or_insert_default()).insert(index);
    }

    pub fn remove(&mut self, index: &u32) {
        self.0.take_if(|set| Arc::make_mut(set).remove(index) && set.is_empty());
    }
}
