//! The Q32.32 matrix.

use super::{Fix64, Vec64};
use core::ops::Mul;

/// Three rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mat64(pub [Vec64; 3]);

impl Mat64 {
    pub const ZERO: Self = Self([Vec64::ZERO; 3]);

    #[inline(always)]
    pub fn column(&self, index: usize) -> Vec64 {
        Vec64([self.0[0][index], self.0[1][index], self.0[2][index]])
    }

    #[inline(always)]
    pub fn transpose(&self) -> Self {
        Self([self.column(0), self.column(1), self.column(2)])
    }

    /// The transpose times a vector: for a rotation, its inverse.
    #[inline(always)]
    pub fn transpose_mul(&self, vector: Vec64) -> Vec64 {
        Vec64([self.column(0).dot(vector), self.column(1).dot(vector), self.column(2).dot(vector)])
    }

    /// As [`Self::transpose_mul`], with no component beyond `limit`.
    #[inline(always)]
    pub fn transpose_mul_within(&self, vector: Vec64, limit: Fix64) -> Vec64 {
        let component = |index: usize| self.column(index).dot_exact(vector).round_within(limit);
        Vec64([component(0), component(1), component(2)])
    }

    #[inline(always)]
    pub fn abs(&self) -> Self {
        Self([self.0[0].abs(), self.0[1].abs(), self.0[2].abs()])
    }
}

impl Mul<Vec64> for &Mat64 {
    type Output = Vec64;
    #[inline(always)]
    fn mul(self, vector: Vec64) -> Vec64 {
        Vec64([self.0[0].dot(vector), self.0[1].dot(vector), self.0[2].dot(vector)])
    }
}
