//! Another peer's checksums, until they can be compared with this one's.

use super::inputs::FORESIGHT;
use std::collections::VecDeque;

pub struct Witness {
    pub peer: u32,
    /// The first tick that has not been compared.
    pub next_tick: u64,
    /// From that tick on.
    checksums: VecDeque<u64>,
}

impl Witness {
    pub fn new(peer: u32, next_tick: u64) -> Self {
        Self { peer, next_tick, checksums: VecDeque::new() }
    }

    /// The first tick whose checksum has not come.
    pub fn lacking(&self) -> u64 {
        self.next_tick + self.checksums.len() as u64
    }

    pub fn accept(&mut self, first_tick: u64, checksums: &[u64]) {
        // A sender starts later than it was asked to only if it joined later.
        if first_tick > self.lacking() {
            *self = Self::new(self.peer, first_tick);
        }
        let known = usize::try_from(self.lacking() - first_tick).unwrap_or(usize::MAX);
        let room = (FORESIGHT as usize).saturating_sub(self.checksums.len());
        self.checksums.extend(checksums.iter().skip(known).take(room));
    }

    /// The next tick and its checksum, if that has come and the tick is confirmed here.
    pub fn take_next(&mut self, confirmed: u64) -> Option<(u64, u64)> {
        let checksum = self.checksums.pop_front_if(|_| self.next_tick <= confirmed)?;
        self.next_tick += 1;
        Some((self.next_tick - 1, checksum))
    }

    pub fn forget_after(&mut self, tick: u64) {
        self.checksums.truncate(usize::try_from((tick + 1).saturating_sub(self.next_tick)).unwrap_or(usize::MAX));
    }

    pub fn is_spent(&self) -> bool {
        self.checksums.is_empty()
    }
}
