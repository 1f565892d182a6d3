//! Solves the friction of a batch of contacts: within a circle at the centre of each, and against twist.

use super::bodies::{Motion, Push};
use super::contact_batch::ContactBatch;
use super::lanes::{Column, Lanes, Value, WIDTH};
use super::units::{COEFFICIENT_BITS, GAIN_BITS};
use crate::math::narrow::{Fix64, InverseRoot, Product, shift_rounded};

impl ContactBatch {
    /// `load` is the sum of the points' impulses.
    #[inline(always)]
    pub fn solve_friction<L: Lanes, const BOTH: bool>(&mut self, lanes: L, motion: &mut Motion<L>, load: Value<L>) {
        let before = [lanes.load(&self.friction[0].impulse), lanes.load(&self.friction[1].impulse)];
        let mut speeds = before;
        for ((speed, row), tangent) in speeds.iter_mut().zip(&self.friction).zip(&self.tangents) {
            let sum = motion.along(lanes, tangent) + motion.about::<BOTH>(lanes, &row.arms);
            *speed = sum.round(COEFFICIENT_BITS) + lanes.load(&row.start);
        }
        let first = -(lanes.load(&self.friction[0].mass) * speeds[0]).round_saturating(GAIN_BITS);
        let second = lanes.load(&self.friction[1].mass) * speeds[1] + lanes.load(&self.friction_couplings[0]) * first;
        let sticking = [before[0] + first, before[1] - second.round_saturating(GAIN_BITS)];
        let limit = (lanes.load(&self.grips[0]) * load).round_saturating(GAIN_BITS);
        let impulses = self.keep_in_circle(lanes, sticking, speeds, limit);
        self.sides.watch(lanes, &impulses);
        let changes = [impulses[0] - before[0], impulses[1] - before[1]];
        let mut push = Push::new(lanes);
        for index in 0..2 {
            self.friction[index].impulse = impulses[index].store();
            push.along(lanes, &self.tangents[index], changes[index]);
            push.about::<BOTH>(lanes, &self.friction[index].arms, changes[index]);
        }
        if self.point_count > 1 {
            let change = self.solve_twist::<L, BOTH>(lanes, motion, load, changes);
            push.about::<BOTH>(lanes, &self.friction[2].arms, change);
        }
        self.sides.apply::<L, BOTH>(lanes, &push, motion);
    }

    /// Returns the change of the impulse.
    #[inline(always)]
    fn solve_twist<L: Lanes, const BOTH: bool>(
        &mut self,
        lanes: L,
        motion: &Motion<L>,
        load: Value<L>,
        friction_changes: [Value<L>; 2],
    ) -> Value<L> {
        let row = &mut self.friction[2];
        let speed = motion.about::<BOTH>(lanes, &row.arms).round(COEFFICIENT_BITS) + lanes.load(&row.start);
        let excess = lanes.load(&row.mass) * speed
            + lanes.load(&self.friction_couplings[1]) * friction_changes[0]
            + lanes.load(&self.friction_couplings[2]) * friction_changes[1];
        let limit = (lanes.load(&self.grips[1]) * load).round_saturating(GAIN_BITS);
        let before = lanes.load(&row.impulse);
        let impulse = (before - excess.round_saturating(GAIN_BITS)).within(limit);
        row.impulse = impulse.store();
        self.sides.watch(lanes, &[impulse]);
        impulse - before
    }

    /// The friction that stops the slip, where the limit allows it, and the largest against the slip elsewhere.
    ///
    /// Lanes have no square root, so the contacts that may slide are taken one at a time.
    #[inline(always)]
    fn keep_in_circle<L: Lanes>(
        &self,
        lanes: L,
        sticking: [Value<L>; 2],
        speeds: [Value<L>; 2],
        limit: Value<L>,
    ) -> [Value<L>; 2] {
        let mut doubtful = (limit - sticking[0].abs() - sticking[1].abs()).max(-limit).signs();
        if doubtful == 0 {
            return [sticking[0].within(limit), sticking[1].within(limit)];
        }
        let mut impulses = [sticking[0].store(), sticking[1].store()];
        let (speeds, limits) = ([speeds[0].store(), speeds[1].store()], limit.store());
        while doubtful != 0 {
            let lane = doubtful.trailing_zeros() as usize % WIDTH;
            doubtful &= doubtful - 1;
            let number = |column: &Column| i64::from(column.0[lane]);
            let limit = number(&limits);
            if length_squared([number(&impulses[0]), number(&impulses[1])]) > Fix64(limit).squared() {
                // One mass for both directions makes the friction end up exactly against the slip.
                let resist = |index: usize| {
                    let change = shift_rounded(number(&self.sliding_mass) * number(&speeds[index]), GAIN_BITS);
                    number(&self.friction[index].impulse) - change
                };
                [impulses[0].0[lane], impulses[1].0[lane]] = shortened([resist(0), resist(1)], limit);
            }
        }
        [lanes.load(&impulses[0]).within(limit), lanes.load(&impulses[1]).within(limit)]
    }
}

#[inline(always)]
fn length_squared([x, y]: [i64; 2]) -> Product {
    Fix64(x).squared() + Fix64(y).squared()
}

/// A vector, shortened to `limit` if it is longer.
#[inline(always)]
fn shortened([x, y]: [i64; 2], limit: i64) -> [i32; 2] {
    let square = length_squared([x, y]);
    if square <= Fix64(limit).squared() {
        return [x as i32, y as i32];
    }
    let root = InverseRoot::of(square);
    [shift_rounded(root.scale(Fix64(x)).0 * limit, 32) as i32, shift_rounded(root.scale(Fix64(y)).0 * limit, 32) as i32]
}
