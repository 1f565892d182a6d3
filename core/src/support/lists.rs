//! A list of records for each index of a pool. Checkpoints share each list until it changes, and it keeps its hash.

use super::{HeapSize, block_size, buffer_size};
use crate::limits::MAX_OBJECTS;
use alloc::{sync::Arc, vec::Vec};
use bytemuck::{Pod, cast_slice, pod_collect_to_vec, pod_read_unaligned};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

#[derive(Clone)]
struct Entry<T> {
    index: u32,
    items: Arc<[T]>,
    hash: u64,
}

/// It holds only the lists that have items, in order, so equal contents hash alike whatever their history.
pub struct Lists<T>(Vec<Entry<T>>);

impl<T> HeapSize for Lists<T> {
    fn heap_size(&self) -> usize {
        buffer_size(&self.0) + self.0.iter().map(|entry| block_size(&entry.items)).sum::<usize>()
    }
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Pod> Lists<T> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn find(&self, index: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&index, |entry| entry.index)
    }

    pub fn get(&self, index: u32) -> &[T] {
        self.find(index).map_or(&[], |position| &self.0[position].items)
    }

    /// A list that can be read while the rest of the state changes.
    pub fn shared(&self, index: u32) -> Arc<[T]> {
        self.find(index).map_or_else(|_| Arc::default(), |position| Arc::clone(&self.0[position].items))
    }

    /// Says whether that changed the list.
    pub fn set(&mut self, index: u32, items: &[T]) -> bool {
        let bytes: &[u8] = cast_slice(items);
        if cast_slice::<T, u8>(self.get(index)) == bytes {
            return false;
        }
        let entry = || Entry { index, items: items.into(), hash: xxh3_64(bytes) };
        match self.find(index) {
            Ok(position) if items.is_empty() => drop(self.0.remove(position)),
            Ok(position) => self.0[position] = entry(),
            Err(position) => self.0.insert(position, entry()),
        }
        true
    }

    /// Each index that has items, in order.
    pub fn indices(&self) -> impl Iterator<Item = u32> {
        self.0.iter().map(|entry| entry.index)
    }

    pub fn hash(&self) -> u64 {
        let mut hasher = Xxh3Default::new();
        self.0.iter().for_each(|entry| hasher.update(cast_slice(&[entry.index.into(), entry.hash])));
        hasher.digest()
    }

    /// Becomes a copy of `source` that shares its lists.
    pub fn share(&mut self, source: &Self) {
        self.0.truncate(source.0.len());
        for (entry, source) in self.0.iter_mut().zip(&source.0) {
            if !Arc::ptr_eq(&entry.items, &source.items) {
                entry.clone_from(source);
            }
        }
        self.0.extend_from_slice(&source.0[self.0.len()..]);
    }

    /// For each list: its index, the number of its items, and their bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Entry { index, items, .. } in &self.0 {
            bytes.extend_from_slice(cast_slice(&[*index, items.len() as u32]));
            bytes.extend_from_slice(cast_slice(items));
        }
        bytes
    }

    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let (mut lists, mut lowest) = (Self::default(), 0);
        while !bytes.is_empty() {
            let [index, count]: [u32; 2] = pod_read_unaligned(bytes.split_off(..size_of::<[u32; 2]>())?);
            if !(lowest..MAX_OBJECTS).contains(&index) || count == 0 {
                return None;
            }
            lists.set(index, &pod_collect_to_vec(bytes.split_off(..size_of::<T>().checked_mul(count as usize)?)?));
            lowest = index + 1;
        }
        Some(lists)
    }
}
