//! How a glTF file is read.

use super::convert::not_one_of;
use super::*;
use crate::error::Result;
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_scene::{GltfAxes, LoadOptions};

/// The axes that a glTF file is brought into, so that its physics lies where an engine's importer puts its art. Lengths
/// stay in metres.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentGltfAxes(pub u32);

impl DetentGltfAxes {
    /// The file's own: right-handed, with Y up.
    pub const GLTF: Self = Self(0);
    /// X is mirrored.
    pub const UNITY: Self = Self(1);
    /// Y and Z change places, so gravity is along -Z.
    pub const UNREAL: Self = Self(2);
}

/// How to read a glTF file. Scene files and snapshots ignore it. In C, start from `detent_load_options_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentLoadOptions {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// The axes of the world. By default they are the file's.
    pub axes: DetentGltfAxes,
    /// Whether a file without physics loads as a level, with a static body for each node that has a mesh. By default
    /// such a file is an error.
    pub static_level: DetentBool,
    /// Unused.
    pub padding: [u8; 7],
}

impl Growable for DetentLoadOptions {
    const FIRST_SIZE: usize = 16;
}

impl Definition for DetentLoadOptions {}

impl Default for DetentLoadOptions {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..Self::zeroed() }
    }
}

impl DetentLoadOptions {
    pub(super) fn to_core(self) -> Result<LoadOptions> {
        let mut options = LoadOptions::default();
        options.static_level = self.static_level.to_bool("static_level")?;
        options.axes = match self.axes {
            DetentGltfAxes::GLTF => GltfAxes::Gltf,
            DetentGltfAxes::UNITY => GltfAxes::Unity,
            DetentGltfAxes::UNREAL => GltfAxes::Unreal,
            DetentGltfAxes(other) => return Err(not_one_of("axes", other, "DetentGltfAxes")),
        };
        Ok(options)
    }
}

/// Options that keep a file's axes, and refuse one without physics.
pub fn load_options_default() -> DetentLoadOptions {
    DetentLoadOptions::default()
}
