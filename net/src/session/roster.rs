//! Who is in the match. Every peer has a copy, and copies merge in any order to the same result.

use borsh::{BorshDeserialize, BorshSerialize};
use std::collections::BTreeMap;
use xxhash_rust::xxh3::xxh3_64;

/// The generation of those who started the match.
const FOUNDING: u32 = 1;

/// In the order in which one overrides another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub enum Standing {
    Present,
    TimedOut,
    Left,
}

/// Of two for the same peer, the greater is the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, BorshSerialize, BorshDeserialize)]
pub struct Membership {
    /// Counts the match's admissions.
    pub generation: u32,
    pub standing: Standing,
    /// Which of the peer's sessions it is.
    pub nonce: u32,
}

impl Membership {
    pub fn is_founder(self) -> bool {
        self.generation == FOUNDING
    }
}

/// The latest membership of each peer with players that ever had one.
#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Roster(BTreeMap<u32, Membership>);

impl Roster {
    pub fn found(nonces: impl Iterator<Item = (u32, u32)>) -> Self {
        let founder = |nonce| Membership { generation: FOUNDING, standing: Standing::Present, nonce };
        Self(nonces.map(|(peer, nonce)| (peer, founder(nonce))).collect())
    }

    pub fn get(&self, peer: u32) -> Option<Membership> {
        self.0.get(&peer).copied()
    }

    pub fn peers(&self) -> impl Iterator<Item = u32> {
        self.0.keys().copied()
    }

    pub fn present(&self) -> impl Iterator<Item = (u32, Membership)> {
        self.0.iter().map(|(&peer, &entry)| (peer, entry)).filter(|(_, entry)| entry.standing == Standing::Present)
    }

    pub fn is_present(&self, peer: u32) -> bool {
        self.get(peer).is_some_and(|entry| entry.standing == Standing::Present)
    }

    /// How one session of a peer stands, unless it was never admitted or has been succeeded.
    pub fn standing(&self, peer: u32, nonce: u32) -> Option<Standing> {
        self.get(peer).filter(|entry| entry.nonce == nonce).map(|entry| entry.standing)
    }

    /// The peer that has been present for longest, so the leader changes only when it goes.
    pub fn leader(&self) -> Option<u32> {
        self.present().min_by_key(|&(peer, entry)| (entry.generation, peer)).map(|(peer, _)| peer)
    }

    /// Who writes the inputs of a peer's players: itself, or the leader, which marks them absent.
    pub fn writer_for(&self, peer: u32) -> Option<u32> {
        if self.is_present(peer) { Some(peer) } else { self.leader() }
    }

    pub fn admit(&mut self, peer: u32, nonce: u32) {
        let generation = self.0.values().map(|entry| entry.generation).fold(FOUNDING, u32::max).saturating_add(1);
        self.0.insert(peer, Membership { generation, standing: Standing::Present, nonce });
    }

    pub fn remove(&mut self, peer: u32, standing: Standing) {
        self.0.entry(peer).and_modify(|entry| entry.standing = entry.standing.max(standing));
    }

    /// Takes on whatever is later in another copy, and returns whether anything was.
    pub fn merge(&mut self, other: &Self, trusts_timeouts: bool) -> bool {
        let mut changed = false;
        for (&peer, &entry) in &other.0 {
            if Some(entry) > self.get(peer) && (trusts_timeouts || entry.standing != Standing::TimedOut) {
                self.0.insert(peer, entry);
                changed = true;
            }
        }
        changed
    }

    pub fn digest(&self) -> u64 {
        xxh3_64(&borsh::to_vec(self).expect("a roster fits in memory"))
    }
}
