//! Pairs of bodies or colliders that ignore each other.

use super::World;
use super::state::State;
use crate::dynamics::filter::{Ignored, ignored_by, is_ignored, set_ignored};
use crate::dynamics::{BodyHandle, ColliderHandle};
use crate::error::{Result, invalid};
use crate::limits::MAX_IGNORED_PAIRS;
use alloc::format;

impl World {
    /// Makes two bodies ignore each other, or meet again, from the next step on. It lasts until one is removed.
    pub fn set_bodies_ignored(&mut self, first: BodyHandle, second: BodyHandle, ignored: bool) -> Result<()> {
        let state = &mut self.state;
        let bodies = [state.find_body(first)?, state.find_body(second)?];
        if change(&mut state.ignored_bodies, "bodies", bodies, ignored)? {
            state.follow_change_of_filter(bodies);
        }
        Ok(())
    }

    /// Whether two bodies have been set to ignore each other.
    pub fn are_bodies_ignored(&self, first: BodyHandle, second: BodyHandle) -> Result<bool> {
        Ok(is_ignored(&self.state.ignored_bodies, [self.state.find_body(first)?, self.state.find_body(second)?]))
    }

    /// As [`Self::set_bodies_ignored`], for two colliders.
    pub fn set_colliders_ignored(
        &mut self,
        first: ColliderHandle,
        second: ColliderHandle,
        ignored: bool,
    ) -> Result<()> {
        let state = &mut self.state;
        let colliders = [state.find_collider(first)?, state.find_collider(second)?];
        if change(&mut state.ignored_colliders, "colliders", colliders, ignored)? {
            state.follow_change_of_filter(colliders.map(|collider| state.colliders.record(collider).body));
        }
        Ok(())
    }

    /// Whether two colliders have been set to ignore each other.
    pub fn are_colliders_ignored(&self, first: ColliderHandle, second: ColliderHandle) -> Result<bool> {
        let colliders = [self.state.find_collider(first)?, self.state.find_collider(second)?];
        Ok(is_ignored(&self.state.ignored_colliders, colliders))
    }
}

impl State {
    fn follow_change_of_filter(&mut self, bodies: [u32; 2]) {
        bodies.into_iter().for_each(|body| self.rouse(body));
        self.recheck_between(bodies);
    }
}

/// Says whether the list changed.
fn change(list: &mut Ignored, field: &str, pair: [u32; 2], ignored: bool) -> Result<bool> {
    if pair[0] == pair[1] {
        return Err(invalid(field, format!("must be two different {field}")));
    }
    if is_ignored(list, pair) == ignored {
        return Ok(false);
    }
    if ignored && pair.iter().any(|&index| ignored_by(list, index).len() >= MAX_IGNORED_PAIRS as usize) {
        return Err(invalid(field, format!("each can ignore at most {MAX_IGNORED_PAIRS} others")));
    }
    set_ignored(list, pair, ignored);
    Ok(true)
}
