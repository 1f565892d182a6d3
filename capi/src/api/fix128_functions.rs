//! Roots, powers, logarithms and trigonometry. `docs/maths.md` has each one's error.

use super::convert::{or_invalid, or_overflow, require};
use super::*;
use crate::error::Result;
use bytemuck::{Pod, Zeroable};
use detent_core::math::Fix128;

const WITHIN_ONE: &str = "must be between -1 and 1";
const ZERO_BASE: &str = "must not be zero with a negative exponent";

/// The sine and the cosine of one angle.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentSinCos {
    /// The sine.
    pub sin: DetentFix128,
    /// The cosine.
    pub cos: DetentFix128,
}

/// The square root of a value that is not negative.
pub fn fix128_sqrt(value: DetentFix128) -> Result<DetentFix128> {
    or_invalid(value.to_core().checked_sqrt(), "value", "must not be negative")
}

/// Euler's number to a power. It overflows above about 43.668.
pub fn fix128_exp(exponent: DetentFix128) -> Result<DetentFix128> {
    or_overflow(exponent.to_core().checked_exp())
}

/// The natural logarithm of a positive value.
pub fn fix128_ln(value: DetentFix128) -> Result<DetentFix128> {
    or_invalid(value.to_core().checked_ln(), "value", "must be positive")
}

/// A value to a power. A negative base needs an integer exponent, and a zero base one that is not negative.
pub fn fix128_pow(base: DetentFix128, exponent: DetentFix128) -> Result<DetentFix128> {
    let (base, exponent) = (base.to_core(), exponent.to_core());
    require(base != Fix128::ZERO || !exponent.is_negative(), "base", ZERO_BASE)?;
    require(
        !base.is_negative() || exponent == exponent.floor(),
        "exponent",
        "must be an integer with a negative base",
    )?;
    or_overflow(base.checked_pow(exponent))
}

/// A value to an integer power, exactly if the result can be held. Zero to the power of zero is 1.
pub fn fix128_pow_int(base: DetentFix128, exponent: i64) -> Result<DetentFix128> {
    require(base.to_core() != Fix128::ZERO || exponent >= 0, "base", ZERO_BASE)?;
    or_overflow(base.to_core().checked_powi(exponent))
}

/// Converts degrees to radians.
pub fn fix128_to_radians(degrees: DetentFix128) -> DetentFix128 {
    degrees.to_core().to_radians().into()
}

/// Converts radians to degrees.
pub fn fix128_to_degrees(radians: DetentFix128) -> Result<DetentFix128> {
    or_overflow(radians.to_core().checked_to_degrees())
}

/// The sine of any angle in radians.
pub fn fix128_sin(angle: DetentFix128) -> DetentFix128 {
    angle.to_core().sin().into()
}

/// The cosine of any angle in radians.
pub fn fix128_cos(angle: DetentFix128) -> DetentFix128 {
    angle.to_core().cos().into()
}

/// The sine and the cosine of any angle in radians, with the bits of the separate calls.
pub fn fix128_sin_cos(angle: DetentFix128) -> DetentSinCos {
    let (sin, cos) = angle.to_core().sin_cos();
    DetentSinCos { sin: sin.into(), cos: cos.into() }
}

/// The tangent of an angle in radians. It overflows within 2 ulp of a pole.
pub fn fix128_tan(angle: DetentFix128) -> Result<DetentFix128> {
    or_overflow(angle.to_core().checked_tan())
}

/// The arcsine of a value from -1 to 1, in radians from -pi / 2 to pi / 2.
pub fn fix128_asin(value: DetentFix128) -> Result<DetentFix128> {
    or_invalid(value.to_core().checked_asin(), "value", WITHIN_ONE)
}

/// The arccosine of a value from -1 to 1, in radians from 0 to pi.
pub fn fix128_acos(value: DetentFix128) -> Result<DetentFix128> {
    or_invalid(value.to_core().checked_acos(), "value", WITHIN_ONE)
}

/// The arctangent, in radians from -pi / 2 to pi / 2.
pub fn fix128_atan(value: DetentFix128) -> DetentFix128 {
    value.to_core().atan().into()
}

/// The angle of the point (x, y), in radians from -pi to pi. It is 0 at the origin.
pub fn fix128_atan2(y: DetentFix128, x: DetentFix128) -> DetentFix128 {
    y.to_core().atan2(x.to_core()).into()
}
