//! Builds a cell's joints, at the start of a step and after each substep.

use super::{Cell, Context, fill_batches};
use crate::limits::MAX_ANGULAR_SPEED;
use crate::math::narrow::{Fix64, Vec64};
use crate::solver::bodies::{LaneBody, decode};
use crate::solver::colouring::Colouring;
use crate::solver::joint::{JointBatch, JointImpulses, JointRows};
use crate::solver::lanes::{WIDTH, each_lane, on_lanes};
use crate::solver::problem::{Deflection, Inertial, Problem};
use crate::solver::tuning::{LOOP_PASSES, Tuning};
use crate::solver::units::Scale;
use crate::support::{Team, set_length};
use alloc::vec::Vec;

impl Cell {
    pub(super) fn build_joints<P: Problem>(&mut self, context: &Context<P>, scales: &[Scale], team: Team) {
        let (Colouring { entries, batches, .. }, Context { problem, tuning, .. }) = (&self.colouring, context);
        set_length(&mut self.joints, batches.len());
        fill_batches(&mut self.joints, batches, team, &|batch, range| {
            batch.clear(entries[range.start].in_loop);
            for entry in &entries[range] {
                problem.prefetch_joint(entry.source);
                let lane = batch.sides.add_lane(entry, scales);
                batch.seat(lane, entry.source, problem.joint_bodies(entry.source));
            }
            let mut rows = JointRows::default();
            set_rows(batch, batch.lanes_in_use(), tuning, |batch, lane| {
                let source = batch.sources[lane];
                problem.joint_rows(source, Fix64::ZERO, &Default::default(), &mut rows);
                batch.set_rows(lane, problem.joint_bodies(source), &rows, Some(problem.joint_impulses(source)), tuning);
            });
        });
    }

    /// Builds the joints' rows again from where the bodies are after `substeps`. With frozen rows a chain opens ten
    /// times wider, so only joints that may coast keep theirs.
    pub fn rebuild_joints<P: Problem>(&mut self, context: &Context<P>, bodies: &[LaneBody], substeps: u32) {
        if self.joints.is_empty() {
            return;
        }
        let Context { problem, tuning, .. } = context;
        let (elapsed, mut rows) = (tuning.progress(substeps) * tuning.tick, JointRows::default());
        let mut deflections = [[Deflection::default(); 2]; WIDTH];
        for batch in &mut self.joints {
            let mut stale = 0;
            for (lane, deflections) in deflections[..batch.sides.count].iter_mut().enumerate() {
                if batch.is_calm(lane, bodies) {
                    continue;
                }
                let (inertials, scale) = (problem.joint_bodies(batch.sources[lane]), Scale(batch.sides.scales[lane]));
                let seats = batch.in_lane_order(lane, [batch.sides.bodies[0][lane], batch.sides.bodies[1][lane]]);
                *deflections = [
                    deflection(&bodies[seats[0] as usize], inertials[0], scale, tuning),
                    deflection(&bodies[seats[1] as usize], inertials[1], scale, tuning),
                ];
                stale |= u32::from(batch.takes_new_rows(lane, inertials, deflections, elapsed)) << lane;
            }
            if stale != batch.lanes_in_use() {
                each_batch!(tuning, *core::slice::from_mut(batch), coast(bodies, tuning));
            }
            set_rows(batch, stale, tuning, |batch, lane| {
                let source = batch.sources[lane];
                problem.joint_rows(source, elapsed, &deflections[lane], &mut rows);
                batch.set_rows(lane, problem.joint_bodies(source), &rows, None, tuning);
            });
        }
    }

    /// A pass before the bodies move or, if `RELAXED`, after.
    pub(super) fn solve_joints<const RELAXED: bool>(&mut self, bodies: &mut [LaneBody], tuning: &Tuning) {
        // A pass that changes nothing would go on doing so. Stopping there keeps each island's bits its own.
        let mut has_changed = self.joints.iter().any(|batch| batch.in_loop);
        for passes_left in (0..=if has_changed { LOOP_PASSES } else { 0 }).rev() {
            let is_last = passes_left == 0 || !core::mem::take(&mut has_changed);
            on_lanes!(
                tuning.lanes,
                |lanes| for batch in self.joints.iter_mut().filter(|batch| is_last || batch.in_loop) {
                    has_changed |= match batch.sides.two_sided {
                        true => batch.solve::<_, true, RELAXED>(lanes, bodies, is_last),
                        false => batch.solve::<_, false, RELAXED>(lanes, bodies, is_last),
                    };
                    if RELAXED && is_last {
                        batch.end_substep(lanes, tuning);
                    }
                }
            );
            if is_last {
                return;
            }
        }
    }

    /// Adds what each of its joints carried to a list. Those of an abandoned island carried nothing.
    pub fn store_joint_impulses(&self, list: &mut Vec<(u32, JointImpulses)>) {
        for batch in &self.joints {
            list.extend((0..batch.sides.count).map(|lane| match Scale(batch.sides.scales[lane]) {
                Scale::ABANDONED => (batch.sources[lane], JointImpulses::default()),
                _ => (batch.sources[lane], batch.impulses(lane)),
            }));
        }
    }
}

/// Sets and factors the lanes that have a bit in `stale`. One whose rows turn out too much alike is set a second time.
#[inline(always)]
fn set_rows(batch: &mut JointBatch, stale: u32, tuning: &Tuning, mut set_lane: impl FnMut(&mut JointBatch, usize)) {
    let mut unset = stale;
    while unset != 0 {
        batch.forget_laws(unset);
        each_lane(unset).for_each(|lane| set_lane(batch, lane));
        each_batch!(tuning, *core::slice::from_mut(batch), factor());
        unset = batch.rebase_weak_lanes();
    }
    on_lanes!(tuning.lanes, |lanes| batch.set_locked_laws(lanes, tuning));
    batch.set_bounded_laws(stale, tuning);
}

#[inline(always)]
fn deflection(body: &LaneBody, inertial: &Inertial, scale: Scale, tuning: &Tuning) -> Deflection {
    let [linear, angular] = decode(&body.travel, scale);
    if angular == Vec64::ZERO {
        return Deflection { shift: linear * tuning.tick, turn: Vec64::ZERO };
    }
    let mean_spin = inertial.whitening.transpose_mul_within(angular, Fix64::narrow(MAX_ANGULAR_SPEED));
    Deflection { shift: linear * tuning.tick, turn: mean_spin * tuning.tick }
}
