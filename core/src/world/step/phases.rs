//! The phases that move awake bodies, and tell what they met.

use super::Stepper;
use crate::dynamics::Catalog;
use crate::dynamics::aftermath::Solution;
use crate::dynamics::constraints::Constraints;
use crate::dynamics::continuous::SweepScene;
use crate::dynamics::event;
use crate::dynamics::fields::FieldScene;
use crate::dynamics::integrate;
use crate::dynamics::narrow_phase::Surroundings;
use crate::dynamics::placement::Layout;
use crate::dynamics::reading::Witness;
use crate::dynamics::space::Space;
use crate::profile::ProfilePhase;
use crate::query::triggers::TriggerScene;
use crate::warnings::Warnings;
use crate::world::state::catalog;

impl Stepper<'_> {
    /// They edit the state as the game does between steps.
    pub(super) fn steer_controllers(&mut self) {
        self.warnings |= self.state.steer_ragdolls() | self.state.steer_vehicles() | self.state.steer_characters();
    }

    pub(super) fn follow_controllers(&mut self) {
        self.state.follow_ragdolls();
        self.state.follow_characters();
    }

    pub(super) fn start_events(&mut self) {
        /// The list gives back the memory of a burst, such as a level's first step, down to this many events.
        const ROOM: usize = 128;
        let events = &mut self.state.events;
        if events.capacity() > ROOM + 8 * events.len() {
            events.shrink_to(ROOM + 4 * events.len());
        }
        events.clear();
        self.state.indexes.forget_motion();
    }

    pub(super) fn label_events(&mut self) {
        event::label_events(&mut self.state.events, &self.state.bodies, &mut self.state.removed_bodies);
    }

    pub(super) fn apply_edits(&mut self) {
        self.take_back_woken();
        let Self { state, scratch, .. } = self;
        let edited = (catalog!(state), &state.edits[..]);
        scratch.broad_phase.apply_edits(edited, &mut state.proxies, &mut state.pairs, &mut state.events);
        scratch.unsettled.clear();
        scratch.unsettled.extend(state.edits.iter().map(|edit| edit.collider));
    }

    pub(super) fn take_back_woken(&mut self) {
        let Self { state, scratch, .. } = self;
        state.events.append(&mut state.coming_events);
        scratch.broad_phase.take_back(&mut state.woken_pairs, &mut state.pairs);
    }

    pub(super) fn place_colliders(&mut self, first: usize) {
        let Self { state, scratch, tunings: [tuning, ..], team, .. } = self;
        scratch.placements.update(catalog!(state), &state.motions, (&mut state.proxies, first), tuning.tick, *team);
    }

    pub(super) fn weigh_fields(&mut self) {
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
    pub(super) fn find_pairs_and_prepare_bodies(&mut self) {
        let Self { state, scratch, level, tick, tunings, team, warnings, .. } = self;
        let (catalog, layout, team) = (catalog!(state), Layout { level, moving: &scratch.placements }, *team);
        team.join(
            || {
                let lists = (&mut state.pairs, &mut state.events);
                scratch.broad_phase.add_pairs((catalog, &state.edits), layout, state.clock.tick, lists, team);
                scratch.profiler.lap(ProfilePhase::BroadPhase);
            },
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
                    (&state.motions, &scratch.frames),
                    (&state.joint_angles, &state.joint_impulses),
                    tunings,
                    team,
                );
            },
        );
        state.edits.clear();
    }

    pub(super) fn find_contacts(&mut self) {
        let Self { state, scratch, level, tunings: [tuning, ..], .. } = self;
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

    pub(super) fn solve(&mut self) {
        let Self { state, scratch, level, .. } = self;
        scratch.links.clear();
        scratch.links.extend_from_slice(scratch.joints.links());
        scratch.narrow_phase.append_links(&mut scratch.links);
        let constraints = Constraints {
            catalog: catalog!(state),
            tick: self.tunings[0].tick,
            motions: &state.motions,
            frames: &scratch.frames,
            layout: Layout { level, moving: &scratch.placements },
            contacts: &scratch.narrow_phase,
            joints: &scratch.joints,
            joint_impulses: &state.joint_impulses,
        };
        scratch.solver.plan(&constraints, &mut scratch.links, state.clock.tick);
        scratch.profiler.lap(ProfilePhase::SolverSetup);
        scratch.solver.solve(&constraints, &scratch.links, &self.tunings, self.team);
        if scratch.solver.abandoned_an_island() {
            self.warnings |= Warnings::SOLVER;
        }
    }

    pub(super) fn move_bodies_and_keep_impulses(&mut self) {
        let Self { state, scratch, tick, team, warnings, .. } = self;
        let (solver, team) = (&scratch.solver, *team);
        let first_link = scratch.links.partition_point(|link| link.points == 0);
        let solution = Solution { solver, links: &scratch.links, first_link };
        team.join(
            || scratch.narrow_phase.store(&mut state.pairs, &mut state.contacts, Some(solution), team),
            || {
                let kept = (&mut state.joint_angles[..], &mut state.joint_impulses[..]);
                scratch.joints.store(
                    (&state.joints, &scratch.frames),
                    kept,
                    (solver, &scratch.links[..first_link]),
                    tick.length(),
                );
                *warnings |=
                    integrate::finish(&mut state.motions, &state.inputs, &mut scratch.frames, solver, tick, team);
            },
        );
        state.inputs.clear();
    }

    pub(super) fn report_contacts(&mut self) {
        let Self { state, scratch, level, .. } = self;
        let layout = Layout { level, moving: &scratch.placements };
        let witness = Witness { catalog: catalog!(state), layout, frames: &scratch.frames };
        scratch.narrow_phase.report(&mut state.pairs, &state.contacts, witness, &mut state.events);
    }

    pub(super) fn sweep_fast_bodies(&mut self) {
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

    pub(super) fn break_joints(&mut self) {
        self.scratch.joints.breakable().for_each(|joint| self.state.break_if_overloaded(joint));
    }

    pub(super) fn check_triggers(&mut self) {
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
        self.warnings |= scratch.triggers.update(scene, &mut state.overlaps, &mut state.events, *team);
    }
}
