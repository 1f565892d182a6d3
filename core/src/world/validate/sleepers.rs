//! Checks the islands that sleep in a snapshot.

use super::require;
use crate::dynamics::contact::{ContactRecord, Pair};
use crate::dynamics::motion::Motion;
use crate::dynamics::placement::Proxy;
use crate::dynamics::sleepers::Island;
use crate::error::Result;
use crate::support::NONE;
use crate::world::state::State;
use alloc::vec::Vec;

/// Islands are caches. Without them, sleepers are put to sleep anew, so that the next step finds what they rest on.
pub fn wake_until_the_next_step(state: &mut State) {
    let asleep: Vec<u32> = state.bodies.indices().filter(|&body| state.bodies.record(body).is_asleep()).collect();
    for body in asleep {
        let record = state.bodies.record_mut(body);
        state.motions.push(Motion { request: Motion::SLEEP, ..record.resting_motion(body) });
        *record = record.awake();
    }
    state.indexes.awake_joints =
        state.joints.indices().filter(|&joint| state.joints.record(joint).is_enabled()).collect();
}

pub fn adopt_sleepers(state: &mut State) -> Result<()> {
    for (index, island) in state.sleepers.iter() {
        for &body in &island.bodies {
            require(state.bodies.is_live(body) && state.bodies.record(body).is_asleep(), "sleepers")?;
            require(core::mem::replace(&mut state.bodies.derived_mut(body).island, index) == NONE, "sleepers")?;
        }
    }
    let has_island = |body| state.bodies.record(body).is_asleep() == (state.bodies.derived(body).island != NONE);
    let joins_one_island = |joint: u32| {
        let [first, second] = state.joints.record(joint).bodies.map(|body| state.bodies.get(body));
        let ties = state.joints.record(joint).is_enabled() && first.0.is_dynamic() && second.0.is_dynamic();
        !ties || first.1.island == second.1.island
    };
    require(state.bodies.indices().all(has_island) && state.joints.indices().all(joins_one_island), "sleepers")?;
    require(state.sleepers.iter().all(|(index, island)| is_sound(state, index, island)), "sleepers")?;
    let knows_its_company = |proxy: &Proxy| match proxy.company {
        Proxy::ALONE => state.sleepers_within(&proxy.bounds).is_empty(),
        company => company == Proxy::UNSURE || company == Proxy::NEAR_SLEEPER,
    };
    require(state.proxies.iter().all(knows_its_company), "proxies")
}

fn is_sound(state: &State, index: u32, island: &Island) -> bool {
    let is_inside = |collider: u32| state.island_of(collider) == index;
    let is_support = |collider: u32| !state.bodies.record(state.colliders.record(collider).body).is_dynamic();
    let is_pair = |pair: &Pair| {
        pair.is_sound(island.contacts.len())
            && state.catalog().pair_of(pair.colliders) == Some(pair.colliders)
            && pair.colliders.into_iter().all(|collider| is_inside(collider) || is_support(collider))
            && state.bounds_overlap(pair.colliders)
    };
    !island.bodies.is_empty()
        && island.pairs.iter().all(is_pair)
        && island.pairs.is_sorted_by(|a, b| a.key() < b.key())
        && island.contacts.iter().all(ContactRecord::is_sound)
}
