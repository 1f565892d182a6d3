//! The phases that wake islands and put them to sleep.

use super::{Scratch, Stepper};
use crate::dynamics::Catalog;
use crate::dynamics::alarms::Dormitory;
use crate::dynamics::drowsiness::{Ties, count_slow_ticks};
use crate::dynamics::motion::Motion;
use crate::dynamics::placement::Layout;
use crate::dynamics::space::{Class, Space};
use crate::profile::ProfilePhase;
use crate::world::state::catalog;

// These borrow some fields of a state, and leave the others free.
macro_rules! dormitory {
    ($state:expr) => {
        Dormitory {
            catalog: catalog!($state),
            sleepers: &$state.sleepers,
            group: sleeping_space!($state).group(Class::Asleep),
            motions: &$state.motions,
            inputs: &$state.inputs,
        }
    };
}

macro_rules! ties {
    ($state:expr) => {
        Ties {
            catalog: catalog!($state),
            pairs: &$state.pairs,
            joints: &$state.indexes.awake_joints,
            inputs: &$state.inputs,
        }
    };
}

impl Stepper<'_> {
    /// An island that wakes may touch another, so this goes on until none does.
    pub(super) fn place_colliders_and_wake_sleepers(&mut self) {
        let mut first = 0;
        self.timed(ProfilePhase::Bounds, |it| it.place_colliders(first));
        self.sound_alarms_of_edits_and_joints();
        while !self.state.sleepers.is_empty() {
            let Self { state, scratch: Scratch { alarms, placements, .. }, .. } = self;
            alarms.check_proxies(dormitory!(state), &mut state.proxies[first..], &placements.placed[first..]);
            if alarms.is_silent() {
                return;
            }
            first = state.proxies.len();
            alarms.take_islands().for_each(|island| state.wake_island(island));
            self.take_back_woken();
            self.place_colliders(first);
        }
    }

    fn sound_alarms_of_edits_and_joints(&mut self) {
        let Self { state, scratch, level, .. } = self;
        if state.sleepers.is_empty() {
            return;
        }
        let (dormitory, layout) = (dormitory!(state), Layout { level, moving: &scratch.placements });
        scratch.alarms.check_joints(dormitory);
        for edit in state.edits.iter().filter(|edit| state.colliders.is_live(edit.collider)) {
            if dormitory.catalog.class_of(edit.collider) == Class::Static {
                scratch.alarms.check(dormitory, layout.get(edit.collider));
            }
        }
    }

    /// Contacts are found first, so that bodies which start asleep know what they rest on.
    pub(super) fn grant_requests_for_sleep(&mut self) {
        if self.state.motions.iter().any(|motion| motion.request == Motion::SLEEP) {
            let Self { state, scratch, level, team, .. } = self;
            let layout = Layout { level, moving: &scratch.placements };
            let lists = (&mut state.pairs, &mut state.events);
            scratch.broad_phase.add_pairs((catalog!(state), &state.edits), layout, state.clock.tick, lists, *team);
            state.edits.clear();
            scratch.frames.clear();
            self.mark_crowd();
            self.find_contacts();
            self.scratch.narrow_phase.store(&mut self.state.pairs, &mut self.state.contacts, None, self.team);
            self.report_contacts();
            let Self { state, scratch, .. } = self;
            scratch.drowsiness.pick_requested(ties!(state), &mut state.motions, &mut scratch.links);
            state.fall_asleep(&scratch.drowsiness, |collider| scratch.unsettled.push(collider));
            self.place_colliders(0);
        }
        self.state.motions.iter_mut().for_each(|motion| motion.request = 0);
    }

    pub(super) fn let_islands_sleep(&mut self) {
        let Self { state, scratch: Scratch { frames, solver, drowsiness, links, joints, .. }, team, .. } = self;
        if !state.settings.allows_sleep() {
            return;
        }
        let thresholds = state.settings.sleep_thresholds();
        count_slow_ticks(&state.bodies, &mut state.motions, (frames, solver), thresholds, *team);
        joints.motorised().for_each(|joint| state.keep_awake_if_running(joint));
        if drowsiness.has_candidate(&state.motions, solver, thresholds.ticks) {
            drowsiness.pick_rested(ties!(state), &mut state.motions, links, thresholds.ticks);
            state.fall_asleep(drowsiness, |_| {});
        }
    }
}
