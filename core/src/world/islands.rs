//! The groups of dynamic bodies that sleep and wake together, as users see them between steps.

use super::state::State;
use crate::solver::{Islands, Link};
use alloc::vec::Vec;

impl State {
    /// For each slot, the lowest body of its island; or [`NONE`](crate::support::NONE) unless it holds a dynamic body.
    pub(super) fn island_roots(&self) -> Vec<u32> {
        let alone = self.bodies.indices().map(|body| [body; 2]);
        let touching = self.close_pairs().map(|(pair, _)| pair.colliders.map(|it| self.colliders.record(it).body));
        let joints = self.joints.indices().map(|joint| self.joints.record(joint));
        let joined = joints.filter(|joint| joint.is_enabled()).map(|joint| joint.bodies);
        let asleep = self.sleepers.iter().flat_map(|(_, island)| island.bodies.windows(2).map(|it| [it[0], it[1]]));
        let are_dynamic = |bodies: &[u32; 2]| bodies.iter().all(|&body| self.bodies.record(body).is_dynamic());
        let ties = alone.chain(touching).chain(joined).chain(asleep).filter(are_dynamic);
        let links: Vec<Link> = ties.map(|bodies| Link { bodies, ..Link::default() }).collect();
        let mut islands = Islands::default();
        islands.find(self.bodies.slot_count() as usize, &links);
        islands.roots
    }
}
