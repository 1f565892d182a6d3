//! The islands that sleep. Nothing of them is in the arrays that a step goes through, so they cost it nothing.

use super::contact::{ContactRecord, Pair, PairIndex};
use crate::support::{Pool, heap_size};
use alloc::{sync::Arc, vec::Vec};
use bytemuck::{cast_slice, pod_collect_to_vec};
use xxhash_rust::xxh3::xxh3_64_with_seed;

const FILLED: &str = "each slot in use holds an island";

/// Bodies that fell asleep together, and wake together. Their poses are in their records.
#[derive(Default)]
pub struct Island {
    pub bodies: Vec<u32>,
    /// Those with contacts, in order. The bounds of each pair overlap, so a search finds who rests on a collider.
    pub pairs: Vec<Pair>,
    pub contacts: Vec<ContactRecord>,
    pub index: PairIndex,
}

heap_size!(Island { buffers: [bodies, pairs, contacts], parts: [index] });

impl Island {
    pub fn bytes(&self) -> [&[u8]; 3] {
        [cast_slice(&self.bodies), cast_slice(&self.pairs), cast_slice(&self.contacts)]
    }

    /// The island with these [bytes](Self::bytes), if they are whole records.
    pub fn from_bytes(bytes: [&[u8]; 3]) -> Option<Self> {
        let (bodies, pairs) = (pod_collect_to_vec(bytes[0]), pod_collect_to_vec(bytes[1]));
        let island = Self { bodies, pairs, contacts: pod_collect_to_vec(bytes[2]), index: PairIndex::default() };
        (island.bytes() == bytes).then_some(island)
    }

    pub fn digest(&self) -> u64 {
        self.bytes().iter().fold(0, |seed, bytes| xxh3_64_with_seed(bytes, seed))
    }
}

/// Each island, behind its digest. Islands never change, so checkpoints share them.
#[derive(Default)]
pub struct Sleepers(pub Pool<u64, Option<Arc<Island>>>);

heap_size!(Sleepers { parts: [0] });

impl Sleepers {
    pub fn is_empty(&self) -> bool {
        self.0.len() == 0
    }

    pub fn get(&self, island: u32) -> &Island {
        self.0.derived(island).as_ref().expect(FILLED)
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &Island)> {
        self.0.indices().map(|index| (index, self.get(index)))
    }

    /// There is always room, since no world has more islands than bodies.
    pub fn insert(&mut self, island: Island) -> u32 {
        let index = self.0.insert(island.digest());
        *self.0.derived_mut(index) = Some(Arc::new(island));
        index
    }

    pub fn remove(&mut self, index: u32) -> Arc<Island> {
        let island = self.0.derived(index).clone().expect(FILLED);
        self.0.remove(index);
        if self.is_empty() {
            *self = Self::default();
        }
        island
    }
}
