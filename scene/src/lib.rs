//! Reads Detent's scene files, and glTF files, into a [`World`](detent_core::World). Numbers go from their decimal text
//! straight to fixed point, so a file gives the same bits on every machine.
//!
//! ```
//! let text = r#"{
//!     "format": "detent-scene",
//!     "version": 1,
//!     "bodies": [{"name": "ball", "position": [0, 3, 0], "colliders": [{"shape": {"type": "sphere", "radius": 0.5}}]}]
//! }"#;
//! let mut scene = detent_scene::load(text.as_bytes())?;
//! for _ in 0..30 {
//!     scene.step()?;
//! }
//!
//! let resumed = detent_scene::load(&scene.snapshot()?)?;
//! assert_eq!(resumed.world.checksum(), scene.world.checksum());
//! assert_eq!(resumed.bodies()[0].name.as_deref(), Some("ball"));
//! # Ok::<(), detent_scene::SceneError>(())
//! ```
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

// Each module imports only from those above it.
pub mod limits;

mod hash;

pub mod keys;

mod error;

mod change;
mod json;
mod options;
mod palette;
mod parts;

mod stage;

mod operation;

mod timeline;

mod scene;

mod read;
mod snapshot;

mod gltf;

mod load;

mod prefab;

pub use error::{Location, Problem, SceneError};
pub use gltf::Conversion;
pub use hash::combine_hashes;
pub use load::{convert, convert_file, load, load_file, load_file_with, load_reader, load_reader_with, load_with};
pub use options::{GltfAxes, LoadOptions};
pub use parts::{SceneBody, SceneRagdoll};
pub use prefab::{Prefab, despawn, instances};
pub use read::SCENE_VERSION;
pub use scene::Scene;
pub use snapshot::SCENE_ATTACHMENT;
