//! Records that seldom change, behind handles. Pages are copied on write and keep their hash, so a checkpoint or a
//! checksum costs next to nothing for the pages that did not change.

use super::{HeapSize, NONE, block_size, buffer_size};
use crate::limits::MAX_OBJECTS;
use alloc::{sync::Arc, vec::Vec};
use bytemuck::{Pod, Zeroable, cast_slice};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64, xxh3_64_with_seed};

const PAGE_SIZE: usize = 32;

/// Whether a slot is in use, and by whom.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Tag {
    /// Odd while the slot is in use. It is the upper half of a handle, which is therefore never zero.
    generation: u32,
    /// For a free slot, the next free one.
    next_free: u32,
}

impl Tag {
    fn is_live(self) -> bool {
        self.generation % 2 == 1
    }

    /// A slot whose generations have run out is never used again, so that no handle comes back to life.
    fn is_reusable(self) -> bool {
        !self.is_live() && self.generation != u32::MAX - 1
    }
}

#[derive(Clone)]
struct Page<R, D> {
    tags: [Tag; PAGE_SIZE],
    records: [R; PAGE_SIZE],
    derived: [D; PAGE_SIZE],
}

impl<R: Pod, D> Page<R, D> {
    fn hash(&self) -> u64 {
        xxh3_64_with_seed(cast_slice(&self.records), xxh3_64(cast_slice(&self.tags)))
    }
}

/// A page, with its hash unless it changed since [`Pool::seal`].
type HashedPage<R, D> = (Arc<Page<R, D>>, Option<u64>);

/// Records `R`, each with data `D` that follows from the records and so is neither stored nor hashed.
pub struct Pool<R, D> {
    pages: Vec<HashedPage<R, D>>,
    slot_count: u32,
    live_count: u32,
    first_free: u32,
}

impl<R, D: HeapSize> HeapSize for Pool<R, D> {
    fn heap_size(&self) -> usize {
        let pages = self.pages.iter().map(|(page, _)| block_size(page) + page.derived.heap_size());
        buffer_size(&self.pages) + pages.sum::<usize>()
    }
}

impl<R, D> Default for Pool<R, D> {
    fn default() -> Self {
        Self { pages: Vec::new(), slot_count: 0, live_count: 0, first_free: NONE }
    }
}

impl<R: Pod, D: Clone + Default> Pool<R, D> {
    pub fn slot_count(&self) -> u32 {
        self.slot_count
    }

    pub fn len(&self) -> u32 {
        self.live_count
    }

    pub fn first_free(&self) -> u32 {
        self.first_free
    }

    pub fn is_full(&self) -> bool {
        self.first_free == NONE && self.slot_count == MAX_OBJECTS
    }

    #[inline(always)]
    fn page(&self, index: u32) -> (&Page<R, D>, usize) {
        (&self.pages[index as usize / PAGE_SIZE].0, index as usize % PAGE_SIZE)
    }

    fn page_mut(&mut self, index: u32) -> (&mut Page<R, D>, usize) {
        let (page, hash) = &mut self.pages[index as usize / PAGE_SIZE];
        *hash = None;
        (Arc::make_mut(page), index as usize % PAGE_SIZE)
    }

    pub fn tag(&self, index: u32) -> Tag {
        let (page, slot) = self.page(index);
        page.tags[slot]
    }

    pub fn is_live(&self, index: u32) -> bool {
        index < self.slot_count && self.tag(index).is_live()
    }

    /// The indices in use, in order.
    pub fn indices(&self) -> impl Iterator<Item = u32> {
        (0..self.slot_count).filter(|&index| self.tag(index).is_live())
    }

    pub fn handle(&self, index: u32) -> u64 {
        u64::from(self.tag(index).generation) << 32 | u64::from(index)
    }

    /// The index that a handle names, unless the handle is stale.
    pub fn find(&self, handle: u64) -> Option<u32> {
        Some(handle as u32).filter(|&index| self.is_live(index) && self.handle(index) == handle)
    }

    #[inline(always)]
    pub fn get(&self, index: u32) -> (&R, &D) {
        let (page, slot) = self.page(index);
        (&page.records[slot], &page.derived[slot])
    }

    #[inline(always)]
    pub fn record(&self, index: u32) -> &R {
        self.get(index).0
    }

    #[inline(always)]
    pub fn derived(&self, index: u32) -> &D {
        self.get(index).1
    }

    pub fn record_mut(&mut self, index: u32) -> &mut R {
        let (page, slot) = self.page_mut(index);
        &mut page.records[slot]
    }

    pub fn derived_mut(&mut self, index: u32) -> &mut D {
        let (page, slot) = self.page_mut(index);
        &mut page.derived[slot]
    }

    /// Adds a record to a pool that is not full, and returns its index.
    pub fn insert(&mut self, record: R) -> u32 {
        let index = if self.first_free == NONE { self.add_slot() } else { self.first_free };
        let Tag { generation, next_free } = self.tag(index);
        if index == self.first_free {
            self.first_free = next_free;
        }
        self.write(index, Tag { generation: generation + 1, next_free: NONE }, record);
        self.live_count += 1;
        index
    }

    pub fn remove(&mut self, index: u32) {
        // Wrapping is safe: only a forged snapshot holds the last generation.
        let tag = Tag { generation: self.tag(index).generation.wrapping_add(1), next_free: self.first_free };
        self.write(index, tag, R::zeroed());
        self.live_count -= 1;
        if tag.is_reusable() {
            self.first_free = index;
        }
    }

    fn write(&mut self, index: u32, tag: Tag, record: R) {
        let (page, slot) = self.page_mut(index);
        (page.tags[slot], page.records[slot], page.derived[slot]) = (tag, record, D::default());
    }

    fn add_slot(&mut self) -> u32 {
        if self.slot_count as usize == self.pages.len() * PAGE_SIZE {
            let (tags, records) = (Zeroable::zeroed(), Zeroable::zeroed());
            self.pages.push((Arc::new(Page { tags, records, derived: Default::default() }), None));
        }
        self.slot_count += 1;
        self.slot_count - 1
    }

    /// Hashes the pages that changed, so that later checksums need not.
    pub fn seal(&mut self) {
        for (page, hash) in &mut self.pages {
            hash.get_or_insert_with(|| page.hash());
        }
    }

    pub fn hash(&self) -> u64 {
        let mut hasher = Xxh3Default::new();
        hasher.update(cast_slice(&[self.slot_count, self.first_free]));
        for (page, hash) in &self.pages {
            hasher.update(&hash.unwrap_or_else(|| page.hash()).to_le_bytes());
        }
        hasher.digest()
    }

    /// The bytes of its list of pages, and of the pages that no other pool shares.
    pub fn unshared_size(&self) -> usize {
        let own = self.pages.iter().filter(|(page, _)| Arc::strong_count(page) == 1);
        buffer_size(&self.pages) + own.map(|(page, _)| block_size(page)).sum::<usize>()
    }

    /// Becomes a copy of `source` that shares its pages.
    pub fn share(&mut self, source: &Self) {
        self.pages.truncate(source.pages.len());
        for ((page, hash), (source_page, source_hash)) in self.pages.iter_mut().zip(&source.pages) {
            if !Arc::ptr_eq(page, source_page) {
                (*page, *hash) = (Arc::clone(source_page), None);
            }
            *hash = hash.or(*source_hash);
        }
        self.pages.extend_from_slice(&source.pages[self.pages.len()..]);
        (self.slot_count, self.live_count, self.first_free) = (source.slot_count, source.live_count, source.first_free);
    }

    /// Rebuilds a pool from its slots, with default derived data, unless its list of free slots is broken.
    pub fn from_slots(first_free: u32, slots: impl ExactSizeIterator<Item = (Tag, R)>) -> Option<Self> {
        if slots.len() > MAX_OBJECTS as usize {
            return None;
        }
        let mut pool = Self { first_free, ..Self::default() };
        for (tag, record) in slots {
            let index = pool.add_slot();
            pool.write(index, tag, record);
            pool.live_count += u32::from(tag.is_live());
        }
        let mut next = first_free;
        for _ in 0..pool.slot_count - pool.live_count {
            if next < pool.slot_count && pool.tag(next).is_reusable() {
                next = pool.tag(next).next_free;
            }
        }
        (next == NONE).then_some(pool)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_is_retired_before_its_generations_repeat() {
        let last = Tag { generation: u32::MAX - 2, next_free: NONE };
        let mut pool = Pool::<u64, ()>::from_slots(NONE, [(last, 7)].into_iter()).unwrap();
        pool.remove(0);
        assert_eq!(pool.insert(8), 1);
    }

    #[test]
    fn a_circular_list_of_free_slots_is_refused() {
        let circular = Tag { generation: 2, next_free: 0 };
        assert!(Pool::<u64, ()>::from_slots(0, [(circular, 0)].into_iter()).is_none());
    }
}
