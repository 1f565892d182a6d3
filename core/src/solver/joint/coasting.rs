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
    /// Whether a lane's rows must be rebuilt, `elapsed` seconds into the step. If so, they count as built from then on.
    #[inline(always)]
    pub fn takes_new_rows(&mut self, lane: usize, bodies: [&Inertial; 2], deflections: &[Deflection; 2], elapsed: Fix64) -> bool {
        if self.may_coast >> lane & 1 == 0 {
            return true;
        }
        let turn = |side: usize| -> Vec64 { bodies[side].spin * elapsed + deflections[side].turn };
        let (turns, built) = ([turn(0), turn(1)], &mut self.built_turns[lane]);
        let is_stale = (turns[0] - built[0]).taxicab_length().max((turns[1] - built[1]).taxicab_length()) > LEEWAY;
        if is_stale {
            *built = turns;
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
