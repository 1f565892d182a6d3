//! The scenes that Detent's benchmarks and tests share. All but [`playground`], [`fairground`], [`workshop`] and [`level`] are the JSON of scene files.
//!
//! Transcendental functions come from `libm`, so a scene's text is the same on every platform.

pub mod build;

mod chains;
mod fairground;
mod level;
mod parts;
mod pile;
mod playground;
mod pyramids;
mod ragdolls;
mod random;
mod terrain;
mod workshop;

pub use chains::chains;
pub use fairground::fairground;
pub use level::level;
pub use pile::pile;
pub use playground::playground;
pub use pyramids::pyramids;
pub use ragdolls::ragdolls;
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
}

/// The scenes at the sizes that published timings use.
pub const BENCHMARKS: [Benchmark; 5] = [
    Benchmark { name: "pyramids", scene: || pyramids(20, 20) },
    Benchmark { name: "pile", scene: || pile(2000, 10) },
    Benchmark { name: "terrain", scene: || terrain(30, 100) },
    Benchmark { name: "chains", scene: || chains(50, 20) },
    Benchmark { name: "ragdolls", scene: || ragdolls(50) },
];
