//! Turns each law into the same few numbers, so that one formula solves them all. See [`passes`](super::passes).

use super::basis::doubled;
use super::given::{Elasticity, HUGE, JOINT_ROWS, Law};
use super::{JointBatch, term};
use crate::math::narrow::{Fix64, Product, Vec64};
use crate::solver::lanes::{Column, Lanes, Value};
use crate::solver::tuning::Tuning;
use crate::solver::units::{BOUND, COEFFICIENT_BITS, COMPLIANCE_BITS, GAIN_BITS, Scale, coefficient};

/// A row pulls as if its error were no more than this, in m, which at 60 ticks a second asks for 700 m/s.
pub const MAX_ERROR: Fix64 = Fix64::from_int(10);
/// The lanes hold an aim of up to two to this power times what they hold of other speeds.
const AIM_BITS: u32 = 3;

/// A limit or a motor, which waits for its row's mass.
#[derive(Clone, Copy)]
pub struct BoundedRow {
    pub lane: usize,
    pub index: usize,
    pub law: Law,
    /// How often its row was halved.
    pub shift: i8,
    /// How far the lane's row has grown since the law was given.
    pub moved: Fix64,
    /// What that was when its terms were last set.
    pub noted: Fix64,
}

/// Three rows of a lane, whose impulses make a vector of at most some length.
#[derive(Clone, Copy)]
pub struct Bundle {
    pub lane: usize,
    pub last: usize,
    pub length: Fix64,
}

/// What a [`LaneRow`](super::LaneRow) keeps of a law, in m/s.
struct Terms {
    firmness: Fix64,
    speeds: [Fix64; 2],
    /// Those after the bodies moved. A spring has none, since that pass would take back what it gave.
    relaxed_speeds: Option<[Fix64; 2]>,
    range: [Fix64; 2],
}

impl BoundedRow {
    /// Whether its terms still serve. Those of stops do, while it has gone little of the way to either.
    #[inline(always)]
    fn is_current(&self) -> bool {
        match self.law {
            Law::Stops { gaps } => {
                let nearest =
                    (doubled(gaps[0], -self.shift) + self.noted).min(doubled(gaps[1], -self.shift) - self.noted);
                (self.moved - self.noted).abs() < nearest >> 4
            }
            _ => false,
        }
    }

    /// `compliance` is that of the lane's row, and `hard` is the firmness of a locked one.
    #[inline(always)]
    fn terms(&self, compliance: Fix64, hard: Fix64, tuning: &Tuning) -> Terms {
        let along = |speed: Fix64| doubled(speed, -self.shift);
        let impulses = |[least, most]: [Fix64; 2]| [doubled(least, self.shift), doubled(most, self.shift)];
        match self.law {
            Law::Locked { error } => stops([along(error), -along(error)], hard, tuning),
            Law::Stops { gaps } => stops([along(gaps[0]) + self.moved, along(gaps[1]) - self.moved], hard, tuning),
            Law::Speed { speed, range } => {
                let speeds = [along(speed); 2];
                Terms { firmness: Fix64::ONE, speeds, relaxed_speeds: Some(speeds), range: impulses(range) }
            }
            Law::Spring { error, speed, elasticity, range } => {
                let (firmness, rate) = spring(self.felt(elasticity, compliance), tuning);
                let aim = (along(speed).times(firmness) - (along(error) + self.moved).times(rate)).round_within(HUGE);
                Terms { firmness, speeds: [aim; 2], relaxed_speeds: None, range: impulses(range) }
            }
        }
    }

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

/// A gap may close within the next substep. An error is pushed back as softly as a locked row's.
#[inline(always)]
fn stops(gaps: [Fix64; 2], hard: Fix64, tuning: &Tuning) -> Terms {
    let closing = |gap: Fix64| Fix64(gap.0.max(0).saturating_mul(tuning.substep_rate().into())).min(HUGE);
    let relaxed = [-closing(gaps[0]), closing(gaps[1])];
    let mut terms =
        Terms { firmness: Fix64::ONE, speeds: relaxed, relaxed_speeds: Some(relaxed), range: [-HUGE, HUGE] };
    if let Some(side) = gaps.iter().position(|gap| gap.is_negative()) {
        terms.firmness = hard;
        terms.speeds[side] = (gaps[side].max(-MAX_ERROR) * tuning.joint.rate * terms.firmness).negated_if(side == 0);
        terms.speeds = if side == 0 {
            [terms.speeds[0], terms.speeds[0].max(terms.speeds[1])]
        } else {
            [terms.speeds[0].min(terms.speeds[1]), terms.speeds[1]]
        };
    }
    terms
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
        (1 << COEFFICIENT_BITS) - if self.in_loop { tuning.joint.softness / 32 } else { tuning.joint.softness }
    }

    #[inline(always)]
    pub fn set_locked_laws<L: Lanes>(&mut self, lanes: L, tuning: &Tuning) {
        let (zero, mut peak) = (lanes.splat(0), lanes.load(&self.peak));
        let firmness = lanes.splat(self.hard_firmness(tuning));
        let mut biases = [zero; JOINT_ROWS];
        for (index, row) in self.rows.iter_mut().enumerate() {
            let (locked, bias) = (lanes.load(&row.locked), lanes.load(&row.bias));
            let mut sum = lanes.splat(1 << GAIN_BITS) * bias;
            for (term, &earlier) in self.terms[term(index, 0)..].iter().zip(&biases[..index.min(self.locked_counts[1])])
            {
                sum = sum + lanes.load(&term.factor) * earlier;
            }
            biases[index] = locked.if_negative(sum.round_saturating(GAIN_BITS), zero);
            peak = peak.max(bias.abs()).max(biases[index].abs()).max(lanes.load(&row.start).abs());
            let (aim, [before, after]) = ((firmness * biases[index]).round(COEFFICIENT_BITS), &mut row.aims);
            let (mass, most) = (lanes.load(&before.mass), lanes.splat(2 * BOUND));
            let ([slowest, fastest], [least_impulse, most_impulse]) = (&mut before.speeds, &mut row.range);
            set_where(locked, &mut row.firmness, firmness);
            set_where(locked, slowest, aim);
            set_where(locked, fastest, aim);
            set_where(locked, &mut after.mass, mass);
            set_where(locked, least_impulse, -most);
            set_where(locked, most_impulse, most);
        }
        self.peak = peak.store();
    }

    /// `built` has a bit for each lane whose rows are new. The others have coasted.
    pub fn set_bounded_laws(&mut self, built: u32, tuning: &Tuning) {
        let hard = Fix64(i64::from(self.hard_firmness(tuning)) << (32 - COEFFICIENT_BITS));
        for bounded in &mut self.bounded {
            let BoundedRow { lane, index, .. } = *bounded;
            let (row, scale) = (&mut self.rows[index], Scale(self.sides.scales[lane]));
            if built >> lane & 1 == 0 && bounded.is_current() {
                continue;
            }
            bounded.noted = bounded.moved;
            let mass = row.aims[0].mass.0[lane];
            // Where locked rows leave this one nothing to move, rounding can take it under zero.
            let compliance = self.terms[term(index, index)].compliance.0[lane].max(0);
            let compliance = Fix64(i64::from(compliance) << (32 - COMPLIANCE_BITS));
            let terms = bounded.terms(compliance, hard, tuning);
            row.firmness.0[lane] = coefficient(terms.firmness, 0);
            for side in 0..2 {
                row.aims[0].speeds[side].0[lane] = aim(terms.speeds[side], scale);
                row.aims[1].speeds[side].0[lane] = aim(terms.relaxed_speeds.unwrap_or_default()[side], scale);
                row.range[side].0[lane] = if mass == 0 { 0 } else { scale.speed(terms.range[side], 0) };
            }
            row.aims[1].mass.0[lane] = if terms.relaxed_speeds.is_some() { mass } else { 0 };
            // An aim need not fit the lanes if it only allows a speed, or if the range ends first.
            let reach = terms.range[0].abs().max(terms.range[1].abs()).times(compliance).round_within(HUGE);
            let demand = terms.speeds[0].max(-terms.speeds[1]).min(reach);
            self.peak.0[lane] = self.peak.0[lane].max(scale.speed(demand, 0));
        }
        // A speed has no error to follow.
        self.bounded.retain(|row| self.may_coast >> row.lane & 1 != 0 && !matches!(row.law, Law::Speed { .. }));
    }

    /// Shortens the bundles that end at a row.
    #[inline]
    pub(super) fn shorten_bundles(&self, last: usize, impulses: &mut [Column; 3]) {
        for &Bundle { lane, length, .. } in self.bundles.iter().filter(|bundle| bundle.last == last) {
            let (scale, shifts) = (Scale(self.sides.scales[lane]), &self.shifts[lane][last - 2..=last]);
            let part = |axis: usize| doubled(scale.decode(impulses[axis].0[lane], 0), -shifts[axis]).within(HUGE >> 1);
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

/// Writes the lanes in which `mask` is negative.
#[inline(always)]
fn set_where<L: Lanes>(mask: Value<L>, column: &mut Column, value: Value<L>) {
    *column = mask.if_negative(value, mask.0.load(column)).store();
}

/// A speed that a row aims at. Far past the bound it is capped, where it can no longer be told from no aim.
#[inline(always)]
fn aim(speed: Fix64, scale: Scale) -> i32 {
    match scale.speed(speed, 0) {
        near if near.abs() < 2 * BOUND => near,
        _ => scale.speed(speed, AIM_BITS) << AIM_BITS,
    }
}
