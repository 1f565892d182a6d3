//! Matrices.

use super::convert::{or_invalid, or_overflow};
use super::*;
use crate::error::Result;
use bytemuck::{Pod, Zeroable};
use detent_core::math::Mat3;

/// A 3 by 3 matrix that acts on column vectors.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentMat3 {
    /// The top row.
    pub row_x: DetentVec3,
    /// The middle row.
    pub row_y: DetentVec3,
    /// The bottom row.
    pub row_z: DetentVec3,
}

/// The matrix that changes nothing.
pub fn mat3_identity() -> DetentMat3 {
    Mat3::IDENTITY.into()
}

/// The matrix with this diagonal, and zeros elsewhere.
pub fn mat3_from_diagonal(diagonal: &DetentVec3) -> DetentMat3 {
    Mat3::from_diagonal(diagonal.to_core()).into()
}

/// The rotation matrix of a unit quaternion.
pub fn mat3_from_quat(rotation: &DetentQuat) -> Result<DetentMat3> {
    or_overflow(Mat3::checked_from_quat(rotation.to_core()))
}

/// The matrix with rows and columns exchanged.
pub fn mat3_transpose(matrix: &DetentMat3) -> DetentMat3 {
    matrix.to_core().transpose().into()
}

/// The determinant, rounded once.
pub fn mat3_determinant(matrix: &DetentMat3) -> Result<DetentFix128> {
    or_overflow(matrix.to_core().checked_determinant())
}

/// The inverse. A matrix that is singular, or so nearly that its inverse overflows, is an invalid value.
pub fn mat3_inverse(matrix: &DetentMat3) -> Result<DetentMat3> {
    or_invalid(matrix.to_core().checked_inverse(), "matrix", "is singular, or so nearly that its inverse overflows")
}

/// The exact sum.
pub fn mat3_add(left: &DetentMat3, right: &DetentMat3) -> Result<DetentMat3> {
    or_overflow(left.to_core().checked_add(right.to_core()))
}

/// The exact difference.
pub fn mat3_sub(left: &DetentMat3, right: &DetentMat3) -> Result<DetentMat3> {
    or_overflow(left.to_core().checked_sub(right.to_core()))
}

/// The product, which applies `right` first.
pub fn mat3_mul(left: &DetentMat3, right: &DetentMat3) -> Result<DetentMat3> {
    or_overflow(left.to_core().checked_mul(right.to_core()))
}

/// The matrix applied to a vector.
pub fn mat3_mul_vec3(matrix: &DetentMat3, vector: &DetentVec3) -> Result<DetentVec3> {
    or_overflow(matrix.to_core().checked_mul_vec3(vector.to_core()))
}

/// Each entry times a number.
pub fn mat3_mul_scalar(matrix: &DetentMat3, factor: DetentFix128) -> Result<DetentMat3> {
    or_overflow(matrix.to_core().checked_mul_scalar(factor.to_core()))
}
