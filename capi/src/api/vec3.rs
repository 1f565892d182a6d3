//! Vectors and points.

use super::convert::{NOT_ZERO, or_invalid, or_overflow, require};
use super::*;
use crate::error::Result;
use bytemuck::{Pod, Zeroable};
use detent_core::math::{Fix128, Vec3};

/// A vector or a point.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentVec3 {
    /// The component along the X axis.
    pub x: DetentFix128,
    /// The component along the Y axis.
    pub y: DetentFix128,
    /// The component along the Z axis.
    pub z: DetentFix128,
}

/// The vector with these integer components.
pub fn vec3_from_ints(x: i64, y: i64, z: i64) -> DetentVec3 {
    Vec3::from_ints(x, y, z).into()
}

/// The exact sum.
pub fn vec3_add(left: &DetentVec3, right: &DetentVec3) -> Result<DetentVec3> {
    or_overflow(left.to_core().checked_add(right.to_core()))
}

/// The exact difference.
pub fn vec3_sub(left: &DetentVec3, right: &DetentVec3) -> Result<DetentVec3> {
    or_overflow(left.to_core().checked_sub(right.to_core()))
}

/// The opposite vector.
pub fn vec3_neg(vector: &DetentVec3) -> Result<DetentVec3> {
    or_overflow(vector.to_core().checked_neg())
}

/// Each component times a number.
pub fn vec3_mul_scalar(vector: &DetentVec3, factor: DetentFix128) -> Result<DetentVec3> {
    or_overflow(vector.to_core().checked_mul(factor.to_core()))
}

/// Each component over a number, which must not be zero.
pub fn vec3_div_scalar(vector: &DetentVec3, divisor: DetentFix128) -> Result<DetentVec3> {
    require(divisor.to_core() != Fix128::ZERO, "divisor", NOT_ZERO)?;
    or_overflow(vector.to_core().checked_div(divisor.to_core()))
}

/// The dot product, rounded once.
pub fn vec3_dot(left: &DetentVec3, right: &DetentVec3) -> Result<DetentFix128> {
    or_overflow(left.to_core().checked_dot(right.to_core()))
}

/// The cross product, each component rounded once. X cross Y is Z.
pub fn vec3_cross(left: &DetentVec3, right: &DetentVec3) -> Result<DetentVec3> {
    or_overflow(left.to_core().checked_cross(right.to_core()))
}

/// The length, accurate at any scale.
pub fn vec3_length(vector: &DetentVec3) -> Result<DetentFix128> {
    or_overflow(vector.to_core().checked_length())
}

/// The squared length. It overflows for a length above about 3e9.
pub fn vec3_length_squared(vector: &DetentVec3) -> Result<DetentFix128> {
    or_overflow(vector.to_core().checked_length_squared())
}

/// The distance between two points.
pub fn vec3_distance(start: &DetentVec3, end: &DetentVec3) -> Result<DetentFix128> {
    or_overflow(start.to_core().checked_distance(end.to_core()))
}

/// The unit vector in the direction of one that is not zero.
pub fn vec3_normalize(vector: &DetentVec3) -> Result<DetentVec3> {
    or_invalid(vector.to_core().checked_normalize(), "vector", NOT_ZERO)
}

/// `detent_fix128_lerp` of each component.
pub fn vec3_lerp(start: &DetentVec3, end: &DetentVec3, fraction: DetentFix128) -> Result<DetentVec3> {
    or_overflow(start.to_core().checked_lerp(end.to_core(), fraction.to_core()))
}

/// The absolute value of each component.
pub fn vec3_abs(vector: &DetentVec3) -> Result<DetentVec3> {
    or_overflow(vector.to_core().checked_abs())
}

/// The lesser of each pair of components.
pub fn vec3_min(left: &DetentVec3, right: &DetentVec3) -> DetentVec3 {
    left.to_core().min(right.to_core()).into()
}

/// The greater of each pair of components.
pub fn vec3_max(left: &DetentVec3, right: &DetentVec3) -> DetentVec3 {
    left.to_core().max(right.to_core()).into()
}
