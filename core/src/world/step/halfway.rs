//! Reads and changes the contacts of a step between its halves.

use super::Scratch;
use crate::dynamics::hook::StepContact;
use crate::dynamics::narrow_phase::Surroundings;
use crate::dynamics::placement::Layout;
use crate::dynamics::reading::Witness;
use crate::solver::LaneSet;
use crate::world::state::State;
use alloc::vec::Vec;

const HALFWAY: &str = "the first half of a step builds the level";

/// Lists the contacts of a state that is halfway through a step.
pub fn describe_contacts(state: &mut State, scratch: &Scratch, contacts: &mut Vec<StepContact>) {
    let place = state.level.place();
    let layout = Layout { level: place.get().expect(HALFWAY), moving: &scratch.placements };
    scratch.narrow_phase.describe(Witness { catalog: state.catalog(), layout, frames: &scratch.frames }, contacts);
}

/// Changes contacts of a state that is halfway through a step.
pub fn amend_contacts(state: &mut State, scratch: &mut Scratch, lanes: LaneSet, changed: &[StepContact]) {
    let place = state.level.place();
    let (layout, frames) =
        (Layout { level: place.get().expect(HALFWAY), moving: &scratch.placements }, &scratch.frames);
    scratch.narrow_phase.amend(Witness { catalog: state.catalog(), layout, frames }, changed);
    let tuning = &state.settings.tuning(lanes, Default::default());
    scratch.narrow_phase.relink(Surroundings {
        layout,
        frames,
        motions: &state.motions,
        contacts: &state.contacts,
        tuning,
    });
}
