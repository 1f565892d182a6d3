//! One tick, as a list of phases.

use super::state::{State, catalog};
use crate::dynamics::Catalog;
use crate::dynamics::aftermath::Solution;
use crate::dynamics::alarms::{Alarms, Dormitory};
use crate::dynamics::broad_phase::BroadPhase;
use crate::dynamics::constraints::Constraints;
use crate::dynamics::continuous::{SweepScene, Sweeps};
use crate::dynamics::drowsiness::{Drowsiness, Ties, count_slow_ticks};
use crate::dynamics::fields::{self, FieldLoads, FieldScene};
use crate::dynamics::hook::StepContact;
use crate::dynamics::integrate::{self, Frame, Tick};
use crate::dynamics::joint_frames::JointFrames;
use crate::dynamics::motion::Motion;
use crate::dynamics::narrow_phase::{NarrowPhase, Surroundings};
use crate::dynamics::placement::{Layout, Level, Placements};
use crate::dynamics::reading::Witness;
use crate::dynamics::space::{Class, Space};
use crate::dynamics::triggers::{TriggerScene, Triggers};
use crate::solver::{LaneSet, Link, Solver, Tuning};
use crate::support::{Errand, Team};
use crate::warnings::Warnings;
use alloc::{boxed::Box, vec::Vec};

/// The memory that a step works in. It is kept so that steps need not allocate, and no result depends on what it holds.
#[derive(Default)]
pub struct Scratch {
    frames: Vec<Frame>,
    placements: Placements,
    broad_phase: BroadPhase,
    narrow_phase: NarrowPhase,
    joints: JointFrames,
    field_loads: FieldLoads,
    links: Vec<Link>,
    solver: Solver,
    sweeps: Sweeps,
    triggers: Triggers,
    alarms: Alarms,
    drowsiness: Drowsiness,
    /// The colliders that are not awake, and that triggers must look at again.
    unsettled: Vec<u32>,
}

/// What a call of [`advance`] does.
#[derive(Clone, Copy)]
pub enum Work {
    Ticks(u32),
    /// Up to the solver.
    FirstHalf,
    SecondHalf,
}

/// Returns the limits that it reached.
pub fn advance(state: &mut State, scratch: &mut Scratch, lanes: LaneSet, work: Work, team: Team) -> Warnings {
    let place = state.level.place();
    let level = place.get_or_init(|| Box::new(Level::new(state.catalog())));
    let mut stepper = Stepper::new(state, scratch, level, lanes, team);
    match work {
        Work::Ticks(ticks) => (0..ticks).for_each(|_| {
            stepper.first_half();
            stepper.second_half();
        }),
        Work::FirstHalf => stepper.first_half(),
        Work::SecondHalf => stepper.second_half(),
    }
    let warnings = stepper.warnings;
    state.clock.warnings |= warnings.bits();
    state.seal();
    warnings
}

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
    let tuning = &Tuning::new(lanes, state.settings.tick_rate, state.settings.substeps);
    scratch.narrow_phase.relink(Surroundings {
        layout,
        frames,
        motions: &state.motions,
        contacts: &state.contacts,
        tuning,
    });
}

/// A call of [`advance`] that owns its data, so that it can move to another thread.
#[cfg_attr(not(feature = "parallel"), allow(dead_code, reason = "nothing runs an errand without threads"))]
pub struct Run {
    pub state: State,
    pub scratch: Scratch,
    pub lanes: LaneSet,
    pub work: Work,
    pub warnings: Warnings,
}

impl Errand for Run {
    fn run(&mut self, team: Team) {
        self.warnings = advance(&mut self.state, &mut self.scratch, self.lanes, self.work, team);
    }
}

/// Some ticks in a row, between which nothing is edited.
struct Stepper<'a> {
    state: &'a mut State,
    scratch: &'a mut Scratch,
    level: &'a Level,
    tick: Tick,
    tuning: Tuning,
    team: Team,
    warnings: Warnings,
}

// These borrow some fields of a state, and leave the others free.
macro_rules! sleeping_space {
    ($state:expr) => {
        Space { catalog: catalog!($state), motions: &[], proxies: &[], rosters: &$state.indexes.rosters }
    };
}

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

impl<'a> Stepper<'a> {
    fn new(state: &'a mut State, scratch: &'a mut Scratch, level: &'a Level, lanes: LaneSet, team: Team) -> Self {
        let tick = Tick::new(state.settings.gravity, state.settings.tick_rate, state.settings.substeps);
        let tuning = Tuning::new(lanes, state.settings.tick_rate, state.settings.substeps);
        Self { state, scratch, level, tick, tuning, team, warnings: Warnings::empty() }
    }

    fn first_half(&mut self) {
        self.start_events();
        self.apply_edits();
        self.place_colliders_and_wake_sleepers();
        self.grant_requests_for_sleep();
        self.weigh_fields();
        self.find_pairs_and_prepare_bodies();
        self.find_contacts();
    }

    fn second_half(&mut self) {
        self.solve();
        self.move_bodies_and_keep_impulses();
        self.report_contacts();
        self.sweep_fast_bodies();
        self.check_triggers();
        self.let_islands_sleep();
        fields::after_step(&mut self.state.fields, &mut self.state.field_bodies);
        self.state.indexes.forget_motion();
        self.state.clock.tick = self.state.clock.tick.saturating_add(1);
    }

    fn start_events(&mut self) {
        /// The list gives back the memory of a burst, such as a level's first step, down to this many events.
        const ROOM: usize = 128;
        let events = &mut self.state.events;
        if events.capacity() > ROOM + 8 * events.len() {
            events.shrink_to(ROOM + 4 * events.len());
        }
        events.clear();
        self.state.indexes.forget_motion();
    }

    fn apply_edits(&mut self) {
        self.take_back_woken();
        let Self { state, scratch, .. } = self;
        let edited = (catalog!(state), &state.edits[..]);
        scratch.broad_phase.apply_edits(edited, &mut state.proxies, &mut state.pairs, &mut state.events);
        scratch.unsettled.clear();
        scratch.unsettled.extend(state.edits.iter().map(|edit| edit.collider));
    }

    fn take_back_woken(&mut self) {
        let Self { state, scratch, .. } = self;
        state.events.append(&mut state.coming_events);
        scratch.broad_phase.take_back(&mut state.woken_pairs, &mut state.pairs);
    }

    fn place_colliders(&mut self, first: usize) {
        let Self { state, scratch, tuning, team, .. } = self;
        scratch.placements.update(catalog!(state), &state.motions, (&mut state.proxies, first), tuning.tick, *team);
    }

    /// An island that wakes may touch another, so this goes on until none does.
    fn place_colliders_and_wake_sleepers(&mut self) {
        let mut first = 0;
        self.place_colliders(first);
        self.sound_alarms_of_edits_and_joints();
        while !self.state.sleepers.is_empty() {
            let Self { state, scratch: Scratch { alarms, placements, .. }, .. } = self;
            alarms.check_proxies(dormitory!(state), &mut state.proxies[first..], &placements.placed[first..]);
            if alarms.islands.is_empty() {
                return;
            }
            first = state.proxies.len();
            alarms.islands.sort_unstable();
            alarms.islands.dedup();
            alarms.islands.drain(..).for_each(|island| state.wake_island(island));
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
    fn grant_requests_for_sleep(&mut self) {
        if self.state.motions.iter().any(|motion| motion.request == Motion::SLEEP) {
            let Self { state, scratch, level, team, .. } = self;
            let layout = Layout { level, moving: &scratch.placements };
            scratch.broad_phase.add_pairs(catalog!(state), layout, &state.edits, &mut state.pairs, *team);
            state.edits.clear();
            scratch.frames.clear();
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

    fn weigh_fields(&mut self) {
        let Self { state, scratch, .. } = self;
        let scene = FieldScene {
            catalog: catalog!(state),
            fields: &state.fields,
            field_bodies: &state.field_bodies,
            motions: &state.motions,
            placed: &scratch.placements.placed,
            gravity: state.settings.gravity,
            tick_rate: state.settings.tick_rate,
        };
        scratch.field_loads.update(&scene, self.team);
    }

    /// Updating the tree is work for one thread, so the others prepare the bodies meanwhile.
    fn find_pairs_and_prepare_bodies(&mut self) {
        let Self { state, scratch, level, tick, tuning, team, warnings } = self;
        let (catalog, layout, team) = (catalog!(state), Layout { level, moving: &scratch.placements }, *team);
        team.join(
            || scratch.broad_phase.add_pairs(catalog, layout, &state.edits, &mut state.pairs, team),
            || {
                *warnings |= integrate::prepare(
                    catalog.bodies,
                    &mut state.motions,
                    &state.inputs,
                    &scratch.field_loads,
                    tick,
                    &mut scratch.frames,
                    team,
                );
                scratch.joints.update(
                    (catalog, &state.indexes.awake_joints),
                    &state.motions,
                    &scratch.frames,
                    &state.joint_impulses,
                    tuning,
                    team,
                );
            },
        );
        state.edits.clear();
    }

    fn find_contacts(&mut self) {
        let Self { state, scratch, level, tuning, .. } = self;
        let layout = Layout { level, moving: &scratch.placements };
        let surroundings = Surroundings {
            layout,
            frames: &scratch.frames,
            motions: &state.motions,
            contacts: &state.contacts,
            tuning,
        };
        scratch.narrow_phase.collide(&mut state.pairs, surroundings, self.team);
    }

    fn solve(&mut self) {
        let Self { state, scratch, level, .. } = self;
        scratch.links.clear();
        scratch.links.extend(scratch.joints.links());
        scratch.narrow_phase.append_links(&mut scratch.links);
        let constraints = Constraints {
            catalog: catalog!(state),
            motions: &state.motions,
            frames: &scratch.frames,
            layout: Layout { level, moving: &scratch.placements },
            contacts: &scratch.narrow_phase,
            joints: &scratch.joints,
            joint_impulses: &state.joint_impulses,
        };
        scratch.solver.solve(&constraints, &scratch.links, &self.tuning, self.team);
        if scratch.solver.abandoned_an_island() {
            self.warnings |= Warnings::SOLVER;
        }
    }

    fn move_bodies_and_keep_impulses(&mut self) {
        let Self { state, scratch, tick, team, warnings, .. } = self;
        let (solver, team) = (&scratch.solver, *team);
        let first_link = scratch.links.partition_point(|link| link.points == 0);
        let solution = Solution { solver, first_link, substeps: state.settings.substeps };
        team.join(
            || scratch.narrow_phase.store(&mut state.pairs, &mut state.contacts, Some(solution), team),
            || {
                scratch.joints.store(&mut state.joint_impulses, solver);
                *warnings |=
                    integrate::finish(&mut state.motions, &state.inputs, &mut scratch.frames, solver, tick, team);
            },
        );
        state.inputs.clear();
    }

    fn report_contacts(&mut self) {
        let Self { state, scratch, level, tuning, .. } = self;
        let layout = Layout { level, moving: &scratch.placements };
        let witness = Witness { catalog: catalog!(state), layout, frames: &scratch.frames };
        scratch.narrow_phase.report(&mut state.pairs, &state.contacts, (witness, tuning.substeps), &mut state.events);
    }

    fn sweep_fast_bodies(&mut self) {
        let Self { state, scratch, level, .. } = self;
        let scene = SweepScene {
            catalog: catalog!(state),
            layout: Layout { level, moving: &scratch.placements },
            frames: &scratch.frames,
            sleepers: sleeping_space!(state),
            pairs: &state.pairs,
            tick_rate: state.settings.tick_rate,
        };
        scratch.sweeps.hold_back(&scene, &mut state.motions, self.team);
    }

    fn check_triggers(&mut self) {
        let Self { state, scratch, level, team, .. } = self;
        if state.indexes.sensor_count == 0 && state.overlaps.is_empty() {
            return;
        }
        scratch.unsettled.sort_unstable();
        scratch.unsettled.dedup();
        let scene = TriggerScene {
            space: Space { motions: &state.motions, ..sleeping_space!(state) },
            layout: Layout { level, moving: &scratch.placements },
            has_sleepers: !state.sleepers.is_empty(),
            unsettled: &scratch.unsettled,
        };
        scratch.triggers.update(scene, &mut state.overlaps, &mut state.events, *team);
    }

    fn let_islands_sleep(&mut self) {
        let Self { state, scratch: Scratch { frames, solver, drowsiness, links, .. }, team, .. } = self;
        if !state.settings.allows_sleep() {
            return;
        }
        let thresholds = state.settings.sleep_thresholds();
        count_slow_ticks(&state.bodies, &mut state.motions, (frames, solver), thresholds, *team);
        if drowsiness.has_candidate(&state.motions, solver, thresholds.ticks) {
            drowsiness.pick_rested(ties!(state), &mut state.motions, links, thresholds.ticks);
            state.fall_asleep(drowsiness, |_| {});
        }
    }
}
