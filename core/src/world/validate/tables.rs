//! Checks the materials and the ignored pairs of a snapshot.

use super::{require, same_record};
use crate::dynamics::filter::{Ignored, ignored_by, is_ignored};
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
    let is_sound = |(own, bytes): (u32, &[u8])| {
        is_live(own)
            && bytes.len().is_multiple_of(size_of::<u32>())
            && ignored_by(list, own).len() <= MAX_IGNORED_PAIRS as usize
            && ignored_by(list, own).is_sorted_by(|a, b| a < b)
            && ignored_by(list, own).all(|other| other != own && is_ignored(list, [other, own]))
    };
    require(list.iter().all(is_sound), "ignored pairs")
}
