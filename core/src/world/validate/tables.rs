//! Checks the materials and the ignored pairs of a snapshot.

use super::{require, same_record};
use crate::dynamics::filter::{Ignored, is_ignored};
use crate::dynamics::material::{MaterialPairRecord, MaterialRecord};
use crate::error::Result;
use crate::limits::{MAX_IGNORED_PAIRS, MAX_MATERIALS};
use crate::world::state::State;

pub fn check_tables(state: &State) -> Result<()> {
    let State { materials, material_pairs: pairs, .. } = state;
    let are_sorted =
        materials.is_sorted_by(|a, b| a.number() < b.number()) && pairs.is_sorted_by(|a, b| a.numbers < b.numbers);
    require(are_sorted && materials.len().max(pairs.len()) <= MAX_MATERIALS as usize, "materials")?;
    for (record, index) in materials.iter().zip(0..) {
        same_record("the materials", index, record, MaterialRecord::new(record.number(), &record.def()))?;
    }
    for (record, index) in pairs.iter().zip(0..) {
        same_record("the pairs of materials", index, record, MaterialPairRecord::new(record.numbers, &record.def()))?;
    }
    check_ignored(&state.ignored_bodies, |body| state.bodies.is_live(body))?;
    check_ignored(&state.ignored_colliders, |collider| state.colliders.is_live(collider))
}

fn check_ignored(list: &Ignored, is_live: impl Fn(u32) -> bool) -> Result<()> {
    let is_pair = |&[first, second]: &[u32; 2]| first != second && is_live(first) && is_ignored(list, [second, first]);
    let fits = list.len() / 2 <= MAX_IGNORED_PAIRS as usize;
    require(fits && list.is_sorted_by(|a, b| a < b) && list.iter().all(is_pair), "ignored pairs")
}
