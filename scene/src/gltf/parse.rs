//! Reads a file's JSON, and refuses a version or an extension that Detent lacks.

use detent_core::limits::MAX_OBJECTS;

use super::document::Document;
use super::fault::unsupported;
use super::indices;
use crate::error::{Problem, Result, excerpt};
use crate::json::{Node, Object, UnreadField};

const LISTS: &[&str] = &["scenes", "nodes", "meshes", "skins", "accessors", "bufferViews", "buffers"];
const PHYSICS: &[&str] = &["KHR_physics_rigid_bodies", "KHR_implicit_shapes"];
const OF_MESHES: &[&str] = &["KHR_mesh_quantization", "EXT_mesh_gpu_instancing"];
/// How the names start, after their vendor, of extensions that change only what is seen and heard.
const LOOKS: &[&str] = &[
    "materials_",
    "texture_",
    "lights_",
    "packing_",
    "techniques_",
    "xmp",
    "audio",
    "lod",
    "animation_pointer",
    "gaussian_splatting",
    "node_visibility",
    "node_selectability",
    "node_hoverability",
];
/// An early draft had its shapes here, and numbered them in another way.
const EARLY_SHAPES: &str = "KHR_collision_shapes";
/// Each costs a scan of the file.
const MOST_UNKNOWN_FIELDS: usize = 10;

/// Every index in it is in range. The notes are on fields of its physics that Detent does not know.
pub fn document<'a>(object: &Object<'a>) -> Result<(Document<'a>, Vec<Problem>)> {
    LISTS.iter().try_for_each(|name| object.optional(name, |list| list.at_most(MAX_OBJECTS)).map(drop))?;
    // These come first, since they explain why the rest may not parse.
    check_version(object.required("asset")?.tagged_object()?.required("version")?)?;
    object.optional("extensionsRequired", |list| list.for_each(check_required))?;
    object.optional("extensionsUsed", |list| list.for_each(check_used))?;
    let mut notes = Vec::new();
    let document = object.node().deserialize(|field| {
        if notes.len() < MOST_UNKNOWN_FIELDS && is_of_physics(&field) {
            notes.push(field.problem(object.node(), "is an unknown field, and is left out"));
        }
    })?;
    indices::check(&document).map(|()| (document, notes))
}

/// Such a field is misspelt, or of a later draft. glTF has readers pass over it, so it is no error.
fn is_of_physics(field: &UnreadField) -> bool {
    let is_allowed_anywhere = matches!(field.names().last(), Some("name" | "extras" | "extensions"));
    !is_allowed_anywhere && field.names().rev().skip(1).any(|name| PHYSICS.contains(&name))
}

fn check_version(version: Node) -> Result<()> {
    match version.string()? {
        text if text.starts_with("2.") => Ok(()),
        text => Err(unsupported("asset.version", format!("Detent reads glTF 2, but this is {}", excerpt(&text)))),
    }
}

fn check_required(extension: Node) -> Result<()> {
    let name = extension.string()?;
    let topic = name.split_once('_').unwrap_or_default().1;
    if PHYSICS.contains(&&*name) || OF_MESHES.contains(&&*name) || LOOKS.iter().any(|start| topic.starts_with(start)) {
        return Ok(());
    }
    let advice = if name.ends_with("compression") { "; export the file without compression" } else { "" };
    Err(unsupported("extensionsRequired", format!("Detent does not support the extension {}{advice}", excerpt(&name))))
}

fn check_used(extension: Node) -> Result<()> {
    let cause = || format!("{EARLY_SHAPES} is of an early draft; export the file again, with KHR_implicit_shapes");
    if extension.string()? == EARLY_SHAPES { Err(unsupported("extensionsUsed", cause())) } else { Ok(()) }
}
