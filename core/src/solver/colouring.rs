//! Orders a cell's constraints into colours, within which no two share a dynamic body, and cuts those into batches.
//!
//! The order within a colour cannot affect the result, and so neither can the width of the lanes.

use super::lanes::WIDTH;
use super::problem::POINTS;
use crate::support::{Buckets, fill};
use alloc::vec::Vec;

/// The colours of constraints between two dynamic bodies.
const TWO_SIDED: u64 = (1 << 40) - 1;
/// The colours of constraints with one dynamic body. They come last, so that the floor has the last word.
const ONE_SIDED: u64 = !TWO_SIDED & (u64::MAX >> 1);
/// For the constraints of a body that has run out of colours. Each gets a batch to itself.
const OVERFLOW: usize = 63;

/// A link of a cell.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Its position in the plan.
    pub link: u32,
    pub source: u32,
    /// The seats of its bodies within the cell. The second is dynamic, and the first is 0 if it is not.
    pub seats: [u32; 2],
    pub swapped: bool,
    pub points: u8,
}

#[derive(Default)]
pub struct Colouring {
    pub entries: Vec<Entry>,
    /// The colours that each seat has used.
    used: Vec<u64>,
    keys: Vec<u32>,
    buckets: Buckets,
}

impl Colouring {
    /// Colours `entries` greedily, and returns each batch's indices into them, in the order of solving.
    pub fn batches(&mut self, seat_count: usize) -> (&[Entry], impl Iterator<Item = &[u32]> + Clone) {
        let colour_count = if self.entries.is_empty() { 0 } else { OVERFLOW + 1 };
        fill(&mut self.used, if self.entries.is_empty() { 0 } else { seat_count }, 0);
        self.keys.clear();
        self.keys.extend(self.entries.iter().map(|entry| {
            let [first, second] = entry.seats.map(|seat| seat as usize);
            let free = !(self.used[first] | self.used[second]) & if first == 0 { ONE_SIDED } else { TWO_SIDED };
            let colour = (free.trailing_zeros() as usize).min(OVERFLOW);
            self.used[first] |= u64::from(first != 0) << colour;
            self.used[second] |= 1 << colour;
            // Contacts with as many points go together, so that a batch can skip the rows that none of them has.
            (colour * POINTS + POINTS - usize::from(entry.points.max(1))) as u32
        }));
        self.buckets.sort(&mut self.keys, colour_count * POINTS);
        let buckets = &self.buckets;
        let batches = (0..colour_count).flat_map(move |colour| {
            let members = &buckets.order[buckets.span(colour * POINTS..(colour + 1) * POINTS)];
            members.chunks(if colour == OVERFLOW { 1 } else { WIDTH })
        });
        (&self.entries, batches)
    }
}
