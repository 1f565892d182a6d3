//! How numbers are held in 32-bit lanes, and why none of their sums can wrap unnoticed.
//!
//! A *value* is a speed, or an impulse over a reduced mass, in the unit of its island's [`Scale`]. Every value that is
//! kept must stay within [`BOUND`], and a sum has room for 32 times that. The parts of a row each have a taxicab length
//! of at most 4, so the largest sums are a row's speed (23 bounds) and the impulses of a contact's seven
//! rows (28 bounds). A value that leaves its bound is recorded, and its island is solved again at a coarser scale.
//!
//! A joint has up to twelve rows, so the sizes of its impulses must also add up to no more than 3 bounds. A body then
//! takes changes of under 24.
//!
//! The three rows against rolling are applied by themselves, and no arm of theirs is longer than 1. Their speeds stay
//! under 5 bounds, and a body that takes their changes under 7. A surface's velocity is part of a row's starting
//! speed, which is watched. Limits of friction are capped at 2 bounds, whatever the coefficient. Totals over the
//! substeps keep so many low bits apart as leave room for seven loads of 4 bounds.

use super::joint::HUGE;
use super::lanes::{Lanes, Value, rough_reciprocal};
use crate::math::narrow::{Fix64, shift_rounded};

const BOUND_BITS: u32 = 26;
pub const BOUND: i32 = 1 << BOUND_BITS;
/// Far past the bound, where a speed that a row aims at can no longer be told from no aim.
pub const FAR_SPEED: i32 = 1 << 30;
/// The fraction bits of a *coefficient*: a direction, a lever or a share, at most 4.
pub const COEFFICIENT_BITS: u32 = 27;
/// The fraction bits of a *gain*: a mass, a rate or a friction, up to 8,192.
pub const GAIN_BITS: u32 = 18;
/// The fraction bits of the product of two rows, up to 17.
pub const COMPLIANCE_BITS: u32 = 24;
/// Turns the product of two coefficients into a compliance.
pub const TO_COMPLIANCE: u32 = 2 * COEFFICIENT_BITS - COMPLIANCE_BITS;
/// The parts of a row have a taxicab length of at most two to this power.
pub const ROW_LIMIT_BITS: u32 = 2;
/// The fraction bits of a value at the finest scale.
pub const VALUE_BITS: i32 = 24;

/// A number times two to a power, up to [`HUGE`].
#[inline(always)]
pub fn doubled(number: Fix64, times: i8) -> Fix64 {
    match times {
        0 => number,
        ..0 => number >> times.unsigned_abs().min(62).into(),
        _ => Fix64(number.0.saturating_mul(1 << times.min(62))).within(HUGE),
    }
}

#[inline(always)]
pub fn coefficient(number: Fix64) -> i32 {
    shift_rounded(number.0, 32 - COEFFICIENT_BITS) as i32
}

/// A gain, which must not be negative. One that is too large is capped.
#[inline(always)]
pub fn gain(number: Fix64) -> i32 {
    shift_rounded(number.0, 32 - GAIN_BITS).min(i32::MAX.into()) as i32
}

/// An island's unit of speed: 2^-24 m/s at scale 0, where values reach 4 m/s, and twice that for each scale above.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale(pub u8);

impl Scale {
    /// Values reach 4,000 km/s.
    const COARSEST: Self = Self(20);
    /// Marks an island that no scale could hold. Its constraints are ignored for one step.
    pub const ABANDONED: Self = Self(21);

    /// The finest scale whose values reach four times `speed`.
    #[inline(always)]
    pub fn for_speed(speed: Fix64) -> Self {
        Self(32u32.saturating_sub(speed.0.leading_zeros()) as u8).min(Self::COARSEST)
    }

    /// The scale to try when this one was too fine.
    pub fn coarser(self) -> Self {
        if self >= Self::COARSEST { Self::ABANDONED } else { Self(self.0 + 3).min(Self::COARSEST) }
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        32 - VALUE_BITS as u32 + u32::from(self.0)
    }

    /// A speed along a row that was halved `shift` times. Past twice the bound it is capped.
    #[inline(always)]
    pub fn speed(self, speed: Fix64, shift: u32) -> i32 {
        let doubled = speed.0 >> (self.bits() + shift - 1);
        ((doubled + 1) >> 1).clamp((-2 * BOUND).into(), (2 * BOUND).into()) as i32
    }

    /// As [`Self::speed`], for a number that is halved `shift` times or, if that is negative, doubled.
    #[inline(always)]
    pub fn shifted_speed(self, speed: Fix64, shift: i8) -> i32 {
        self.aim(speed, shift).clamp(-2 * BOUND, 2 * BOUND)
    }

    /// Undoes that, up to [`HUGE`].
    #[inline(always)]
    pub fn decode_shifted(self, value: i32, shift: i8) -> Fix64 {
        match self.bits() as i32 + i32::from(shift) {
            bits @ 0..30 => Fix64(i64::from(value) << bits),
            bits => doubled(Fix64(value.into()), bits as i8),
        }
    }

    /// A speed that a row aims at, shifted so, up to [`FAR_SPEED`].
    #[inline(always)]
    pub fn aim(self, speed: Fix64, shift: i8) -> i32 {
        let value = match self.bits() as i32 + i32::from(shift) {
            bits @ 1..64 => ((speed.0 >> (bits - 1)) + 1) >> 1,
            bits => doubled(speed, -bits as i8).0,
        };
        value.clamp((-FAR_SPEED).into(), FAR_SPEED.into()) as i32
    }

    /// A value in m/s.
    #[inline(always)]
    pub fn decode(self, value: i32) -> Fix64 {
        Fix64(i64::from(value) << self.bits())
    }
}

/// Folds a value into a record of excursions. See [`has_escaped`].
#[inline(always)]
pub fn watch(record: &mut i32, value: i32) -> i32 {
    *record |= value.wrapping_add(BOUND);
    value
}

/// Whether any value that was folded into a record, by adding [`BOUND`] and joining the bits, was out of bounds.
#[inline(always)]
pub fn has_escaped(record: i32) -> bool {
    record >> (BOUND_BITS + 1) != 0
}

/// A speed of under 128 m/s, at each lane's scale.
#[inline(always)]
pub fn speed_in_lanes<L: Lanes>(speed: Fix64, scales: Value<L>) -> Value<L> {
    scales.0.splat((speed.0 >> (32 - VALUE_BITS)) as i32) >> scales
}

/// One over each lane, from compliances to gains of up to 4,096. A row that nothing can move gets no mass.
#[inline(always)]
pub fn masses<L: Lanes>(compliances: Value<L>) -> Value<L> {
    /// The bit length of a compliance whose mass has all the bits of its reciprocal.
    const SHORTEST: i32 = (COMPLIANCE_BITS + GAIN_BITS - 29) as i32;
    let lanes = compliances.0;
    let (length, inverse) = rough_reciprocal(compliances.max(lanes.splat(1 << (SHORTEST - 1))));
    let excess = length - lanes.splat(SHORTEST);
    let mass = (inverse + (lanes.splat(1) << excess >> lanes.splat(1))) >> excess;
    mass & (lanes.splat(4) - compliances.max(lanes.splat(0))).sign_mask()
}
