//! Scalar arithmetic that is exact or correctly rounded.

use super::Fix128;
use super::operators::{checked_negation, checked_operator};
use super::product_sum::ProductSum;
use super::u256::U256;

impl Fix128 {
    /// The exact sum, or `None` on overflow.
    #[inline]
    pub const fn checked_add(self, other: Self) -> Option<Self> {
        Self::from_checked_bits(self.to_bits().checked_add(other.to_bits()))
    }

    /// The exact difference, or `None` on overflow.
    #[inline]
    pub const fn checked_sub(self, other: Self) -> Option<Self> {
        Self::from_checked_bits(self.to_bits().checked_sub(other.to_bits()))
    }

    /// The negation, or `None` for [`Self::MIN`].
    #[inline]
    pub const fn checked_neg(self) -> Option<Self> {
        Self::from_checked_bits(self.to_bits().checked_neg())
    }

    /// The nearest product, ties away from zero, or `None` on overflow.
    #[inline]
    pub const fn checked_mul(self, other: Self) -> Option<Self> {
        let product = U256::product(self.magnitude(), other.magnitude());
        if product.high >> 64 != 0 {
            return None;
        }
        let magnitude = product.bits_from(64).saturating_add(product.low >> 63 & 1);
        Self::from_magnitude(self.is_negative() != other.is_negative(), magnitude)
    }

    /// The nearest quotient, ties away from zero, or `None` on overflow or division by zero.
    pub fn checked_div(self, divisor: Self) -> Option<Self> {
        let magnitude = U256::shifted(self.magnitude(), 64).div_nearest(divisor.magnitude())?;
        Self::from_magnitude(self.is_negative() != divisor.is_negative(), magnitude)
    }

    /// The exact remainder, which has the sign of `self`, or `None` on division by zero.
    pub fn checked_rem(self, divisor: Self) -> Option<Self> {
        Self::from_magnitude(self.is_negative(), self.magnitude().checked_rem(divisor.magnitude())?)
    }

    /// The sum, clamped to [`Self::MIN`] and [`Self::MAX`].
    #[inline]
    pub const fn saturating_add(self, other: Self) -> Self {
        Self::from_bits(self.to_bits().saturating_add(other.to_bits()))
    }

    /// The difference, clamped to [`Self::MIN`] and [`Self::MAX`].
    #[inline]
    pub const fn saturating_sub(self, other: Self) -> Self {
        Self::from_bits(self.to_bits().saturating_sub(other.to_bits()))
    }

    /// The nearest product, clamped to [`Self::MIN`] and [`Self::MAX`].
    #[inline]
    pub const fn saturating_mul(self, other: Self) -> Self {
        match self.checked_mul(other) {
            Some(product) => product,
            None if self.is_negative() == other.is_negative() => Self::MAX,
            None => Self::MIN,
        }
    }

    /// The absolute value. Panics for [`Self::MIN`].
    #[inline]
    #[track_caller]
    pub const fn abs(self) -> Self {
        self.checked_abs().expect("Fix128 absolute value overflowed")
    }

    /// The absolute value, or `None` for [`Self::MIN`].
    #[inline]
    pub const fn checked_abs(self) -> Option<Self> {
        Self::from_magnitude(false, self.magnitude())
    }

    /// −1, 0 or 1, as the value is negative, zero or positive.
    #[inline]
    pub const fn signum(self) -> Self {
        Self::from_int(self.to_bits().signum() as i64)
    }

    /// Rounds down to an integer.
    #[inline]
    pub const fn floor(self) -> Self {
        Self::from_int(self.hi)
    }

    /// Rounds up to an integer. Panics on overflow.
    #[inline]
    #[track_caller]
    pub const fn ceil(self) -> Self {
        self.checked_ceil().expect("Fix128 ceiling overflowed")
    }

    /// [`Self::ceil`], or `None` on overflow.
    #[inline]
    pub const fn checked_ceil(self) -> Option<Self> {
        self.floor().checked_add(Self::from_int((self.lo != 0) as i64))
    }

    /// Rounds to the nearest integer, ties away from zero. Panics on overflow.
    #[inline]
    #[track_caller]
    pub const fn round(self) -> Self {
        self.checked_round().expect("Fix128 rounding overflowed")
    }

    /// [`Self::round`], or `None` on overflow.
    #[inline]
    pub const fn checked_round(self) -> Option<Self> {
        Self::from_magnitude(self.is_negative(), (self.magnitude() + (1 << 63)) >> 64 << 64)
    }

    /// Rounds towards zero to an integer.
    #[inline]
    pub const fn trunc(self) -> Self {
        Self::from_int(self.hi + (self.is_negative() && self.lo != 0) as i64)
    }

    /// `self - self.trunc()`, which has the sign of `self`.
    #[inline]
    pub const fn fract(self) -> Self {
        Self::from_bits(self.to_bits() - self.trunc().to_bits())
    }

    /// `self + (other - self) · fraction`, within 0.5 ulp. `fraction` is not clamped. Panics if the result overflows.
    #[track_caller]
    pub fn lerp(self, other: Self, fraction: Self) -> Self {
        self.checked_lerp(other, fraction).expect("Fix128 interpolation overflowed")
    }

    /// [`Self::lerp`], or `None` if the result overflows.
    pub fn checked_lerp(self, other: Self, fraction: Self) -> Option<Self> {
        ProductSum::of(self, Self::ONE).plus(other, fraction).minus(self, fraction).round()
    }

    /// The square root, within 0.5 ulp. Panics for a negative value.
    #[track_caller]
    pub fn sqrt(self) -> Self {
        self.checked_sqrt().expect("Fix128 square root of a negative number")
    }

    /// [`Self::sqrt`], or `None` for a negative value.
    pub fn checked_sqrt(self) -> Option<Self> {
        let bits = u128::try_from(self.to_bits()).ok()?;
        Self::from_magnitude(false, U256::shifted(bits, 64).sqrt_nearest())
    }

    #[inline]
    const fn from_checked_bits(bits: Option<i128>) -> Option<Self> {
        match bits {
            Some(bits) => Some(Self::from_bits(bits)),
            None => None,
        }
    }
}

checked_operator!(Fix128, Fix128, Add::add, AddAssign::add_assign, checked_add, "Fix128 addition overflowed");
checked_operator!(Fix128, Fix128, Sub::sub, SubAssign::sub_assign, checked_sub, "Fix128 subtraction overflowed");
checked_operator!(Fix128, Fix128, Mul::mul, MulAssign::mul_assign, checked_mul, "Fix128 multiplication overflowed");
checked_operator!(Fix128, Fix128, Div::div, DivAssign::div_assign, checked_div, "Fix128 division by zero or overflow");
checked_operator!(Fix128, Fix128, Rem::rem, RemAssign::rem_assign, checked_rem, "Fix128 remainder by zero");
checked_negation!(Fix128, "Fix128 negation overflowed");

impl core::iter::Sum for Fix128 {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, |total, term| total + term)
    }
}

impl<'a> core::iter::Sum<&'a Fix128> for Fix128 {
    fn sum<I: Iterator<Item = &'a Self>>(terms: I) -> Self {
        terms.copied().sum()
    }
}
