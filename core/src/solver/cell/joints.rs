//! Builds a cell's joints, at the start of a step and after each substep.

use super::{Cell, Context, fill_batches};
use crate::limits::MAX_ANGULAR_SPEED;
use crate::math::narrow::{Fix64, Vec64};
use crate::solver::bodies::{LaneBody, decode};
use crate::solver::colouring::Colouring;
use crate::solver::joint::{JointBatch, JointImpulses, JointRows, in_form};
use crate::solver::lanes::{WIDTH, each_lane, on_lanes};
use crate::solver::problem::{Deflection, Inertial, Problem};
use crate::solver::tuning::{LOOP_PASSES, Tuning};
use crate::solver::units::{Scale, coefficient};
use crate::support::{Team, set_length};
use alloc::vec::Vec;

impl Cell {
    pub(super) fn build_joints<P: Problem>(&mut self, context: &Context<P>, scales: &[Scale], team: Team) {
        let (Colouring { entries, batches, .. }, Context { problem, tuning, .. }) = (&self.colouring, context);
        set_length(&mut self.joints, batches.len());
        fill_batches(&mut self.joints, batches, team, &|batch, range| {
            batch.clear(entries[range.start].in_loop);
            let mut bodies = [[&Inertial::FIXED; WIDTH]; 2];
            entries[range.clone()].iter().for_each(|entry| problem.prefetch_joint(entry.source));
            for entry in &entries[range] {
                let (lane, own) = (batch.sides.add_lane(entry, scales), problem.joint_bodies(entry.source));
                batch.seat(lane, entry.source);
                [bodies[0][lane], bodies[1][lane]] = batch.in_lane_order(lane, own);
                if let Some(pin) = problem.joint_pin(entry.source) {
                    batch.try_to_pin(lane, &pin, own, tuning);
                }
            }
            on_lanes!(tuning.lanes, |lanes| batch.take_bodies(lanes, &bodies, tuning));
            set_rows(context, batch, batch.lanes_in_use(), None, &mut None);
        });
    }

    /// Builds the joints' rows again from where the bodies are after `substeps`. With frozen rows a chain opens ten
    /// times wider, so only joints that may coast keep theirs.
    pub fn rebuild_joints<P: Problem>(&mut self, context: &Context<P>, bodies: &[LaneBody], substeps: u32) {
        if self.joints.is_empty() {
            return;
        }
        let (tuning, mut rows) = (context.tuning, None);
        let progress = tuning.progress(substeps);
        for batch in &mut self.joints {
            let stale = on_lanes!(tuning.lanes, |lanes| in_form!(batch.find_stale(
                lanes,
                bodies,
                coefficient(progress),
                tuning
            )));
            set_rows(context, batch, stale, Some((progress * tuning.tick, bodies)), &mut rows);
        }
    }

    pub(super) fn warm_start_joints(&mut self, bodies: &mut [LaneBody], tuning: &Tuning) {
        if !self.joints.is_empty() {
            on_lanes!(tuning.lanes, |lanes| for batch in &mut self.joints {
                in_form!(batch.warm_start(lanes, bodies));
            });
        }
    }

    /// A pass before the bodies move or, if `RELAXED`, after.
    pub(super) fn solve_joints<const RELAXED: bool>(&mut self, bodies: &mut [LaneBody], tuning: &Tuning) {
        if self.joints.is_empty() {
            return;
        }
        // A pass that changes nothing would go on doing so. Stopping there keeps each island's bits its own.
        let mut has_changed = self.joints.iter().any(|batch| batch.in_loop);
        for passes_left in (0..=if has_changed { LOOP_PASSES } else { 0 }).rev() {
            let is_last = passes_left == 0 || !core::mem::take(&mut has_changed);
            on_lanes!(
                tuning.lanes,
                |lanes| for batch in self.joints.iter_mut().filter(|batch| is_last || batch.in_loop) {
                    has_changed |= in_form!(batch.solve::<RELAXED>(lanes, bodies, is_last));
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
    pub fn store_joint_impulses(&self, list: &mut Vec<(u32, JointImpulses)>, tuning: &Tuning) {
        for batch in &self.joints {
            let first = list.len();
            list.resize_with(first + batch.sides.count, Default::default);
            for (lane, (source, impulses)) in batch.sides.lanes().zip(&mut list[first..]) {
                *source = batch.sources[lane];
                if batch.sides.scale(lane) != Scale::ABANDONED {
                    batch.write_impulses(lane, tuning, impulses);
                }
            }
        }
    }
}

/// How many seconds into the step it is, and the bodies then; or none at its start.
type Moment<'a> = Option<(Fix64, &'a [LaneBody])>;

/// Builds the lanes that have a bit in `stale`. One whose rows turn out too much alike is set again. Balls need no
/// room for `rows`, so that is made when it is first needed.
fn set_rows<P: Problem>(
    context: &Context<P>,
    batch: &mut JointBatch,
    stale: u32,
    moment: Moment,
    rows: &mut Option<JointRows>,
) {
    let (Context { problem, tuning, .. }, mut unset) = (context, stale);
    loop {
        // After the first time, a ball has nothing that is set one lane at a time.
        let balls = if moment.is_some() { batch.pinned_lanes & !batch.turning_lanes } else { 0 };
        for lane in each_lane(unset & !balls) {
            let source = batch.sources[lane];
            let given = moment.is_none().then(|| problem.joint_impulses(source));
            if batch.pinned_lanes >> lane & 1 == 0 {
                set_general_rows(context, batch, lane, (moment, given), rows.get_or_insert_default());
            } else if batch.turning_lanes >> lane & 1 != 0 {
                let rows = rows.get_or_insert_default();
                problem.joint_turning_rows(source, batch.turns(lane), tuning, rows);
                batch.set_turning_rows(lane, rows, given, tuning);
            } else {
                batch.set_turning_rows(lane, &JointRows::EMPTY, given, tuning);
            }
        }
        batch.choose_form();
        unset = finish(batch, unset, tuning);
        if unset == 0 {
            return batch.set_driven_laws(tuning);
        }
    }
}

/// It is apart from what is generic over the problem, so that it is compiled once.
fn finish(batch: &mut JointBatch, stale: u32, tuning: &Tuning) -> u32 {
    on_lanes!(tuning.lanes, |lanes| in_form!(batch.finish(lanes, stale, tuning)))
}

#[inline(never)]
fn set_general_rows<P: Problem>(
    Context { problem, tuning, .. }: &Context<P>,
    batch: &mut JointBatch,
    lane: usize,
    (moment, given): (Moment, Option<&JointImpulses>),
    rows: &mut JointRows,
) {
    let (source, scale) = (batch.sources[lane], batch.sides.scale(lane));
    let inertials = problem.joint_bodies(source);
    let seats = batch.in_lane_order(lane, [batch.sides.bodies[0][lane], batch.sides.bodies[1][lane]]);
    let (elapsed, deflections) = moment.map_or_else(Default::default, |(elapsed, bodies)| {
        (elapsed, [0, 1].map(|side| deflection(&bodies[seats[side] as usize], inertials[side], scale, tuning)))
    });
    problem.joint_rows(source, (elapsed, &deflections), tuning, rows);
    batch.set_rows(lane, inertials, rows, given, tuning);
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
