//! One tick, as a list of phases.

use super::state::State;
use crate::dynamics::Catalog;
use crate::dynamics::broad_phase::BroadPhase;
use crate::dynamics::constraints::Constraints;
use crate::dynamics::fields::{FieldLoads, FieldScene};
use crate::dynamics::integrate::{self, Frame, Tick};
use crate::dynamics::joint_frames::JointFrames;
use crate::dynamics::narrow_phase::{NarrowPhase, Surroundings};
use crate::dynamics::placement::{Layout, Level, Placements};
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
}

/// Advances some ticks, and returns the limits that they reached.
pub fn advance(state: &mut State, scratch: &mut Scratch, lanes: LaneSet, ticks: u32, team: Team) -> Warnings {
    state.seal();
    let place = state.level.place();
    let level = place.get_or_init(|| Box::new(Level::new(state.catalog())));
    let mut stepper = Stepper::new(state, scratch, level, lanes, team);
    (0..ticks).for_each(|_| stepper.step());
    stepper.warnings
}

/// A call of [`advance`] that owns its data, so that it can move to another thread.
#[cfg_attr(not(feature = "parallel"), allow(dead_code, reason = "nothing runs an errand without threads"))]
pub struct Run {
    pub state: State,
    pub scratch: Scratch,
    pub lanes: LaneSet,
    pub ticks: u32,
    pub warnings: Warnings,
}

impl Errand for Run {
    fn run(&mut self, team: Team) {
        self.warnings = advance(&mut self.state, &mut self.scratch, self.lanes, self.ticks, team);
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

/// Borrows the fields of a state that make a [`Catalog`], and leaves the others free.
macro_rules! catalog {
    ($state:expr) => {
        Catalog { bodies: &$state.bodies, colliders: &$state.colliders, joints: &$state.joints }
    };
}

impl<'a> Stepper<'a> {
    fn new(state: &'a mut State, scratch: &'a mut Scratch, level: &'a Level, lanes: LaneSet, team: Team) -> Self {
        let tick = Tick::new(state.settings.gravity, state.settings.tick_rate, state.settings.substeps);
        let tuning = Tuning::new(lanes, state.settings.tick_rate, state.settings.substeps);
        Self { state, scratch, level, tick, tuning, team, warnings: Warnings::empty() }
    }

    fn step(&mut self) {
        self.place_colliders();
        self.weigh_fields();
        self.find_pairs_and_prepare_bodies();
        self.find_contacts();
        self.solve();
        self.move_bodies_and_keep_impulses();
        self.state.clock.tick = self.state.clock.tick.saturating_add(1);
        self.state.clock.warnings |= self.warnings.bits();
    }

    fn place_colliders(&mut self) {
        let Self { state, scratch, .. } = self;
        scratch.broad_phase.apply_edits(catalog!(state), &state.edits, &mut state.proxies, &mut state.pairs);
        scratch.placements.update(catalog!(state), &state.motions, &mut state.proxies, self.tuning.tick, self.team);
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
                scratch.joints.update(catalog, &state.motions, &scratch.frames, &state.joint_impulses, tuning, team);
            },
        );
        state.edits.clear();
    }

    fn find_contacts(&mut self) {
        let Self { state, scratch, level, tuning, .. } = self;
        let layout = Layout { level, moving: &scratch.placements };
        let surroundings = Surroundings { layout, frames: &scratch.frames, contacts: &state.contacts, tuning };
        scratch.narrow_phase.collide(&mut state.pairs, surroundings, self.team);
    }

    fn solve(&mut self) {
        let Self { state, scratch, level, .. } = self;
        scratch.links.clear();
        scratch.links.extend(scratch.joints.links());
        scratch.narrow_phase.append_links(&mut scratch.links);
        let constraints = Constraints {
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
        let first_contact = scratch.links.partition_point(|link| link.points == 0);
        team.join(
            || scratch.narrow_phase.store(&mut state.pairs, &mut state.contacts, solver, first_contact, team),
            || {
                scratch.joints.store(&mut state.joint_impulses, solver);
                *warnings |=
                    integrate::finish(&mut state.motions, &state.inputs, &mut scratch.frames, solver, tick, team);
            },
        );
        state.inputs.clear();
    }
}
