//! The parts of glTF 2.0 that physics can depend on. The rest of a file is skipped.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::extensions::{Extensions, NodeExtensions, NodePhysics};
use super::values::{Number, Rotation, Vector, Whole};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object")]
pub struct Document<'a> {
    pub extensions_used: Vec<String>,
    pub extensions: Extensions,
    pub animations: Vec<IgnoredAny>,
    pub scene: Option<Whole>,
    pub scenes: Vec<Scene>,
    pub nodes: Vec<Node>,
    pub meshes: Vec<Mesh>,
    pub skins: Vec<Skin>,
    pub accessors: Vec<Accessor>,
    pub buffer_views: Vec<BufferView>,
    #[serde(borrow)]
    pub buffers: Vec<Buffer<'a>>,
}

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub struct Scene {
    pub nodes: Vec<Whole>,
}

/// What is large is boxed, since most nodes have little of it.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
pub struct Node {
    pub name: Option<String>,
    pub children: Vec<Whole>,
    pub translation: Option<Box<Vector>>,
    pub rotation: Option<Box<Rotation>>,
    pub scale: Option<Box<Vector>>,
    pub matrix: Option<Vec<Number>>,
    pub mesh: Option<Whole>,
    pub skin: Option<Whole>,
    pub weights: Option<Vec<Number>>,
    pub extensions: NodeExtensions,
}

impl Node {
    pub fn physics(&self) -> &NodePhysics {
        &self.extensions.physics
    }
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub struct Mesh {
    pub primitives: Vec<Primitive>,
    #[serde(default)]
    pub weights: Vec<Number>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub struct Primitive {
    pub attributes: Attributes,
    pub indices: Option<Whole>,
    pub mode: Option<Whole>,
    #[serde(default)]
    pub targets: Vec<Attributes>,
}

/// Accessors by name, such as `POSITION`.
pub type Attributes = std::collections::BTreeMap<String, Whole>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct Skin {
    pub joints: Vec<Whole>,
    pub inverse_bind_matrices: Option<Whole>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct Accessor {
    pub buffer_view: Option<Whole>,
    #[serde(default)]
    pub byte_offset: Whole,
    pub component_type: Whole,
    #[serde(default)]
    pub normalized: bool,
    pub count: Whole,
    #[serde(rename = "type")]
    pub element_type: String,
    pub sparse: Option<Box<Sparse>>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub struct Sparse {
    pub count: Whole,
    pub indices: SparseList,
    pub values: SparseList,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct SparseList {
    pub buffer_view: Whole,
    #[serde(default)]
    pub byte_offset: Whole,
    /// Only `indices` has one.
    #[serde(default)]
    pub component_type: Whole,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct BufferView {
    pub buffer: Whole,
    #[serde(default)]
    pub byte_offset: Whole,
    pub byte_length: Whole,
    pub byte_stride: Option<Whole>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub struct Buffer<'a> {
    #[serde(borrow)]
    pub uri: Option<Uri<'a>>,
    pub byte_length: Whole,
}

/// It may hold a whole buffer, so it is borrowed from the file.
#[derive(Deserialize)]
pub struct Uri<'a>(#[serde(borrow)] pub Cow<'a, str>);
