//! Bytes of any length for each index of a pool. As in the pool, pages are copied on write and keep their hash.

use super::{HeapSize, buffer_size, heap_size};
use alloc::{sync::Arc, vec::Vec};
use bytemuck::cast_slice;
use core::ops::Range;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64, xxh3_64_with_seed};

const PAGE_SIZE: usize = 32;

#[derive(Clone, Default)]
struct Page {
    /// Where each slot's bytes end.
    ends: [u32; PAGE_SIZE],
    bytes: Vec<u8>,
}

heap_size!(Page { buffers: [bytes] });

impl Page {
    fn range(&self, slot: usize) -> Range<usize> {
        slot.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..self.ends[slot] as usize
    }

    fn set(&mut self, slot: usize, bytes: &[u8]) {
        let old = self.range(slot);
        self.ends[slot..].iter_mut().for_each(|end| *end = *end - old.len() as u32 + bytes.len() as u32);
        self.bytes.splice(old, bytes.iter().copied());
    }

    fn hash(&self) -> u64 {
        xxh3_64_with_seed(&self.bytes, xxh3_64(cast_slice(&self.ends)))
    }
}

#[derive(Clone)]
struct Entry {
    number: u32,
    page: Arc<Page>,
    /// Nothing, if the page changed since [`Blobs::seal`].
    hash: Option<u64>,
}

/// It holds only the pages that have bytes, in order, so equal contents hash alike whatever their history.
#[derive(Default)]
pub struct Blobs(Vec<Entry>);

impl HeapSize for Blobs {
    fn heap_size(&self) -> usize {
        buffer_size(&self.0) + self.0.iter().map(|entry| entry.page.heap_size()).sum::<usize>()
    }
}

impl Blobs {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn find(&self, index: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&(index / PAGE_SIZE as u32), |entry| entry.number)
    }

    pub fn get(&self, index: u32) -> &[u8] {
        let page = self.find(index).ok().map(|position| &self.0[position].page);
        page.map_or(&[], |page| &page.bytes[page.range(index as usize % PAGE_SIZE)])
    }

    pub fn set(&mut self, index: u32, bytes: &[u8]) {
        // Games write their structs back at every tick, changed or not, which must not cost a copy of the page.
        if self.get(index) == bytes {
            return;
        }
        let position = self.find(index).unwrap_or_else(|position| {
            self.0.insert(position, Entry { number: index / PAGE_SIZE as u32, page: Arc::default(), hash: None });
            position
        });
        let entry = &mut self.0[position];
        entry.hash = None;
        Arc::make_mut(&mut entry.page).set(index as usize % PAGE_SIZE, bytes);
        if entry.page.bytes.is_empty() {
            self.0.remove(position);
        }
    }

    /// Each index that has bytes, in order.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &[u8])> {
        let slots = self.0.iter().flat_map(|Entry { number, page, .. }| {
            (0..PAGE_SIZE).map(move |slot| (number * PAGE_SIZE as u32 + slot as u32, &page.bytes[page.range(slot)]))
        });
        slots.filter(|(_, bytes)| !bytes.is_empty())
    }

    /// Hashes the pages that changed, so that later checksums need not.
    pub fn seal(&mut self) {
        for Entry { page, hash, .. } in &mut self.0 {
            hash.get_or_insert_with(|| page.hash());
        }
    }

    pub fn hash(&self) -> u64 {
        let mut hasher = Xxh3Default::new();
        for Entry { number, page, hash } in &self.0 {
            hasher.update(cast_slice(&[u64::from(*number), hash.unwrap_or_else(|| page.hash())]));
        }
        hasher.digest()
    }

    /// The bytes of its list of pages, and of the pages that no other shares.
    pub fn unshared_size(&self) -> usize {
        let own = self.0.iter().filter(|entry| Arc::strong_count(&entry.page) == 1);
        buffer_size(&self.0) + own.map(|entry| entry.page.heap_size()).sum::<usize>()
    }

    /// Becomes a copy of `source` that shares its pages.
    pub fn share(&mut self, source: &Self) {
        self.0.truncate(source.0.len());
        for (entry, source) in self.0.iter_mut().zip(&source.0) {
            if !Arc::ptr_eq(&entry.page, &source.page) {
                entry.clone_from(source);
            }
            entry.hash = entry.hash.or(source.hash);
        }
        self.0.extend_from_slice(&source.0[self.0.len()..]);
    }
}
