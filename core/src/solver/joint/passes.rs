//! The passes over a batch of joints.
//!
//! A row with the impulse `λ`, the speed `v`, the firmness `g` and the mass `m` wants `gλ - m (gv - a)` to reach an aim
//! `a`. It takes that for its lower aim if it is a push, or for its upper aim if it is a pull, within its range.

use super::given::JOINT_ROWS;
use super::{JointBatch, LaneRow, term};
use crate::solver::bodies::{LaneBody, Motion};
use crate::solver::lanes::{Lanes, Sum, Value};
use crate::solver::tuning::Tuning;
use crate::solver::units::{BOUND, COEFFICIENT_BITS, COMPLIANCE_BITS, GAIN_BITS, coefficient};

/// One value for each row.
type Values<L> = [Value<L>; JOINT_ROWS];

/// The start of a sum of gains times values.
#[inline(always)]
fn whole<L: Lanes>(value: Value<L>) -> Sum<L> {
    value.0.splat(1 << GAIN_BITS) * value
}

impl LaneRow {
    /// The impulse that it should have, in the place of `impulse`.
    #[inline(always)]
    fn wanted<L: Lanes, const RELAXED: bool>(
        &self,
        impulse: Value<L>,
        speed: Value<L>,
        may_be_bounded: bool,
    ) -> Value<L> {
        let (lanes, aim) = (speed.0, &self.aims[usize::from(RELAXED)]);
        let (mass, firmness, zero) = (lanes.load(&aim.mass), lanes.load(&self.firmness), lanes.splat(0));
        let (kept, speed) = if RELAXED {
            (impulse, speed)
        } else {
            ((firmness * impulse).round(COEFFICIENT_BITS), (firmness * speed).round(COEFFICIENT_BITS))
        };
        let push = kept + (mass * (lanes.load(&aim.speeds[0]) - speed)).round_saturating(GAIN_BITS);
        if !may_be_bounded {
            return push;
        }
        let pull = kept + (mass * (lanes.load(&aim.speeds[1]) - speed)).round_saturating(GAIN_BITS);
        (push.max(zero) + pull.min(zero)).max(lanes.load(&self.range[0])).min(lanes.load(&self.range[1]))
    }
}

impl JointBatch {
    /// Applies the impulses of the last substep again.
    #[inline(always)]
    pub fn warm_start<L: Lanes, const BOTH: bool>(&mut self, lanes: L, bodies: &mut [LaneBody]) {
        let mut impulses = [lanes.splat(0); JOINT_ROWS];
        for (impulse, row) in impulses.iter_mut().zip(&self.rows) {
            *impulse = lanes.load(&row.impulse);
        }
        let motion = self.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.velocity);
        self.apply::<L, BOTH>(lanes, &impulses, motion, bodies);
    }

    #[inline(always)]
    pub fn end_substep<L: Lanes>(&mut self, lanes: L, tuning: &Tuning) {
        let share = lanes.splat(coefficient(tuning.substep_share, 0));
        for row in &mut self.rows {
            row.mean = (lanes.load(&row.mean) + (share * lanes.load(&row.impulse)).round(COEFFICIENT_BITS)).store();
        }
    }

    /// Before the bodies move, springs act and errors are pushed shut. After, the speed that those pushes gave is taken
    /// back. A pass that is not the last skips the joints that have settled, and says whether any had not.
    #[inline(always)]
    pub fn solve<L: Lanes, const BOTH: bool, const RELAXED: bool>(
        &mut self,
        lanes: L,
        bodies: &mut [LaneBody],
        is_last: bool,
    ) -> bool {
        let motion = self.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.velocity);
        let (mut speeds, mut changes) = ([lanes.splat(0); JOINT_ROWS], [lanes.splat(0); JOINT_ROWS]);
        let mut peak = lanes.load(&self.peak);
        for (index, row) in self.rows.iter().enumerate() {
            let own = motion.along_row::<BOTH>(lanes, &row.jacobian).round(COEFFICIENT_BITS) + lanes.load(&row.start);
            let speed = match index {
                _ if index < self.locked_counts[0] => self.independent_speed(index, own, &speeds),
                _ if index >= self.locked_counts[1] => self.present_speed(index, own, &changes),
                _ => lanes
                    .load(&row.locked)
                    .if_negative(self.independent_speed(index, own, &speeds), self.present_speed(index, own, &changes)),
            };
            speeds[index] = speed;
            let impulse = if RELAXED { lanes.load(&row.impulse) } else { self.independent_impulse(lanes, index) };
            let wanted = row.wanted::<L, RELAXED>(impulse, speed, index >= self.locked_counts[0]);
            peak = peak.max(speed.abs()).max(impulse.abs()).max(wanted.abs());
            changes[index] = wanted - impulse;
            if self.bundle_ends >> index & 1 != 0 {
                self.hold_bundles(lanes, index, &mut changes);
            }
        }
        self.peak = peak.store();
        if !is_last && !self.keep_unsettled(lanes, &mut changes) {
            return false;
        }
        self.substitute_back(&mut changes);
        for (row, &change) in self.rows.iter_mut().zip(&changes) {
            row.impulse = (lanes.load(&row.impulse) + change).store();
        }
        self.apply::<L, BOTH>(lanes, &changes, motion, bodies);
        true
    }

    /// Drops the changes of the lanes where all are small, and says whether any lane is left.
    #[inline(always)]
    fn keep_unsettled<L: Lanes>(&self, lanes: L, changes: &mut Values<L>) -> bool {
        let (changes, mut largest) = (&mut changes[..self.rows.len()], lanes.splat(0));
        for change in changes.iter() {
            largest = largest.max(change.abs());
        }
        let margin = lanes.load(&self.settled) - largest;
        for change in changes {
            *change = margin.if_negative(*change, lanes.splat(0));
        }
        margin.signs() != 0
    }

    /// The speed that a locked row would have if those before it were stopped.
    #[inline(always)]
    fn independent_speed<L: Lanes>(&self, index: usize, speed: Value<L>, speeds: &Values<L>) -> Value<L> {
        let mut sum = whole(speed);
        for (term, &earlier) in self.terms[term(index, 0)..].iter().zip(&speeds[..index]) {
            sum = sum + speed.0.load(&term.factor) * earlier;
        }
        sum.round_saturating(GAIN_BITS)
    }

    /// A bounded row's speed, with what the rows before it have changed in this pass.
    #[inline(always)]
    fn present_speed<L: Lanes>(&self, index: usize, speed: Value<L>, changes: &Values<L>) -> Value<L> {
        let mut sum = speed.0.splat(1 << COMPLIANCE_BITS) * speed;
        for (term, &change) in self.terms[term(index, 0)..].iter().zip(&changes[..index]) {
            sum = sum + speed.0.load(&term.compliance) * change;
        }
        sum.round_saturating(COMPLIANCE_BITS)
    }

    /// A row's entry of `Lᵀ λ`. That is what softness must act on, or a motor's load would open its joint.
    #[inline(always)]
    fn independent_impulse<L: Lanes>(&self, lanes: L, index: usize) -> Value<L> {
        let own = lanes.load(&self.rows[index].impulse);
        if index >= self.locked_counts[1] {
            return own;
        }
        let mut sum = whole(own);
        for (later, row) in self.rows.iter().enumerate().skip(index + 1) {
            sum = sum + lanes.load(&self.terms[term(later, index)].factor) * -lanes.load(&row.impulse);
        }
        sum.round_saturating(GAIN_BITS)
    }

    #[inline(always)]
    fn hold_bundles<L: Lanes>(&self, lanes: L, last: usize, changes: &mut Values<L>) {
        let (rows, changes) = (&self.rows[last - 2..=last], &mut changes[last - 2..=last]);
        let mut impulses = [rows[0].impulse, rows[1].impulse, rows[2].impulse];
        for (impulse, &change) in impulses.iter_mut().zip(changes.iter()) {
            *impulse = (lanes.load(impulse) + change).store();
        }
        self.shorten_bundles(last, &mut impulses);
        for ((change, impulse), row) in changes.iter_mut().zip(&impulses).zip(rows) {
            *change = lanes.load(impulse) - lanes.load(&row.impulse);
        }
    }

    /// Adds to each locked row what it takes to hold against the changes of the rows after it.
    #[inline(always)]
    fn substitute_back<L: Lanes>(&self, changes: &mut Values<L>) {
        for index in (0..self.locked_counts[1]).rev() {
            let mut sum = whole(changes[index]);
            for (later, &change) in changes[..self.rows.len()].iter().enumerate().skip(index + 1) {
                sum = sum + change.0.load(&self.terms[term(later, index)].factor) * change;
            }
            changes[index] = sum.round_saturating(GAIN_BITS);
        }
    }

    /// Gives the bodies some impulses, and watches all that the rows have held.
    #[inline(always)]
    fn apply<L: Lanes, const BOTH: bool>(
        &mut self,
        lanes: L,
        impulses: &Values<L>,
        mut motion: Motion<L>,
        bodies: &mut [LaneBody],
    ) {
        let (mut peak, mut total) = (lanes.load(&self.peak), lanes.splat(0));
        for row in &self.rows {
            let size = lanes.load(&row.impulse).abs();
            (peak, total) = (peak.max(size), total + size);
        }
        self.peak = peak.store();
        self.sides.watch(lanes, &[peak, (total - lanes.splat(2 * BOUND)).max(lanes.splat(0))]);
        self.sides.apply_each::<L, BOTH>(lanes, impulses, self.rows.iter().map(|row| &row.jacobian), &mut motion);
        self.sides.scatter::<L, BOTH>(lanes, &motion, bodies);
    }
}
