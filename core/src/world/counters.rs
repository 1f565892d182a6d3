//! How much a world holds.

use super::World;

/// The size of a world. It follows from the state, so it is the same on every peer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Bodies of every type.
    pub bodies: usize,
    /// The bodies that a step moves: the kinematic ones, and the dynamic ones that are not asleep.
    pub awake_bodies: usize,
    /// Colliders, triggers among them.
    pub colliders: usize,
    /// Joints, enabled or not.
    pub joints: usize,
    /// The pairs of colliders that the broad phase has found near each other. Sleeping bodies have none.
    pub pairs: usize,
    /// The patches in which colliders touch, awake or asleep.
    pub contacts: usize,
    /// Those of them without a sleeping body.
    pub awake_contacts: usize,
    /// The corners of all the patches, of which each has from 1 to 4.
    pub contact_points: usize,
    /// The groups of awake dynamic bodies that touch or are joined. A body by itself is one.
    pub awake_islands: usize,
    /// The groups of sleeping bodies.
    pub sleeping_islands: usize,
}

impl World {
    /// Counts what it holds, in one pass over its bodies, pairs and joints.
    pub fn counters(&self) -> Counters {
        let state = &self.state;
        let mut counters = Counters {
            bodies: self.body_count(),
            awake_bodies: self.awake_body_count(),
            colliders: self.collider_count(),
            joints: self.joint_count(),
            pairs: state.pairs.len() + state.woken_pairs.len(),
            ..Counters::default()
        };
        for (pair, records) in state.touching_pairs() {
            let sleeps = pair.colliders.iter().any(|&it| state.is_sleeping(state.colliders.record(it).body));
            counters.contacts += records.len();
            counters.awake_contacts += if sleeps { 0 } else { records.len() };
            counters.contact_points += records.iter().map(|record| record.manifold.count()).sum::<usize>();
        }
        for (body, _) in (0..).zip(state.island_roots()).filter(|(body, root)| body == root) {
            *if state.is_sleeping(body) { &mut counters.sleeping_islands } else { &mut counters.awake_islands } += 1;
        }
        counters
    }
}
