//! How each kind of field of the state is copied, hashed and stored. All targets are little-endian, so records are
//! handled as their bytes.

use crate::dynamics::placement::SharedLevel;
use crate::dynamics::sleepers::{Island, Sleepers};
use crate::limits::{MAX_BODY_DATA_BYTES, MAX_OBJECTS};
use crate::support::{Blobs, HeapSize, Lists, Pool, Tag, buffer_size, reserve};
use alloc::vec::Vec;
use bytemuck::{Pod, bytes_of, cast_slice, pod_collect_to_vec, pod_read_unaligned, try_pod_read_unaligned};
use core::ops::{Deref, DerefMut};
use xxhash_rust::xxh3::xxh3_64;

#[cfg(target_endian = "big")]
compile_error!("checksums and snapshots need a little-endian target");

/// A field of the state. One that follows from the others is only copied, and leaves the other methods as they are.
pub trait Part: Default {
    /// The bytes that it holds on the heap, shared or not.
    fn memory(&self) -> usize;
    /// Those that no copy shares, if they can be many.
    fn unshared_memory(&self) -> usize {
        0
    }
    /// Becomes a copy of `source`, in the memory that it already has.
    fn copy_from(&mut self, source: &Self);
    /// Does work now that each later digest would repeat.
    fn seal(&mut self) {}
    /// Whether it adds nothing to a checksum or a snapshot. Its default must then stand for it.
    fn is_blank(&self) -> bool {
        true
    }
    fn digest(&self) -> u64 {
        0
    }
    fn encode(&self) -> Vec<u8> {
        Vec::new()
    }
    /// Reads what [`Self::encode`] wrote. The records themselves are checked later.
    fn decode(_bytes: &[u8]) -> Option<Self> {
        None
    }
}

/// One record.
#[derive(Default)]
pub struct Single<R>(pub R);

impl<R> Deref for Single<R> {
    type Target = R;
    fn deref(&self) -> &R {
        &self.0
    }
}

impl<R> DerefMut for Single<R> {
    fn deref_mut(&mut self) -> &mut R {
        &mut self.0
    }
}

impl<R: Pod + Default> Part for Single<R> {
    fn memory(&self) -> usize {
        0
    }

    fn copy_from(&mut self, source: &Self) {
        self.0 = source.0;
    }

    fn is_blank(&self) -> bool {
        false
    }

    fn digest(&self) -> u64 {
        xxh3_64(bytes_of(&self.0))
    }

    fn encode(&self) -> Vec<u8> {
        bytes_of(&self.0).to_vec()
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        try_pod_read_unaligned(bytes).ok().map(Self)
    }
}

impl<R: Pod> Part for Vec<R> {
    fn memory(&self) -> usize {
        buffer_size(self)
    }

    fn unshared_memory(&self) -> usize {
        self.memory()
    }

    fn copy_from(&mut self, source: &Self) {
        self.clear();
        reserve(self, source.len());
        self.extend_from_slice(source);
    }

    fn is_blank(&self) -> bool {
        self.is_empty()
    }

    fn digest(&self) -> u64 {
        xxh3_64(cast_slice(self))
    }

    fn encode(&self) -> Vec<u8> {
        cast_slice(self).to_vec()
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        bytes.len().is_multiple_of(size_of::<R>()).then(|| pod_collect_to_vec(bytes))
    }
}

/// The first free slot, then each slot's tag and record.
impl<R: Pod, D: Clone + Default + HeapSize> Part for Pool<R, D> {
    fn memory(&self) -> usize {
        self.heap_size()
    }

    fn unshared_memory(&self) -> usize {
        self.unshared_size()
    }

    fn copy_from(&mut self, source: &Self) {
        self.share(source);
    }

    fn seal(&mut self) {
        Pool::seal(self);
    }

    fn is_blank(&self) -> bool {
        self.slot_count() == 0
    }

    fn digest(&self) -> u64 {
        self.hash()
    }

    fn encode(&self) -> Vec<u8> {
        let mut bytes = self.first_free().to_le_bytes().to_vec();
        bytes.reserve_exact(self.slot_count() as usize * (size_of::<Tag>() + size_of::<R>()));
        for index in 0..self.slot_count() {
            bytes.extend_from_slice(bytes_of(&self.tag(index)));
            bytes.extend_from_slice(bytes_of(self.record(index)));
        }
        bytes
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let (first_free, slots) = bytes.split_first_chunk()?;
        let slots =
            Some(slots.chunks_exact(size_of::<Tag>() + size_of::<R>())).filter(|slots| slots.remainder().is_empty())?;
        let read = |slot: &[u8]| {
            (pod_read_unaligned(&slot[..size_of::<Tag>()]), pod_read_unaligned(&slot[size_of::<Tag>()..]))
        };
        Self::from_slots(u32::from_le_bytes(*first_free), slots.map(read))
    }
}

/// For each index that has bytes, in order: the index, their length, and the bytes.
impl Part for Blobs {
    fn memory(&self) -> usize {
        self.heap_size()
    }

    fn unshared_memory(&self) -> usize {
        self.unshared_size()
    }

    fn copy_from(&mut self, source: &Self) {
        self.share(source);
    }

    fn seal(&mut self) {
        Blobs::seal(self);
    }

    fn is_blank(&self) -> bool {
        self.is_empty()
    }

    fn digest(&self) -> u64 {
        self.hash()
    }

    fn encode(&self) -> Vec<u8> {
        let mut encoded = Vec::new();
        for (index, bytes) in self.iter() {
            encoded.extend_from_slice(cast_slice(&[index, bytes.len() as u32]));
            encoded.extend_from_slice(bytes);
        }
        encoded
    }

    fn decode(mut encoded: &[u8]) -> Option<Self> {
        let (mut blobs, mut lowest) = (Self::default(), 0);
        while !encoded.is_empty() {
            let [index, length]: [u32; 2] = pod_read_unaligned(encoded.split_off(..size_of::<[u32; 2]>())?);
            if !(lowest..MAX_OBJECTS).contains(&index) || !(1..=MAX_BODY_DATA_BYTES).contains(&length) {
                return None;
            }
            blobs.set(index, encoded.split_off(..length as usize)?);
            lowest = index + 1;
        }
        Some(blobs)
    }
}

impl<T: Pod> Part for Lists<T> {
    fn memory(&self) -> usize {
        self.heap_size()
    }

    fn copy_from(&mut self, source: &Self) {
        self.share(source);
    }

    fn is_blank(&self) -> bool {
        self.is_empty()
    }

    fn digest(&self) -> u64 {
        self.hash()
    }

    fn encode(&self) -> Vec<u8> {
        self.to_bytes()
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        Self::from_bytes(bytes)
    }
}

/// In Borsh's encoding: the pool's bytes, then those of each island.
impl Part for Sleepers {
    fn memory(&self) -> usize {
        self.heap_size()
    }

    fn copy_from(&mut self, source: &Self) {
        self.0.copy_from(&source.0);
    }

    fn seal(&mut self) {
        self.0.seal();
    }

    fn is_blank(&self) -> bool {
        self.0.is_blank()
    }

    fn digest(&self) -> u64 {
        self.0.digest()
    }

    fn encode(&self) -> Vec<u8> {
        let islands: Vec<[&[u8]; 3]> = self.iter().map(|(_, island)| island.bytes()).collect();
        // Borsh refuses only more than 4 GB, which is too large for a snapshot anyway.
        borsh::to_vec(&(self.0.encode(), islands)).unwrap_or_default()
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let (pool, islands): (Vec<u8>, Vec<[Vec<u8>; 3]>) = borsh::from_slice(bytes).ok()?;
        let mut sleepers = Self(Part::decode(&pool)?);
        let indices: Vec<u32> = sleepers.0.indices().collect();
        for (&index, bytes) in indices.iter().zip(&islands) {
            let island = Island::from_bytes(bytes.each_ref().map(Vec::as_slice))?;
            (island.digest() == *sleepers.0.record(index)).then_some(())?;
            *sleepers.0.derived_mut(index) = Some(island.into());
        }
        (indices.len() == islands.len()).then_some(sleepers)
    }
}

/// The level is only shared, to spare a restore from building it again.
impl Part for SharedLevel {
    fn memory(&self) -> usize {
        self.heap_size()
    }

    fn copy_from(&mut self, source: &Self) {
        self.clone_from(source);
    }
}
