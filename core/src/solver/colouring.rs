//! Orders a cell's constraints into colours, within which no two share a dynamic body, and cuts those into batches.
//!
//! The order within a colour cannot affect the result, and so neither can the width of the lanes.

use super::lanes::WIDTH;
use super::problem::SIZES;
use crate::support::{Buckets, fill, heap_size};
use alloc::vec::Vec;
use core::ops::Range;

/// The colours of constraints between two dynamic bodies.
const TWO_SIDED: u64 = (1 << 40) - 1;
/// The colours of constraints with one dynamic body. They come last, so that the floor has the last word.
const ONE_SIDED: u64 = !TWO_SIDED;
/// Where the colours start for the constraints of a body that has used up those above.
const SPARE: u32 = 64;

/// A link of a cell.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Its position in the plan.
    pub link: u32,
    pub source: u32,
    /// The seats of its bodies within the cell. The second is dynamic, and the first is 0 if it is not.
    pub seats: [u32; 2],
    pub swapped: bool,
    /// See [`Link::size`](super::Link::size).
    pub size: u8,
    /// Such entries share no batch with others.
    pub in_loop: bool,
}

/// The colours that a body has used.
#[derive(Clone, Copy, Default)]
struct Seat {
    used: u64,
    /// How many pairs of spare colours it has passed. In each pair, the second is for one-sided constraints.
    spare_pairs: u32,
}

/// The first colour that is free at both seats, which then have used it.
#[inline(always)]
fn take_colour(seats: &mut [Seat], [first, second]: [usize; 2]) -> u32 {
    let one_sided = first == 0;
    let free = !(seats[first].used | seats[second].used) & if one_sided { ONE_SIDED } else { TWO_SIDED };
    let pair = seats[first].spare_pairs.max(seats[second].spare_pairs);
    for seat in [if one_sided { second } else { first }, second] {
        match free {
            0 => seats[seat].spare_pairs = pair + 1,
            _ => seats[seat].used |= 1 << free.trailing_zeros(),
        }
    }
    if free == 0 { SPARE + 2 * pair + u32::from(one_sided) } else { free.trailing_zeros() }
}

#[derive(Default)]
pub struct Colouring {
    /// In the order of solving, once they are coloured.
    pub entries: Vec<Entry>,
    /// Which of the entries each batch has.
    pub batches: Vec<Range<usize>>,
    given: Vec<Entry>,
    seats: Vec<Seat>,
    keys: Vec<u32>,
    buckets: Buckets,
}

heap_size!(Colouring { buffers: [entries, batches, given, seats, keys], parts: [buckets] });

impl Colouring {
    /// Colours entries greedily.
    pub fn colour(&mut self, entries: impl Iterator<Item = Entry>, seat_count: usize) {
        self.given.clear();
        self.given.extend(entries);
        self.entries.clear();
        self.batches.clear();
        if self.given.is_empty() {
            return;
        }
        fill(&mut self.seats, seat_count, Seat::default());
        let (mut colour_count, shades) = (0, 1 + usize::from(self.given.iter().any(|entry| entry.in_loop)));
        self.keys.clear();
        self.keys.extend(self.given.iter().map(|entry| {
            let colour = take_colour(&mut self.seats, entry.seats.map(|seat| seat as usize)) as usize;
            let colour = colour * shades + usize::from(entry.in_loop);
            colour_count = colour_count.max(colour + 1);
            (colour * SIZES + SIZES - usize::from(entry.size)) as u32
        }));
        self.buckets.sort(&mut self.keys, colour_count * SIZES);
        self.entries.extend(self.buckets.order.iter().map(|&index| self.given[index as usize]));
        for colour in 0..colour_count {
            let members = self.buckets.span(colour * SIZES..(colour + 1) * SIZES);
            self.batches.extend(members.clone().step_by(WIDTH).map(|start| start..members.end.min(start + WIDTH)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::collections::BTreeSet;

    #[test]
    fn a_crowd_that_all_touch_fills_its_lanes_and_shares_no_body_in_a_batch() {
        let pairs = (1..200).flat_map(|second| (0..second).map(move |first| [first, second]));
        let mut colouring = Colouring::default();
        colouring.colour(
            pairs.map(|seats| Entry { link: 0, source: 0, seats, swapped: false, size: 1, in_loop: false }),
            200,
        );
        assert!(colouring.batches.len() * WIDTH < colouring.entries.len() * 3 / 2);
        for batch in colouring.batches.iter().map(|range| &colouring.entries[range.clone()]) {
            let mut seen = BTreeSet::new();
            assert!(batch.iter().flat_map(|entry| entry.seats).all(|seat| seat == 0 || seen.insert(seat)));
            assert!(batch.iter().all(|entry| (entry.seats[0] == 0) == (batch[0].seats[0] == 0)));
        }
    }
}
