//! The number that vehicles are solved in.
//!
//! Masses, levers and tunings are each the user's own, and no limits on them singly could bound all their products.
//! So this arithmetic stops at the ends of its range. A vehicle that gets there is absurd, but is so on every machine.

use crate::math::Fix128;
use crate::math::narrow::{Fix64, Product};
use bytemuck::{Pod, Zeroable};
use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

/// A Q32.32 number that saturates.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct Bounded(Fix64);

impl Bounded {
    pub const ZERO: Self = Self(Fix64::ZERO);
    pub const HALF: Self = Self::ratio(1, 2);
    pub const ONE: Self = Self(Fix64::ONE);
    pub const TWO: Self = Self::ratio(2, 1);
    pub const MAX: Self = Self(Fix64::MAX);

    pub const fn ratio(numerator: i64, denominator: i64) -> Self {
        Self(Fix64::ratio(numerator, denominator))
    }

    pub fn widen(self) -> Fix128 {
        self.0.widen()
    }

    #[inline]
    pub fn abs(self) -> Self {
        self.max(-self)
    }

    /// The nearest value from `low` to `high`. If they cross, it is `high`.
    #[inline]
    pub fn between(self, low: Self, high: Self) -> Self {
        self.max(low).min(high)
    }

    #[inline]
    pub fn within(self, limit: Self) -> Self {
        self.between(-limit, limit)
    }

    /// The length of a vector in a plane. Its sides stop at 2^28, which keeps their squares in the range of the root.
    pub fn hypot(self, other: Self) -> Self {
        let [first, second] = [self, other].map(|side| side.within(Self::ratio(1 << 28, 1)).0.squared());
        Self((first + second).sqrt())
    }

    /// The length of the other side of a right triangle with a hypotenuse of 1.
    pub fn complement(self) -> Self {
        Self((Product::from(Fix64::ONE) - self.within(Self::ONE).0.squared()).sqrt())
    }
}

impl From<Fix128> for Bounded {
    #[inline]
    fn from(value: Fix128) -> Self {
        Self(Product(value.to_bits()).round_within(Fix64::MAX))
    }
}

impl From<Fix64> for Bounded {
    #[inline]
    fn from(value: Fix64) -> Self {
        Self(value)
    }
}

impl Add for Bounded {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Bounded {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Bounded {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(Fix64(self.0.0.saturating_sub(other.0.0)))
    }
}

impl Neg for Bounded {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Mul for Bounded {
    type Output = Self;
    #[inline]
    fn mul(self, other: Self) -> Self {
        Self(self.0.times(other.0).round_within(Fix64::MAX))
    }
}

/// It rounds towards zero. Over zero, zero gives zero, and all else an end of the range.
impl Div for Bounded {
    type Output = Self;
    #[inline]
    fn div(self, divisor: Self) -> Self {
        let (dividend, most) = (Product::from(self.0).0, i128::from(i64::MAX));
        let quotient = dividend.checked_div(divisor.0.0.into()).unwrap_or(dividend.signum() * most);
        Self(Fix64(quotient.clamp(-most, most) as i64))
    }
}

impl core::iter::Sum for Bounded {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}
