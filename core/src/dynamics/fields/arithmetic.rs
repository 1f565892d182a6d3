//! Arithmetic for products of a field's numbers and a body's, which can leave the range of any type.

use crate::math::narrow::{Fix64, Product, Vec64};
use crate::math::{Fix128, Vec3};

/// The most that one field adds to a sum. It is far past every limit of the step, so the step still warns, and it
/// leaves room for 2^33 terms, so that sums are exact and the same in any order.
pub const LARGEST_TERM: Fix128 = Fix128::from_int(1 << 30);

/// As [`arcsine`] gives it, so that sums of the two cancel exactly.
pub const RIGHT_ANGLE: Fix64 = Fix64::ratio(1_570_796_305, 1_000_000_000);

/// The product, or the nearest value that fits.
pub fn product<const N: usize>(factors: [Fix128; N]) -> Fix128 {
    factors.into_iter().reduce(Fix128::saturating_mul).unwrap_or(Fix128::ONE).max(-Fix128::MAX)
}

pub fn largest_component(vector: Vec3) -> Fix128 {
    vector.x.abs().max(vector.y.abs()).max(vector.z.abs())
}

/// `vector × factor`, shortened if need be to [`LARGEST_TERM`] without being turned.
pub fn term(vector: Vec3, factor: Fix128) -> Vec3 {
    let largest = largest_component(vector);
    match largest.saturating_mul(factor.abs()) > LARGEST_TERM {
        true => vector / largest * (LARGEST_TERM * factor.signum()),
        false => vector * factor,
    }
}

/// The direction and the length of a vector of up to 2^43, to nine digits. Zero has the direction zero.
pub fn polar(vector: Vec3) -> (Vec3, Fix128) {
    const NARROW: Fix128 = Fix128::from_int(1 << 27);
    let shift = if largest_component(vector) < NARROW { 0 } else { 16 };
    let small = Vec3::from_array(vector.to_array().map(|part| Fix128::from_bits(part.to_bits() >> shift)));
    let (direction, length) = Vec64::narrow(small).direction_and_length().unwrap_or_default();
    (direction.widen(), Fix128::from_bits(length.widen().to_bits() << shift))
}

/// The square root of a value below 2^58, to nine digits, and 0 for one that is not positive.
pub fn root(value: Fix128) -> Fix128 {
    Product(value.to_bits()).sqrt().widen()
}

/// The exact product of two lengths.
#[inline]
pub fn area(a: Fix64, b: Fix64) -> Fix128 {
    Fix128::from_bits(a.times(b).0)
}

/// `part / whole`, held to between -1 and 1.
pub fn signed_fraction(part: Fix64, whole: Fix64) -> Fix64 {
    part.abs().fraction_of(whole).negated_if(part.is_negative())
}

/// The arcsine of a value between -1 and 1, to 5e-8, by Hastings's polynomial. That of [`Fix128`] costs far more.
pub fn arcsine(sine: Fix64) -> Fix64 {
    /// In billionths, from the seventh power down to the first.
    const COEFFICIENTS: [i64; 7] =
        [-1_262_491, 6_670_090, -17_088_126, 30_891_881, -50_174_305, 88_978_987, -214_598_802];
    let size = sine.abs();
    let series = COEFFICIENTS.iter().fold(Fix64::ZERO, |sum, &part| (sum + Fix64::ratio(part, 1_000_000_000)) * size);
    (RIGHT_ANGLE - (RIGHT_ANGLE + series) * Product::from(Fix64::ONE - size).sqrt()).negated_if(sine.is_negative())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arcsine_matches_the_wide_maths() {
        for sine in (-1_000..=1_000).map(|thousandths| Fix64::ratio(thousandths, 1_000)) {
            assert!((arcsine(sine) - Fix64::narrow(sine.widen().asin())).abs() < Fix64::ratio(5, 100_000_000));
        }
    }
}
