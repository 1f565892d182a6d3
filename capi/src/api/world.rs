//! Worlds: their life, their step and their identity.

use super::*;
use crate::error::Result;
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable};
use detent_core::World;

/// Names a simulation. The same calls give the same bits on any CPU, with any number of threads, with or without SIMD.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentWorld {
    /// Zero names nothing.
    pub bits: u64,
}

impl Resource for World {
    type Handle = DetentWorld;
    const NAME: &'static str = "world";
}

/// Creates an empty world at tick 0. It steps on the calling thread, and on the best lanes that the CPU has.
pub fn world_create(settings: &DetentSettings) -> Result<World> {
    Ok(World::new(&settings.to_core()?)?)
}

/// Destroys a world and all that is in it, from any thread. A call that is still using it finishes first, undisturbed,
/// and this one does not wait for it.
pub fn world_destroy(world: DetentWorld) -> Result<()> {
    registry::remove::<World>(world)
}

/// Whether the world exists: it was created, and has not been destroyed.
pub fn world_is_valid(world: DetentWorld) -> bool {
    registry::contains::<World>(world)
}

/// Empties a world and returns it to tick 0, with the same settings, threads and lanes. The handles of its bodies,
/// colliders, joints and force fields start again too, so drop the old ones.
pub fn world_reset(world: &mut World) {
    world.reset();
}

/// The world's settings.
pub fn world_get_settings(world: &World) -> Result<DetentSettings> {
    world.settings().try_into()
}

/// Changes the world's settings, from the next step on.
pub fn world_set_settings(world: &mut World, settings: &DetentSettings) -> Result<()> {
    Ok(world.set_settings(&settings.to_core()?)?)
}

/// Advances one tick, and gives the limits that it reached. After `detent_world_begin_step`, it finishes that step.
pub fn world_step(world: &mut World) -> DetentWarnings {
    world.step().into()
}

/// Advances several ticks, exactly as that many single steps would, and gives the limits that any of them reached.
pub fn world_step_many(world: &mut World, ticks: u32) -> DetentWarnings {
    world.step_many(ticks).into()
}

/// How many ticks the world has advanced.
pub fn world_get_tick(world: &World) -> u64 {
    world.tick()
}

/// Every limit that the world has reached since tick 0. They rewind with the rest of the state.
pub fn world_get_warnings(world: &World) -> DetentWarnings {
    world.warnings().into()
}

/// How many threads a step uses.
pub fn world_get_thread_count(world: &World) -> u32 {
    world.thread_count()
}

/// Starts that many threads for this world's steps. With 1, the default, it has none, and steps on the calling thread.
pub fn world_set_thread_count(world: &mut World, threads: u32) -> Result<()> {
    Ok(world.set_thread_count(threads)?)
}

/// The lanes that the world runs on.
pub fn world_get_lanes(world: &World) -> Result<DetentLanes> {
    DetentLanes::from_name(world.lanes())
}

/// Chooses between the CPU's best lanes, the default, and the portable ones.
pub fn world_set_simd(world: &mut World, enabled: bool) {
    world.set_simd(enabled);
}

/// A hash of the whole state, the same on every target. Peers compare it to spot a desync.
pub fn world_get_checksum(world: &World) -> u64 {
    world.checksum()
}

/// A hash of the semantics id and the settings. Peers compare it before they play.
pub fn world_get_law_id(world: &World) -> DetentSha256 {
    DetentSha256 { bytes: world.law_id() }
}

/// A line for each field in which another world differs, with the body's handle and both values. It is empty only if
/// their checksums agree.
pub fn world_describe_differences(world: &World, other: &World) -> String {
    world.differences(other).iter().map(|difference| format!("{difference}\n")).collect()
}
