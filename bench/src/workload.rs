//! The scenes to run.

use anyhow::Result;
use detent_samples::{Benchmark, pile, pyramids};
use serde_json::Value;

use crate::scene::Scene;

/// Scenes of about 1,000, 10,000 and 100,000 bodies. The piles grow wider, so that all are 20 layers deep.
pub const GROWTH: [Benchmark; 6] = [
    Benchmark::new("pyramids", || pyramids(5, 20)),
    Benchmark::new("pyramids", || pyramids(48, 20)),
    Benchmark::new("pyramids", || pyramids(476, 20)),
    Benchmark::new("pile", || pile(1_000, 7)),
    Benchmark::new("pile", || pile(10_000, 22)),
    Benchmark::new("pile", || pile(100_000, 71)),
];

pub struct Workload {
    pub name: &'static str,
    /// The scene file, which Detent reads by itself.
    pub text: String,
    /// The same, for the other engines.
    pub scene: Scene,
    /// See [`Benchmark::lead_in`].
    pub lead_in: usize,
    /// The lanes that Detent runs on, unless it takes the best.
    pub lanes: Option<String>,
}

impl Workload {
    pub fn new(name: &'static str, scene: &Value) -> Result<Self> {
        let text = scene.to_string();
        Ok(Self { name, scene: Scene::parse(&text)?, text, lead_in: 0, lanes: None })
    }

    pub fn of(benchmark: &Benchmark) -> Result<Self> {
        Ok(Self { lead_in: benchmark.lead_in, ..Self::new(benchmark.name, &(benchmark.scene)())? })
    }
}
