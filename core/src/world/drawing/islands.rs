//! The groups of dynamic bodies that sleep and wake together.

use super::Artist;
use crate::drawing::{DebugLayers, palette};
use crate::math::narrow::Vec64;
use crate::solver::{Islands, Link};
use crate::spatial::Bounds;
use crate::support::NONE;
use crate::world::state::State;
use alloc::{collections::BTreeMap, vec::Vec};

impl Artist<'_> {
    /// Each box belongs to its island's lowest body, which also picks its colour.
    pub(super) fn islands(&mut self) {
        if !self.canvas.shows(DebugLayers::ISLANDS) {
            return;
        }
        let (state, mut boxes) = (self.state, BTreeMap::<u32, Bounds>::new());
        let roots = island_roots(state);
        for (body, &root) in (0..).zip(&roots) {
            if root != NONE && self.only.is_none_or(|only| roots[only as usize] == root) {
                let bounds = boxes.entry(root).or_default();
                *bounds = bounds.union(&bounds_of(state, body));
            }
        }
        for (root, bounds) in boxes {
            let color = palette::ISLANDS[root as usize % palette::ISLANDS.len()];
            if self.begin(DebugLayers::ISLANDS, self.only.unwrap_or(root), color) {
                self.canvas.box_between(bounds.corners());
            }
        }
    }
}

/// For each slot, the lowest body of its island; or [`NONE`] unless it holds a dynamic body.
fn island_roots(state: &State) -> Vec<u32> {
    let alone = state.bodies.indices().map(|body| [body; 2]);
    let touching = state.close_pairs().map(|(pair, _)| pair.colliders.map(|it| state.colliders.record(it).body));
    let joints = state.joints.indices().map(|joint| state.joints.record(joint));
    let joined = joints.filter(|joint| joint.is_enabled()).map(|joint| joint.bodies);
    let asleep = state.sleepers.iter().flat_map(|(_, island)| island.bodies.windows(2).map(|it| [it[0], it[1]]));
    let are_dynamic = |bodies: &[u32; 2]| bodies.iter().all(|&body| state.bodies.record(body).is_dynamic());
    let ties = alone.chain(touching).chain(joined).chain(asleep).filter(are_dynamic);
    let links: Vec<Link> = ties.map(|bodies| Link { bodies, ..Link::default() }).collect();
    let mut islands = Islands::default();
    islands.find(state.bodies.slot_count() as usize, &links);
    islands.roots
}

/// Around a body's centre of mass and its colliders.
fn bounds_of(state: &State, body: u32) -> Bounds {
    let center = Bounds::around(state.motion_of(body).center, Vec64::ZERO);
    let colliders = state.bodies.derived(body).colliders.iter();
    colliders.fold(center, |bounds, &collider| bounds.union(&state.space().locate(collider).bounds()))
}
