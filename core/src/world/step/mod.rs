//! One tick, as a list of phases.

mod crowds;
mod halfway;

pub use halfway::{amend_contacts, describe_contacts};

use super::settings::SettingsRecord;
use super::state::State;
use crate::dynamics::alarms::Alarms;
use crate::dynamics::broad_phase::BroadPhase;
use crate::dynamics::continuous::Sweeps;
use crate::dynamics::drowsiness::Drowsiness;
use crate::dynamics::fields::{self, FieldLoads};
use crate::dynamics::integrate::{Frame, Tick};
use crate::dynamics::joint::JointFrames;
use crate::dynamics::narrow_phase::NarrowPhase;
use crate::dynamics::placement::{Level, Placements};
use crate::profile::{ProfilePhase, Profiler};
use crate::query::triggers::Triggers;
use crate::solver::{Firmness, LaneSet, Link, Solver, Tunings};
use crate::support::{Errand, Team, heap_size};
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
    constants: Option<Constants>,
    pub profiler: Profiler,
}

/// What follows from the settings. It takes dozens of divisions, which a step of a few bodies would feel.
#[derive(Clone, Copy)]
struct Constants {
    settings: SettingsRecord,
    tick: Tick,
    tunings: Tunings,
}

impl Scratch {
    fn constants(&mut self, settings: &SettingsRecord, lanes: LaneSet) -> &Constants {
        self.constants.take_if(|old| old.settings != *settings || old.tunings[0].lanes.name() != lanes.name());
        self.constants.get_or_insert_with(|| Constants {
            settings: *settings,
            tick: Tick::new(settings.gravity, settings.tick_rate, settings.substeps),
            tunings: core::array::from_fn(|index| settings.tuning(lanes, Firmness::from_index(index))),
        })
    }
}

heap_size!(Scratch {
    buffers: [frames, links, unsettled],
    parts: [placements, broad_phase, narrow_phase, joints, field_loads, solver, sweeps, triggers, alarms, drowsiness],
});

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
    scratch.profiler.resume();
    let place = state.level.place();
    let level = place.get_or_init(|| Box::new(Level::new(state.catalog())));
    scratch.profiler.lap(ProfilePhase::BroadPhase);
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
    scratch.profiler.lap(ProfilePhase::Hashing);
    warnings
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
    tunings: Tunings,
    team: Team,
    warnings: Warnings,
}

/// The colliders that are not awake. It borrows some fields of a state, and leaves the others free.
macro_rules! sleeping_space {
    ($state:expr) => {
        Space { catalog: catalog!($state), motions: &[], proxies: &[], rosters: &$state.indexes.rosters }
    };
}

// After the macro, which they use.
mod phases;
mod sleep;

impl<'a> Stepper<'a> {
    fn new(state: &'a mut State, scratch: &'a mut Scratch, level: &'a Level, lanes: LaneSet, team: Team) -> Self {
        let &Constants { tick, tunings, .. } = scratch.constants(&state.settings, lanes);
        Self { state, scratch, level, tick, tunings, team, warnings: Warnings::empty() }
    }

    /// Profiles some work as a phase, apart from any laps that it takes itself.
    fn timed(&mut self, phase: ProfilePhase, work: impl FnOnce(&mut Self)) {
        work(self);
        self.scratch.profiler.lap(phase);
    }

    fn first_half(&mut self) {
        use ProfilePhase::*;
        self.scratch.profiler.enter_step();
        self.timed(Controllers, Self::steer_controllers);
        self.timed(Events, Self::start_events);
        self.timed(BroadPhase, Self::apply_edits);
        self.timed(Sleep, Self::place_colliders_and_wake_sleepers);
        self.timed(Sleep, Self::grant_requests_for_sleep);
        self.timed(Fields, Self::weigh_fields);
        self.timed(SolverSetup, Self::find_pairs_and_prepare_bodies);
        self.timed(BroadPhase, Self::mark_crowd);
        self.timed(NarrowPhase, Self::find_contacts);
    }

    fn second_half(&mut self) {
        use ProfilePhase::*;
        self.timed(Solver, Self::solve);
        self.timed(Integration, Self::move_bodies_and_keep_impulses);
        self.timed(Events, Self::report_contacts);
        self.timed(Continuous, Self::sweep_fast_bodies);
        self.timed(BroadPhase, Self::nudge_newly_crowded);
        self.timed(Events, Self::break_joints);
        self.timed(Controllers, Self::follow_controllers);
        self.timed(Triggers, Self::check_triggers);
        self.timed(Sleep, Self::let_islands_sleep);
        self.timed(Controllers, |it| it.state.wake_around_characters());
        self.timed(Fields, |it| fields::after_step(&mut it.state.fields, &mut it.state.field_bodies));
        self.timed(Events, Self::label_events);
        self.state.indexes.forget_motion();
        self.state.clock.tick = self.state.clock.tick.saturating_add(1);
        self.scratch.profiler.count_step();
    }
}
