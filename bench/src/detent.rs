//! Detent, through its own scene reader.

use anyhow::Result;
use detent_scene::Scene;

use crate::engine::Engine;

/// A Detent world.
pub struct Detent(Scene);

impl Engine for Detent {
    const NAME: &'static str = "Detent";
    const SUPPORTS_THREADS: bool = true;

    fn build(scene_text: &str, threads: usize) -> Result<Self> {
        let mut scene = detent_scene::load(scene_text.as_bytes())?;
        scene.world.set_threads(threads.try_into()?)?;
        Ok(Self(scene))
    }

    fn step(&mut self) {
        let warnings = self.0.world.step();
        assert!(warnings.is_empty(), "a benchmark reached a limit: {warnings:?}");
    }

    fn positions(&self) -> Vec<[f64; 3]> {
        let states = self.0.body_handles().filter_map(|body| self.0.world.body_state(body).ok());
        states.map(|state| state.position.to_array().map(|coordinate| coordinate.to_f64())).collect()
    }
}
