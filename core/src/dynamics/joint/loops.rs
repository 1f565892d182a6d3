//! Finds the small groups of joints that have a closed loop, such as a linkage or a train of gears.
//!
//! A pass lets each joint assume that its bodies are free. In a loop they are not, and with one pass a motor that starts
//! at once would open the joints by centimetres. So these get more passes, which cost little beside building the rows.

use crate::solver::{Islands, Link};
use crate::support::{NONE, fill, heap_size, set_length};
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
    /// The bodies of each link when they were last marked, and its mark. Joints seldom come or go.
    marks: Vec<([u32; 2], bool)>,
}

heap_size!(Loops { buffers: [groups, marks], parts: [islands] });

impl Loops {
    /// Marks all the links of each such group.
    pub fn mark(&mut self, links: &mut [Link], body_count: usize) {
        if !links.iter().map(|link| link.bodies).eq(self.marks.iter().map(|mark| mark.0)) {
            self.find(links, body_count);
        }
        links.iter_mut().zip(&self.marks).for_each(|(link, mark)| link.in_loop = mark.1);
    }

    fn find(&mut self, links: &[Link], body_count: usize) {
        self.islands.find(body_count, links);
        fill(&mut self.groups, body_count, Group::default());
        for link in links {
            let group = &mut self.groups[self.islands.root_of(link)];
            group.joints += 1;
            group.is_grounded |= link.bodies.contains(&NONE);
        }
        set_length(&mut self.marks, links.len());
        for (mark, link) in self.marks.iter_mut().zip(links) {
            let root = self.islands.root_of(link);
            let (Group { joints, is_grounded }, island) = (self.groups[root], self.islands.islands[root]);
            // A tree has one joint fewer than it has bodies, and all that cannot be moved counts as one.
            *mark = (link.bodies, joints <= MOST_JOINTS && joints >= island.body_count + u32::from(is_grounded));
        }
    }
}
