//! A stable counting sort.

use super::{fill, heap_size, set_length};
use alloc::vec::Vec;
use core::ops::Range;

/// The indices of a list of keys, grouped by key.
#[derive(Default)]
pub struct Buckets {
    /// Where each bucket starts in `order`, and then where the last ends.
    starts: Vec<u32>,
    /// The indices, bucket by bucket.
    pub order: Vec<u32>,
}

heap_size!(Buckets { buffers: [starts, order] });

impl Buckets {
    /// Groups the indices of `keys`, and replaces each key with its index's position in [`Self::order`].
    pub fn sort(&mut self, keys: &mut [u32], bucket_count: usize) {
        fill(&mut self.starts, bucket_count + 2, 0);
        set_length(&mut self.order, keys.len());
        let (starts, order) = (&mut self.starts[..], &mut self.order[..]);
        for &key in &*keys {
            starts[key as usize + 2] += 1;
        }
        for bucket in 2..starts.len() {
            starts[bucket] += starts[bucket - 1];
        }
        for (index, key) in keys.iter_mut().enumerate() {
            let next = &mut starts[*key as usize + 1];
            order[*next as usize] = index as u32;
            *key = *next;
            *next += 1;
        }
    }

    /// The positions in [`Self::order`] that a run of buckets covers.
    pub fn span(&self, buckets: Range<usize>) -> Range<usize> {
        self.starts[buckets.start] as usize..self.starts[buckets.end] as usize
    }
}
