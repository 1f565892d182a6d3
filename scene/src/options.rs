//! How to load a file.

use std::path::{Path, PathBuf};

/// How to load a glTF file. Scene files and snapshots ignore it. Start from the default, and set the fields that differ.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoadOptions {
    /// Whether a file without physics loads as a level, with a static body for each node that has a mesh. Otherwise such
    /// a file is an error.
    pub static_level: bool,
    /// The axes of the world.
    pub axes: GltfAxes,
    /// Where the file's buffers are. Loading from a path defaults to that file's folder. Without one, the file must hold
    /// its buffers itself.
    pub folder: Option<PathBuf>,
}

impl LoadOptions {
    /// The same, with the folder of this file unless they name one. A link counts as the file that it leads to, and a pipe
    /// has no folder.
    pub fn for_file(&self, path: impl AsRef<Path>) -> Self {
        let own = || Some(path.as_ref().canonicalize().ok().filter(|real| real.is_file())?.parent()?.to_owned());
        Self { folder: self.folder.clone().or_else(own), ..*self }
    }
}

/// The axes that a glTF file is brought into, so that its physics lies where an engine's importer puts its art. Lengths
/// stay in metres.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum GltfAxes {
    /// The file's own: right-handed, with Y up.
    #[default]
    Gltf,
    /// X is mirrored.
    Unity,
    /// Y and Z change places, so gravity is along -Z.
    Unreal,
}
