//! Counts the bytes that a value holds on the heap.

use alloc::{boxed::Box, sync::Arc, vec::Vec};
use once_cell::race::OnceBox;

pub trait HeapSize {
    /// The bytes that it has asked of the allocator, used or not. Its own size is not among them.
    fn heap_size(&self) -> usize;
}

/// Implements [`HeapSize`] for a struct as a sum over its fields. `buffers` are vectors whose items hold nothing,
/// `chunked` are vectors of those, and `parts` implement the trait themselves.
macro_rules! heap_size {
    ($type:ty {
        $(buffers: [$($buffer:tt),*] $(,)?)? $(chunked: [$($chunked:tt),*] $(,)?)? $(parts: [$($part:tt),*] $(,)?)?
    }) => {
        impl $crate::support::HeapSize for $type {
            fn heap_size(&self) -> usize {
                0 $($(+ $crate::support::buffer_size(&self.$buffer))*)?
                    $($(+ $crate::support::chunked_size(&self.$chunked))*)?
                    $($(+ $crate::support::HeapSize::heap_size(&self.$part))*)?
            }
        }
    };
}
pub(crate) use heap_size;

/// The room of a vector, without what its items hold.
pub fn buffer_size<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}

pub fn chunked_size<T>(chunks: &Vec<Vec<T>>) -> usize {
    buffer_size(chunks) + chunks.iter().map(buffer_size).sum::<usize>()
}

/// The block behind an `Arc`, with its two counts, but without what its value holds. An empty slice needs none.
pub fn block_size<T: ?Sized>(shared: &Arc<T>) -> usize {
    match size_of_val(&**shared) {
        0 => 0,
        size => size + 2 * size_of::<usize>(),
    }
}

heap_size!(() {});

impl<T: HeapSize> HeapSize for [T] {
    fn heap_size(&self) -> usize {
        self.iter().map(T::heap_size).sum()
    }
}

impl<T: HeapSize, const LENGTH: usize> HeapSize for [T; LENGTH] {
    fn heap_size(&self) -> usize {
        self[..].heap_size()
    }
}

impl<T: HeapSize> HeapSize for Vec<T> {
    fn heap_size(&self) -> usize {
        buffer_size(self) + self[..].heap_size()
    }
}

impl<T: HeapSize> HeapSize for Option<T> {
    fn heap_size(&self) -> usize {
        self.as_slice().heap_size()
    }
}

impl<T: HeapSize> HeapSize for Box<T> {
    fn heap_size(&self) -> usize {
        size_of::<T>() + T::heap_size(self)
    }
}

impl<T: HeapSize> HeapSize for OnceBox<T> {
    fn heap_size(&self) -> usize {
        self.get().map_or(0, |value| size_of::<T>() + value.heap_size())
    }
}

/// All of it, whoever else shares it.
impl<T: HeapSize> HeapSize for Arc<T> {
    fn heap_size(&self) -> usize {
        block_size(self) + T::heap_size(self)
    }
}
