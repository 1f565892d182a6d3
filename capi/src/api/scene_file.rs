//! Scene files: a level that an editor has baked, or that a server loads.

use super::*;
use crate::error::{Error, Result};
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

/// Reads a scene file, or a snapshot, from its bytes. An error names the place, such as `bodies[3].mass`.
pub fn scene_file_create(bytes: &[u8]) -> Result<SceneFile> {
    Ok(detent_scene::load(bytes)?)
}

/// Reads a scene file, or a snapshot, from a path.
pub fn scene_file_open(path: &str) -> Result<SceneFile> {
    detent_scene::load_file(path).map_err(|error| Error::from(error).about(path))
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
    std::mem::swap(&mut scene_file.world, world);
    let outcome = scene_file.apply_timeline();
    std::mem::swap(&mut scene_file.world, world);
    Ok(outcome?)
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
