//! The axis-aligned bounding box.

use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};
use bytemuck::{Pod, Zeroable};
use core::array::from_fn;

/// Bounds count in 2^-20 m, which lets 64 bits span the world.
pub(super) const FRACTION_BITS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Bounds {
    pub min: [i64; 3],
    pub max: [i64; 3],
}

impl Default for Bounds {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// A length in the unit of bounds, rounded up, and one more for the rounding of the centre.
#[inline(always)]
fn units(length: Fix64) -> i64 {
    (length.0 >> (32 - FRACTION_BITS)) + 2
}

impl Bounds {
    /// Overlaps nothing, and adds nothing to a union.
    pub const EMPTY: Self = Self { min: [1 << 61; 3], max: [-(1 << 61); 3] };
    /// Holds the whole world.
    pub const EVERYTHING: Self = Self { min: [-(1 << 60); 3], max: [1 << 60; 3] };

    #[inline(always)]
    pub fn around(center: Vec3, extents: Vec64) -> Self {
        let center = center.to_array();
        Self::from_center(from_fn(|axis| (center[axis].to_bits() >> (64 - FRACTION_BITS)) as i64), extents)
    }

    /// Bounds in a shape's own frame.
    #[inline(always)]
    pub fn around_local(center: Vec64, extents: Vec64) -> Self {
        Self::from_center(from_fn(|axis| center[axis].0 >> (32 - FRACTION_BITS)), extents)
    }

    #[inline(always)]
    fn from_center(center: [i64; 3], extents: Vec64) -> Self {
        Self {
            min: from_fn(|axis| center[axis] - units(extents[axis])),
            max: from_fn(|axis| center[axis] + units(extents[axis])),
        }
    }

    /// Grown by `margin` every way, and stretched by `motion`.
    #[inline(always)]
    pub fn fattened(&self, margin: Fix64, motion: Vec64) -> Self {
        Self {
            min: from_fn(|axis| self.min[axis] - units(margin - motion[axis].min(Fix64::ZERO))),
            max: from_fn(|axis| self.max[axis] + units(margin + motion[axis].max(Fix64::ZERO))),
        }
    }

    #[inline(always)]
    pub fn union(&self, other: &Self) -> Self {
        Self {
            min: from_fn(|axis| self.min[axis].min(other.min[axis])),
            max: from_fn(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    /// The differences are joined by their sign bits, since six branches would be mispredicted.
    #[inline(always)]
    pub fn overlaps(&self, other: &Self) -> bool {
        let gaps = |axis: usize| (self.max[axis] - other.min[axis]) | (other.max[axis] - self.min[axis]);
        gaps(0) | gaps(1) | gaps(2) >= 0
    }

    #[inline(always)]
    pub fn contains(&self, other: &Self) -> bool {
        let gaps = |axis: usize| (other.min[axis] - self.min[axis]) | (self.max[axis] - other.max[axis]);
        gaps(0) | gaps(1) | gaps(2) >= 0
    }

    /// The lowest corner and the highest, in m.
    pub fn corners(&self) -> [Vec3; 2] {
        let metres = |units: i64| Fix128::from_bits(i128::from(units) << (64 - FRACTION_BITS));
        [self.min, self.max].map(|corner| Vec3::from_array(corner.map(metres)))
    }

    /// Whether the arithmetic above is safe on these bounds.
    pub fn is_sound(&self) -> bool {
        let inside = |value: &i64| value.unsigned_abs() <= 1 << 60;
        *self == Self::EMPTY || self.min.iter().chain(&self.max).all(inside)
    }
}
