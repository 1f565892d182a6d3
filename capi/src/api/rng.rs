//! Random numbers, from a generator that the caller holds.

use super::convert::{NOT_ZERO, or_invalid};
use super::*;
use crate::error::Result;
use bytemuck::{Pod, Zeroable, must_cast_mut};
use detent_core::math::Rng;

const ABOVE_LOW: &str = "must be above low";

/// A generator of random numbers, Melissa O'Neill's PCG32. It is not for cryptography.
///
/// Any bytes are a valid generator, and a copy repeats the sequence.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentRng {
    /// The position in the sequence.
    pub state: u64,
    /// Selects the sequence.
    pub increment: u64,
}

impl DetentRng {
    fn as_core(&mut self) -> &mut Rng {
        must_cast_mut(self)
    }
}

/// The generator with this seed, on stream 0.
pub fn rng_from_seed(seed: u64) -> DetentRng {
    Rng::new(seed).into()
}

/// The generator with this seed on one of 2^63 streams. The top bit of `stream` is ignored.
pub fn rng_from_seed_and_stream(seed: u64, stream: u64) -> DetentRng {
    Rng::with_stream(seed, stream).into()
}

/// Draws 32 bits.
pub fn rng_next_u32(rng: &mut DetentRng) -> u32 {
    rng.as_core().next_u32()
}

/// Draws 64 bits: two draws of 32, the low half first.
pub fn rng_next_u64(rng: &mut DetentRng) -> u64 {
    rng.as_core().next_u64()
}

/// Draws a uniform integer below `bound`, which must not be zero.
pub fn rng_next_below(rng: &mut DetentRng, bound: u64) -> Result<u64> {
    or_invalid(rng.as_core().checked_below(bound), "bound", NOT_ZERO)
}

/// Draws a uniform integer that is at least `low`, and below `high`.
pub fn rng_next_int_range(rng: &mut DetentRng, low: i64, high: i64) -> Result<i64> {
    or_invalid(rng.as_core().checked_range(low, high), "high", ABOVE_LOW)
}

/// Draws a uniform value that is at least 0, and below 1.
pub fn rng_next_fix128(rng: &mut DetentRng) -> DetentFix128 {
    rng.as_core().next_fix().into()
}

/// Draws a uniform value that is at least `low`, and below `high`.
pub fn rng_next_fix128_range(rng: &mut DetentRng, low: DetentFix128, high: DetentFix128) -> Result<DetentFix128> {
    or_invalid(rng.as_core().checked_fix_range(low.to_core(), high.to_core()), "high", ABOVE_LOW)
}

/// Draws a unit vector, uniform over the sphere.
pub fn rng_next_unit_vector(rng: &mut DetentRng) -> DetentVec3 {
    rng.as_core().unit_vector().into()
}

/// Draws a unit quaternion, uniform over all rotations.
pub fn rng_next_rotation(rng: &mut DetentRng) -> DetentQuat {
    rng.as_core().rotation().into()
}
