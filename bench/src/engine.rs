//! What the harness needs from a physics engine.

use anyhow::Result;

use crate::scene::Body;
use crate::workload::Workload;

/// Where a body is.
#[derive(Clone, Copy)]
pub struct Place {
    /// Its origin, in metres.
    pub position: [f64; 3],
    /// `[x, y, z, w]`.
    pub rotation: [f64; 4],
    pub is_dynamic: bool,
}

/// One engine's world, holding one scene. Bodies have the indices of a scene file.
pub trait Engine: Sized {
    /// What the tables call the engine. `--engine` takes it in any case.
    const NAME: &'static str;
    /// Whether the engine can step on several threads. If not, `build` is only ever given one.
    const SUPPORTS_THREADS: bool;

    /// Makes a fresh world at tick 0. `threads` counts the calling thread.
    fn build(workload: &Workload, threads: usize) -> Result<Self>;
    fn add_body(&mut self, body: &Body) -> Result<()>;
    fn remove_body(&mut self, body: usize) -> Result<()>;
    /// It wakes the body.
    fn set_velocity(&mut self, body: usize, velocity: [f32; 3]) -> Result<()>;
    /// Advances by one tick.
    fn step(&mut self);
    /// Of every body that has not been removed, in order.
    fn places(&self) -> Vec<Place>;

    /// The bytes that the engine holds outside Rust's allocator, for all its worlds.
    fn foreign_bytes() -> usize {
        0
    }
}
