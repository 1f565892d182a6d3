//! Reproducible random numbers.

use bytemuck::{Pod, Zeroable};

use super::{Fix128, Quat, Vec3};

const MULTIPLIER: u64 = 6_364_136_223_846_793_005;

/// Melissa O'Neill's PCG32 generator (XSH RR 64/32). It is not for cryptography.
///
/// Every bit pattern is a valid generator, so it can be saved and restored as bytes. A copy repeats the sequence.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct Rng {
    /// The position in the sequence.
    pub state: u64,
    /// Selects the sequence. Its lowest bit is always read as 1.
    pub increment: u64,
}

impl Rng {
    /// The generator with this seed on stream 0.
    pub const fn new(seed: u64) -> Self {
        Self::with_stream(seed, 0)
    }

    /// The generator with this seed on one of 2⁶³ streams, seeded as PCG's reference code does it.
    ///
    /// The top bit of `stream` is ignored.
    pub const fn with_stream(seed: u64, stream: u64) -> Self {
        let increment = stream << 1 | 1;
        let mut generator = Self { state: seed.wrapping_add(increment), increment };
        generator.next_u32();
        generator
    }

    /// The next 32 bits.
    #[inline]
    pub const fn next_u32(&mut self) -> u32 {
        let state = self.state;
        self.state = state.wrapping_mul(MULTIPLIER).wrapping_add(self.increment | 1);
        (((state >> 18 ^ state) >> 27) as u32).rotate_right((state >> 59) as u32)
    }

    /// The next 64 bits: two draws, the low half first.
    #[inline]
    pub const fn next_u64(&mut self) -> u64 {
        let low = self.next_u32() as u64;
        (self.next_u32() as u64) << 32 | low
    }

    /// A uniform integer in `[0, bound)`. Panics if `bound` is zero.
    #[track_caller]
    pub fn below(&mut self, bound: u64) -> u64 {
        self.checked_below(bound).expect("Rng range is empty")
    }

    /// [`Self::below`], or `None`, with nothing drawn, if `bound` is zero.
    pub fn checked_below(&mut self, bound: u64) -> Option<u64> {
        Some(self.at_most(bound.checked_sub(1)?.into()) as u64)
    }

    /// A uniform integer in `[low, high)`. Panics unless `low < high`.
    #[track_caller]
    pub fn range(&mut self, low: i64, high: i64) -> i64 {
        self.checked_range(low, high).expect("Rng range is empty")
    }

    /// [`Self::range`], or `None`, with nothing drawn, unless `low < high`.
    pub fn checked_range(&mut self, low: i64, high: i64) -> Option<i64> {
        self.between(low.into(), high.into()).map(|value| value as i64)
    }

    /// A uniform value in `[0, 1)`, whose fraction is [`Self::next_u64`].
    #[inline]
    pub const fn next_fix(&mut self) -> Fix128 {
        Fix128::from_raw(0, self.next_u64())
    }

    /// A uniform value in `[low, high)`. Panics unless `low < high`.
    #[track_caller]
    pub fn fix_range(&mut self, low: Fix128, high: Fix128) -> Fix128 {
        self.checked_fix_range(low, high).expect("Rng range is empty")
    }

    /// [`Self::fix_range`], or `None`, with nothing drawn, unless `low < high`.
    pub fn checked_fix_range(&mut self, low: Fix128, high: Fix128) -> Option<Fix128> {
        self.between(low.to_bits(), high.to_bits()).map(Fix128::from_bits)
    }

    /// A unit vector, uniform over the sphere.
    pub fn unit_vector(&mut self) -> Vec3 {
        loop {
            let point = Vec3::from_array(self.point_in_cube());
            if is_inside_ball(point.length_squared()) {
                return point.normalize();
            }
        }
    }

    /// A unit quaternion, uniform over all rotations.
    pub fn rotation(&mut self) -> Quat {
        loop {
            let point = Quat::from_array(self.point_in_cube());
            if is_inside_ball(point.dot(point)) {
                return point.normalize();
            }
        }
    }

    /// Coordinates in `[-1, 1)`.
    fn point_in_cube<const N: usize>(&mut self) -> [Fix128; N] {
        core::array::from_fn(|_| self.next_fix() * Fix128::TWO - Fix128::ONE)
    }

    fn between(&mut self, low: i128, high: i128) -> Option<i128> {
        (low < high).then(|| low.wrapping_add_unsigned(self.at_most(high.abs_diff(low) - 1)))
    }

    /// Draws just enough words, masks them to the width of `limit`, and rejects what exceeds it, so there is no bias.
    fn at_most(&mut self, limit: u128) -> u128 {
        let width = u128::BITS - limit.leading_zeros();
        let mask = u128::MAX.unbounded_shr(limit.leading_zeros());
        loop {
            let bits = (0..width).step_by(32).fold(0, |bits, shift| bits | u128::from(self.next_u32()) << shift);
            if bits & mask <= limit {
                return bits & mask;
            }
        }
    }
}

/// Directions are uniform only within the ball, and its centre has none.
fn is_inside_ball(length_squared: Fix128) -> bool {
    Fix128::ZERO < length_squared && length_squared < Fix128::ONE
}
