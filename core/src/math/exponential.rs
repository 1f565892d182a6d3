//! Exponentials, logarithms and powers.
//!
//! Logarithms pass between these functions as signed Q8.120, so that a power rounds only once.

use super::scaled::Scaled;
use super::u256::U256;
use super::{Fix128, fine};

/// ln 2 in Q1.127. It is rounded down, which keeps the exponential of a reduced argument below 2.
const LN_2: u128 = 0x58b9_0bfb_e8e7_bcd5_e4f1_d9cc_01f9_7b57;
const LOGARITHM_BITS: u32 = 120;
/// e⁶⁴ overflows and e⁻⁶⁴ rounds to zero, so clamping a logarithm to this changes no result.
const LOGARITHM_LIMIT: u128 = 64 << LOGARITHM_BITS;

impl Fix128 {
    /// e to this power, within 0.5 ulp plus 2⁻¹²⁰ of the result. Panics on overflow, above about 43.668.
    #[track_caller]
    pub fn exp(self) -> Self {
        self.checked_exp().expect("Fix128 exponential overflowed")
    }

    /// [`Self::exp`], or `None` on overflow.
    pub fn checked_exp(self) -> Option<Self> {
        exponential_of_product(self, 1 << LOGARITHM_BITS)
    }

    /// The natural logarithm, within 0.501 ulp. Panics unless the value is positive.
    #[track_caller]
    pub fn ln(self) -> Self {
        self.checked_ln().expect("Fix128 logarithm of a number that is not positive")
    }

    /// [`Self::ln`], or `None` unless the value is positive.
    pub fn checked_ln(self) -> Option<Self> {
        let logarithm = logarithm(self)?;
        Some(fine::round(logarithm < 0, logarithm.unsigned_abs(), LOGARITHM_BITS))
    }

    /// The value to a power, within 0.5 ulp plus `(1 + |exponent|) · 2⁻¹¹⁸` of the result.
    ///
    /// An integer exponent gives the bits of [`Self::powi`]. Panics where [`Self::checked_pow`] is `None`.
    #[track_caller]
    pub fn pow(self, exponent: Self) -> Self {
        self.checked_pow(exponent).expect("Fix128 power is undefined or overflowed")
    }

    /// [`Self::pow`], or `None` on overflow, for zero to a negative power, and for a negative base with an exponent
    /// that is not an integer.
    pub fn checked_pow(self, exponent: Self) -> Option<Self> {
        if exponent.lo == 0 {
            self.checked_powi(exponent.hi)
        } else if self == Self::ZERO {
            (!exponent.is_negative()).then_some(Self::ZERO)
        } else {
            exponential_of_product(exponent, logarithm(self)?)
        }
    }

    /// The value to an integer power, within 0.5 ulp plus `(1 + |exponent|) · 2⁻¹²⁶` of the result.
    ///
    /// A result that is representable is exact, and 0⁰ is 1. Panics where [`Self::checked_powi`] is `None`.
    #[track_caller]
    pub fn powi(self, exponent: i64) -> Self {
        self.checked_powi(exponent).expect("Fix128 power is undefined or overflowed")
    }

    /// [`Self::powi`], or `None` on overflow and for zero to a negative power.
    pub fn checked_powi(self, exponent: i64) -> Option<Self> {
        let (mut power, mut square) = (Scaled::ONE, Scaled::magnitude_of(self));
        let mut remaining = exponent.unsigned_abs();
        while remaining != 0 {
            if remaining & 1 == 1 {
                power = power.times(square);
            }
            square = square.times(square);
            remaining >>= 1;
        }
        let power = if exponent < 0 { Scaled::ONE.over(power)? } else { power };
        power.round(self.is_negative() && exponent & 1 == 1)
    }
}

/// `e^(factor · logarithm)`, if it fits.
fn exponential_of_product(factor: Fix128, logarithm: i128) -> Option<Fix128> {
    let product = U256::product(factor.magnitude(), logarithm.unsigned_abs());
    let magnitude = product.min(U256::shifted(LOGARITHM_LIMIT, 64)).bits_from(64);
    // e^(k·ln 2 + r) = 2^k · e^r, with r in [0, ln 2].
    let (octaves, rest) = U256::shifted(magnitude, 127 - LOGARITHM_BITS).div_rem(LN_2)?;
    let negative = factor.is_negative() != (logarithm < 0);
    let (octaves, rest) = if negative { (-1 - octaves as i128, LN_2 - rest) } else { (octaves as i128, rest) };
    Scaled::new(fine::series(rest, fine::INVERSE_FACTORIALS.iter()), octaves - 127).round(false)
}

/// The natural logarithm in Q8.120, or `None` unless the value is positive.
fn logarithm(value: Fix128) -> Option<i128> {
    const ONE: u128 = 1 << 126;
    // The value is 2^octaves · m, with m in [1, 2) held in Q2.126, and ln m = 2·atanh((m − 1) / (m + 1)).
    let top_bit = value.to_bits().checked_ilog2()?;
    let octaves = i128::from(top_bit) - 64;
    let mantissa = value.magnitude() << (126 - top_bit);
    let ratio = fine::ratio(mantissa - ONE, mantissa + ONE);
    let atanh = fine::multiply(ratio, fine::series(fine::multiply(ratio, ratio), fine::INVERSE_ODDS.iter()));
    let whole = U256::product(octaves.unsigned_abs(), LN_2).bits_from(127 - LOGARITHM_BITS) as i128;
    Some(octaves.signum() * whole + (atanh >> (126 - LOGARITHM_BITS)) as i128)
}
