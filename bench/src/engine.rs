//! What the harness needs from a physics engine.

use anyhow::Result;

/// One engine's world, holding one scene.
pub trait Engine: Sized {
    /// What the tables call the engine. `--engine` takes it in any case.
    const NAME: &'static str;
    /// Whether the engine can step on several threads. If not, `build` is only ever given one.
    const SUPPORTS_THREADS: bool;

    /// Makes a fresh world from the text of a scene file. `threads` counts the calling thread.
    fn build(scene_text: &str, threads: usize) -> Result<Self>;

    /// Advances by one tick. Nothing else is timed.
    fn step(&mut self);

    /// The origin of every body, static ones too, in the scene's order and in metres.
    fn positions(&self) -> Vec<[f64; 3]>;
}
