//! The Q32.32 number, and its unrounded product.

use crate::math::Fix128;
use bytemuck::{Pod, Zeroable};
use core::ops::{Add, AddAssign, Mul, Neg, Shr, Sub, SubAssign};

/// `value / 2^bits`, to the nearest whole number.
#[inline(always)]
pub const fn shift_rounded(value: i64, bits: u32) -> i64 {
    (value + ((1 << bits) >> 1)) >> bits
}

/// A Q32.32 number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct Fix64(pub i64);

/// A sum of products of [`Fix64`], exact, in Q64.64.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Product(pub i128);

impl Fix64 {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(1 << 32);
    pub const MIN: Self = Self(-i64::MAX);
    pub const MAX: Self = Self(i64::MAX);

    pub const fn from_int(value: i64) -> Self {
        Self(value << 32)
    }

    pub const fn ratio(numerator: i64, denominator: i64) -> Self {
        Self(((numerator << 32) + denominator / 2) / denominator)
    }

    /// The nearest value to one that is known to fit.
    #[inline(always)]
    pub fn narrow(value: Fix128) -> Self {
        Product(value.to_bits()).round()
    }

    #[inline(always)]
    pub fn widen(self) -> Fix128 {
        Fix128::from_bits(i128::from(self.0) << 32)
    }

    #[inline(always)]
    pub fn times(self, other: Self) -> Product {
        Product(i128::from(self.0) * i128::from(other.0))
    }

    #[inline(always)]
    pub fn squared(self) -> Product {
        self.times(self)
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// The nearest value between `-limit` and `limit`.
    #[inline(always)]
    pub fn within(self, limit: Self) -> Self {
        self.max(-limit).min(limit)
    }

    #[inline(always)]
    pub fn negated_if(self, condition: bool) -> Self {
        if condition { -self } else { self }
    }

    #[inline(always)]
    pub fn is_negative(self) -> bool {
        self.0 < 0
    }

    #[inline(always)]
    pub fn saturating_add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    /// `1 / self`, for a value above 2^-31.
    #[inline(always)]
    pub fn reciprocal(self) -> Self {
        debug_assert!(self.0 > 2);
        Self(((u64::MAX - self.0 as u64 / 2) / self.0 as u64) as i64 + 1)
    }

    /// `self / whole`, clamped to between 0 and 1, to 31 bits. It needs only a 64-bit division.
    #[inline(always)]
    pub fn fraction_of(self, whole: Self) -> Self {
        let (part, whole) = if whole.0 < 0 { (-self.0, -whole.0) } else { (self.0, whole.0) };
        if part <= 0 {
            return Self::ZERO;
        }
        if part >= whole {
            return Self::ONE;
        }
        let excess = 32u32.saturating_sub(whole.leading_zeros());
        Self(((((part >> excess) as u64) << 32) / (whole >> excess) as u64) as i64)
    }
}

impl Product {
    pub const ZERO: Self = Self(0);

    /// The nearest [`Fix64`] to a sum that is known to fit.
    #[inline(always)]
    pub fn round(self) -> Fix64 {
        let rounded = (self.0 + (1 << 31)) >> 32;
        debug_assert!(i64::try_from(rounded).is_ok(), "a product left Q32.32");
        Fix64(rounded as i64)
    }

    /// The nearest [`Fix64`] between `-limit` and `limit`.
    #[inline(always)]
    pub fn round_within(self, limit: Fix64) -> Fix64 {
        match i64::try_from((self.0 >> 32) + (self.0 >> 31 & 1)) {
            Ok(rounded) => Fix64(rounded).within(limit),
            Err(_) => limit.negated_if(self.0 < 0),
        }
    }

    /// `self / whole` for a `whole` that is not negative, as [`Fix64::fraction_of`].
    #[inline(always)]
    pub fn fraction_of(self, whole: Self) -> Fix64 {
        let excess = 66u32.saturating_sub(whole.0.leading_zeros());
        Fix64((self.0.max(0).min(whole.0) >> excess) as i64).fraction_of(Fix64((whole.0 >> excess) as i64))
    }
}

impl From<Fix64> for Product {
    #[inline(always)]
    fn from(value: Fix64) -> Self {
        Self(i128::from(value.0) << 32)
    }
}

macro_rules! additive {
    ($($number:ty),*) => {$(
        impl Add for $number {
            type Output = Self;
            #[inline(always)]
            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl Sub for $number {
            type Output = Self;
            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }

        impl Neg for $number {
            type Output = Self;
            #[inline(always)]
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }

        impl AddAssign for $number {
            #[inline(always)]
            fn add_assign(&mut self, other: Self) {
                self.0 += other.0;
            }
        }

        impl SubAssign for $number {
            #[inline(always)]
            fn sub_assign(&mut self, other: Self) {
                self.0 -= other.0;
            }
        }
    )*};
}
additive!(Fix64, Product);

impl Mul for Fix64 {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.times(other).round()
    }
}

/// Divides by a power of two, to the nearest.
impl Shr<u32> for Fix64 {
    type Output = Self;
    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(shift_rounded(self.0, bits))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fractions_and_reciprocals_match_exact_ratios() {
        for (part, whole) in [(1, 3), (-2, -7), (9_999, 10_000), (1, 1_000_000)] {
            let fraction = Fix64::from_int(part).fraction_of(Fix64::from_int(whole));
            assert!((fraction - Fix64::ratio(part.abs(), whole.abs())).abs().0 <= 3);
        }
        assert_eq!(Fix64::ONE.fraction_of(Fix64::ZERO), Fix64::ONE);
        assert_eq!(Fix64::ONE.fraction_of(-Fix64::ONE), Fix64::ZERO);
        assert_eq!(Fix64::from_int(4).reciprocal(), Fix64::ratio(1, 4));
        assert_eq!(Fix64::from_int(3).reciprocal(), Fix64::ratio(1, 3));
    }

    #[test]
    fn a_huge_product_clamps_with_its_sign() {
        assert_eq!(Fix64::MAX.times(Fix64::MIN).round_within(Fix64::ONE), -Fix64::ONE);
    }
}
