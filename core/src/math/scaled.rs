//! Magnitudes with a separate binary exponent, for intermediate results that leave the range of a [`Fix128`].

use super::u256::U256;
use super::{Fix128, fine};

/// The value `mantissa · 2^exponent`. The mantissa is zero or has its top bit set.
///
/// Products and quotients truncate, with a relative error below 2⁻¹²⁷ and 2⁻¹²⁶.
#[derive(Clone, Copy)]
pub(super) struct Scaled {
    mantissa: u128,
    /// Wide enough for any value raised to any `i64`.
    exponent: i128,
}

impl Scaled {
    pub const ONE: Self = Self::new(1, 0);

    /// `integer · 2^exponent`, exactly.
    pub const fn new(integer: u128, exponent: i128) -> Self {
        let shift = integer.leading_zeros() % 128;
        Self { mantissa: integer << shift, exponent: exponent - shift as i128 }
    }

    /// The absolute value, exactly.
    pub const fn magnitude_of(value: Fix128) -> Self {
        Self::new(value.magnitude(), -64)
    }

    pub fn times(self, other: Self) -> Self {
        let product = U256::product(self.mantissa, other.mantissa);
        let exponent = self.exponent + other.exponent;
        if product.high >> 127 == 1 {
            Self { mantissa: product.high, exponent: exponent + 128 }
        } else {
            Self { mantissa: product.bits_from(127), exponent: exponent + 127 }
        }
    }

    /// The quotient, or `None` if the divisor is zero.
    pub fn over(self, divisor: Self) -> Option<Self> {
        let exponent = self.exponent - divisor.exponent - 127;
        (divisor.mantissa != 0).then(|| Self::new(fine::ratio(self.mantissa, divisor.mantissa), exponent))
    }

    /// The nearest value of the given sign, ties away from zero, if it fits.
    pub fn round(self, negative: bool) -> Option<Fix128> {
        let magnitude = match -(self.exponent + 64) {
            _ if self.mantissa == 0 => 0,
            ..0 => return None,
            0 => self.mantissa,
            dropped @ 1..=128 => (self.mantissa >> (dropped - 1)).div_ceil(2),
            _ => 0,
        };
        Fix128::from_magnitude(negative, magnitude)
    }
}
