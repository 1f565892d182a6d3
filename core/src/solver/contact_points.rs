//! Solves the points of a batch of contacts along their normal.

use super::bodies::{Motion, Push};
use super::contact_batch::{ContactBatch, coupling};
use super::lanes::{Lanes, Sum, Value, spelt_out};
use super::problem::POINTS;
use super::tuning::Tuning;
use super::units::{COEFFICIENT_BITS, GAIN_BITS};

/// How often a contact's points are gone through in one pass. The first point of a single sweep takes more than its
/// share, so a box that is hit flat would turn. A second sweep needs only the couplings, and costs little.
const SWEEPS: usize = 2;
/// What XPBD's sweeps leave of a push stays with the bodies, as it cannot be taken back in a later substep.
const XPBD_SWEEPS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Push overlaps apart, softly.
    Separate,
    /// Stop all closing, and take back the speed that pushing added.
    Hold,
    /// XPBD's `Separate`: push overlaps apart in one substep.
    Project,
    /// XPBD's `Hold`: a point that was pushed counts as touching, though later corrections may have lifted it.
    Stop,
    Bounce,
}

impl ContactBatch {
    /// Returns the sum of the points' impulses.
    #[inline(always)]
    pub fn solve_points<L: Lanes, const BOTH: bool>(
        &mut self,
        lanes: L,
        motion: &mut Motion<L>,
        aim: Aim,
        tuning: &Tuning,
    ) -> Value<L> {
        let (zero, count) = (lanes.splat(0), self.point_count);
        let linear = motion.along(lanes, &self.normal);
        let mut excesses = [linear; POINTS];
        spelt_out!(index in [0, 1, 2, 3] if index == 0 || index < count => {
            let row = &self.points[index].row;
            let speed =
                (linear + motion.about::<BOTH>(lanes, &row.arms)).round(COEFFICIENT_BITS) + lanes.load(&row.start);
            excesses[index] = lanes.load(&row.mass) * (speed + self.allowance::<L, BOTH>(lanes, index, aim, tuning));
        });
        let mut changes = [zero; POINTS];
        self.sweep::<L, BOTH, true>(&excesses, &mut changes, aim, tuning);
        let sweeps = if matches!(aim, Aim::Project | Aim::Stop) { XPBD_SWEEPS } else { SWEEPS };
        for _ in 1..if count > 1 { sweeps } else { 1 } {
            self.sweep::<L, BOTH, false>(&excesses, &mut changes, aim, tuning);
        }
        self.apply_changes::<L, BOTH>(lanes, motion, &changes)
    }

    /// Works out each point's change in turn. In the `FIRST` sweep, the later points have none yet.
    #[inline(always)]
    fn sweep<L: Lanes, const BOTH: bool, const FIRST: bool>(
        &self,
        excesses: &[Sum<L>; POINTS],
        changes: &mut [Value<L>; POINTS],
        aim: Aim,
        tuning: &Tuning,
    ) {
        let (lanes, count) = (changes[0].0, self.point_count);
        spelt_out!(index in [0, 1, 2, 3] if index == 0 || index < count => {
            let mut excess = excesses[index];
            // The point just before comes last, since its change is the last to be ready.
            for step in if FIRST { POINTS - index } else { 1 }..POINTS {
                let other = (index + step) % POINTS;
                if other < index || other < count {
                    excess = excess + lanes.load(&self.couplings[index][coupling(index, other)]) * changes[other];
                }
            }
            let before = lanes.load(&self.points[index].row.impulse);
            let rigid = (before - excess.round_saturating(GAIN_BITS)).max(lanes.splat(0));
            changes[index] = self.settle::<L, BOTH>(lanes, index, [before, rigid], aim, tuning) - before;
        });
    }

    /// Returns the sum of the points' impulses.
    #[inline(always)]
    fn apply_changes<L: Lanes, const BOTH: bool>(
        &mut self,
        lanes: L,
        motion: &mut Motion<L>,
        changes: &[Value<L>; POINTS],
    ) -> Value<L> {
        let (mut total_change, mut load, mut push) = (lanes.splat(0), lanes.splat(0), Push::new(lanes));
        let mut all_bits = lanes.splat(0);
        spelt_out!(index in [0, 1, 2, 3] if index == 0 || index < self.point_count => {
            let (row, change) = (&mut self.points[index].row, changes[index]);
            let impulse = lanes.load(&row.impulse) + change;
            row.impulse = impulse.store();
            if self.bouncy {
                self.bounce.peaks[index] = lanes.load(&self.bounce.peaks[index]).max(impulse).store();
            }
            (total_change, load, all_bits) = (total_change + change, load + impulse, all_bits | impulse);
            push.about::<BOTH>(lanes, &row.arms, change);
        });
        self.sides.watch(lanes, &[all_bits]);
        push.along(lanes, &self.normal, total_change);
        self.sides.apply::<L, BOTH>(lanes, &push, motion);
        load
    }

    /// How fast a point may close. An open gap may close in one substep, and an overlap must open.
    #[inline(always)]
    fn allowance<L: Lanes, const BOTH: bool>(&self, lanes: L, index: usize, aim: Aim, tuning: &Tuning) -> Value<L> {
        if aim == Aim::Bounce {
            return -lanes.load(&self.bounce.speeds[index]);
        }
        let spring = if BOTH { &tuning.contact } else { &tuning.fixed_contact };
        let push_rate = if matches!(aim, Aim::Separate | Aim::Project) { spring.rate_per_tick } else { 0 };
        let mut gap = lanes.load(&self.points[index].gap);
        if aim == Aim::Stop {
            gap = (-lanes.load(&self.points[index].row.impulse)).if_negative(lanes.splat(0), gap);
        }
        let rate = gap.if_negative(lanes.splat(push_rate), lanes.splat((tuning.substeps << GAIN_BITS) as i32));
        (rate * gap).round_saturating(GAIN_BITS).max(-lanes.load(&self.max_push))
    }

    /// The impulse that a point keeps, given its last and the one that would meet its aim exactly.
    #[inline(always)]
    fn settle<L: Lanes, const BOTH: bool>(
        &self,
        lanes: L,
        index: usize,
        [before, rigid]: [Value<L>; 2],
        aim: Aim,
        tuning: &Tuning,
    ) -> Value<L> {
        if aim == Aim::Bounce {
            let bounces = lanes.load(&self.bounce.peaks[index]).min(lanes.load(&self.bounce.speeds[index]));
            return (-bounces).if_negative(rigid, before);
        }
        if aim != Aim::Separate {
            return rigid;
        }
        let softness = lanes.splat(if BOTH { tuning.contact.softness } else { tuning.fixed_contact.softness });
        let soft = rigid - (softness * rigid).round(COEFFICIENT_BITS);
        (lanes.load(&self.points[index].gap) - lanes.splat(1)).if_negative(soft, rigid)
    }
}
