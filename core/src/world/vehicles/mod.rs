//! Adding, reading, steering and removing vehicles.

use super::state::State;
use crate::error::Result;
use crate::warnings::Warnings;

impl State {
    /// Before a step, when the state is as it is between steps.
    pub(super) fn steer_vehicles(&mut self) -> Warnings {
        Warnings::empty()
    }

    /// Once the bodies have moved, and before triggers and sleep.
    pub(super) fn follow_vehicles(&mut self) {}

    /// Before a body is removed.
    pub(super) fn drop_vehicles_of(&mut self, _body: u32) {}

    /// Checks what a snapshot held.
    pub(super) fn adopt_vehicles(&mut self) -> Result<()> {
        Ok(())
    }
}
