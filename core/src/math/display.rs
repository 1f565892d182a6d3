//! Writes decimal text.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;

use super::Fix128;

/// Writes the shortest decimal that parses back to the same bits. It is a valid JSON number.
///
/// A precision, as in `{:.3}`, rounds the exact value to nearest, ties away from zero. Zero never has a minus sign.
impl fmt::Display for Fix128 {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (whole, fraction) = ((self.magnitude() >> 64) as u64, self.magnitude() as u64);
        let count = formatter.precision().unwrap_or_else(|| shortest_decimal_count(fraction));
        let (carry, decimals) = rounded_decimals(fraction, count);
        let mut text = (whole + u64::from(carry)).to_string();
        if count > 0 {
            text.push('.');
            text.extend(decimals.into_iter().map(|digit| char::from(b'0' + digit)));
        }
        let is_zero = text.bytes().all(|byte| matches!(byte, b'0' | b'.'));
        formatter.pad_integral(is_zero || !self.is_negative(), "", &text)
    }
}

/// The same text as `Display`.
impl fmt::Debug for Fix128 {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// The fewest decimals that come within half an ulp of the fraction. It is at most 20, as 10²⁰ exceeds 2⁶⁴.
fn shortest_decimal_count(mut fraction: u64) -> usize {
    // Both the unwritten part of the fraction and the ulp grow tenfold with each decimal.
    let (mut count, mut ulp) = (0, 1_u128);
    while 2 * u128::from(fraction.min(fraction.wrapping_neg())) >= ulp {
        (count, ulp, fraction) = (count + 1, ulp * 10, fraction.wrapping_mul(10));
    }
    count
}

/// Whether rounding carries into the whole part, and the first `count` decimals after rounding.
fn rounded_decimals(mut fraction: u64, count: usize) -> (bool, Vec<u8>) {
    let mut decimals = alloc::vec![0; count];
    for digit in &mut decimals {
        let tenfold = u128::from(fraction) * 10;
        (*digit, fraction) = ((tenfold >> 64) as u8, tenfold as u64);
    }
    let mut carry = fraction >= 1 << 63;
    for digit in decimals.iter_mut().rev() {
        let sum = *digit + u8::from(carry);
        (*digit, carry) = (sum % 10, sum == 10);
    }
    (carry, decimals)
}
