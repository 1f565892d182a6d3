//! Builds a world from a scene's JSON: one file for each kind of object. The engine checks the ranges.

mod body;
mod collider;
mod config;
mod joint;
mod shape;
mod timeline;

pub use timeline::attach as attach_timeline;

use crate::error::{Problem, Result, SceneError};
use crate::json::{Node, Object};
use crate::scene::Scene;
use crate::timeline::Timeline;

/// The newest `version` of the scene format that this build reads.
pub const SCENE_VERSION: u32 = 1;
const FORMAT: &str = "detent-scene";
const FIELDS: &[&str] = &["format", "version", "config", "bodies", "joints", "timeline", "game_data", "extras"];

pub fn scene(top: Node) -> Result<Scene> {
    let object = top.tagged_object()?;
    // Another format or a newer version has other fields, so this is the error that helps.
    check_format(&object)?;
    check_version(object.tag("version")?)?;
    object.allow(FIELDS)?;
    let mut world = object.optional("config", config::create_world)?.unwrap_or_default();
    let game_data = object.optional("game_data", Node::bytes)?.unwrap_or_default();
    world.set_game_data(&game_data).map_err(|error| object.refusal(error))?;
    let bodies = object.optional("bodies", |list| list.list(|body| Ok(body::create(body, &mut world)?.0)))?;
    let bodies = bodies.unwrap_or_default();
    let joints = object.optional("joints", |list| list.list(|joint| joint::create(joint, &bodies, &mut world)))?;
    let (joints, timeline) = (joints.unwrap_or_default(), Timeline::default());
    let mut scene = Scene { world, bodies, joints, timeline, has_own_order: true };
    object.optional("timeline", |list| attach_timeline(list, &mut scene))?;
    Ok(scene)
}

pub fn gltf_unsupported() -> SceneError {
    SceneError::Unsupported(Problem::of_file("this version of Detent does not support glTF files yet", None))
}

fn check_format(object: &Object) -> Result<()> {
    // `asset` is the one field that every glTF file has.
    if object.get("format").is_none() && object.get("asset").is_some() {
        return Err(gltf_unsupported());
    }
    object.tag("format")?.choice("format", &[(FORMAT, ())], &[])
}

fn check_version(node: Node) -> Result<()> {
    match node.whole()? {
        0 => Err(node.invalid("must be at least 1, but is 0")),
        1..=SCENE_VERSION => Ok(()),
        newer => Err(node.unsupported(&format!("scenes newer than version {SCENE_VERSION}, such as version {newer},"))),
    }
}
