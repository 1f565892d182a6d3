//! Fuzz targets. Each takes any bytes, and panics if Detent does or breaks a promise. `docs/fuzzing.md` is the manual.

// Each module imports only from those above it.
mod dice;
mod extremes;
pub mod files;

mod exercise;
mod json;
mod script;

mod calls;
mod gltf;
mod packets;
mod scene;
mod snapshot;

mod replay;

pub use dice::Dice;
pub use replay::reseal as reseal_replay;
pub use snapshot::reseal as reseal_snapshot;

/// One way into Detent.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// What `fuzz/run` and the folders call it.
    pub name: &'static str,
    /// Tries one input.
    pub run: fn(&[u8]),
    /// Sound inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Changes an input by its structure. It gives nothing if only a change of bytes will do.
    pub mutate: fn(&[u8], &mut Dice) -> Option<Vec<u8>>,
}

/// All of them.
pub const TARGETS: [Target; 6] =
    [scene::TARGET, gltf::TARGET, snapshot::TARGET, replay::TARGET, packets::TARGET, calls::TARGET];
