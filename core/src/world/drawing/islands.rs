//! The groups of dynamic bodies that sleep and wake together.

use super::Artist;
use crate::drawing::{DebugLayers, palette};
use crate::math::narrow::Vec64;
use crate::spatial::Bounds;
use crate::support::NONE;
use crate::world::state::State;
use alloc::collections::BTreeMap;

impl Artist<'_> {
    /// Each box belongs to its island's lowest body, which also picks its colour.
    pub(super) fn islands(&mut self) {
        if !self.canvas.shows(DebugLayers::ISLANDS) {
            return;
        }
        let (state, mut boxes) = (self.state, BTreeMap::<u32, Bounds>::new());
        let roots = state.island_roots();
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

/// Around a body's centre of mass and its colliders.
fn bounds_of(state: &State, body: u32) -> Bounds {
    let center = Bounds::around(state.motion_of(body).center, Vec64::ZERO);
    let colliders = state.bodies.derived(body).colliders.iter();
    colliders.fold(center, |bounds, &collider| bounds.union(&state.space().locate(collider).bounds()))
}
