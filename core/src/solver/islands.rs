//! Finds the groups of dynamic bodies that constraints connect. No island can affect another.

use super::firmness::Firmness;
use super::problem::Link;
use crate::support::{NONE, fill, find_root, heap_size, reserve};
use alloc::vec::Vec;

/// What is known of an island, at the index of its lowest body.
#[derive(Clone, Copy, Default)]
pub struct Island {
    pub body_count: u32,
    /// The coarsest scale that any of its links asks for, plus 1; 0 for a body without a link.
    demand: u8,
    /// Zero until [`Islands::find_firmness`].
    pub firmness: Firmness,
}

impl Island {
    pub fn scale(self) -> u8 {
        self.demand - 1
    }
}

#[derive(Default)]
pub struct Islands {
    /// For each body, the lowest body of its island; or [`NONE`] if it has no link.
    pub roots: Vec<u32>,
    pub islands: Vec<Island>,
}

heap_size!(Islands { buffers: [roots, islands] });

impl Islands {
    /// Union and find, with the lower body always the parent.
    pub fn find(&mut self, body_count: usize, links: &[Link]) {
        self.roots.clear();
        reserve(&mut self.roots, body_count);
        self.roots.extend(0..body_count as u32);
        fill(&mut self.islands, body_count, Island::default());
        let (parents, islands) = (&mut self.roots[..], &mut self.islands[..]);
        for link in links {
            let [first, second] = link.bodies;
            let (low, high) = (first.min(second), first.max(second));
            islands[low as usize].demand = islands[low as usize].demand.max(link.scale + 1);
            if high != NONE {
                islands[high as usize].demand |= u8::from(islands[high as usize].demand == 0);
                let (low, high) = (find_root(parents, low), find_root(parents, high));
                parents[low.max(high) as usize] = low.min(high);
            }
        }
        for body in 0..body_count {
            let demand = islands[body].demand;
            if demand == 0 {
                parents[body] = NONE;
                continue;
            }
            parents[body] = parents[parents[body] as usize];
            let island = &mut islands[parents[body] as usize];
            (island.body_count, island.demand) = (island.body_count + 1, island.demand.max(demand));
        }
    }

    /// That of the island that a link is in.
    #[inline(always)]
    pub fn root_of(&self, link: &Link) -> usize {
        self.roots[link.bodies[0].min(link.bodies[1]) as usize] as usize
    }

    /// Gives each island that was found the firmness that its links ask for, and notes that in them.
    pub fn find_firmness(&mut self, links: &mut [Link], is_review: bool) {
        for link in links.iter_mut().filter(|link| link.stress.is_some()) {
            let root = self.root_of(link);
            let island = &mut self.islands[root];
            link.stress.firmness = link.firmness(island.body_count, is_review);
            island.firmness.level = island.firmness.level.max(link.stress.firmness);
            island.firmness.for_contacts |= link.points != 0 && link.stress.firmness != 0;
        }
    }
}
