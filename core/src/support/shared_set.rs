//! A set of indices that is copied on write.

use alloc::{collections::BTreeSet, sync::Arc};
use core::ops::{Deref, DerefMut};

/// A whole level may be the colliders of one body. Its list must not be copied with the pool's page whenever a
/// neighbour on that page comes or goes.
#[derive(Clone, Default)]
pub struct SharedSet(Option<Arc<BTreeSet<u32>>>);

impl Deref for SharedSet {
    type Target = BTreeSet<u32>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        static EMPTY: BTreeSet<u32> = BTreeSet::new();
        self.0.as_deref().unwrap_or(&EMPTY)
    }
}

impl DerefMut for SharedSet {
    fn deref_mut(&mut self) -> &mut Self::Target {
        Arc::make_mut(self.0.get_or_insert_default())
    }
}
