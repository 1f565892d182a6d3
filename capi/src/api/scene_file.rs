//! Scene files and glTF files: a level that an editor has baked, or that a server loads.

use super::convert::index_within;
use super::*;
use crate::error::{Error, Result};
use crate::layout::Growable;
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable};
use detent_core::World;
use detent_scene::Scene as SceneFile;

/// Names a scene file that has been read. It creates any number of worlds, which all have the same handles.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentSceneFile {
    /// Zero names nothing.
    pub bits: u64,
}

impl Resource for SceneFile {
    type Handle = DetentSceneFile;
    const NAME: &'static str = "scene file";
}

/// One of a file's bodies.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentSceneBody {
    /// It names nothing once the body is removed.
    pub body: DetentBody,
    /// The index of the glTF node that it was made from, or 0 if there is none.
    pub node: u32,
    /// Whether it was made from a node.
    pub has_node: DetentBool,
    /// Unused.
    pub padding: [u8; 3],
}

impl Growable for DetentSceneBody {
    const FIRST_SIZE: usize = 16;
}

/// Reads a scene file, a snapshot, or a glTF file that holds its own buffers, from its bytes. An error names the place,
/// such as `bodies[3].mass`.
pub fn scene_file_create(bytes: &[u8]) -> Result<SceneFile> {
    Ok(detent_scene::load(bytes)?)
}

/// Reads a file from its bytes, with options for glTF. Its buffers are in `folder` or below it. Where that is empty, the
/// file must hold them.
pub fn scene_file_create_with(bytes: &[u8], folder: &str, options: &DetentLoadOptions) -> Result<SceneFile> {
    let mut options = options.to_core()?;
    options.folder = (!folder.is_empty()).then(|| folder.into());
    Ok(detent_scene::load_with(bytes, &options)?)
}

/// Reads a scene file, a snapshot or a glTF file from a path.
pub fn scene_file_open(path: &str) -> Result<SceneFile> {
    scene_file_open_with(path, &DetentLoadOptions::default())
}

/// Reads a file from a path, with options for glTF.
pub fn scene_file_open_with(path: &str, options: &DetentLoadOptions) -> Result<SceneFile> {
    detent_scene::load_file_with(path, &options.to_core()?).map_err(|error| Error::from(error).about(path))
}

/// The text of a scene file that loads to the same bits as the glTF file at a path. It can be edited, or be a prefab.
pub fn scene_file_convert(path: &str, options: &DetentLoadOptions) -> Result<String> {
    let conversion = detent_scene::convert_file(path, &options.to_core()?);
    conversion.map(|conversion| conversion.text).map_err(|error| Error::from(error).about(path))
}

/// Destroys a scene file. The worlds that it has created stay.
pub fn scene_file_destroy(scene_file: DetentSceneFile) -> Result<()> {
    registry::remove::<SceneFile>(scene_file)
}

/// Whether the scene file exists: it was created, and has not been destroyed.
pub fn scene_file_is_valid(scene_file: DetentSceneFile) -> bool {
    registry::contains::<SceneFile>(scene_file)
}

/// Creates a world as the file describes it.
pub fn scene_file_create_world(scene_file: &SceneFile) -> World {
    scene_file.create_world()
}

/// The level's hash: the checksum of a world that it has just created. Names and the timeline do not count.
pub fn scene_file_get_hash(scene_file: &SceneFile) -> u64 {
    scene_file.world.checksum()
}

/// Applies all the entries of its timeline for the world's tick, or none. Call it once before each step, on a world
/// that it has created.
pub fn scene_file_apply_timeline(scene_file: &mut SceneFile, world: &mut World) -> Result<()> {
    Ok(scene_file.apply_timeline_to(world)?)
}

/// What a glTF file has that Detent left out, or only comes near: a line for each, or no text.
pub fn scene_file_get_notes(scene_file: &SceneFile) -> String {
    scene_file.notes().iter().map(|note| format!("{note}\n")).collect()
}

/// Its bodies in index order, as they are in a world which it has created. Those that the timeline adds are left out.
pub fn scene_file_get_bodies(scene_file: &SceneFile, world: &World) -> Vec<DetentSceneBody> {
    let describe = |listed: &detent_scene::SceneBody| DetentSceneBody {
        body: if world.contains_body(listed.handle) { listed.handle.into() } else { DetentBody::default() },
        node: listed.node.unwrap_or(0),
        has_node: listed.node.is_some().into(),
        ..Zeroable::zeroed()
    };
    scene_file.bodies().iter().map(describe).collect()
}

/// The `name` of the body with this index, or no text if it has none.
pub fn scene_file_get_body_name(scene_file: &SceneFile, index: u32) -> Result<String> {
    let bodies = scene_file.bodies();
    Ok(bodies[index_within("index", index, bodies.len())?].name.clone().unwrap_or_default())
}

/// The first body with this `name` that is still in a world which the file has created, or `DETENT_STATUS_NOT_FOUND`.
/// Those that the timeline adds are left out.
pub fn scene_file_find_body(scene_file: &SceneFile, world: &World, name: &str) -> Result<DetentBody> {
    let named = scene_file.bodies().iter().filter(|body| body.name.as_deref() == Some(name));
    let found = named.map(|body| body.handle).find(|&body| world.contains_body(body));
    found.map(Into::into).ok_or_else(|| unknown_name("body", name))
}

/// The number of the material with this `name`, or `DETENT_STATUS_NOT_FOUND`.
pub fn scene_file_find_material(scene_file: &SceneFile, name: &str) -> Result<u32> {
    scene_file.material_number(name).ok_or_else(|| unknown_name("material", name))
}

pub(super) fn unknown_name(kind: &str, name: &str) -> Error {
    Error::new(DetentStatus::NOT_FOUND, format_args!("there is no {kind} named {name:?}"))
}
