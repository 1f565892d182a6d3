//! Lets a joint keep its rows while its bodies have hardly turned. Its errors then follow from its rows' speeds.
//!
//! Rows that lag take a little energy, so only joints that have friction or a muscle anyway ask for this.

use super::JointBatch;
use super::form::{BALLS, GENERAL};
use crate::solver::bodies::LaneBody;
use crate::solver::lanes::{Lanes, ONE, by_axis, by_side, taxicab_length};
use crate::solver::tuning::Tuning;
use crate::solver::units::{COEFFICIENT_BITS, FAR_SPEED};

/// Half of how far a body may turn before its joint's rows are rebuilt, as a taxicab length. At 1/16 radian, an anchor
/// 20 cm from its centre strays by under 0.4 mm.
const HALF_LEEWAY: i32 = ONE / 32;

impl JointBatch {
    /// Follows the bodies through a substep that ends at `progress` of the tick, a coefficient. Returns a bit for each
    /// lane whose rows must be rebuilt.
    #[inline(always)]
    pub fn find_stale<L: Lanes, const FORM: u8>(
        &mut self,
        lanes: L,
        bodies: &[LaneBody],
        progress: i32,
        tuning: &Tuning,
    ) -> u32 {
        if FORM == GENERAL && self.pinned_lanes == 0 {
            return self.lanes_in_use();
        }
        let travel = self.sides.gather::<L, true>(lanes, bodies, |body| &body.travel);
        self.follow_bodies(lanes, &travel, progress, tuning);
        if FORM == BALLS {
            return self.lanes_in_use();
        }
        let turned = by_side!(|side| {
            let side = &self.pins.sides[side];
            taxicab_length(
                &by_axis!(|axis| lanes.load(&side.half_turn[axis]) - lanes.load(&side.built_half_turn[axis])),
            )
        });
        let has_turned = ((lanes.splat(HALF_LEEWAY) - turned[0].max(turned[1])) | turned[0] | turned[1]).signs();
        let calm = self.coasting_lanes & self.pinned_lanes & !has_turned;
        if calm != 0 {
            self.coast::<L, FORM>(lanes, bodies, tuning);
        }
        self.lanes_in_use() & !calm
    }

    /// Moves every row's error on by the substep that the bodies have just taken.
    #[inline(always)]
    fn coast<L: Lanes, const FORM: u8>(&mut self, lanes: L, bodies: &[LaneBody], tuning: &Tuning) {
        let motion = self.sides.gather::<L, true>(lanes, bodies, |body| &body.velocity);
        let (closing, far) = (lanes.splat(tuning.joint.closing), lanes.splat(FAR_SPEED));
        for (index, row) in self.rows.iter_mut().enumerate() {
            if index >= self.locked_counts[1] && row.stop_lanes | row.spring_lanes == 0 {
                continue;
            }
            let speed = row.speed::<L, FORM>(lanes, index, &motion).round(COEFFICIENT_BITS) + lanes.load(&row.start);
            if index < self.locked_counts[1] {
                let change = (closing * speed).round(COEFFICIENT_BITS) & lanes.load(&row.locked);
                row.bias = (lanes.load(&row.bias) - change).store();
            }
            if row.stop_lanes != 0 {
                for (gap, change) in row.gaps.iter_mut().zip([speed, -speed]) {
                    // A gap that was capped is too wide to tell.
                    (lanes.load(gap) + change).within(far).store_where(lanes.load(gap) - far, gap);
                }
            }
            if row.spring_lanes != 0 {
                let change = (lanes.load(&row.spring_closing) * speed).round(COEFFICIENT_BITS);
                row.aims[0].speeds =
                    by_side!(|end| (lanes.load(&row.aims[0].speeds[end]) - change).within(far).store());
            }
        }
    }
}
