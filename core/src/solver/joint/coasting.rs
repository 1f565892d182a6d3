//! Lets a joint keep its rows while its bodies have hardly turned. Its errors then follow from its rows' speeds.
//!
//! Rows that lag take a little energy, so only joints that have friction or a muscle anyway ask for this.

use super::JointBatch;
use super::given::JOINT_ROWS;
use crate::math::narrow::{Fix64, Vec64};
use crate::solver::bodies::LaneBody;
use crate::solver::lanes::{Column, Lanes};
use crate::solver::problem::{Deflection, Inertial};
use crate::solver::tuning::Tuning;
use crate::solver::units::{COEFFICIENT_BITS, Scale, coefficient};

/// How far a body may turn before its joint's rows are rebuilt, as a taxicab length in radians. An anchor 20 cm from its
/// centre then strays by under 0.4 mm.
const LEEWAY: Fix64 = Fix64::ratio(1, 16);

impl JointBatch {
    /// Lets a lane coast. Its bodies are in the joint's order.
    #[inline(always)]
    pub(super) fn allow_coasting(&mut self, lane: usize, bodies: [&Inertial; 2], tuning: &Tuning) {
        self.may_coast |= 1 << lane;
        for (side, body) in self.in_lane_order(lane, bodies).into_iter().enumerate() {
            let left = LEEWAY - body.spin.taxicab_length() * tuning.tick;
            let per_speed = (body.largest_inverse_radius() * tuning.tick).max(Fix64::ONE >> 16);
            let speed = left.max(Fix64::ZERO) * per_speed.reciprocal();
            self.calm_travels[side].0[lane] = Scale(self.sides.scales[lane]).speed(speed, 0);
        }
    }

    /// Whether a lane's rows surely still serve. It reads nothing from outside the lanes, which is what takes time.
    #[inline(always)]
    pub fn is_calm(&self, lane: usize, bodies: &[LaneBody]) -> bool {
        let is_calm = |side: usize| {
            let turn = &bodies[self.sides.bodies[side][lane] as usize].travel.0[3..6];
            turn.iter().map(|&part| i64::from(part).abs()).sum::<i64>() < self.calm_travels[side].0[lane].into()
        };
        is_calm(0) && is_calm(1)
    }

    /// Whether a lane's rows must be rebuilt, `elapsed` seconds into the step. If so, they count as built from then on.
    #[inline(always)]
    pub fn takes_new_rows(
        &mut self,
        lane: usize,
        bodies: [&Inertial; 2],
        deflections: &[Deflection; 2],
        elapsed: Fix64,
    ) -> bool {
        if self.may_coast >> lane & 1 == 0 {
            return true;
        }
        let turn = |side: usize| -> Vec64 { bodies[side].spin * elapsed + deflections[side].turn };
        let (turns, built) = ([turn(0), turn(1)], &mut self.built_turns[lane]);
        let is_stale = (turns[0] - built[0]).taxicab_length().max((turns[1] - built[1]).taxicab_length()) > LEEWAY;
        if is_stale {
            (*built, self.calm_travels[0].0[lane]) = (turns, 0);
        }
        is_stale
    }

    /// Moves every row's error on by the substep that the bodies have just taken.
    #[inline(always)]
    pub fn coast<L: Lanes, const BOTH: bool>(&mut self, lanes: L, bodies: &[LaneBody], tuning: &Tuning) {
        let motion = self.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.velocity);
        let (substep, mut speeds) = (tuning.tick * tuning.substep_share, [Column::default(); JOINT_ROWS]);
        let closing = lanes.splat(coefficient(tuning.joint.rate * substep, 0));
        for (row, slot) in self.rows.iter_mut().zip(&mut speeds) {
            let speed = motion.along_row::<BOTH>(lanes, &row.jacobian).round(COEFFICIENT_BITS) + lanes.load(&row.start);
            let change = lanes.load(&row.locked).if_negative((closing * speed).round(COEFFICIENT_BITS), lanes.splat(0));
            (row.bias, *slot) = ((lanes.load(&row.bias) - change).store(), speed.store());
        }
        for row in &mut self.bounded {
            row.moved += Scale(self.sides.scales[row.lane]).decode(speeds[row.index].0[row.lane], 0) * substep;
        }
    }
}
