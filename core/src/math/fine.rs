//! Unsigned Q1.127, the working format of the series: values in [0, 2), held in a `u128`.
//!
//! Operations truncate. They have 63 more bits than a [`Fix128`], so the final rounding dominates the error.

use super::Fix128;
use super::u256::U256;

pub(super) const ONE: u128 = 1 << 127;
/// π/2, rounded down. The same bits are π in Q2.126.
pub(super) const FRAC_PI_2: u128 = 0xc90f_daa2_2168_c234_c4c6_628b_80dc_1cd1;

/// `1 / n!` at index `n`.
pub(super) const INVERSE_FACTORIALS: [u128; 34] = {
    let mut table = [ONE; 34];
    let mut index = 1;
    while index < table.len() {
        table[index] = table[index - 1] / index as u128;
        index += 1;
    }
    table
};

/// `1 / (2n + 1)` at index `n`.
pub(super) const INVERSE_ODDS: [u128; 40] = {
    let mut table = [ONE; 40];
    let mut index = 1;
    while index < table.len() {
        table[index] = ONE / (2 * index as u128 + 1);
        index += 1;
    }
    table
};

/// The product, which must be below 2.
#[inline]
pub(super) fn multiply(left: u128, right: u128) -> u128 {
    U256::product(left, right).bits_from(127)
}

/// The ratio of two numbers in any one format, which must be below 2.
pub(super) fn ratio(numerator: u128, denominator: u128) -> u128 {
    U256::shifted(numerator, 127).div_rem(denominator).expect("the ratio is below 2").0
}

/// `c₀ + c₁·x + c₂·x² + …`, which must be below 2.
pub(super) fn series<'a>(x: u128, coefficients: impl DoubleEndedIterator<Item = &'a u128>) -> u128 {
    coefficients.rfold(0, |tail, coefficient| coefficient + multiply(tail, x))
}

/// `c₀ − c₁·x + c₂·x² − …`, whose terms must shrink.
pub(super) fn alternating_series<'a>(x: u128, coefficients: impl DoubleEndedIterator<Item = &'a u128>) -> u128 {
    coefficients.rfold(0, |tail, coefficient| coefficient - multiply(tail, x))
}

/// The value nearest to `±magnitude / 2^fraction_bits`, for 66 to 127 fraction bits.
pub(super) fn round(negative: bool, magnitude: u128, fraction_bits: u32) -> Fix128 {
    let bits = (magnitude >> (fraction_bits - 65)).div_ceil(2) as i128;
    Fix128::from_bits(if negative { -bits } else { bits })
}
