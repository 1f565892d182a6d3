//! Lets each lane have a unit of its own, so that 32 bits serve a marble and a ship side by side.
//!
//! A group of numbers is held as *fractions* of a power of two, whose *exponent* is kept beside them.

use super::{Lanes, Value, Vector, by_axis};
use crate::math::narrow::{Fix64, Vec64, shift_rounded};

/// The bits after the point of a fraction. That leaves room for sums of up to 4.
pub const FRACTION_BITS: u32 = 29;
pub const ONE: i32 = 1 << FRACTION_BITS;

/// The power of two above a group of numbers.
#[derive(Clone, Copy)]
pub struct Magnitude {
    leading_zeros: u32,
}

impl Magnitude {
    /// For a size that is not negative, and under 2^30.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn above(size: Fix64) -> Self {
        Self { leading_zeros: (size.0 | 1).leading_zeros() }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn of(Vec64([x, y, z]): Vec64) -> Self {
        Self::above(Fix64(x.abs().0 | y.abs().0 | z.abs().0))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn exponent(self) -> i32 {
        32 - self.leading_zeros as i32
    }

    /// A number of the group, as a fraction.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn fraction(self, number: Fix64) -> i32 {
        shift_rounded(number.0 << (self.leading_zeros - 2), 62 - FRACTION_BITS) as i32
    }
}

/// Multiplies each lane by a power of two of its own, to the nearest.
#[derive(Clone, Copy)]
pub struct Shift<L: Lanes> {
    left: Value<L>,
    right: Value<L>,
    half: Value<L>,
}

impl<L: Lanes> Shift<L> {
    /// A larger exponent would leave nothing to tell a saturated value by.
    const MOST_LEFT: i32 = 29;

    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn by(exponent: Value<L>) -> Self {
        let (lanes, zero) = (exponent.0, exponent.0.splat(0));
        let right = (-exponent).max(zero).min(lanes.splat(31));
        let half = lanes.splat(1 << 30) >> (lanes.splat(31) - right);
        Self { left: exponent.max(zero).min(lanes.splat(Self::MOST_LEFT)), right, half }
    }

    /// For a value under 2^30 whose result fits.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn apply(&self, value: Value<L>) -> Value<L> {
        ((value << self.left) + self.half) >> self.right
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn apply3(&self, vector: &Vector<L>) -> Vector<L> {
        by_axis!(|axis| self.apply(vector[axis]))
    }

    /// For any value. A result that does not fit ends up between 2^29 and 2^30.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn saturate(&self, value: Value<L>) -> Value<L> {
        self.apply(value.within(value.0.splat((1 << 30) - 1) >> self.left))
    }

    /// For any value, and a limit of up to 2^29.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn within(&self, value: Value<L>, limit: i32) -> Value<L> {
        self.saturate(value).within(value.0.splat(limit))
    }
}
