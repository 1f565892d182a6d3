//! Putting bodies to sleep, and waking them.

use super::state::State;
use crate::spatial::Bounds;

impl State {
    /// Wakes a body's island if it sleeps, and starts its wait for sleep again. Other bodies than dynamic ones are
    /// left alone.
    pub(super) fn rouse(&mut self, _body: u32) {}

    /// Rouses the body of each sleeping collider that overlaps `bounds` and that `picks` accepts.
    pub(super) fn rouse_within(&mut self, _bounds: &Bounds, _picks: impl Fn(&Self, u32) -> bool) {}
}
