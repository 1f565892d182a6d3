//! Checks what a snapshot holds of pairs, contacts and events.

use super::require;
use crate::dynamics::broad_phase::Edit;
use crate::dynamics::contact::{ContactRecord, Pair, all_within};
use crate::dynamics::event::EventRecord;
use crate::dynamics::space::Class;
use crate::error::Result;
use crate::solver::HUGE;
use crate::world::state::State;
use alloc::{collections::BTreeSet, vec::Vec};

pub fn check_contacts(state: &State) -> Result<()> {
    let is_edit = |edit: &Edit| {
        edit.collider < state.colliders.slot_count() && [Edit::RECHECK, Edit::FORGET].contains(&edit.kind)
    };
    require(state.edits.iter().all(is_edit), "edits")?;
    check_pairs(state)?;
    require(state.contacts.iter().all(ContactRecord::is_sound), "contacts")?;
    require(state.events.iter().chain(&state.coming_events).all(EventRecord::is_sound), "events")?;
    require(state.overlaps.is_sorted_by(|a, b| a < b), "overlaps")?;
    let has_one_each = state.joint_impulses.len() == state.joints.slot_count() as usize;
    let are_small = state.joint_impulses.iter().all(|impulses| all_within(impulses, HUGE));
    require(has_one_each && are_small, "joint impulses")
}

fn check_pairs(state: &State) -> Result<()> {
    let catalog = state.catalog();
    // The next step checks the pairs of edited colliders by itself.
    let edited: BTreeSet<u32> = state.edits.iter().map(|edit| edit.collider).collect();
    let forgotten: BTreeSet<u32> =
        state.edits.iter().filter(|edit| edit.kind == Edit::FORGET).map(|edit| edit.collider).collect();
    let is_member = |collider: &u32| match state.colliders.is_live(*collider) {
        true => catalog.class_of(*collider) != Class::Asleep,
        false => forgotten.contains(collider),
    };
    let is_pair = |pair: &Pair| {
        let is_edited = pair.colliders.iter().any(|collider| edited.contains(collider));
        pair.is_sound(state.contacts.len())
            && pair.colliders.iter().all(is_member)
            && (is_edited || catalog.pair_of(pair.colliders) == Some(pair.colliders))
    };
    let all = || state.pairs.iter().chain(&state.woken_pairs);
    let mut keys: Vec<u64> = all().map(Pair::key).collect();
    keys.sort_unstable();
    require(all().all(is_pair) && state.pairs.is_sorted_by_key(Pair::key) && keys.is_sorted_by(|a, b| a < b), "pairs")
}
