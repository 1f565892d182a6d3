//! The scalar type: its layout, constants and conversions to and from integers.

use bytemuck::{Pod, Zeroable};

/// A signed Q64.64 fixed-point number: `hi + lo / 2⁶⁴`.
///
/// It spans about ±9.2e18 in steps of about 5.4e-20, one *ulp*. Sums are exact. Products and quotients round to
/// nearest, ties away from zero, so `(-a) * b == -(a * b)`. Operators panic on overflow and on division by zero in
/// every build profile.
// The derived order is the numeric one because `hi` comes first.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
pub struct Fix128 {
    /// The value rounded down to an integer.
    pub hi: i64,
    /// What the value has above `hi`, in units of 2⁻⁶⁴.
    pub lo: u64,
}

impl Fix128 {
    /// 0.
    pub const ZERO: Self = Self::from_int(0);
    /// 1.
    pub const ONE: Self = Self::from_int(1);
    /// ½.
    pub const HALF: Self = Self::from_raw(0, 1 << 63);
    /// 2.
    pub const TWO: Self = Self::from_int(2);
    /// The least value, −2⁶³.
    pub const MIN: Self = Self::from_bits(i128::MIN);
    /// The greatest value, 2⁶³ − 2⁻⁶⁴.
    pub const MAX: Self = Self::from_bits(i128::MAX);
    /// The step between neighbouring values, 2⁻⁶⁴: one ulp.
    pub const EPSILON: Self = Self::from_bits(1);
    /// The value nearest to π.
    pub const PI: Self = Self::from_raw(3, 0x243f_6a88_85a3_08d3);
    /// The value nearest to 2π.
    pub const TAU: Self = Self::from_raw(6, 0x487e_d511_0b46_11a6);
    /// The value nearest to π/2.
    pub const FRAC_PI_2: Self = Self::from_raw(1, 0x921f_b544_42d1_846a);
    /// The value nearest to Euler's number.
    pub const E: Self = Self::from_raw(2, 0xb7e1_5162_8aed_2a6b);
    /// The value nearest to the natural logarithm of 2.
    pub const LN_2: Self = Self::from_raw(0, 0xb172_17f7_d1cf_79ac);

    /// The value `bits / 2⁶⁴`.
    #[inline]
    pub const fn from_bits(bits: i128) -> Self {
        Self { hi: (bits >> 64) as i64, lo: bits as u64 }
    }

    /// The value times 2⁶⁴.
    #[inline]
    pub const fn to_bits(self) -> i128 {
        (self.hi as i128) << 64 | self.lo as i128
    }

    /// The value `hi + lo / 2⁶⁴`.
    #[inline]
    pub const fn from_raw(hi: i64, lo: u64) -> Self {
        Self { hi, lo }
    }

    /// The integer, exactly.
    #[inline]
    pub const fn from_int(value: i64) -> Self {
        Self { hi: value, lo: 0 }
    }

    /// The greatest integer that is not above the value.
    #[inline]
    pub const fn to_int(self) -> i64 {
        self.hi
    }

    /// The value nearest to `numerator / denominator`. Panics where [`Self::checked_from_ratio`] is `None`.
    #[track_caller]
    pub const fn from_ratio(numerator: i64, denominator: i64) -> Self {
        Self::checked_from_ratio(numerator, denominator).expect("Fix128 ratio has a zero denominator or overflowed")
    }

    /// [`Self::from_ratio`], or `None` for a zero denominator and for `i64::MIN / -1`.
    pub const fn checked_from_ratio(numerator: i64, denominator: i64) -> Option<Self> {
        if denominator == 0 {
            return None;
        }
        let dividend = (numerator.unsigned_abs() as u128) << 64;
        let divisor = denominator.unsigned_abs() as u128;
        Self::from_magnitude((numerator < 0) != (denominator < 0), (dividend + divisor / 2) / divisor)
    }

    /// Whether the value is below zero.
    #[inline]
    pub const fn is_negative(self) -> bool {
        self.hi < 0
    }

    /// The absolute value in ulp, which fits even for [`Self::MIN`].
    #[inline]
    pub(super) const fn magnitude(self) -> u128 {
        self.to_bits().unsigned_abs()
    }

    /// The value with this sign and this magnitude in ulp, if it fits.
    #[inline]
    pub(super) const fn from_magnitude(negative: bool, magnitude: u128) -> Option<Self> {
        if magnitude > i128::MAX as u128 + negative as u128 {
            return None;
        }
        Some(Self::from_bits(if negative { magnitude.wrapping_neg() } else { magnitude } as i128))
    }
}

impl From<i32> for Fix128 {
    #[inline]
    fn from(value: i32) -> Self {
        Self::from_int(value.into())
    }
}

impl From<u32> for Fix128 {
    #[inline]
    fn from(value: u32) -> Self {
        Self::from_int(value.into())
    }
}

impl From<i64> for Fix128 {
    #[inline]
    fn from(value: i64) -> Self {
        Self::from_int(value)
    }
}
