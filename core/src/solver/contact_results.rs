//! Adds up what a batch of contacts did in a step, and turns its lanes back into impulses.

use super::bodies::Row;
use super::contact_batch::ContactBatch;
use super::grip::FULL_HOLD;
use super::impulses::{MAX_EXPONENT, MAX_TOTAL_EXPONENT, SHORT_BITS};
use super::lanes::{Column, Lanes, ONE, Shift, Value, Vector, WIDTH, by_axis, by_side};
use super::problem::POINTS;
use super::tuning::Tuning;
use super::units::{COEFFICIENT_BITS, VALUE_BITS};
use bytemuck::Zeroable;

/// Each lane's sum of an impulse over the substeps. Its lowest [`Tuning::total_shift`] bits are added up by themselves.
#[derive(Clone, Copy, Zeroable)]
pub struct Total {
    high: Column,
    low: Column,
}

impl Total {
    #[inline(always)]
    pub fn add<L: Lanes>(&mut self, mut impulse: Value<L>, tuning: &Tuning) {
        let (lanes, shift) = (impulse.0, tuning.total_shift);
        if shift > 0 {
            self.low = (lanes.load(&self.low) + (impulse & lanes.splat((1 << shift) - 1))).store();
            impulse = impulse >> lanes.splat(shift as i32);
        }
        self.high = (lanes.load(&self.high) + impulse).store();
    }

    /// Without those bits, to the nearest.
    #[inline(always)]
    fn shortened<L: Lanes>(&self, lanes: L, &Tuning { total_shift: shift, .. }: &Tuning) -> Value<L> {
        lanes.load(&self.high) + ((lanes.load(&self.low) + lanes.splat(1 << shift >> 1)) >> lanes.splat(shift as i32))
    }
}

/// Numbers that share an exponent in each lane, as [`Impulses`](super::Impulses) keeps them.
pub struct Packed<Mantissas> {
    pub mantissas: Mantissas,
    pub exponents: Column,
}

impl ContactBatch {
    /// What turns a row's impulse into the [`Fix64`](crate::math::narrow::Fix64) that is carried, if it was not halved.
    /// That is for a substep of the world's, so an island can change its own.
    #[inline(always)]
    pub fn impulse_exponent<L: Lanes>(&self, lanes: L, tuning: &Tuning) -> Value<L> {
        lanes.load(&self.sides.scales) + lanes.splat(32 - VALUE_BITS + tuning.doublings as i32)
    }

    /// Each lane's impulses in the last substep, without those against rolling. XPBD repeats none, and keeps the errors
    /// of its anchors in the place of friction.
    #[inline(always)]
    pub fn carried<L: Lanes>(&self, lanes: L, tuning: &Tuning) -> Packed<[Column; WIDTH]> {
        let (whole, shifts, zero) = (self.impulse_exponent(lanes, tuning), lanes.load3(&self.shifts), lanes.splat(0));
        let exponent = (whole - shifts[0].min(shifts[1])).max(zero).min(lanes.splat(MAX_EXPONENT as i32));
        let fits = by_axis!(|group| Shift::by(whole - shifts[group] - exponent));
        let kept = by_axis!(|row| lanes.load(if self.anchored {
            &self.anchors.errors[row]
        } else {
            &self.friction[row].impulse
        }));
        let mut fields = [zero; WIDTH];
        for (load, point) in fields.iter_mut().zip(&self.points[..self.point_count]) {
            *load = fits[0].within(lanes.load(&point.row.impulse), ONE);
        }
        let friction = self.along_tangents(by_side!(|row| fits[1].within(kept[row], ONE)));
        fields[POINTS..POINTS + 3].copy_from_slice(&friction);
        fields[POINTS + 3] =
            (lanes.splat(1) - lanes.load(&self.counts)).if_negative(fits[2].within(kept[2], ONE), zero);
        Packed { mantissas: lanes.store_across(fields), exponents: exponent.store() }
    }

    /// The load and the friction over the whole step.
    #[inline(always)]
    pub fn totals<L: Lanes>(&self, lanes: L, tuning: &Tuning) -> Packed<[Column; 4]> {
        let shifts = lanes.load3(&self.shifts);
        let least = shifts[0].min(shifts[1]);
        let load = self.total_load.shortened(lanes, tuning) >> (shifts[0] - least);
        let [x, y, z] = self
            .along_tangents(by_side!(|row| self.total_friction[row].shortened(lanes, tuning) >> (shifts[1] - least)));
        let unit = lanes.load(&self.sides.scales) + lanes.splat(32 - VALUE_BITS + tuning.total_shift as i32) - least;
        let excess = (load.abs() | x.abs() | y.abs() | z.abs()).bit_length() - lanes.splat(SHORT_BITS as i32);
        let dropped = excess.max(-unit).max(lanes.splat(0));
        let (fit, exponents) = (Shift::by(-dropped), (unit + dropped).min(lanes.splat(MAX_TOTAL_EXPONENT as i32)));
        let mantissas = [fit.apply(load).store(), fit.apply(x).store(), fit.apply(y).store(), fit.apply(z).store()];
        Packed { mantissas, exponents: exponents.store() }
    }

    /// What is left of a lane's hold.
    #[inline(always)]
    pub fn hold(&self, lane: usize) -> u8 {
        if self.has_stopped(lane) { FULL_HOLD } else { self.holds[lane].saturating_sub(1) }
    }

    /// Whether a lane sticks, or its slip has passed through zero: friction then points the way that it first slid.
    #[inline(always)]
    fn has_stopped(&self, lane: usize) -> bool {
        let work = |row: &Row| i128::from(i64::from(row.start.0[lane]) * i64::from(row.impulse.0[lane]));
        (self.slipping_lanes >> lane & 1 == 0) | (self.friction.iter().map(work).sum::<i128>() > 0)
    }

    /// The friction on the contact's second body, in the world's axes.
    #[inline(always)]
    fn along_tangents<L: Lanes>(&self, impulses: [Value<L>; 2]) -> Vector<L> {
        let lanes = impulses[0].0;
        let (shift, swapped) = (lanes.load(&self.shifts[1]), lanes.load(&self.sides.swapped));
        by_axis!(|axis| {
            let parts = by_side!(|row| (lanes.load(&self.tangents[row][axis]) << shift) * impulses[row]);
            (parts[0] + parts[1]).round(COEFFICIENT_BITS).negated_where(swapped)
        })
    }
}
