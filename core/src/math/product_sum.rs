//! Sums of products that round once.

use super::Fix128;

const WORD_MASK: i128 = u64::MAX as i128;

/// An exact sum of products, in units of 2⁻¹²⁸.
///
/// Column `i` weighs `2^(64·i)`. Each has 60 spare bits, so carries wait until the end, and only a total that does
/// not fit is an overflow.
#[derive(Clone, Copy)]
pub(crate) struct ProductSum {
    columns: [i128; 4],
}

impl ProductSum {
    pub const ZERO: Self = Self { columns: [0; 4] };

    /// Starts from `left · right`.
    #[inline]
    pub fn of(left: Fix128, right: Fix128) -> Self {
        let lowest = u128::from(left.lo) * u128::from(right.lo);
        let first = i128::from(left.hi) * i128::from(right.lo);
        let second = i128::from(left.lo) * i128::from(right.hi);
        let highest = i128::from(left.hi) * i128::from(right.hi);
        Self {
            columns: [
                lowest as i128 & WORD_MASK,
                (lowest >> 64) as i128 + (first & WORD_MASK) + (second & WORD_MASK),
                (first >> 64) + (second >> 64) + (highest & WORD_MASK),
                highest >> 64,
            ],
        }
    }

    /// Adds `left · right`.
    #[inline]
    pub fn plus(self, left: Fix128, right: Fix128) -> Self {
        let product = Self::of(left, right);
        Self { columns: core::array::from_fn(|index| self.columns[index] + product.columns[index]) }
    }

    /// Subtracts `left · right`.
    #[inline]
    pub fn minus(self, left: Fix128, right: Fix128) -> Self {
        let product = Self::of(left, right);
        Self { columns: core::array::from_fn(|index| self.columns[index] - product.columns[index]) }
    }

    /// Twice the sum.
    #[inline]
    pub fn doubled(self) -> Self {
        Self { columns: self.columns.map(|column| 2 * column) }
    }

    #[inline]
    fn is_negative(self) -> bool {
        let [first, second, third, fourth] = self.columns;
        fourth + ((third + ((second + (first >> 64)) >> 64)) >> 64) < 0
    }

    /// The nearest value, or the end of the range that it is past.
    pub fn saturate(self) -> Fix128 {
        self.round().unwrap_or(if self.is_negative() { Fix128::MIN } else { Fix128::MAX })
    }

    /// The nearest value, ties away from zero, if it fits.
    #[inline]
    pub fn round(self) -> Option<Fix128> {
        let [first, second, third, fourth] = self.columns;
        let second = second + ((first + (1 << 63) - i128::from(self.is_negative())) >> 64);
        let whole = fourth.checked_mul(1 << 64)?.checked_add(third + (second >> 64))?;
        Some(Fix128::from_raw(whole.try_into().ok()?, second as u64))
    }
}
