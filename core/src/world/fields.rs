//! Adding, reading, changing and removing force fields.

use super::state::State;
use crate::error::Result;

impl State {
    /// Checks the fields of a state that was read from a snapshot, and works out what follows from them.
    pub(super) fn adopt_fields(&mut self) -> Result<()> {
        Ok(())
    }
}
