//! Checks a state that was read from a snapshot, and works out all that follows from its records.
//!
//! A record is sound if the API, given the definition that the record stands for, would make the same record.

mod contacts;
mod sleepers;
mod tables;

use super::settings::SettingsRecord;
use super::snapshot::refusal;
use super::state::State;
use crate::dynamics::body::{BodyRecord, BodyType};
use crate::dynamics::collider::ColliderRecord;
use crate::dynamics::joint::{Joint, MAX_WHOLE_ANGLE};
use crate::dynamics::motion::{Input, Motion};
use crate::error::{Error, Result};
use crate::limits::MAX_WORLD_DATA_BYTES;
use crate::math::Pose;
use crate::shape::Asset;
use crate::support::NONE;
use alloc::collections::BTreeMap;
use alloc::{format, vec, vec::Vec};
use contacts::check_contacts;
use sleepers::{adopt_sleepers, wake_until_the_next_step};
use tables::check_tables;

pub fn adopt(state: &mut State, meshes: &BTreeMap<[u8; 32], Asset>, has_caches: bool) -> Result<()> {
    same_record("the settings", 0, &state.settings.0, SettingsRecord::new(&state.settings.settings()))?;
    adopt_colliders(state, meshes)?;
    adopt_joints(state)?;
    adopt_bodies(state)?;
    if !has_caches {
        wake_until_the_next_step(state);
    }
    adopt_motions(state)?;
    check_tables(state)?;
    check_game_data(state)?;
    state.adopt_fields()?;
    state.level.outdate();
    if !has_caches {
        state.joint_impulses = vec![Default::default(); state.joints.slot_count() as usize];
        state.colliders.indices().collect::<Vec<_>>().into_iter().for_each(|collider| state.enter_collider(collider));
    }
    adopt_proxies(state)?;
    check_contacts(state)?;
    adopt_sleepers(state)?;
    state.adopt_characters()?;
    state.adopt_vehicles()?;
    state.adopt_ragdolls()
}

pub fn require(holds: bool, what: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(refusal(format!("its {what} are unsound"))) }
}

fn unsound(kind: &str, index: u32, cause: Error) -> Error {
    refusal(format!("record {index} of {kind} is unsound: {cause}"))
}

pub fn same_record<R: PartialEq>(kind: &str, index: u32, stored: &R, made: Result<R>) -> Result<()> {
    let made = made.map_err(|cause| unsound(kind, index, cause))?;
    if made == *stored { Ok(()) } else { Err(refusal(format!("record {index} of {kind} is malformed"))) }
}

fn adopt_colliders(state: &mut State, meshes: &BTreeMap<[u8; 32], Asset>) -> Result<()> {
    for collider in state.colliders.indices().collect::<Vec<_>>() {
        let record = *state.colliders.record(collider);
        let shape = record.shape.shape(|hash| meshes.get(hash).cloned());
        let def =
            record.def(shape.ok_or_else(|| refusal(format!("collider {collider} has an unknown shape or mesh")))?);
        same_record("the colliders", collider, &record, ColliderRecord::new(record.body, &def))?;
        require(state.bodies.is_live(record.body), "colliders")?;
        state.colliders.derived_mut(collider).geometry = def.shape.geometry();
        state.bodies.derived_mut(record.body).colliders.insert(collider);
        state.indexes.sensor_count += u32::from(record.is_sensor());
    }
    Ok(())
}

fn adopt_joints(state: &mut State) -> Result<()> {
    for index in state.joints.indices().collect::<Vec<_>>() {
        let record = *state.joints.record(index);
        require(record.bodies.iter().all(|&body| state.bodies.is_live(body)), "joints")?;
        let joint = Joint::new(&state.joint_def(index), record.bodies, [Pose::IDENTITY; 2], None);
        let joint = joint.map_err(|cause| unsound("the joints", index, cause))?;
        let stored = (record, state.joint_settings.get(index));
        same_record("the joints", index, &stored, Ok((joint.record, joint.settings.bytes())))?;
        *state.joints.derived_mut(index) = joint.recipe;
        if record.is_enabled() && !record.bodies.iter().any(|&body| state.bodies.record(body).is_asleep()) {
            state.indexes.awake_joints.push(index);
        }
        for body in record.bodies {
            state.bodies.derived_mut(body).joints.insert(index);
        }
    }
    require(state.joint_settings.iter().all(|(joint, _)| state.joints.is_live(joint)), "joint settings")?;
    let are_small =
        state.joint_angles.as_flattened().iter().all(|angle| (-MAX_WHOLE_ANGLE..=MAX_WHOLE_ANGLE).contains(angle));
    require(are_small && state.joint_angles.len() == state.joints.slot_count() as usize, "joint angles")
}

fn adopt_bodies(state: &mut State) -> Result<()> {
    for body in state.bodies.indices().collect::<Vec<_>>() {
        let record = *state.bodies.record(body);
        let (awake, resting) = (record.awake(), record.resting_motion(body));
        require(resting.is_sound() && (record.is_dynamic() || !record.is_asleep()), "bodies")?;
        let def = awake.def(awake.resting_motion(body).state(Default::default()));
        same_record("the bodies", body, &awake, BodyRecord::new(&def))?;
        let sums = state.sum_masses(body, &record).and_then(|sums| sums.check_not_too_heavy(&record).map(|()| sums));
        let sums = sums.map_err(|cause| unsound("the bodies", body, cause))?;
        state.bodies.derived_mut(body).set_mass(&record, sums);
    }
    Ok(())
}

fn adopt_motions(state: &mut State) -> Result<()> {
    for (motion, index) in state.motions.iter().zip(0..) {
        let has_input = motion.input == NONE || (motion.input as usize) < state.inputs.len();
        require(motion.is_sound() && has_input && state.bodies.is_live(motion.body), "motions")?;
        require(core::mem::replace(&mut state.bodies.derived_mut(motion.body).motion, index) == NONE, "motions")?;
    }
    let suits = |body: u32| {
        let (record, derived) = state.bodies.get(body);
        let asks_sleep = state.motions.get(derived.motion as usize).is_some_and(|it| it.request == Motion::SLEEP);
        (record.body_type() == BodyType::Static || record.is_asleep()) == (derived.motion == NONE)
            && (record.is_dynamic() || !asks_sleep)
    };
    require(state.bodies.indices().all(suits), "motions")?;
    require(state.inputs.iter().all(Input::is_sound), "inputs")
}

fn check_game_data(state: &State) -> Result<()> {
    let has_bodies = state.body_game_data.iter().all(|(body, _)| state.bodies.is_live(body));
    require(has_bodies && state.game_data.len() <= MAX_WORLD_DATA_BYTES as usize, "game's bytes")
}

fn adopt_proxies(state: &mut State) -> Result<()> {
    for (proxy, index) in state.proxies.iter().zip(0..) {
        require(proxy.bounds.is_sound() && state.colliders.is_live(proxy.collider), "proxies")?;
        let known = core::mem::replace(&mut state.colliders.derived_mut(proxy.collider).proxy, index);
        require(known == NONE || known == index, "proxies")?;
    }
    let suits = |collider: u32| {
        let (record, derived) = state.colliders.get(collider);
        (derived.proxy == NONE) == (state.bodies.derived(record.body).motion == NONE)
    };
    require(state.colliders.indices().all(suits), "proxies")
}
