//! Random numbers, from the generator that rewinds with a world.

use super::*;
use crate::error::Result;
use bytemuck::must_cast_mut;
use detent_core::World;

fn rng_of(world: &mut World) -> &mut DetentRng {
    must_cast_mut(world.rng_mut())
}

/// A copy of the world's generator. That is the game's own: it is saved, restored and checksummed with the rest of the
/// state, and the engine never draws on it.
pub fn world_get_rng(world: &World) -> DetentRng {
    (*world.rng()).into()
}

/// Replaces the world's generator.
pub fn world_set_rng(world: &mut World, rng: &DetentRng) {
    *world.rng_mut() = rng.to_core();
}

/// `detent_rng_next_u32` on the world's generator.
pub fn world_random_u32(world: &mut World) -> u32 {
    rng_next_u32(rng_of(world))
}

/// `detent_rng_next_u64` on the world's generator.
pub fn world_random_u64(world: &mut World) -> u64 {
    rng_next_u64(rng_of(world))
}

/// `detent_rng_next_below` on the world's generator.
pub fn world_random_below(world: &mut World, bound: u64) -> Result<u64> {
    rng_next_below(rng_of(world), bound)
}

/// `detent_rng_next_int_range` on the world's generator.
pub fn world_random_int_range(world: &mut World, low: i64, high: i64) -> Result<i64> {
    rng_next_int_range(rng_of(world), low, high)
}

/// `detent_rng_next_fix128` on the world's generator.
pub fn world_random_fix128(world: &mut World) -> DetentFix128 {
    rng_next_fix128(rng_of(world))
}

/// `detent_rng_next_fix128_range` on the world's generator.
pub fn world_random_fix128_range(world: &mut World, low: DetentFix128, high: DetentFix128) -> Result<DetentFix128> {
    rng_next_fix128_range(rng_of(world), low, high)
}

/// `detent_rng_next_unit_vector` on the world's generator.
pub fn world_random_unit_vector(world: &mut World) -> DetentVec3 {
    rng_next_unit_vector(rng_of(world))
}

/// `detent_rng_next_rotation` on the world's generator.
pub fn world_random_rotation(world: &mut World) -> DetentQuat {
    rng_next_rotation(rng_of(world))
}
