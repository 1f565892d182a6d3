//! Rigid transforms.

use bytemuck::{Pod, Zeroable};

use super::operators::checked_operator;
use super::{Quat, Vec3};

/// A rotation followed by a translation: where a local frame lies in its parent. `a * b` applies `b` first.
///
/// Errors are those of [`Quat::rotate`]. Operations panic on overflow, and their `checked_` twins return `None`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct Pose {
    /// The local origin, in the parent frame.
    pub position: Vec3,
    /// The unit quaternion that turns local directions into the parent's.
    pub rotation: Quat,
}

impl Pose {
    /// The pose that changes nothing.
    pub const IDENTITY: Self = Self::from_position(Vec3::ZERO);

    /// The pose with this position and rotation.
    #[inline]
    pub const fn new(position: Vec3, rotation: Quat) -> Self {
        Self { position, rotation }
    }

    /// The pose with this position and no rotation.
    #[inline]
    pub const fn from_position(position: Vec3) -> Self {
        Self::new(position, Quat::IDENTITY)
    }

    /// Takes a local point to the parent frame. Panics on overflow.
    #[track_caller]
    pub fn transform_point(self, point: Vec3) -> Vec3 {
        self.checked_transform_point(point).expect("Pose transform overflowed")
    }

    /// [`Self::transform_point`], or `None` on overflow.
    pub fn checked_transform_point(self, point: Vec3) -> Option<Vec3> {
        self.rotation.checked_rotate(point)?.checked_add(self.position)
    }

    /// Takes a point in the parent frame to the local one. Panics on overflow.
    ///
    /// It subtracts the position first, so far from the origin it is more precise than transforming by the inverse.
    #[track_caller]
    pub fn inverse_transform_point(self, point: Vec3) -> Vec3 {
        self.checked_inverse_transform_point(point).expect("Pose transform overflowed")
    }

    /// [`Self::inverse_transform_point`], or `None` on overflow.
    pub fn checked_inverse_transform_point(self, point: Vec3) -> Option<Vec3> {
        self.rotation.checked_inverse_rotate(point.checked_sub(self.position)?)
    }

    /// The pose that undoes this one. Panics on overflow.
    #[track_caller]
    pub fn inverse(self) -> Self {
        self.checked_inverse().expect("Pose inverse overflowed")
    }

    /// [`Self::inverse`], or `None` on overflow.
    pub fn checked_inverse(self) -> Option<Self> {
        Some(Self::new(self.checked_inverse_transform_point(Vec3::ZERO)?, self.rotation.checked_conjugate()?))
    }

    /// `self * other`, or `None` on overflow.
    pub fn checked_mul(self, other: Self) -> Option<Self> {
        Some(Self::new(self.checked_transform_point(other.position)?, self.rotation.checked_mul(other.rotation)?))
    }
}

checked_operator!(Pose, Pose, Mul::mul, MulAssign::mul_assign, checked_mul, "Pose multiplication overflowed");
