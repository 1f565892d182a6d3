//! Storage and scheduling that know nothing of physics.

mod blobs;
mod buckets;
mod heap;
mod lists;
mod pool;
mod prefetch;
mod shared_set;
mod team;
#[cfg_attr(not(feature = "parallel"), allow(dead_code, reason = "nothing runs an errand without threads"))]
mod workers;

pub use blobs::Blobs;
pub use buckets::Buckets;
pub(crate) use heap::heap_size;
pub use heap::{HeapSize, block_size, buffer_size, chunked_size};
pub use lists::Lists;
pub use pool::{Pool, Tag};
pub use prefetch::prefetch;
pub use shared_set::SharedSet;
pub use team::Team;
pub use workers::{Errand, Workers};

use alloc::vec::Vec;

/// The index of nothing.
pub const NONE: u32 = u32::MAX;

/// Makes room for `length` items. It grows by a sixteenth, because doubling would waste up to half of a world's memory.
pub fn reserve<T>(items: &mut Vec<T>, length: usize) {
    if length > items.capacity() {
        items.reserve_exact(length + length / 16 - items.len());
    }
}

/// Sets the length of a buffer whose items will all be overwritten.
pub fn set_length<T: Default>(items: &mut Vec<T>, length: usize) {
    set_length_with(items, length, T::default);
}

/// As [`set_length`], for items without a default.
pub fn set_length_with<T>(items: &mut Vec<T>, length: usize, make: impl FnMut() -> T) {
    reserve(items, length);
    items.resize_with(length, make);
}

/// Replaces a buffer's contents with `length` copies of `value`.
pub fn fill<T: Clone>(items: &mut Vec<T>, length: usize, value: T) {
    items.clear();
    reserve(items, length);
    items.resize(length, value);
}

/// Appends an item, and returns its index.
pub fn push<T>(items: &mut Vec<T>, item: T) -> u32 {
    reserve(items, items.len() + 1);
    items.push(item);
    items.len() as u32 - 1
}

/// Cuts the first `length` items off a slice.
pub fn take_front<'a, T>(items: &mut &'a mut [T], length: usize) -> &'a mut [T] {
    items.split_off_mut(..length).expect("the lengths of the parts add up to the slice's")
}

/// The root of an item in a forest of union and find. It halves the path as it goes.
#[inline(always)]
pub fn find_root(parents: &mut [u32], mut item: u32) -> u32 {
    while parents[item as usize] != item {
        parents[item as usize] = parents[parents[item as usize] as usize];
        item = parents[item as usize];
    }
    item
}
