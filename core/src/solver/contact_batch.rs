//! Eight contacts in lanes, and the passes over them.
//!
//! A contact's rows are solved in turn, but only their speeds see each other, through precomputed couplings. The bodies
//! take the sum once, which rounds less and costs a third as much.

use super::bodies::{LaneBody, Motion, Push, Row, Sides};
use super::contact_points::Aim;
use super::contact_projection::Anchors;
use super::contact_results::Total;
use super::contact_rows::GROUPS;
use super::lanes::{Column, Lanes, Value, WIDTH, spelt_out};
use super::problem::POINTS;
use super::tuning::Tuning;
use super::units::{COEFFICIENT_BITS, COMPLIANCE_BITS, TO_COMPLIANCE, masses};
use crate::support::prefetch;
use bytemuck::Zeroable;

/// Two along the surface, then the twist about the normal.
pub const FRICTION_ROWS: usize = 3;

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
    pub peaks: [Column; POINTS],
}

#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub struct ContactBatch {
    /// The most points of any lane. The rows that a lane lacks have no mass, and so change nothing.
    pub point_count: usize,
    /// Whether any lane bounces. Only then does `bounce` mean anything.
    pub bouncy: bool,
    /// Whether XPBD solves it. Only then does `anchors` mean anything.
    pub anchored: bool,
    /// A bit for each lane whose friction differs by direction. Only for those does `grain_grip` mean anything.
    pub grained_lanes: u32,
    /// A bit for each lane that resists rolling.
    pub rolling_lanes: u32,
    /// A bit for each lane that friction did not hold in the last pass.
    pub slipping_lanes: u32,
    pub sides: Sides,
    pub normal: [Column; 3],
    pub max_push: Column,
    /// How each point's impulse answers that of each other point, as gains. See [`coupling`].
    pub couplings: [[Column; POINTS - 1]; POINTS],
    pub points: [Point; POINTS],
    pub tangents: [[Column; 3]; 2],
    pub friction: [Row; FRICTION_ROWS],
    /// How the second tangent answers the first, and how the twist answers each of them.
    pub friction_couplings: [Column; 3],
    /// A mass that is safe in every direction along the surface, as a gain.
    pub sliding_mass: Column,
    /// The largest friction and the largest twist for a unit load, as gains.
    pub grips: [Column; 2],
    pub total_load: Total,
    pub total_friction: [Total; 2],
    /// What takes the place of the first grip along the first tangent.
    pub grain_grip: Column,
    pub bounce: Bounce,
    /// How many points each lane has.
    pub counts: Column,
    /// How often each lane's normal, tangent and twist rows were halved.
    pub shifts: [Column; GROUPS],
    /// Each lane's [hold](super::grip::FULL_HOLD).
    pub holds: [u8; WIDTH],
    pub anchors: Anchors,
}

/// Where, among a point's couplings, that with another point is kept.
pub const fn coupling(point: usize, other: usize) -> usize {
    if other < point { other } else { other - 1 }
}

impl ContactBatch {
    /// Empties it for contacts of up to `point_count` points. The rows that those lack keep whatever they held, and are
    /// never read: most contacts have one point, so half of a batch then stays out of the cache.
    #[inline]
    pub fn clear(&mut self, point_count: usize, anchored: bool) {
        (self.point_count, self.anchored) = (point_count.min(POINTS), anchored);
        (self.bouncy, self.grained_lanes, self.rolling_lanes) = (false, 0, 0);
        (self.counts, self.holds, self.total_load, self.total_friction) = Zeroable::zeroed();
        self.sides.clear();
    }

    #[inline(always)]
    pub fn prefetch_points(&self) {
        prefetch(&self.sides);
        prefetch(&self.normal);
        prefetch(&self.max_push);
        prefetch(&self.points[..self.point_count]);
        if self.point_count > 1 {
            prefetch(&self.couplings[..self.point_count]);
        }
    }

    #[inline(always)]
    pub fn prefetch_rows(&self) {
        self.prefetch_points();
        prefetch(&self.tangents);
        prefetch(&self.friction[..self.friction_rows()]);
        prefetch(&self.friction_couplings);
        prefetch(&self.grips);
        prefetch(&self.total_load);
        prefetch(&self.total_friction);
    }

    /// Works out the masses and couplings of the rows.
    #[inline(always)]
    pub fn finish<L: Lanes, const BOTH: bool>(&mut self, lanes: L) {
        self.weigh_points::<L, BOTH>(lanes);
        self.weigh_friction::<L, BOTH>(lanes);
        if self.anchored {
            self.start_anchors();
        }
    }

    #[inline(always)]
    fn weigh_points<L: Lanes, const BOTH: bool>(&mut self, lanes: L) {
        for index in 0..self.point_count {
            let response = self.sides.response::<L, BOTH>(lanes, &self.normal, &self.points[index].row.arms);
            let linear = response.along(lanes, &self.normal);
            let own = (linear + response.about::<BOTH>(lanes, &self.points[index].row.arms)).round(TO_COMPLIANCE);
            let mass = masses((lanes.splat(index as i32) - lanes.load(&self.counts)).if_negative(own, lanes.splat(0)));
            self.points[index].row.mass = mass.store();
            for earlier in 0..index {
                let shared =
                    (linear + response.about::<BOTH>(lanes, &self.points[earlier].row.arms)).round(TO_COMPLIANCE);
                for (point, other) in [(index, earlier), (earlier, index)] {
                    let answer = lanes.load(&self.points[point].row.mass) * shared;
                    self.couplings[point][coupling(point, other)] = answer.round(COMPLIANCE_BITS).store();
                }
            }
        }
    }

    #[inline(always)]
    fn weigh_friction<L: Lanes, const BOTH: bool>(&mut self, lanes: L) {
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
                self.friction_couplings[index + earlier - 1] = (mass * shared).round(COMPLIANCE_BITS).store();
            }
        }
        self.sliding_mass = masses(compliances[0][0].max(compliances[1][1]) + compliances[1][0].abs()).store();
    }

    /// A single point cannot resist a twist.
    #[inline(always)]
    pub fn friction_rows(&self) -> usize {
        if self.point_count > 1 { FRICTION_ROWS } else { 2 }
    }

    /// The sum of the points' impulses.
    #[inline(always)]
    pub fn load<L: Lanes>(&self, lanes: L) -> Value<L> {
        let mut load = lanes.splat(0);
        for point in &self.points[..self.point_count] {
            load = load + lanes.load(&point.row.impulse);
        }
        load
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
        spelt_out!(row in [0, 1] => {
            push.along(lanes, &self.tangents[row], lanes.load(&self.friction[row].impulse));
        });
        spelt_out!(row in [0, 1, 2] if row < self.friction_rows() => {
            push.about::<BOTH>(lanes, &self.friction[row].arms, lanes.load(&self.friction[row].impulse));
        });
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
        self.measure_gaps::<L, BOTH>(lanes, &travel, progress);
        self.stop::<L, BOTH>(lanes, bodies, Aim::Hold, tuning);
    }

    #[inline(always)]
    pub fn measure_gaps<L: Lanes, const BOTH: bool>(&mut self, lanes: L, travel: &Motion<L>, progress: i32) {
        let linear = travel.along(lanes, &self.normal);
        for point in &mut self.points[..self.point_count] {
            let coasting = lanes.splat(progress) * lanes.load(&point.row.start);
            let opened = (linear + travel.about::<BOTH>(lanes, &point.row.arms) + coasting).round(COEFFICIENT_BITS);
            point.gap = (lanes.load(&point.start_gap) + opened).store();
        }
    }

    /// Stops closing and slip, which completes a substep's impulses.
    #[inline(always)]
    pub fn stop<L: Lanes, const BOTH: bool>(&mut self, lanes: L, bodies: &mut [LaneBody], aim: Aim, tuning: &Tuning) {
        let mut motion = self.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.velocity);
        let load = self.solve_points::<L, BOTH>(lanes, &mut motion, aim, tuning);
        self.total_load.add(load, tuning);
        self.solve_friction::<L, BOTH, false>(lanes, &mut motion, load, tuning);
        self.sides.scatter::<L, BOTH>(lanes, &motion, bodies);
    }

    /// The pass after the last substep.
    #[inline(always)]
    pub fn rebound<L: Lanes, const BOTH: bool>(&mut self, lanes: L, bodies: &mut [LaneBody], tuning: &Tuning) {
        if self.bouncy {
            let mut motion = self.sides.gather::<L, BOTH>(lanes, bodies, |body| &body.velocity);
            let before = self.load(lanes);
            let after = self.solve_points::<L, BOTH>(lanes, &mut motion, Aim::Bounce, tuning);
            self.total_load.add(after - before, tuning);
            self.sides.scatter::<L, BOTH>(lanes, &motion, bodies);
        }
    }
}
