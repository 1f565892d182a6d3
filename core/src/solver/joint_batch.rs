//! Eight joints in lanes, and the passes over them. A joint's rows are solved as one block.

use super::bodies::{LaneBody, Push, Row, Sides};
use super::joint_rows::Basis;
use super::lanes::{Column, Lanes, Value, WIDTH};
use super::problem::JOINT_ROWS;
use super::tuning::Spring;
use super::units::{COEFFICIENT_BITS, COMPLIANCE_BITS, GAIN_BITS, TO_COMPLIANCE, masses};
use bytemuck::Zeroable;

#[derive(Clone, Copy, Zeroable)]
pub struct JointBatch {
    pub sides: Sides,
    pub directions: [[Column; 3]; JOINT_ROWS],
    pub rows: [Row; JOINT_ROWS],
    /// The speed at which each row's error should shrink.
    pub biases: [Column; JOINT_ROWS],
    /// The entries of `L` below its diagonal, as gains. See [`Self::finish`].
    factors: [Column; 3],
    /// Whether each lane's rows were too unlike for 32 bits, and were replaced by independent ones.
    pub rebased: [bool; WIDTH],
    /// How that was done.
    pub bases: [Basis; WIDTH],
    /// What the problem knows each lane's joint by.
    pub sources: [u32; WIDTH],
}

impl JointBatch {
    /// Factors the rows' compliances as `L D Lᵀ`. The rows' masses become the inverse of `D`.
    #[inline(always)]
    pub fn finish<L: Lanes, const BOTH: bool>(&mut self, lanes: L) {
        let mut matrix = [[lanes.splat(0); JOINT_ROWS]; JOINT_ROWS];
        for (index, entries) in matrix.iter_mut().enumerate() {
            let response = self.sides.response::<L, BOTH>(lanes, &self.directions[index], &self.rows[index].arms);
            for ((entry, row), direction) in entries[..=index].iter_mut().zip(&self.rows).zip(&self.directions) {
                *entry =
                    (response.along(lanes, direction) + response.about::<BOTH>(lanes, &row.arms)).round(TO_COMPLIANCE);
            }
        }
        for pivot in 0..JOINT_ROWS {
            let mass = masses(matrix[pivot][pivot]);
            self.rows[pivot].mass = mass.store();
            for row in pivot + 1..JOINT_ROWS {
                let factor = (mass * matrix[row][pivot]).round(COMPLIANCE_BITS);
                self.factors[row + pivot - 1] = factor.store();
                let pivots = [matrix[0][pivot], matrix[1][pivot], matrix[2][pivot]];
                for (entry, &other) in matrix[row].iter_mut().zip(&pivots).take(row + 1).skip(pivot + 1) {
                    *entry = *entry - (factor * other).round(GAIN_BITS);
                }
            }
        }
    }

    /// Applies the impulses of the last substep again.
    #[inline(always)]
    pub fn warm_start<L: Lanes, const BOTH: bool>(&mut self, lanes: L, bodies: &mut [LaneBody]) {
        let mut push = Push::new(lanes);
        for (row, direction) in self.rows.iter().zip(&self.directions) {
            push.along(lanes, direction, lanes.load(&row.impulse));
            push.about::<BOTH>(lanes, &row.arms, lanes.load(&row.impulse));
        }
        let mut motion = self.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.velocity);
        self.sides.apply::<L, BOTH>(lanes, &push, &mut motion);
        self.sides.scatter::<L, BOTH>(lanes, &motion, bodies);
    }

    /// Stops the joints from opening further and, given a spring, pulls them shut.
    #[inline(always)]
    pub fn solve<L: Lanes, const BOTH: bool>(&mut self, lanes: L, bodies: &mut [LaneBody], spring: Option<&Spring>) {
        let mut motion = self.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.velocity);
        let mut speeds = if spring.is_some() { lanes.load3(&self.biases) } else { [lanes.splat(0); JOINT_ROWS] };
        for ((speed, row), direction) in speeds.iter_mut().zip(&self.rows).zip(&self.directions) {
            let sum = motion.along(lanes, direction) + motion.about::<BOTH>(lanes, &row.arms);
            *speed = *speed + sum.round(COEFFICIENT_BITS) + lanes.load(&row.start);
        }
        let changes = self.impulses_to_stop(lanes, speeds);
        let mut push = Push::new(lanes);
        for ((row, direction), change) in self.rows.iter_mut().zip(&self.directions).zip(changes) {
            let before = lanes.load(&row.impulse);
            let mut impulse = before + change;
            self.sides.watch(lanes, &[impulse]);
            if let Some(spring) = spring {
                impulse = impulse - (lanes.splat(spring.softness) * impulse).round(COEFFICIENT_BITS);
            }
            row.impulse = impulse.store();
            push.along(lanes, direction, impulse - before);
            push.about::<BOTH>(lanes, &row.arms, impulse - before);
        }
        self.sides.apply::<L, BOTH>(lanes, &push, &mut motion);
        self.sides.scatter::<L, BOTH>(lanes, &motion, bodies);
    }

    /// Forward and back substitution.
    #[inline(always)]
    fn impulses_to_stop<L: Lanes>(&mut self, lanes: L, speeds: [Value<L>; JOINT_ROWS]) -> [Value<L>; JOINT_ROWS] {
        let [second_on_first, third_on_first, third_on_second] = lanes.load3(&self.factors);
        let masses = [lanes.load(&self.rows[0].mass), lanes.load(&self.rows[1].mass), lanes.load(&self.rows[2].mass)];
        let second = speeds[1] - (second_on_first * speeds[0]).round_saturating(GAIN_BITS);
        let third = speeds[2] - (third_on_first * speeds[0] + third_on_second * second).round_saturating(GAIN_BITS);
        self.sides.watch(lanes, &[speeds[0], speeds[1], speeds[2], second, third]);
        let third = -(masses[2] * third).round_saturating(GAIN_BITS);
        let second = -(masses[1] * second + third_on_second * third).round_saturating(GAIN_BITS);
        let first = masses[0] * speeds[0] + second_on_first * second + third_on_first * third;
        [-first.round_saturating(GAIN_BITS), second, third]
    }
}
