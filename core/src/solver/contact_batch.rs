//! Eight contacts in lanes, and the passes over them.
//!
//! A contact's rows are solved in turn, but only their speeds see each other, through precomputed couplings. The bodies
//! take the sum once, which rounds less and costs a third as much.

use super::bodies::{LaneBody, Motion, Push, Row, Sides};
use super::lanes::{Column, Lanes, Value, WIDTH};
use super::problem::POINTS;
use super::tuning::Tuning;
use super::units::{COEFFICIENT_BITS, COMPLIANCE_BITS, GAIN_BITS};
use crate::math::narrow::{Fix64, InverseRoot, Product, shift_rounded};
use bytemuck::Zeroable;

/// Two along the surface, then the twist about the normal.
pub const FRICTION_ROWS: usize = 3;
/// Turns the product of two coefficients into a compliance.
const TO_COMPLIANCE: u32 = 2 * COEFFICIENT_BITS - COMPLIANCE_BITS;

#[derive(Clone, Copy, Zeroable)]
pub struct Point {
    pub row: Row,
    /// The separation at the start of the step, over the length of a tick.
    pub start_gap: Column,
    /// The separation now, over the length of a tick.
    pub gap: Column,
}

/// What only the last passes of a step read.
#[derive(Clone, Copy, Zeroable)]
pub struct Bounce {
    /// The speed at which each point should part, or 0.
    pub speeds: [Column; POINTS],
    /// The largest impulse that each point has had. A point that never had one did not hit.
    peaks: [Column; POINTS],
}

#[derive(Clone, Copy, Zeroable)]
pub struct ContactBatch {
    pub sides: Sides,
    pub normal: [Column; 3],
    pub max_push: Column,
    /// How each point's impulse answers that of each point before it. See [`coupling`].
    couplings: [Column; 6],
    pub points: [Point; POINTS],
    pub tangents: [[Column; 3]; 2],
    pub friction: [Row; FRICTION_ROWS],
    friction_couplings: [Column; 3],
    /// A mass that is safe in every direction along the surface, as a gain.
    sliding_mass: Column,
    /// The largest friction and the largest twist for a unit load, as gains.
    pub grips: [Column; 2],
    pub bounce: Bounce,
    /// How many points each lane has.
    pub counts: Column,
    /// How often each lane's normal, tangent and twist rows were halved.
    pub shifts: [[u8; 3]; WIDTH],
    /// The most points of any lane. The rows that a lane lacks have no mass, and so change nothing.
    pub point_count: usize,
    pub bouncy: bool,
}

/// Where the coupling of a row with an earlier one is kept.
const fn coupling(row: usize, earlier: usize) -> usize {
    row * (row - 1) / 2 + earlier
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// Push overlaps apart, softly.
    Separate,
    /// Stop all closing, and take back the speed that pushing added.
    Hold,
    Bounce,
}

/// One over each lane, from compliances to gains. A row that nothing can move gets no mass.
#[inline(always)]
fn masses<L: Lanes>(compliances: Value<L>) -> Value<L> {
    let mut column = compliances.store();
    for slot in &mut column.0 {
        *slot = match *slot {
            ..=4 => 0,
            compliance => ((1u64 << (COMPLIANCE_BITS + GAIN_BITS)) / compliance as u64).min(i32::MAX as u64) as i32,
        };
    }
    compliances.0.load(&column)
}

impl ContactBatch {
    /// Works out the masses and couplings of the rows.
    #[inline(always)]
    pub fn finish<L: Lanes, const BOTH: bool>(&mut self, lanes: L) {
        for index in 0..self.point_count {
            let response = self.sides.response::<L, BOTH>(lanes, &self.normal, &self.points[index].row.arms);
            let linear = response.along(lanes, &self.normal);
            let own = (linear + response.about::<BOTH>(lanes, &self.points[index].row.arms)).round(TO_COMPLIANCE);
            let mass = masses((lanes.splat(index as i32) - lanes.load(&self.counts)).if_negative(own, lanes.splat(0)));
            self.points[index].row.mass = mass.store();
            for earlier in 0..index {
                let shared =
                    (linear + response.about::<BOTH>(lanes, &self.points[earlier].row.arms)).round(TO_COMPLIANCE);
                self.couplings[coupling(index, earlier)] = (mass * shared).round(COMPLIANCE_BITS).store();
            }
        }
        let mut compliances = [[lanes.splat(0); FRICTION_ROWS]; FRICTION_ROWS];
        let directions = [self.tangents[0], self.tangents[1], [Column::default(); 3]];
        for index in 0..self.friction_rows() {
            let response = self.sides.response::<L, BOTH>(lanes, &directions[index], &self.friction[index].arms);
            for other in 0..=index {
                let sum = response.along(lanes, &directions[other])
                    + response.about::<BOTH>(lanes, &self.friction[other].arms);
                compliances[index][other] = sum.round(TO_COMPLIANCE);
            }
            let mass = masses(compliances[index][index]);
            self.friction[index].mass = mass.store();
            for (earlier, &shared) in compliances[index][..index].iter().enumerate() {
                self.friction_couplings[coupling(index, earlier)] = (mass * shared).round(COMPLIANCE_BITS).store();
            }
        }
        self.sliding_mass = masses(compliances[0][0].max(compliances[1][1]) + compliances[1][0].abs()).store();
    }

    /// A single point cannot resist a twist.
    #[inline(always)]
    fn friction_rows(&self) -> usize {
        if self.point_count > 1 { FRICTION_ROWS } else { 2 }
    }

    /// Applies the impulses of the last substep again.
    #[inline(always)]
    pub fn warm_start<L: Lanes, const BOTH: bool>(&mut self, lanes: L, bodies: &mut [LaneBody]) {
        let (mut push, mut load) = (Push::new(lanes), lanes.splat(0));
        for point in &self.points[..self.point_count] {
            let impulse = lanes.load(&point.row.impulse);
            load = load + impulse;
            push.about::<BOTH>(lanes, &point.row.arms, impulse);
        }
        push.along(lanes, &self.normal, load);
        for (row, tangent) in self.friction.iter().zip(&self.tangents) {
            push.along(lanes, tangent, lanes.load(&row.impulse));
        }
        for row in &self.friction[..self.friction_rows()] {
            push.about::<BOTH>(lanes, &row.arms, lanes.load(&row.impulse));
        }
        let mut motion = self.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.velocity);
        self.sides.apply::<L, BOTH>(lanes, &push, &mut motion);
        self.sides.scatter::<L, BOTH>(lanes, &motion, bodies);
    }

    /// The pass before the bodies move.
    #[inline(always)]
    pub fn solve<L: Lanes, const BOTH: bool>(&mut self, lanes: L, bodies: &mut [LaneBody], tuning: &Tuning) {
        let mut motion = self.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.velocity);
        self.solve_points::<L, BOTH>(lanes, &mut motion, Aim::Separate, tuning);
        self.sides.scatter::<L, BOTH>(lanes, &motion, bodies);
    }

    /// The pass after the bodies have moved through `progress` of the tick, a coefficient.
    #[inline(always)]
    pub fn relax<L: Lanes, const BOTH: bool>(
        &mut self,
        lanes: L,
        bodies: &mut [LaneBody],
        tuning: &Tuning,
        progress: i32,
    ) {
        let travel = self.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.travel);
        let linear = travel.along(lanes, &self.normal);
        for point in &mut self.points[..self.point_count] {
            let coasting = lanes.splat(progress) * lanes.load(&point.row.start);
            let opened = (linear + travel.about::<BOTH>(lanes, &point.row.arms) + coasting).round(COEFFICIENT_BITS);
            point.gap = (lanes.load(&point.start_gap) + opened).store();
        }
        let mut motion = self.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.velocity);
        let load = self.solve_points::<L, BOTH>(lanes, &mut motion, Aim::Hold, tuning);
        self.solve_friction::<L, BOTH>(lanes, &mut motion, load);
        self.sides.scatter::<L, BOTH>(lanes, &motion, bodies);
    }

    /// The pass after the last substep.
    #[inline(always)]
    pub fn rebound<L: Lanes, const BOTH: bool>(&mut self, lanes: L, bodies: &mut [LaneBody], tuning: &Tuning) {
        if self.bouncy {
            let mut motion = self.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.velocity);
            self.solve_points::<L, BOTH>(lanes, &mut motion, Aim::Bounce, tuning);
            self.sides.scatter::<L, BOTH>(lanes, &motion, bodies);
        }
    }

    /// Returns the sum of the points' impulses.
    #[inline(always)]
    fn solve_points<L: Lanes, const BOTH: bool>(
        &mut self,
        lanes: L,
        motion: &mut Motion<L>,
        aim: Aim,
        tuning: &Tuning,
    ) -> Value<L> {
        let zero = lanes.splat(0);
        let linear = motion.along(lanes, &self.normal);
        let (mut changes, mut total_change, mut load, mut push) = ([zero; POINTS], zero, zero, Push::new(lanes));
        for index in 0..self.point_count.min(POINTS) {
            let row = &self.points[index].row;
            let speed =
                (linear + motion.about::<BOTH>(lanes, &row.arms)).round(COEFFICIENT_BITS) + lanes.load(&row.start);
            let mut excess = lanes.load(&row.mass) * (speed + self.allowance::<L, BOTH>(lanes, index, aim, tuning));
            for (earlier, &change) in changes[..index].iter().enumerate() {
                excess = excess + lanes.load(&self.couplings[coupling(index, earlier)]) * change;
            }
            let before = lanes.load(&row.impulse);
            let rigid = (before - excess.round_saturating(GAIN_BITS)).max(zero);
            let impulse = self.settle::<L, BOTH>(lanes, index, [before, rigid], aim, tuning);
            self.sides.watch(lanes, &[rigid]);
            self.points[index].row.impulse = impulse.store();
            changes[index] = impulse - before;
            (total_change, load) = (total_change + changes[index], load + impulse);
            push.about::<BOTH>(lanes, &self.points[index].row.arms, changes[index]);
        }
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
        let push_rate = if aim == Aim::Separate { spring.rate_per_tick } else { 0 };
        let gap = lanes.load(&self.points[index].gap);
        let rate = gap.if_negative(lanes.splat(push_rate), lanes.splat((tuning.substeps << GAIN_BITS) as i32));
        (rate * gap).round_saturating(GAIN_BITS).max(-lanes.load(&self.max_push))
    }

    /// The impulse that a point keeps, given its last and the one that would meet its aim exactly.
    #[inline(always)]
    fn settle<L: Lanes, const BOTH: bool>(
        &mut self,
        lanes: L,
        index: usize,
        [before, rigid]: [Value<L>; 2],
        aim: Aim,
        tuning: &Tuning,
    ) -> Value<L> {
        let peak = &mut self.bounce.peaks[index];
        if aim == Aim::Bounce {
            return (-lanes.load(peak).min(lanes.load(&self.bounce.speeds[index]))).if_negative(rigid, before);
        }
        if self.bouncy {
            *peak = lanes.load(peak).max(rigid).store();
        }
        if aim == Aim::Hold {
            return rigid;
        }
        let softness = lanes.splat(if BOTH { tuning.contact.softness } else { tuning.fixed_contact.softness });
        let soft = rigid - (softness * rigid).round(COEFFICIENT_BITS);
        (lanes.load(&self.points[index].gap) - lanes.splat(1)).if_negative(soft, rigid)
    }

    #[inline(always)]
    fn solve_friction<L: Lanes, const BOTH: bool>(&mut self, lanes: L, motion: &mut Motion<L>, load: Value<L>) {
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
