//! Signed 448-bit integers, wide enough for an exact 3×3 determinant.

use super::Fix128;
use super::scaled::Scaled;

const WORDS: usize = 7;

/// Two's complement, least significant word first. Callers keep results in range.
#[derive(Clone, Copy)]
pub(super) struct I448([u64; WORDS]);

impl I448 {
    pub const ZERO: Self = Self([0; WORDS]);

    /// The value in ulp.
    pub fn from_bits_of(value: Fix128) -> Self {
        let mut words = [(value.hi >> 63) as u64; WORDS];
        words[..2].copy_from_slice(&[value.lo, value.hi as u64]);
        Self(words)
    }

    pub fn is_negative(self) -> bool {
        self.0[WORDS - 1] >> 63 == 1
    }

    pub fn plus(self, other: Self) -> Self {
        self.add_with_carry(other.0, 0)
    }

    pub fn minus(self, other: Self) -> Self {
        self.add_with_carry(other.0.map(|word| !word), 1)
    }

    fn add_with_carry(mut self, other: [u64; WORDS], mut carry: u128) -> Self {
        for (word, addend) in self.0.iter_mut().zip(other) {
            let sum = u128::from(*word) + u128::from(addend) + carry;
            (*word, carry) = (sum as u64, sum >> 64);
        }
        self
    }

    pub fn times(self, other: Self) -> Self {
        let mut product = [0; WORDS];
        for (offset, left) in self.0.into_iter().enumerate() {
            let mut carry = 0;
            for (word, right) in product[offset..].iter_mut().zip(other.0) {
                let sum = u128::from(left) * u128::from(right) + u128::from(*word) + carry;
                (*word, carry) = (sum as u64, sum >> 64);
            }
        }
        Self(product)
    }

    /// `|self| · 2^exponent`, truncated to its leading 128 bits.
    pub fn magnitude(self, exponent: i128) -> Scaled {
        let Self(words) = if self.is_negative() { Self::ZERO.minus(self) } else { self };
        let top = words.iter().rposition(|&word| word != 0).unwrap_or(0).max(2);
        let leading = u128::from(words[top]) << 64 | u128::from(words[top - 1]);
        let shift = words[top].leading_zeros();
        let mantissa = leading << shift | u128::from(words[top - 2]) >> (64 - shift);
        Scaled::new(mantissa, exponent + 64 * (top as i128 - 1) - i128::from(shift))
    }
}
