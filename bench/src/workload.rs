//! The scenes to run, each as the text that every engine is given.

use anyhow::Result;
use detent_samples::{Benchmark, pile, pyramids};

use crate::scene::{BodyKind, Scene};

/// Scenes at one and ten times the bodies. The large pile is wider, so that both are 20 layers deep.
pub const GROWTH: [Benchmark; 4] = [
    Benchmark { name: "pyramids", scene: || pyramids(20, 20) },
    Benchmark { name: "pyramids", scene: || pyramids(200, 20) },
    Benchmark { name: "pile", scene: || pile(2000, 10) },
    Benchmark { name: "pile", scene: || pile(20_000, 32) },
];

pub struct Workload {
    pub name: &'static str,
    pub text: String,
    /// Indices into the scene's bodies.
    pub dynamic_bodies: Vec<usize>,
}

impl Workload {
    pub fn new(benchmark: &Benchmark) -> Result<Self> {
        let text = (benchmark.scene)().to_string();
        let bodies = Scene::parse(&text)?.bodies;
        let dynamic_bodies = (0..bodies.len()).filter(|&index| bodies[index].kind == BodyKind::Dynamic).collect();
        Ok(Self { name: benchmark.name, text, dynamic_bodies })
    }
}
