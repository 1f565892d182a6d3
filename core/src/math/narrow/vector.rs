//! The Q32.32 vector.

use super::{Fix64, InverseRoot, Product};
use crate::math::{Fix128, Vec3};
use bytemuck::{Pod, Zeroable};
use core::ops::{Add, AddAssign, Index, IndexMut, Mul, Neg, Sub, SubAssign};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Vec64(pub [Fix64; 3]);

impl Vec64 {
    pub const ZERO: Self = Self([Fix64::ZERO; 3]);
    pub const Y: Self = Self([Fix64::ZERO, Fix64::ONE, Fix64::ZERO]);

    #[inline(always)]
    pub fn from_fn(component: impl Fn(usize) -> Fix64) -> Self {
        Self([component(0), component(1), component(2)])
    }

    /// The vector that is `length` along one axis.
    #[inline(always)]
    pub fn along(axis: usize, length: Fix64) -> Self {
        Self::from_fn(|index| if index == axis { length } else { Fix64::ZERO })
    }

    /// The nearest vector to one that is known to fit.
    #[inline(always)]
    pub fn narrow(vector: Vec3) -> Self {
        Self([Fix64::narrow(vector.x), Fix64::narrow(vector.y), Fix64::narrow(vector.z)])
    }

    /// The nearest vector with no component beyond `limit`.
    #[inline(always)]
    pub fn narrow_within(vector: Vec3, limit: Fix64) -> Self {
        let narrow = |value: Fix128| Product(value.to_bits()).round_within(limit);
        Self([narrow(vector.x), narrow(vector.y), narrow(vector.z)])
    }

    #[inline(always)]
    pub fn widen(self) -> Vec3 {
        Vec3::new(self[0].widen(), self[1].widen(), self[2].widen())
    }

    #[inline(always)]
    pub fn map(self, change: impl Fn(Fix64) -> Fix64) -> Self {
        Self([change(self[0]), change(self[1]), change(self[2])])
    }

    #[inline(always)]
    pub fn dot_exact(self, other: Self) -> Product {
        self[0].times(other[0]) + self[1].times(other[1]) + self[2].times(other[2])
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> Fix64 {
        self.dot_exact(other).round()
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self([
            (self[1].times(other[2]) - self[2].times(other[1])).round(),
            (self[2].times(other[0]) - self[0].times(other[2])).round(),
            (self[0].times(other[1]) - self[1].times(other[0])).round(),
        ])
    }

    #[inline(always)]
    pub fn cross_exact(self, other: Self) -> [Product; 3] {
        [
            self[1].times(other[2]) - self[2].times(other[1]),
            self[2].times(other[0]) - self[0].times(other[2]),
            self[0].times(other[1]) - self[1].times(other[0]),
        ]
    }

    /// [`Self::cross_exact`] as a wide vector, which holds every bit of it.
    #[inline]
    pub fn cross_wide(self, other: Self) -> Vec3 {
        Vec3::from_array(self.cross_exact(other).map(|part| Fix128::from_bits(part.0)))
    }

    #[inline(always)]
    pub fn length_squared(self) -> Product {
        self.dot_exact(self)
    }

    #[inline(always)]
    pub fn length(self) -> Fix64 {
        self.length_squared().sqrt()
    }

    /// The sum of the components' sizes: a cheap bound on the length.
    #[inline(always)]
    pub fn taxicab_length(self) -> Fix64 {
        self[0].abs() + self[1].abs() + self[2].abs()
    }

    /// The direction and the length, unless the vector is zero.
    #[inline(always)]
    pub fn direction_and_length(self) -> Option<(Self, Fix64)> {
        let square = self.length_squared();
        if square == Product::ZERO {
            return None;
        }
        let root = InverseRoot::of(square);
        Some((Self([root.scale(self[0]), root.scale(self[1]), root.scale(self[2])]), root.root()))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        self.map(Fix64::abs)
    }

    #[inline(always)]
    pub fn negated_if(self, condition: bool) -> Self {
        if condition { -self } else { self }
    }

    /// The nearest point of the box that reaches `extents` each way from the origin.
    #[inline(always)]
    pub fn within(self, extents: Self) -> Self {
        Self::from_fn(|axis| self[axis].within(extents[axis]))
    }

    /// Without its part along Y, which is the axis of every round shape.
    #[inline(always)]
    pub fn flattened(self) -> Self {
        Self([self[0], Fix64::ZERO, self[2]])
    }

    /// The axis of the largest component; the first of equals.
    #[inline(always)]
    pub fn largest_axis(self) -> usize {
        let best = usize::from(self[1] > self[0]);
        if self[2] > self[best] { 2 } else { best }
    }

    #[inline(always)]
    pub fn lerp(self, other: Self, fraction: Fix64) -> Self {
        self + (other - self) * fraction
    }

    /// Two unit vectors that make a right-handed frame with this unit vector last.
    ///
    /// After Duff and others, "Building an Orthonormal Basis, Revisited" (2017), with Y as the pole.
    #[inline(always)]
    pub fn tangents(self) -> [Self; 2] {
        let below = self[1].is_negative();
        let [x, y, z] = self.negated_if(below).0;
        let scale = (Fix64::ONE + y).reciprocal();
        let (x_scaled, z_scaled) = (x * scale, z * scale);
        let mixed = -(x * z_scaled);
        let first = Self([mixed, -z, Fix64::ONE - z * z_scaled]);
        [first, Self([Fix64::ONE - x * x_scaled, -x, mixed]).negated_if(below)]
    }

    /// A unit vector as Q1.30, which takes half the memory.
    #[inline(always)]
    pub fn pack_direction(self) -> [i32; 3] {
        self.pack(2)
    }

    #[inline(always)]
    pub fn unpack_direction(packed: [i32; 3]) -> Self {
        Self::unpack(packed, 2)
    }

    /// Drops the lowest `bits` of components that then fit 32 bits.
    #[inline(always)]
    pub fn pack(self, bits: u32) -> [i32; 3] {
        debug_assert!(self.0.iter().all(|&component| i32::try_from((component >> bits).0).is_ok()));
        [(self[0] >> bits).0 as i32, (self[1] >> bits).0 as i32, (self[2] >> bits).0 as i32]
    }

    #[inline(always)]
    pub fn unpack(packed: [i32; 3], bits: u32) -> Self {
        Self::from_fn(|axis| Fix64(i64::from(packed[axis]) << bits))
    }
}

impl Index<usize> for Vec64 {
    type Output = Fix64;
    #[inline(always)]
    fn index(&self, axis: usize) -> &Fix64 {
        &self.0[axis]
    }
}

impl IndexMut<usize> for Vec64 {
    #[inline(always)]
    fn index_mut(&mut self, axis: usize) -> &mut Fix64 {
        &mut self.0[axis]
    }
}

impl Add for Vec64 {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self([self[0] + other[0], self[1] + other[1], self[2] + other[2]])
    }
}

impl Sub for Vec64 {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self([self[0] - other[0], self[1] - other[1], self[2] - other[2]])
    }
}

impl Neg for Vec64 {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self([-self[0], -self[1], -self[2]])
    }
}

impl Mul<Fix64> for Vec64 {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: Fix64) -> Self {
        Self([self[0] * factor, self[1] * factor, self[2] * factor])
    }
}

impl AddAssign for Vec64 {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec64 {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;

    #[test]
    fn tangents_make_a_right_handed_frame() {
        let mut rng = Rng::new(2);
        for normal in (0..1_000).map(|_| Vec64::narrow(rng.unit_vector())).chain([Vec64::Y, -Vec64::Y]) {
            let [first, second] = normal.tangents();
            assert!((first.cross(second) - normal).taxicab_length().0 < 16);
            assert!((first.length() - Fix64::ONE).abs().0 < 8 && first.dot(second).abs().0 < 8);
        }
    }
}
