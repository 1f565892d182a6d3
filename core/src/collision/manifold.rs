//! A patch of contact in the compact form that the state keeps.

use super::Point;
use crate::math::narrow::{Fix64, Vec64};
use bytemuck::{Pod, Zeroable};

pub const MAX_POINTS: usize = 4;

/// Up to four points that share a normal, in the first shape's axes.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Manifold {
    pub separations: [Fix64; MAX_POINTS],
    offsets: [[i32; 3]; MAX_POINTS],
    /// From the first shape to the second.
    normal: [i32; 3],
    parts: [u32; 2],
    /// How many low bits the offsets dropped to fit.
    offset_shift: u16,
    count: u16,
}

impl Manifold {
    #[inline]
    pub fn new(normal: Vec64, parts: [u32; 2], points: &[Point]) -> Self {
        let all_bits = points.iter().flat_map(|point| point.offset.0).fold(0, |all, part| all | part.abs().0);
        let shift = 34u32.saturating_sub(all_bits.leading_zeros());
        let (offset_shift, count) = (shift as u16, points.len() as u16);
        let mut manifold = Self { normal: normal.pack_direction(), parts, offset_shift, count, ..Self::default() };
        for (index, point) in points.iter().enumerate() {
            (manifold.offsets[index], manifold.separations[index]) = (point.offset.pack(shift), point.separation);
        }
        manifold
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        usize::from(self.count).min(MAX_POINTS)
    }

    #[inline(always)]
    pub fn normal(&self) -> Vec64 {
        Vec64::unpack_direction(self.normal)
    }

    /// The triangle of each shape that it lies on, as the user numbered them; 0 for a shape without triangles.
    #[inline(always)]
    pub fn parts(&self) -> [u32; 2] {
        self.parts
    }

    /// A point, from the second shape's origin.
    #[inline(always)]
    pub fn offset(&self, index: usize) -> Vec64 {
        Vec64::unpack(self.offsets[index], self.offset_shift.into())
    }

    /// Whether it could have come from shapes within the limits.
    pub fn is_sound(&self) -> bool {
        let is_near = |length: Fix64| length.0.unsigned_abs() <= Fix64::from_int(200_000).0 as u64;
        (1..=MAX_POINTS).contains(&self.count.into())
            && self.offset_shift <= 18
            && (0..MAX_POINTS).all(|index| self.offset(index).length() <= Fix64::from_int(21_000))
            && self.separations.into_iter().all(is_near)
            && (self.normal().length() - Fix64::ONE).abs() < Fix64::ratio(1, 1_000)
    }
}
