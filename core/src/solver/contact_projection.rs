//! XPBD's pass over the places of a batch of contacts: out of their overlap, and back to where they stuck.
//!
//! One pass leaves each contact of a stack a little slip. If that were forgotten, the stack would creep down the
//! slightest slope. So a contact that sticks keeps an *anchor*, from step to step, and its error is its way from there.

use super::bodies::{LaneBody, Motion};
use super::contact_batch::{ContactBatch, FRICTION_ROWS};
use super::contact_points::Aim;
use super::lanes::{Column, Lanes, Value, each_lane};
use super::problem::POINTS;
use super::tuning::Tuning;
use super::units::{BOUND, COEFFICIENT_BITS, GAIN_BITS, coefficient};
use crate::math::narrow::Fix64;
use bytemuck::Zeroable;

/// Where each row of friction stuck.
#[derive(Clone, Copy, Zeroable)]
pub struct Anchors {
    /// How far it had slid in this step, over the length of a tick, when it was last measured.
    slid: [Column; FRICTION_ROWS],
    /// How far it is from its anchor, over the length of a substep.
    pub errors: [Column; FRICTION_ROWS],
}

/// The share of a contact's last load that is added to its fastest push.
///
/// XPBD carries a load by pushing, so under a fixed limit a heavy body would sink through a light one. But a greater push
/// makes a greater load, and with the whole of it a landing would squeeze the light body out.
pub const PUSH_FOR_LOAD: Fix64 = Fix64::ratio(3, 4);

/// Leaves most of any overlap that a contact's load does not explain for later steps.
///
/// A load `λ` sinks a point by about `λ h`, and that overlap is what carries it. The rest comes from a spawn, or from a
/// manifold that missed a part of a curve. Lifting a body out of that at once would keep a cylinder rocking on its rim.
#[inline]
pub fn ease_overlaps(separations: &mut [Fix64; POINTS], load: Fix64, tuning: &Tuning) {
    let sunk = load * tuning.tick * tuning.substep_share;
    for separation in separations.iter_mut().filter(|separation| **separation < -sunk) {
        *separation = ((*separation + sunk) >> 2) - sunk;
    }
}

impl ContactBatch {
    /// Takes what the lanes carried over as the errors of their anchors.
    pub fn start_anchors(&mut self) {
        self.anchors = Anchors { slid: Zeroable::zeroed(), errors: self.friction.map(|row| row.impulse) };
    }

    /// The pass before the bodies move.
    #[inline(always)]
    pub fn project<L: Lanes, const BOTH: bool>(&mut self, lanes: L, bodies: &mut [LaneBody], tuning: &Tuning) {
        self.points[..self.point_count].iter_mut().for_each(|point| point.row.impulse = Column::default());
        self.friction.iter_mut().for_each(|row| row.impulse = Column::default());
        let mut motion = self.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.velocity);
        let load = self.solve_points::<L, BOTH>(lanes, &mut motion, Aim::Project, tuning);
        self.solve_friction::<L, BOTH, true>(lanes, &mut motion, load, tuning);
        self.sides.scatter::<L, BOTH>(lanes, &motion, bodies);
        if self.slipping_lanes != 0 {
            self.drag_anchors::<L, BOTH>(lanes, &motion, tuning);
        }
    }

    /// The pass after the bodies have moved through `progress` of the tick, a coefficient.
    #[inline(always)]
    pub fn solve_velocities<L: Lanes, const BOTH: bool>(
        &mut self,
        lanes: L,
        bodies: &mut [LaneBody],
        tuning: &Tuning,
        progress: i32,
    ) {
        let travel = self.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.travel);
        self.measure_gaps::<L, BOTH>(lanes, &travel, progress);
        self.measure_anchors::<L, BOTH>(lanes, &travel, tuning, progress);
        self.stop::<L, BOTH>(lanes, bodies, Aim::Stop, tuning);
    }

    /// How far a row of friction slides, over the length of a tick, in `share` of that tick.
    #[inline(always)]
    fn slide<L: Lanes, const BOTH: bool>(&self, lanes: L, index: usize, motion: &Motion<L>, share: i32) -> Value<L> {
        let row = &self.friction[index];
        let turning = motion.about::<BOTH>(lanes, &row.arms) + lanes.splat(share) * lanes.load(&row.start);
        match self.tangents.get(index) {
            Some(tangent) => (turning + motion.along(lanes, tangent)).round(COEFFICIENT_BITS),
            None => turning.round(COEFFICIENT_BITS),
        }
    }

    /// Moves the anchor of each contact that slipped to where its friction has left it.
    #[inline(always)]
    fn drag_anchors<L: Lanes, const BOTH: bool>(&mut self, lanes: L, motion: &Motion<L>, tuning: &Tuning) {
        let mut slipped = Column::default();
        each_lane(self.slipping_lanes).for_each(|lane| slipped.0[lane] = -1);
        let (slipped, share) = (lanes.load(&slipped), lanes.splat(coefficient(tuning.substep_share)));
        for index in 0..self.friction_rows() {
            let speed = self.slide::<L, BOTH>(lanes, index, motion, 1 << COEFFICIENT_BITS);
            let (slid, error) = (lanes.load(&self.anchors.slid[index]), lanes.load(&self.anchors.errors[index]));
            self.anchors.slid[index] =
                slipped.if_negative(slid + (share * speed).round(COEFFICIENT_BITS), slid).store();
            self.anchors.errors[index] = slipped.if_negative(lanes.splat(0), error).store();
        }
    }

    /// A contact without a load has no anchor.
    #[inline(always)]
    fn measure_anchors<L: Lanes, const BOTH: bool>(
        &mut self,
        lanes: L,
        travel: &Motion<L>,
        tuning: &Tuning,
        progress: i32,
    ) {
        let (substeps, load) = (lanes.splat((tuning.substeps << GAIN_BITS) as i32), self.load(lanes));
        for index in 0..self.friction_rows() {
            let slid = self.slide::<L, BOTH>(lanes, index, travel, progress);
            let further = (substeps * (slid - lanes.load(&self.anchors.slid[index]))).round_saturating(GAIN_BITS);
            let error = (lanes.load(&self.anchors.errors[index]) + further).within(lanes.splat(BOUND - 1));
            self.anchors.slid[index] = slid.store();
            self.anchors.errors[index] = (-load).if_negative(error, lanes.splat(0)).store();
        }
    }
}
