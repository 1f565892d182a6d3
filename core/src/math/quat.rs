//! Quaternions and their algebra.

use bytemuck::{Pod, Zeroable};

use super::operators::{checked_negation, checked_operator};
use super::product_sum::ProductSum;
use super::{Fix128, Vec3, norm};

/// The quaternion `w + xi + yj + zk`. One of unit length is a rotation, and `a * b` applies `b` first.
///
/// Stated errors assume a rotation as near to unit length as [`Self::normalize`] leaves it.
/// Operations panic on overflow, and their `checked_` twins return `None`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct Quat {
    /// The axis's x component times the sine of half the angle.
    pub x: Fix128,
    /// The axis's y component times the sine of half the angle.
    pub y: Fix128,
    /// The axis's z component times the sine of half the angle.
    pub z: Fix128,
    /// The cosine of half the angle.
    pub w: Fix128,
}

impl Quat {
    /// No rotation.
    pub const IDENTITY: Self = Self::from_parts(Vec3::ZERO, Fix128::ONE);

    /// The quaternion with these components, which are not normalised.
    #[inline]
    pub const fn new(x: Fix128, y: Fix128, z: Fix128, w: Fix128) -> Self {
        Self { x, y, z, w }
    }

    /// The quaternion with components `[x, y, z, w]`, which are not normalised.
    #[inline]
    pub const fn from_array([x, y, z, w]: [Fix128; 4]) -> Self {
        Self { x, y, z, w }
    }

    /// The components `[x, y, z, w]`.
    #[inline]
    pub const fn to_array(self) -> [Fix128; 4] {
        [self.x, self.y, self.z, self.w]
    }

    #[inline]
    pub(super) const fn from_parts(vector: Vec3, w: Fix128) -> Self {
        Self::new(vector.x, vector.y, vector.z, w)
    }

    #[inline]
    pub(super) const fn vector_part(self) -> Vec3 {
        Vec3::new(self.x, self.y, self.z)
    }

    /// `self * other`, each component within 0.5 ulp, or `None` if the result overflows.
    pub fn checked_mul(self, other: Self) -> Option<Self> {
        let Self { x, y, z, w } = self;
        Some(Self {
            x: ProductSum::of(w, other.x).plus(x, other.w).plus(y, other.z).minus(z, other.y).round()?,
            y: ProductSum::of(w, other.y).plus(y, other.w).plus(z, other.x).minus(x, other.z).round()?,
            z: ProductSum::of(w, other.z).plus(z, other.w).plus(x, other.y).minus(y, other.x).round()?,
            w: ProductSum::of(w, other.w).minus(x, other.x).minus(y, other.y).minus(z, other.z).round()?,
        })
    }

    /// `-self`, which is the same rotation, or `None` on overflow.
    #[inline]
    pub fn checked_neg(self) -> Option<Self> {
        Some(Self::from_parts(self.vector_part().checked_neg()?, self.w.checked_neg()?))
    }

    /// The conjugate, which is the inverse of a rotation. Panics on overflow.
    #[inline]
    #[track_caller]
    pub fn conjugate(self) -> Self {
        self.checked_conjugate().expect("Quat conjugate overflowed")
    }

    /// [`Self::conjugate`], or `None` on overflow.
    #[inline]
    pub fn checked_conjugate(self) -> Option<Self> {
        Some(Self::from_parts(self.vector_part().checked_neg()?, self.w))
    }

    /// The dot product, within 0.5 ulp. Panics if the result overflows.
    #[track_caller]
    pub fn dot(self, other: Self) -> Fix128 {
        self.checked_dot(other).expect("Quat dot product overflowed")
    }

    /// [`Self::dot`], or `None` if the result overflows.
    pub fn checked_dot(self, other: Self) -> Option<Fix128> {
        ProductSum::of(self.x, other.x).plus(self.y, other.y).plus(self.z, other.z).plus(self.w, other.w).round()
    }

    /// The unit quaternion in this direction, each component within 0.501 ulp at any scale. Panics for zero.
    #[track_caller]
    pub fn normalize(self) -> Self {
        self.checked_normalize().expect("the zero Quat cannot be normalised")
    }

    /// [`Self::normalize`], or `None` for zero.
    pub fn checked_normalize(self) -> Option<Self> {
        norm::normalize(self.to_array()).map(Self::from_array)
    }

    /// Rotates a vector by this unit quaternion, each component within `3 + 4·|vector|` ulp.
    ///
    /// Panics on overflow, which needs a vector longer than 4e18.
    #[track_caller]
    pub fn rotate(self, vector: Vec3) -> Vec3 {
        self.checked_rotate(vector).expect("Quat rotation overflowed")
    }

    /// [`Self::rotate`], or `None` on overflow.
    pub fn checked_rotate(self, vector: Vec3) -> Option<Vec3> {
        // v + 2·(w·t + u × t), where u is the vector part and t = u × v.
        let Self { x, y, z, w } = self;
        let turn = self.vector_part().checked_cross(vector)?;
        vector.checked_add(Vec3 {
            x: ProductSum::of(w, turn.x).plus(y, turn.z).minus(z, turn.y).doubled().round()?,
            y: ProductSum::of(w, turn.y).plus(z, turn.x).minus(x, turn.z).doubled().round()?,
            z: ProductSum::of(w, turn.z).plus(x, turn.y).minus(y, turn.x).doubled().round()?,
        })
    }

    /// [`Self::rotate`] by the conjugate. Panics on overflow.
    #[track_caller]
    pub fn inverse_rotate(self, vector: Vec3) -> Vec3 {
        self.checked_inverse_rotate(vector).expect("Quat rotation overflowed")
    }

    /// [`Self::inverse_rotate`], or `None` on overflow.
    pub fn checked_inverse_rotate(self, vector: Vec3) -> Option<Vec3> {
        self.checked_conjugate()?.checked_rotate(vector)
    }
}

impl Default for Quat {
    fn default() -> Self {
        Self::IDENTITY
    }
}

checked_operator!(Quat, Quat, Mul::mul, MulAssign::mul_assign, checked_mul, "Quat multiplication overflowed");
checked_negation!(Quat, "Quat negation overflowed");
