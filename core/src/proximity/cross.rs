//! Cross products that keep their precision at any size.

use crate::math::narrow::{Fix64, Vec64};
use core::ops::Add;

/// A *scaled* vector stands for a direction only. Its largest component has this many bits, or it is zero.
pub const SCALED_BITS: u32 = 59;

/// An exact cross product.
#[derive(Clone, Copy)]
pub struct Cross([i128; 3]);

impl Cross {
    #[inline(always)]
    pub fn of(a: Vec64, b: Vec64) -> Self {
        let [x, y, z] = a.cross_exact(b);
        Self([x.0, y.0, z.0])
    }

    /// A number with as many bits as the largest component.
    #[inline(always)]
    fn magnitude(self) -> u128 {
        self.0[0].unsigned_abs() | self.0[1].unsigned_abs() | self.0[2].unsigned_abs()
    }

    #[inline(always)]
    fn scaled_for(self, magnitude: u128) -> Vec64 {
        let spare = magnitude.leading_zeros() - 1;
        Vec64::from_fn(|axis| Fix64(((self.0[axis] << spare) >> (127 - SCALED_BITS)) as i64))
    }

    #[inline(always)]
    pub fn scaled(self) -> Vec64 {
        self.scaled_for(self.magnitude())
    }

    /// Three products scaled by the same factor.
    #[inline(always)]
    pub fn scaled_together([a, b, c]: [Self; 3]) -> [Vec64; 3] {
        let magnitude = a.magnitude() | b.magnitude() | c.magnitude();
        [a.scaled_for(magnitude), b.scaled_for(magnitude), c.scaled_for(magnitude)]
    }
}

impl Add for Cross {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1], self.0[2] + other.0[2]])
    }
}

/// The scaled form of a vector.
#[inline(always)]
pub fn scaled(vector: Vec64) -> Vec64 {
    let magnitude = vector[0].abs().0 | vector[1].abs().0 | vector[2].abs().0;
    let spare = magnitude.leading_zeros() - 1;
    vector.map(|component| Fix64((component.0 << spare) >> (63 - SCALED_BITS)))
}

/// The unit vector along any vector, or Y for zero.
#[inline(always)]
pub fn unit(vector: Vec64) -> Vec64 {
    vector.direction_and_length().map_or(Vec64::Y, |(direction, _)| direction)
}
