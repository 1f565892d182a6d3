//! Vectors in three dimensions.

use bytemuck::{Pod, Zeroable};

use super::operators::{checked_negation, checked_operator};
use super::product_sum::ProductSum;
use super::{Fix128, norm};

/// A vector or a point. Operations panic on overflow, and their `checked_` twins return `None`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct Vec3 {
    /// The component along the x axis.
    pub x: Fix128,
    /// The component along the y axis.
    pub y: Fix128,
    /// The component along the z axis.
    pub z: Fix128,
}

impl Vec3 {
    /// (0, 0, 0).
    pub const ZERO: Self = Self::splat(Fix128::ZERO);
    /// (1, 1, 1).
    pub const ONE: Self = Self::splat(Fix128::ONE);
    /// (1, 0, 0).
    pub const X: Self = Self::from_ints(1, 0, 0);
    /// (0, 1, 0).
    pub const Y: Self = Self::from_ints(0, 1, 0);
    /// (0, 0, 1).
    pub const Z: Self = Self::from_ints(0, 0, 1);

    /// The vector with these components.
    #[inline]
    pub const fn new(x: Fix128, y: Fix128, z: Fix128) -> Self {
        Self { x, y, z }
    }

    /// The vector with this value in every component.
    #[inline]
    pub const fn splat(value: Fix128) -> Self {
        Self::new(value, value, value)
    }

    /// The vector with these integer components.
    #[inline]
    pub const fn from_ints(x: i64, y: i64, z: i64) -> Self {
        Self::new(Fix128::from_int(x), Fix128::from_int(y), Fix128::from_int(z))
    }

    /// The vector with components `[x, y, z]`.
    #[inline]
    pub const fn from_array([x, y, z]: [Fix128; 3]) -> Self {
        Self { x, y, z }
    }

    /// The components `[x, y, z]`.
    #[inline]
    pub const fn to_array(self) -> [Fix128; 3] {
        [self.x, self.y, self.z]
    }

    /// `self + other`, or `None` on overflow.
    #[inline]
    pub fn checked_add(self, other: Self) -> Option<Self> {
        self.try_zip(other, Fix128::checked_add)
    }

    /// `self - other`, or `None` on overflow.
    #[inline]
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.try_zip(other, Fix128::checked_sub)
    }

    /// `-self`, or `None` on overflow.
    #[inline]
    pub fn checked_neg(self) -> Option<Self> {
        self.try_map(Fix128::checked_neg)
    }

    /// `self * factor`, or `None` on overflow.
    #[inline]
    pub fn checked_mul(self, factor: Fix128) -> Option<Self> {
        self.try_map(|component| component.checked_mul(factor))
    }

    /// `self / divisor`, or `None` on overflow or division by zero.
    pub fn checked_div(self, divisor: Fix128) -> Option<Self> {
        self.try_map(|component| component.checked_div(divisor))
    }

    /// The dot product, within 0.5 ulp. Panics if the result overflows.
    #[inline]
    #[track_caller]
    pub fn dot(self, other: Self) -> Fix128 {
        self.checked_dot(other).expect("Vec3 dot product overflowed")
    }

    /// [`Self::dot`], or `None` if the result overflows.
    #[inline]
    pub fn checked_dot(self, other: Self) -> Option<Fix128> {
        ProductSum::of(self.x, other.x).plus(self.y, other.y).plus(self.z, other.z).round()
    }

    /// The cross product, with `X.cross(Y) == Z`, each component within 0.5 ulp. Panics if the result overflows.
    #[inline]
    #[track_caller]
    pub fn cross(self, other: Self) -> Self {
        self.checked_cross(other).expect("Vec3 cross product overflowed")
    }

    /// [`Self::cross`], or `None` if the result overflows.
    pub fn checked_cross(self, other: Self) -> Option<Self> {
        Some(Self {
            x: ProductSum::of(self.y, other.z).minus(self.z, other.y).round()?,
            y: ProductSum::of(self.z, other.x).minus(self.x, other.z).round()?,
            z: ProductSum::of(self.x, other.y).minus(self.y, other.x).round()?,
        })
    }

    /// The length, within 0.5 ulp at any scale. Panics if the result overflows.
    #[track_caller]
    pub fn length(self) -> Fix128 {
        self.checked_length().expect("Vec3 length overflowed")
    }

    /// [`Self::length`], or `None` if the result overflows.
    pub fn checked_length(self) -> Option<Fix128> {
        norm::length(self.to_array())
    }

    /// The squared length, within 0.5 ulp. Panics on overflow, for a length above about 3e9.
    #[inline]
    #[track_caller]
    pub fn length_squared(self) -> Fix128 {
        self.checked_length_squared().expect("Vec3 squared length overflowed")
    }

    /// [`Self::length_squared`], or `None` on overflow.
    #[inline]
    pub fn checked_length_squared(self) -> Option<Fix128> {
        self.checked_dot(self)
    }

    /// The distance between two points, within 0.5 ulp. Panics if the result overflows.
    #[track_caller]
    pub fn distance(self, other: Self) -> Fix128 {
        self.checked_distance(other).expect("Vec3 distance overflowed")
    }

    /// [`Self::distance`], or `None` if the result overflows.
    pub fn checked_distance(self, other: Self) -> Option<Fix128> {
        self.checked_sub(other)?.checked_length()
    }

    /// The unit vector in this direction, each component within 0.501 ulp at any scale. Panics for zero.
    #[track_caller]
    pub fn normalize(self) -> Self {
        self.checked_normalize().expect("the zero Vec3 has no direction")
    }

    /// [`Self::normalize`], or `None` for zero.
    pub fn checked_normalize(self) -> Option<Self> {
        norm::normalize(self.to_array()).map(Self::from_array)
    }

    /// [`Fix128::lerp`] of each component. Panics if the result overflows.
    #[track_caller]
    pub fn lerp(self, other: Self, fraction: Fix128) -> Self {
        self.checked_lerp(other, fraction).expect("Vec3 interpolation overflowed")
    }

    /// [`Self::lerp`], or `None` if the result overflows.
    pub fn checked_lerp(self, other: Self, fraction: Fix128) -> Option<Self> {
        self.try_zip(other, |start, end| start.checked_lerp(end, fraction))
    }

    /// The absolute value of each component. Panics if one is [`Fix128::MIN`].
    #[inline]
    #[track_caller]
    pub fn abs(self) -> Self {
        self.checked_abs().expect("Vec3 absolute value overflowed")
    }

    /// [`Self::abs`], or `None` if a component is [`Fix128::MIN`].
    #[inline]
    pub fn checked_abs(self) -> Option<Self> {
        self.try_map(Fix128::checked_abs)
    }

    /// The lesser of each pair of components.
    #[inline]
    pub fn min(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y), self.z.min(other.z))
    }

    /// The greater of each pair of components.
    #[inline]
    pub fn max(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y), self.z.max(other.z))
    }

    /// The nearest vector with no component beyond `limit`, either way.
    #[inline]
    pub(crate) fn within(self, limit: Fix128) -> Self {
        self.max(Self::splat(-limit)).min(Self::splat(limit))
    }

    /// [`Fix128::saturating_add`] of each pair of components.
    #[inline]
    pub(crate) fn saturating_add(self, other: Self) -> Self {
        Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y), self.z.saturating_add(other.z))
    }

    /// [`Fix128::saturating_mul`] of each component.
    #[inline]
    pub(crate) fn saturating_mul(self, factor: Fix128) -> Self {
        Self::from_array(self.to_array().map(|component| component.saturating_mul(factor)))
    }

    #[inline]
    fn try_map(self, operation: impl Fn(Fix128) -> Option<Fix128>) -> Option<Self> {
        Some(Self::new(operation(self.x)?, operation(self.y)?, operation(self.z)?))
    }

    #[inline]
    fn try_zip(self, other: Self, operation: impl Fn(Fix128, Fix128) -> Option<Fix128>) -> Option<Self> {
        Some(Self::new(operation(self.x, other.x)?, operation(self.y, other.y)?, operation(self.z, other.z)?))
    }
}

checked_operator!(Vec3, Vec3, Add::add, AddAssign::add_assign, checked_add, "Vec3 addition overflowed");
checked_operator!(Vec3, Vec3, Sub::sub, SubAssign::sub_assign, checked_sub, "Vec3 subtraction overflowed");
checked_operator!(Vec3, Fix128, Mul::mul, MulAssign::mul_assign, checked_mul, "Vec3 multiplication overflowed");
checked_operator!(Vec3, Fix128, Div::div, DivAssign::div_assign, checked_div, "Vec3 division by zero or overflow");
checked_negation!(Vec3, "Vec3 negation overflowed");
