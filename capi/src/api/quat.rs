//! Quaternions and rotations.

use super::convert::{NOT_ZERO, or_invalid, or_overflow, require};
use super::*;
use crate::error::Result;
use bytemuck::{Pod, Zeroable};
use detent_core::math::{Quat, Vec3};

/// The quaternion `w + xi + yj + zk`. One of unit length is a rotation, by the right-hand rule.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentQuat {
    /// The axis's X component times the sine of half the angle.
    pub x: DetentFix128,
    /// The axis's Y component times the sine of half the angle.
    pub y: DetentFix128,
    /// The axis's Z component times the sine of half the angle.
    pub z: DetentFix128,
    /// The cosine of half the angle.
    pub w: DetentFix128,
}

impl Default for DetentQuat {
    fn default() -> Self {
        quat_identity()
    }
}

/// No rotation.
pub fn quat_identity() -> DetentQuat {
    Quat::IDENTITY.into()
}

/// The rotation by an angle in radians about an axis of any length but zero.
pub fn quat_from_axis_angle(axis: &DetentVec3, angle: DetentFix128) -> Result<DetentQuat> {
    or_invalid(Quat::checked_from_axis_angle(axis.to_core(), angle.to_core()), "axis", NOT_ZERO)
}

/// The rotation about a vector by its length in radians.
pub fn quat_from_rotation_vector(vector: &DetentVec3) -> DetentQuat {
    Quat::from_rotation_vector(vector.to_core()).into()
}

/// The least rotation that turns one direction into another. They may have any length but zero.
pub fn quat_from_rotation_arc(start: &DetentVec3, end: &DetentVec3) -> Result<DetentQuat> {
    require(start.to_core() != Vec3::ZERO, "start", NOT_ZERO)?;
    or_invalid(Quat::checked_from_rotation_arc(start.to_core(), end.to_core()), "end", NOT_ZERO)
}

/// The unit quaternion of a rotation matrix, with a `w` that is not negative.
pub fn quat_from_mat3(matrix: &DetentMat3) -> Result<DetentQuat> {
    or_overflow(Quat::checked_from_mat3(matrix.to_core()))
}

/// The axis times the angle in radians, the short way round.
pub fn quat_to_rotation_vector(rotation: &DetentQuat) -> DetentVec3 {
    rotation.to_core().to_rotation_vector().into()
}

/// The product, which as a rotation applies `right` first.
pub fn quat_mul(left: &DetentQuat, right: &DetentQuat) -> Result<DetentQuat> {
    or_overflow(left.to_core().checked_mul(right.to_core()))
}

/// The negation, which is the same rotation.
pub fn quat_neg(quaternion: &DetentQuat) -> Result<DetentQuat> {
    or_overflow(quaternion.to_core().checked_neg())
}

/// The conjugate, which is the inverse of a rotation.
pub fn quat_conjugate(quaternion: &DetentQuat) -> Result<DetentQuat> {
    or_overflow(quaternion.to_core().checked_conjugate())
}

/// The dot product, rounded once.
pub fn quat_dot(left: &DetentQuat, right: &DetentQuat) -> Result<DetentFix128> {
    or_overflow(left.to_core().checked_dot(right.to_core()))
}

/// The unit quaternion in the direction of one that is not zero.
pub fn quat_normalize(quaternion: &DetentQuat) -> Result<DetentQuat> {
    or_invalid(quaternion.to_core().checked_normalize(), "quaternion", NOT_ZERO)
}

/// Turns a vector by a unit quaternion.
pub fn quat_rotate(rotation: &DetentQuat, vector: &DetentVec3) -> Result<DetentVec3> {
    or_overflow(rotation.to_core().checked_rotate(vector.to_core()))
}

/// Turns a vector back by a unit quaternion.
pub fn quat_inverse_rotate(rotation: &DetentQuat, vector: &DetentVec3) -> Result<DetentVec3> {
    or_overflow(rotation.to_core().checked_inverse_rotate(vector.to_core()))
}

/// Turns from one unit quaternion towards another at constant speed, the short way round. The fraction is not clamped.
pub fn quat_slerp(start: &DetentQuat, end: &DetentQuat, fraction: DetentFix128) -> Result<DetentQuat> {
    or_overflow(start.to_core().checked_slerp(end.to_core(), fraction.to_core()))
}
