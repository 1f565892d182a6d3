//! How numbers are held in 32-bit lanes, and why none of their sums can wrap unnoticed.
//!
//! A *value* is a speed, or an impulse over a reduced mass, in the unit of its island's [`Scale`]. Every value that is
//! kept must stay within [`BOUND`], and a sum has room for 32 times that. The parts of a row each have a taxicab length
//! of at most [`ROW_LIMIT`], so the largest sums are a row's speed (23 bounds) and the impulses of a contact's seven
//! rows (28 bounds). A value that leaves its bound is recorded, and its island is solved again at a coarser scale.
//!
//! A joint has up to twelve rows, so the sizes of its impulses must also add up to no more than 3 bounds. A body then
//! takes changes of under 24.
//!
//! The three rows against rolling are applied by themselves, and no arm of theirs is longer than 1. Their speeds stay
//! under 5 bounds, and a body that takes their changes under 7. A surface's velocity is part of a row's starting
//! speed, which is watched. Limits of friction are capped at 2 bounds, whatever the coefficient. Totals over the
//! substeps are summed in 64 bits, where 64 substeps and the bounce need 39.

use super::lanes::{Lanes, Value};
use crate::math::narrow::{Fix64, shift_rounded};

const BOUND_BITS: u32 = 26;
pub const BOUND: i32 = 1 << BOUND_BITS;
/// The fraction bits of a *coefficient*: a direction, a lever or a share, at most 4.
pub const COEFFICIENT_BITS: u32 = 27;
/// The fraction bits of a *gain*: a mass, a rate or a friction, up to 8,192.
pub const GAIN_BITS: u32 = 18;
/// The fraction bits of the product of two rows, up to 17.
pub const COMPLIANCE_BITS: u32 = 24;
/// Turns the product of two coefficients into a compliance.
pub const TO_COMPLIANCE: u32 = 2 * COEFFICIENT_BITS - COMPLIANCE_BITS;
const ROW_LIMIT: Fix64 = Fix64::from_int(4);

/// How many times a row of this taxicab length must be halved to fit [`ROW_LIMIT`].
#[inline(always)]
pub fn row_shift(length: Fix64) -> u32 {
    (ROW_LIMIT.0 - 1).leading_zeros().saturating_sub(length.0.leading_zeros())
}

/// A coefficient, halved `shift` times.
#[inline(always)]
pub fn coefficient(number: Fix64, shift: u32) -> i32 {
    shift_rounded(number.0, 32 - COEFFICIENT_BITS + shift) as i32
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
        8 + u32::from(self.0)
    }

    /// A speed along a row that was halved `shift` times. Past twice the bound it is capped.
    #[inline(always)]
    pub fn speed(self, speed: Fix64, shift: u32) -> i32 {
        let doubled = speed.0 >> (self.bits() + shift - 1);
        ((doubled + 1) >> 1).clamp((-2 * BOUND).into(), (2 * BOUND).into()) as i32
    }

    /// An impulse along a row that was halved `shift` times. Past twice the bound it is capped.
    #[inline(always)]
    pub fn impulse(self, impulse: Fix64, shift: u32) -> i32 {
        self.speed(Fix64(impulse.0.saturating_mul(1 << shift)), 0)
    }

    /// A body's speed, or an impulse along a row that was halved `shift` times, in m/s.
    #[inline(always)]
    pub fn decode(self, value: i32, shift: u32) -> Fix64 {
        Fix64(i64::from(value) << self.bits()) >> shift
    }

    /// A sum of values, in m/s, up to `limit`.
    #[inline(always)]
    pub fn decode_total(self, total: i64, limit: Fix64) -> Fix64 {
        let limit = limit.0 >> self.bits();
        Fix64(total.max(-limit).min(limit) << self.bits())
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

/// One over each lane, from compliances to gains. A row that nothing can move gets no mass.
#[inline(always)]
pub fn masses<L: Lanes>(compliances: Value<L>) -> Value<L> {
    let mut column = compliances.store();
    for slot in &mut column.0 {
        *slot = match *slot {
            ..=4 => 0,
            compliance => ((1u64 << (COMPLIANCE_BITS + GAIN_BITS)) / compliance as u64).min(i32::MAX as u64) as i32,
        };
    }
    compliances.0.load(&column)
}
