//! Finds the small groups of joints that have a closed loop, such as a linkage or a train of gears.
//!
//! A pass lets each joint assume that its bodies are free. In a loop they are not, and with one pass a motor that starts
//! at once would open the joints by centimetres. So these get more passes, which cost little beside building the rows.

use crate::solver::{Islands, Link};
use crate::support::{NONE, fill, heap_size};
use alloc::vec::Vec;

/// A larger group, such as a net, is left to the substeps.
const MOST_JOINTS: u32 = 32;

/// Some dynamic bodies that joints hold together.
#[derive(Clone, Copy, Default)]
struct Group {
    joints: u32,
    is_grounded: bool,
}

/// The memory that they are found in.
#[derive(Default)]
pub struct Loops {
    islands: Islands,
    /// By the root of each.
    groups: Vec<Group>,
}

heap_size!(Loops { buffers: [groups], parts: [islands] });

impl Loops {
    /// Marks all the links of each such group.
    pub fn mark(&mut self, links: &mut [Link], body_count: usize) {
        if links.is_empty() {
            return;
        }
        self.islands.find(body_count, links);
        let root_of = |link: &Link| self.islands.roots[link.bodies[0].min(link.bodies[1]) as usize] as usize;
        fill(&mut self.groups, body_count, Group::default());
        for link in links.iter() {
            let group = &mut self.groups[root_of(link)];
            group.joints += 1;
            group.is_grounded |= link.bodies.contains(&NONE);
        }
        for link in links {
            let (Group { joints, is_grounded }, island) =
                (self.groups[root_of(link)], self.islands.islands[root_of(link)]);
            // A tree has one joint fewer than it has bodies, and all that cannot be moved counts as one.
            link.in_loop = joints <= MOST_JOINTS && joints >= island.body_count + u32::from(is_grounded);
        }
    }
}
