//! Putting bodies to sleep, and waking them.

mod falling;
mod waking;

use super::World;
use super::state::State;
use crate::dynamics::BodyHandle;
use crate::dynamics::motion::Motion;
use crate::error::{Error, Result, invalid};
use crate::math::Vec3;
use crate::support::NONE;

impl World {
    /// Whether a body sleeps, or has been put to sleep for the next step. Only a dynamic body can.
    pub fn is_sleeping(&self, body: BodyHandle) -> Result<bool> {
        Ok(self.state.is_sleeping(self.state.find_body(body)?))
    }

    /// Wakes a dynamic body with its island, and starts its wait for sleep again. It does nothing to another body.
    pub fn wake_body(&mut self, body: BodyHandle) -> Result<()> {
        let body = self.state.find_body(body)?;
        if self.state.bodies.record(body).is_dynamic() {
            self.state.rouse(body);
        }
        Ok(())
    }

    /// Stops a dynamic body, and drops its pending forces. Before the next step moves anything, the body falls asleep
    /// with all that it touches or is joined to, unless one of those cannot sleep or has just been made or woken.
    ///
    /// Changing the body wakes it, so call this last.
    pub fn put_to_sleep(&mut self, body: BodyHandle) -> Result<()> {
        let state = &mut self.state;
        let (record, derived) = state.bodies.get(state.find_body(body)?);
        if !record.is_dynamic() {
            return Err(Error::WrongBodyType("only a dynamic body can sleep"));
        }
        if !state.settings.allows_sleep() || !record.can_sleep() {
            return Err(invalid("body", "cannot sleep, because its `can_sleep` or the world's `sleep` is off"));
        }
        if let Some(motion) = state.motions.get_mut(derived.motion as usize) {
            *motion = Motion { request: Motion::SLEEP, input: NONE, velocity: Vec3::ZERO, spin: Vec3::ZERO, ..*motion };
        }
        Ok(())
    }

    /// How many bodies a step moves: the kinematic ones, and the dynamic ones that are not asleep.
    pub fn awake_body_count(&self) -> usize {
        self.state.motions.iter().filter(|motion| motion.request != Motion::SLEEP).count()
    }
}

impl State {
    pub(super) fn is_sleeping(&self, body: u32) -> bool {
        self.bodies.record(body).is_asleep() || self.motion_of(body).request == Motion::SLEEP
    }
}
