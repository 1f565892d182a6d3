//! Eight joints in lanes, and the passes over them. A joint's rows are independent, so one pass solves them exactly.

use super::bodies::{LaneBody, Push, Row, Sides};
use super::joint_rows::Basis;
use super::lanes::{Column, Lanes, WIDTH};
use super::problem::JOINT_ROWS;
use super::tuning::Spring;
use super::units::{COEFFICIENT_BITS, GAIN_BITS};
use bytemuck::Zeroable;

#[derive(Clone, Copy, Zeroable)]
pub struct JointBatch {
    pub sides: Sides,
    pub directions: [[Column; 3]; JOINT_ROWS],
    pub rows: [Row; JOINT_ROWS],
    /// The speed at which each row's error should shrink.
    pub biases: [Column; JOINT_ROWS],
    /// How each lane's rows were made independent.
    pub bases: [Basis; WIDTH],
    /// What the problem knows each lane's joint by.
    pub sources: [u32; WIDTH],
}

impl JointBatch {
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
        let mut push = Push::new(lanes);
        for ((row, direction), bias) in self.rows.iter_mut().zip(&self.directions).zip(&self.biases) {
            let sum = motion.along(lanes, direction) + motion.about::<BOTH>(lanes, &row.arms);
            let mut speed = sum.round(COEFFICIENT_BITS) + lanes.load(&row.start);
            if spring.is_some() {
                speed = speed + lanes.load(bias);
            }
            let before = lanes.load(&row.impulse);
            let mut impulse = before - (lanes.load(&row.mass) * speed).round_saturating(GAIN_BITS);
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
}
