//! The scenes that Detent's benchmarks and tests share. All but [`playground`], [`fairground`], [`workshop`] and
//! [`level`] are the JSON of scene files.
//!
//! Transcendental functions come from `libm`, so a scene's text is the same on every platform.

pub mod build;
pub mod forgery;
pub mod parts;

mod chains;
mod churn;
mod fairground;
mod level;
mod pile;
mod playground;
mod pyramids;
mod ragdolls;
mod random;
mod stroll;
mod terrain;
mod workshop;

pub use chains::chains;
pub use churn::churn;
pub use fairground::fairground;
pub use level::level;
pub use pile::pile;
pub use playground::playground;
pub use pyramids::pyramids;
pub use ragdolls::ragdolls;
pub use stroll::stroll;
pub use terrain::terrain;
pub use workshop::workshop;

use serde_json::Value;

/// A scene at a fixed size.
#[derive(Clone, Copy, Debug)]
pub struct Benchmark {
    /// What tables and files call the scene.
    pub name: &'static str,
    /// Makes the scene file.
    pub scene: fn() -> Value,
    /// How many ticks it takes to reach the state that is timed.
    pub lead_in: usize,
}

impl Benchmark {
    /// A scene that is timed from its start.
    pub const fn new(name: &'static str, scene: fn() -> Value) -> Self {
        Self { name, scene, lead_in: 0 }
    }
}

/// The scenes at the sizes that published timings use.
pub const BENCHMARKS: [Benchmark; 7] = [
    Benchmark::new("pyramids", || pyramids(20, 20)),
    Benchmark::new("pile", || pile(2000, 10)),
    Benchmark::new("terrain", || terrain(30, 100)),
    Benchmark::new("chains", || chains(50, 20)),
    Benchmark::new("ragdolls", || ragdolls(50)),
    Benchmark { name: "stroll", scene: || stroll(224, 100, 600), lead_in: 120 },
    Benchmark { name: "churn", scene: || churn(5, 200, 600), lead_in: 200 },
];
