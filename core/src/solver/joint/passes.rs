//! The passes over a batch of joints.
//!
//! A row with the impulse `λ`, the speed `v`, the firmness `g` and the mass `m` wants `gλ - m (gv - a)` to reach an aim
//! `a`. It takes that for its lower aim if it is a push, or for its upper aim if it is a pull, within its range.

use super::form::{BALLS, GENERAL, each_row, push_bodies};
use super::given::JOINT_ROWS;
use super::{JointBatch, LaneRow, term};
use crate::solver::bodies::{LaneBody, Motion};
use crate::solver::lanes::{Lanes, ONE, Sum, Value, by_axis, shortened};
use crate::solver::tuning::Tuning;
use crate::solver::units::{BOUND, COEFFICIENT_BITS, COMPLIANCE_BITS, GAIN_BITS, coefficient};

/// One value for each row.
type Values<L> = [Value<L>; JOINT_ROWS];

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
        let (firmness, zero) = (lanes.load(&self.firmness), lanes.splat(0));
        let mass = lanes.load(if may_be_bounded { &aim.mass } else { &self.aims[0].mass });
        let (kept, speed) = if RELAXED {
            (impulse, speed)
        } else {
            ((firmness * impulse).round(COEFFICIENT_BITS), (firmness * speed).round(COEFFICIENT_BITS))
        };
        let slowest = if RELAXED && !may_be_bounded { zero } else { lanes.load(&aim.speeds[0]) };
        let push = kept + (mass * (slowest - speed)).round_saturating(GAIN_BITS);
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
    pub fn warm_start<L: Lanes, const FORM: u8>(&mut self, lanes: L, bodies: &mut [LaneBody]) {
        let mut impulses = [lanes.splat(0); JOINT_ROWS];
        for (impulse, row) in impulses.iter_mut().zip(&self.rows[..self.counts::<FORM>().0]) {
            *impulse = lanes.load(&row.impulse);
        }
        let motion = self.sides.gather::<L, true>(lanes, bodies, |body| &body.velocity);
        self.apply::<L, FORM>(lanes, &impulses, motion, bodies);
    }

    #[inline(always)]
    pub fn end_substep<L: Lanes>(&mut self, lanes: L, tuning: &Tuning) {
        let share = lanes.splat(coefficient(tuning.substep_share));
        for row in &mut self.rows {
            row.mean = (lanes.load(&row.mean) + (share * lanes.load(&row.impulse)).round(COEFFICIENT_BITS)).store();
        }
    }

    /// Before the bodies move, springs act and errors are pushed shut. After, the speed that those pushes gave is taken
    /// back. A pass that is not the last skips the joints that have settled, and says whether any had not.
    #[inline(always)]
    pub fn solve<L: Lanes, const FORM: u8, const RELAXED: bool>(
        &mut self,
        lanes: L,
        bodies: &mut [LaneBody],
        is_last: bool,
    ) -> bool {
        let (count, [fewest_locked, most_locked]) = self.counts::<FORM>();
        let motion = self.sides.gather::<L, true>(lanes, bodies, |body| &body.velocity);
        let (speeds, mut changes) = (&mut [lanes.splat(0); JOINT_ROWS], [lanes.splat(0); JOINT_ROWS]);
        let mut peak = lanes.load(&self.peak);
        let rows = &self.rows[..count];
        each_row!(index in count, FORM => {
            let row = &rows[index];
            let own = row.speed::<L, FORM>(lanes, index, &motion).round(COEFFICIENT_BITS) + lanes.load(&row.start);
            let speed = match index {
                _ if index < fewest_locked => self.independent_speed(index, own, speeds),
                _ if index >= most_locked => self.present_speed(index, own, &changes),
                _ => lanes
                    .load(&row.locked)
                    .if_negative(self.independent_speed(index, own, speeds), self.present_speed(index, own, &changes)),
            };
            speeds[index] = speed;
            let impulse = match RELAXED || index >= most_locked {
                true => lanes.load(&row.impulse),
                false => self.independent_impulse(lanes, index, count),
            };
            let wanted = row.wanted::<L, RELAXED>(impulse, speed, index >= fewest_locked);
            peak = peak.max(speed.abs()).max(impulse.abs()).max(wanted.abs());
            changes[index] = wanted - impulse;
            if FORM != BALLS && self.bundle_ends >> index & 1 != 0 {
                self.hold_bundles::<L, FORM>(lanes, index, &mut changes);
            }
        });
        self.peak = peak.store();
        if !is_last && !self.keep_unsettled(lanes, &mut changes[..count]) {
            return false;
        }
        self.substitute_back(&mut changes[..count], most_locked);
        for (row, &change) in self.rows[..count].iter_mut().zip(&changes) {
            row.impulse = (lanes.load(&row.impulse) + change).store();
        }
        self.apply::<L, FORM>(lanes, &changes, motion, bodies);
        true
    }

    /// Drops the changes of the lanes where all are small, and says whether any lane is left.
    #[inline(always)]
    fn keep_unsettled<L: Lanes>(&self, lanes: L, changes: &mut [Value<L>]) -> bool {
        let mut largest = lanes.splat(0);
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
        let mut sum = Sum::zero(speed.0);
        for (term, &earlier) in self.terms[term(index, 0)..term(index, index)].iter().zip(speeds) {
            sum = sum + speed.0.load(&term.factor) * earlier;
        }
        speed + sum.round_saturating(GAIN_BITS)
    }

    /// A bounded row's speed, with what the rows before it have changed in this pass.
    #[inline(always)]
    fn present_speed<L: Lanes>(&self, index: usize, speed: Value<L>, changes: &Values<L>) -> Value<L> {
        let mut sum = Sum::zero(speed.0);
        for (term, &change) in self.terms[term(index, 0)..term(index, index)].iter().zip(changes) {
            sum = sum + speed.0.load(&term.compliance) * change;
        }
        speed + sum.round_saturating(COMPLIANCE_BITS)
    }

    /// A row's entry of `Lᵀ λ`. That is what softness must act on, or a motor's load would open its joint.
    #[inline(always)]
    fn independent_impulse<L: Lanes>(&self, lanes: L, index: usize, count: usize) -> Value<L> {
        let mut sum = Sum::zero(lanes);
        for later in index + 1..count {
            sum = sum + lanes.load(&self.terms[term(later, index)].factor) * lanes.load(&self.rows[later].impulse);
        }
        lanes.load(&self.rows[index].impulse) - sum.round_saturating(GAIN_BITS)
    }

    #[inline(always)]
    fn hold_bundles<L: Lanes, const FORM: u8>(&self, lanes: L, last: usize, changes: &mut Values<L>) {
        let (rows, changes) = (&self.rows[last - 2..=last], &mut changes[last - 2..=last]);
        let before = by_axis!(|axis| lanes.load(&rows[axis].impulse));
        let length = lanes.splat(ONE) - lanes.load(&rows[2].bundle_slack);
        let mut after = shortened(by_axis!(|axis| before[axis] + changes[axis]), length);
        if FORM == GENERAL && !self.bundles.is_empty() {
            let mut impulses = by_axis!(|axis| after[axis].store());
            self.shorten_bundles(last, &mut impulses);
            after = lanes.load3(&impulses);
        }
        changes.copy_from_slice(&by_axis!(|axis| after[axis] - before[axis]));
    }

    /// Adds to each locked row what it takes to hold against the changes of the rows after it.
    #[inline(always)]
    fn substitute_back<L: Lanes>(&self, changes: &mut [Value<L>], most_locked: usize) {
        for index in (0..most_locked).rev() {
            let mut sum = Sum::zero(changes[index].0);
            for (later, &change) in changes.iter().enumerate().skip(index + 1) {
                sum = sum + change.0.load(&self.terms[term(later, index)].factor) * change;
            }
            changes[index] = changes[index] + sum.round_saturating(GAIN_BITS);
        }
    }

    /// Gives the bodies some impulses, and watches all that the rows have held.
    #[inline(always)]
    fn apply<L: Lanes, const FORM: u8>(
        &mut self,
        lanes: L,
        impulses: &Values<L>,
        mut motion: Motion<L>,
        bodies: &mut [LaneBody],
    ) {
        let (mut peak, mut total) = (lanes.load(&self.peak), lanes.splat(0));
        let rows = &self.rows[..self.counts::<FORM>().0];
        for row in rows {
            let size = lanes.load(&row.impulse).abs();
            (peak, total) = (peak.max(size), total + size);
        }
        self.peak = peak.store();
        self.sides.watch(lanes, &[peak, (total - lanes.splat(2 * BOUND)).max(lanes.splat(0))]);
        push_bodies::<L, FORM>(&mut self.sides, rows, impulses, &mut motion);
        self.sides.scatter::<L, true>(lanes, &motion, bodies);
    }
}
