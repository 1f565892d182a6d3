//! A patch of contact in the compact form that the state keeps.

use super::Point;
use crate::math::narrow::{Fix64, Vec64};
use bytemuck::{Pod, Zeroable};

pub const MAX_POINTS: usize = 4;

/// Up to four points that share a normal, in the first shape's axes.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Manifold {
    /// The offset of each point, the normal from the first shape to the second, and last the bytes of [`Sizes`].
    words: [[i32; 8]; 2],
    separations: [i32; MAX_POINTS],
    parts: [u32; 2],
}

const NORMAL: usize = 3 * MAX_POINTS;
const SIZES: usize = NORMAL + 3;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Sizes {
    /// How many low bits the offsets dropped to fit.
    offset_shift: u8,
    separation_shift: u8,
    count: u16,
}

/// How many low bits must go, for numbers whose joined bits these are to have 30.
#[inline(always)]
fn shift_for(all_bits: i64) -> u32 {
    34u32.saturating_sub(all_bits.leading_zeros())
}

impl Manifold {
    /// It has no points.
    pub const EMPTY: Self = Self { words: [[0; 8]; 2], separations: [0; MAX_POINTS], parts: [0; 2] };

    #[inline]
    pub fn new(normal: Vec64, parts: [u32; 2], points: &[Point]) -> Self {
        let offset_shift =
            shift_for(points.iter().flat_map(|point| point.offset.0).fold(0, |all, part| all | part.abs().0));
        let separation_shift = shift_for(points.iter().fold(0, |all, point| all | point.separation.abs().0));
        let mut manifold = Self { parts, ..Self::EMPTY };
        let words = manifold.words.as_flattened_mut();
        for ((offset, separation), point) in
            words.as_chunks_mut().0.iter_mut().zip(&mut manifold.separations).zip(points)
        {
            (*offset, *separation) = (point.offset.pack(offset_shift), (point.separation >> separation_shift).0 as i32);
        }
        words[NORMAL..SIZES].copy_from_slice(&normal.pack_direction());
        let (offset_shift, separation_shift) = (offset_shift as u8, separation_shift as u8);
        words[SIZES] = bytemuck::must_cast(Sizes { offset_shift, separation_shift, count: points.len() as u16 });
        manifold
    }

    /// For the solver's lanes: the offsets, the normal with 30 bits of fraction, and a word whose lowest byte is how
    /// many bits the offsets dropped.
    #[inline(always)]
    pub fn words(&self) -> &[[i32; 8]; 2] {
        &self.words
    }

    #[inline(always)]
    fn sizes(&self) -> Sizes {
        bytemuck::must_cast(self.words.as_flattened()[SIZES])
    }

    #[inline(always)]
    fn vector_at(&self, first: usize) -> [i32; 3] {
        core::array::from_fn(|axis| self.words.as_flattened()[first + axis])
    }

    /// The gap at each point along the normal, when it was found.
    #[inline(always)]
    pub fn separations(&self) -> [Fix64; MAX_POINTS] {
        core::array::from_fn(|point| Fix64(i64::from(self.separations[point]) << self.sizes().separation_shift))
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        usize::from(self.sizes().count).min(MAX_POINTS)
    }

    #[inline(always)]
    pub fn normal(&self) -> Vec64 {
        Vec64::unpack_direction(self.vector_at(NORMAL))
    }

    /// The triangle of each shape that it lies on, as the user numbered them; 0 for a shape without triangles.
    #[inline(always)]
    pub fn parts(&self) -> [u32; 2] {
        self.parts
    }

    /// A point, from the second shape's origin.
    #[inline(always)]
    pub fn offset(&self, index: usize) -> Vec64 {
        Vec64::unpack(self.vector_at(3 * index), self.sizes().offset_shift.into())
    }

    /// Whether it could have come from shapes within the limits.
    pub fn is_sound(&self) -> bool {
        let is_near = |length: Fix64| length.0.unsigned_abs() <= Fix64::from_int(200_000).0 as u64;
        (1..=MAX_POINTS).contains(&self.sizes().count.into())
            && self.sizes().offset_shift <= 18
            && self.sizes().separation_shift <= 20
            && (0..MAX_POINTS).all(|index| self.offset(index).length() <= Fix64::from_int(21_000))
            && self.separations().into_iter().all(is_near)
            && (self.normal().length() - Fix64::ONE).abs() < Fix64::ratio(1, 1_000)
    }
}
