//! Turns each law into the same few numbers, so that one formula solves them all. See [`passes`](super::passes).

use super::given::{Elasticity, HUGE, JOINT_ROWS, Law};
use super::{JointBatch, LaneRow, term};
use crate::math::narrow::{Fix64, Product, Vec64};
use crate::solver::lanes::{Column, Lanes, Sum, Value, by_side};
use crate::solver::tuning::Tuning;
use crate::solver::units::{BOUND, COEFFICIENT_BITS, COMPLIANCE_BITS, GAIN_BITS, coefficient, doubled};

/// A row pulls as if its error were no more than this, in m, which at 60 ticks a second asks for 700 m/s.
pub const MAX_ERROR: Fix64 = Fix64::from_int(10);
const FIRM: i32 = 1 << COEFFICIENT_BITS;

/// A motor or a spring, which waits for its row's mass.
#[derive(Clone, Copy)]
pub struct DrivenRow {
    pub lane: usize,
    index: usize,
    /// How often its row was halved.
    shift: i8,
    speed: Fix64,
    range: [Fix64; 2],
    /// With its error.
    spring: Option<(Elasticity, Fix64)>,
}

/// Three rows of a lane, whose impulses make a vector of at most some length.
#[derive(Clone, Copy)]
pub struct Bundle {
    pub lane: usize,
    pub last: usize,
    pub length: Fix64,
}

impl DrivenRow {
    /// A spring as the change of speed that it gives.
    #[inline(always)]
    fn felt(&self, Elasticity { stiffness, damping, per_mass }: Elasticity, compliance: Fix64) -> Elasticity {
        let felt = |number: Fix64| match (per_mass, self.shift) {
            (true, _) => Product::from(number),
            (_, ..=0) => Product(number.times(compliance).0 >> (-2 * self.shift)),
            _ => Product(number.times(compliance).0.saturating_mul(1 << (2 * self.shift))),
        };
        Elasticity::fitted([felt(stiffness), felt(damping)], 22, true)
    }
}

/// A spring's firmness, and the speed that it asks for at an error of 1.
///
/// Damping is implicit. Stiffness is explicit, so that a spring loses no energy, up to about 25 substeps a cycle. What
/// is stiffer gets the damping that keeps it stable, and in the end closes as fast as a locked row.
#[inline(always)]
fn spring(Elasticity { stiffness, damping, .. }: Elasticity, tuning: &Tuning) -> (Fix64, Fix64) {
    let excess = stiffness - (Fix64::from_int(tuning.substep_rate().into()) >> 4);
    let added = if excess.is_negative() { Fix64::ZERO } else { excess * tuning.joint.rate.reciprocal() };
    let softness = (Fix64::ONE + damping + added).reciprocal();
    (Fix64::ONE - softness, stiffness * softness)
}

impl JointBatch {
    /// That of locked rows and hard limits, as a coefficient. Softness is there to calm what one pass leaves unsolved,
    /// so loops, which are solved to the end, need only enough to share a load among rows that say the same.
    #[inline(always)]
    fn hard_firmness(&self, tuning: &Tuning) -> i32 {
        FIRM - if self.in_loop { tuning.joint.softness / 32 } else { tuning.joint.softness }
    }

    /// Takes the law of one row of a lane, which was halved `shift` times.
    #[inline(always)]
    pub(super) fn set_law(&mut self, lane: usize, index: usize, law: &Law, shift: i8, tuning: &Tuning) {
        let (row, scale) = (&mut self.rows[index], self.sides.scale(lane));
        let driven = |speed, range, spring| DrivenRow { lane, index, shift, speed, range, spring };
        match *law {
            // Its error is part of its row.
            Law::Locked { .. } => {}
            Law::Stops { gaps } => {
                row.stop_lanes |= 1 << lane;
                for (column, gap) in row.gaps.iter_mut().zip(gaps) {
                    column.0[lane] = scale.aim(
                        Fix64(gap.max(-MAX_ERROR).0.saturating_mul(tuning.substep_rate().into())).min(HUGE),
                        shift,
                    );
                }
                (row.range[0].0[lane], row.range[1].0[lane]) = (-2 * BOUND, 2 * BOUND);
            }
            // Friction asks for no speed, so it need not wait.
            Law::Speed { speed: Fix64::ZERO, range } => {
                (row.firmness.0[lane], row.aims[0].speeds[0].0[lane], row.aims[0].speeds[1].0[lane]) = (FIRM, 0, 0);
                (row.aims[1].speeds[0].0[lane], row.aims[1].speeds[1].0[lane]) = (0, 0);
                for (column, end) in row.range.iter_mut().zip(range) {
                    column.0[lane] = scale.shifted_speed(end, -shift);
                }
            }
            Law::Speed { speed, range } => self.driven.push(driven(speed, range, None)),
            Law::Spring { error, speed, elasticity, range } => {
                row.spring_lanes |= 1 << lane;
                self.driven.push(driven(speed, range, Some((elasticity, error))));
            }
        }
    }

    /// Sets what follows from the rows' errors and masses, apart from motors and springs.
    #[inline(always)]
    pub(super) fn set_laws<L: Lanes, const FORM: u8>(&mut self, lanes: L, tuning: &Tuning) {
        let (count, [fewest_locked, most_locked]) = self.counts::<FORM>();
        let (mut peak, hard) = (lanes.load(&self.peak), lanes.splat(self.hard_firmness(tuning)));
        let mut biases = [lanes.splat(0); JOINT_ROWS];
        for (index, row) in self.rows[..count].iter_mut().enumerate() {
            peak = peak.max(lanes.load(&row.start).abs());
            if index >= fewest_locked {
                row.follow_mass(lanes);
            }
            if index >= fewest_locked && row.stop_lanes != 0 {
                peak = peak.max(row.aim_between_stops(hard, tuning));
            }
            if index < most_locked {
                let (bias, mut taken) = (lanes.load(&row.bias), Sum::zero(lanes));
                for (term, &earlier) in self.terms[term(index, 0)..].iter().zip(&biases[..index]) {
                    taken = taken + lanes.load(&term.factor) * earlier;
                }
                biases[index] = (bias + taken.round_saturating(GAIN_BITS)) & lanes.load(&row.locked);
                peak = peak.max(bias.abs()).max(biases[index].abs());
                row.aim_if_locked((hard * biases[index]).round(COEFFICIENT_BITS), hard, index < fewest_locked);
            }
        }
        self.peak = peak.store();
    }

    /// Sets the motors and the springs whose rows are new.
    #[inline]
    pub fn set_driven_laws(&mut self, tuning: &Tuning) {
        for driven @ DrivenRow { lane, index, shift, .. } in self.driven.drain(..) {
            let (row, scale) = (&mut self.rows[index], self.sides.scale(lane));
            // Where locked rows leave this one nothing to move, rounding can take it under zero.
            let compliance = self.terms[term(index, index)].compliance.0[lane].max(0);
            let compliance = Fix64(i64::from(compliance) << (32 - COMPLIANCE_BITS));
            let (mut aim, mut firmness) = (doubled(driven.speed, -shift), Fix64::ONE);
            if let Some((elasticity, error)) = driven.spring {
                let rate;
                (firmness, rate) = spring(driven.felt(elasticity, compliance), tuning);
                aim = (aim.times(firmness) - doubled(error, -shift).times(rate)).round_within(HUGE);
                row.spring_closing.0[lane] = coefficient(rate * tuning.tick * tuning.substep_share);
            }
            let range = driven.range.map(|end| doubled(end, shift));
            row.firmness.0[lane] = coefficient(firmness);
            for (end, &limit) in range.iter().enumerate() {
                (row.aims[0].speeds[end].0[lane], row.aims[1].speeds[end].0[lane]) =
                    (scale.aim(aim, 0), scale.aim(aim, 0));
                row.range[end].0[lane] = if row.aims[0].mass.0[lane] == 0 { 0 } else { scale.speed(limit, 0) };
            }
            // An aim need not fit the lanes if the range ends first.
            let reach = range[0].abs().max(range[1].abs()).times(compliance).round_within(HUGE);
            self.peak.0[lane] = self.peak.0[lane].max(scale.speed(aim.abs().min(reach), 0));
        }
    }

    /// Shortens the bundles that end at a row.
    #[inline]
    pub(super) fn shorten_bundles(&self, last: usize, impulses: &mut [Column; 3]) {
        for &Bundle { lane, length, .. } in self.bundles.iter().filter(|bundle| bundle.last == last) {
            let (scale, shifts) = (self.sides.scale(lane), &self.shifts[lane][last - 2..=last]);
            let part = |axis: usize| doubled(scale.decode(impulses[axis].0[lane]), -shifts[axis]).within(HUGE >> 1);
            let square = Vec64::from_fn(part).length_squared();
            if square > length.squared() {
                let share = length.fraction_of(square.sqrt());
                for column in impulses.iter_mut() {
                    column.0[lane] = (Fix64(column.0[lane].into()) * share).0 as i32;
                }
            }
        }
    }
}

impl LaneRow {
    /// A bounded row without a mass gives no impulse. A spring has none after the bodies move, since that pass would
    /// take back what it gave.
    #[inline(always)]
    fn follow_mass<L: Lanes>(&mut self, lanes: L) {
        let mass = lanes.load(&self.aims[0].mass);
        self.aims[1].mass = (mass & lanes.mask(!self.spring_lanes)).store();
        self.range = by_side!(|end| (lanes.load(&self.range[end]) & (-mass).sign_mask()).store());
    }

    /// A gap may close within the next substep. An error is pushed back as softly as a locked row's. Returns the speed
    /// that this asks for.
    #[inline(always)]
    fn aim_between_stops<L: Lanes>(&mut self, hard: Value<L>, tuning: &Tuning) -> Value<L> {
        let (lanes, zero) = (hard.0, hard.0.splat(0));
        let (is_own, [low, high]) = (lanes.mask(self.stop_lanes), by_side!(|end| lanes.load(&self.gaps[end])));
        let closing = (hard * lanes.splat(tuning.joint.closing)).round(COEFFICIENT_BITS);
        let (relaxed, push) =
            ([-low.max(zero), high.max(zero)], (closing * low.if_negative(-low, high)).round(COEFFICIENT_BITS));
        let speeds = [
            low.if_negative(push, high.if_negative(relaxed[0].min(push), relaxed[0])),
            low.if_negative(relaxed[1].max(push), high.if_negative(push, relaxed[1])),
        ];
        (low | high).if_negative(hard, lanes.splat(FIRM)).store_where(is_own, &mut self.firmness);
        for end in 0..2 {
            speeds[end].store_where(is_own, &mut self.aims[0].speeds[end]);
            relaxed[end].store_where(is_own, &mut self.aims[1].speeds[end]);
        }
        let has_mass = (-lanes.load(&self.aims[0].mass)).sign_mask();
        speeds[0].max(-speeds[1]).min(lanes.splat(2 * BOUND)) & is_own & has_mass
    }

    /// A row that is locked in every lane is read only for its firmness and its first aim.
    #[inline(always)]
    fn aim_if_locked<L: Lanes>(&mut self, aim: Value<L>, hard: Value<L>, is_locked_in_all: bool) {
        if is_locked_in_all {
            (self.firmness, self.aims[0].speeds[0]) = (hard.store(), aim.store());
            return;
        }
        let (locked, most) = (aim.0.load(&self.locked), aim.0.splat(2 * BOUND));
        hard.store_where(locked, &mut self.firmness);
        for (end, limit) in [(0, -most), (1, most)] {
            aim.store_where(locked, &mut self.aims[0].speeds[end]);
            limit.store_where(locked, &mut self.range[end]);
        }
    }
}
