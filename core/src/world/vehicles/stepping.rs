//! Runs vehicles before a step.

use crate::warnings::Warnings;
use crate::world::state::State;

impl State {
    /// Before a step, when the state is as it is between steps.
    pub(in crate::world) fn steer_vehicles(&mut self) -> Warnings {
        Warnings::empty()
    }
}
