//! Adding, reading, steering and removing characters.

use super::state::State;
use crate::error::Result;
use crate::warnings::Warnings;

impl State {
    /// Before a step, when the state is as it is between steps.
    pub(super) fn steer_characters(&mut self) -> Warnings {
        Warnings::empty()
    }

    /// Once the bodies have moved, and before triggers and sleep.
    pub(super) fn follow_characters(&mut self) {}

    /// Before a body is removed.
    pub(super) fn drop_characters_of(&mut self, _body: u32) {}

    /// Checks what a snapshot held.
    pub(super) fn adopt_characters(&mut self) -> Result<()> {
        Ok(())
    }
}
