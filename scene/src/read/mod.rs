//! Builds a world from a scene's JSON: one file for each kind of object. The engine checks the ranges.

mod animation;
mod body;
mod character;
mod clip;
mod collider;
mod config;
mod drive;
mod entry;
mod field;
mod filter;
mod height_field;
mod index;
mod joint;
mod material;
mod ragdoll;
mod shape;
mod skeleton;
mod timeline;
mod vehicle;
mod wheel;

pub use shape::read as shape;
pub use timeline::attach as attach_timeline;

use detent_core::limits::MAX_OBJECTS;

use crate::error::Result;
use crate::json::{Node, Object};
use crate::operation::Operation;
use crate::palette::Palette;
use crate::scene::Scene;
use crate::stage::{Pair, Stage};

/// The newest `version` of the scene format that this build reads.
pub const SCENE_VERSION: u32 = 1;
pub const FORMAT: &str = "detent-scene";
const FIELDS: &[&str] = &[
    "format",
    "version",
    "config",
    "materials",
    "material_pairs",
    "shapes",
    "bodies",
    "joints",
    "ignored",
    "fields",
    "characters",
    "vehicles",
    "ragdolls",
    "clips",
    "timeline",
    "game_data",
    "extras",
];

/// What a file's lists say that its world cannot tell afterwards.
#[derive(Debug)]
pub struct Listing {
    /// For each of `bodies`, whether it starts asleep.
    pub sleeping: Vec<bool>,
    /// What built each of `ragdolls`.
    pub ragdolls: Vec<Operation>,
    pub ignored: Vec<Pair>,
}

pub fn scene(top: &Object) -> Result<Scene> {
    check_top(top)?;
    let (mut scene, _) = populated(top, Palette::default())?;
    top.optional("timeline", |list| attach_timeline(list, &mut scene))?;
    Ok(scene)
}

/// A scene that is to be copied into other worlds, with its materials in a range of their own.
pub fn prefab(top: &Object, palette: Palette) -> Result<(Scene, Listing)> {
    check_top(top)?;
    top.optional("timeline", |list| list.for_each(|entry| Err(entry.invalid("a prefab cannot have a timeline"))))?;
    populated(top, palette)
}

fn check_top(object: &Object) -> Result<()> {
    // Another format or a newer version has other fields, so this is the error that helps.
    object.tag("format")?.choice("format", &[(FORMAT, ())])?;
    check_version(object.tag("version")?)?;
    object.allow(FIELDS)
}

fn populated(object: &Object, palette: Palette) -> Result<(Scene, Listing)> {
    let mut world = object.optional("config", config::create_world)?.unwrap_or_default();
    let game_data = object.optional("game_data", Node::bytes)?.unwrap_or_default();
    world.set_game_data(&game_data).map_err(|error| object.refusal(error))?;
    let mut scene = Scene { has_own_order: true, palette, ..world.into() };
    let Scene { world, parts, palette, .. } = &mut scene;
    let listing = populate(object, &mut Stage { world, parts, palette, shapes: Vec::new(), tick: None })?;
    Ok((scene, listing))
}

/// Reads the scene's lists, each after those that it refers to.
fn populate(scene: &Object, stage: &mut Stage) -> Result<Listing> {
    scene.optional("materials", |list| material::define_all(list, stage))?;
    scene.optional("material_pairs", |list| material::define_pairs(list, stage))?;
    stage.shapes = create_each(scene, "shapes", |it| shape::read(it, stage.palette))?;
    let sleeping = create_each(scene, "bodies", |body| Ok(body::create(body, stage)?.sleeping))?;
    create_each(scene, "characters", |character| character::create(character, stage).map(drop))?;
    let ragdolls = create_ragdolls(scene, stage)?;
    // An index into `joints` is the joint's index, so those of bones come after.
    let joints_of_bones = std::mem::take(&mut stage.parts.joints);
    create_each(scene, "joints", |joint| joint::create(joint, stage).map(drop))?;
    stage.parts.joints.extend(joints_of_bones);
    create_each(scene, "vehicles", |vehicle| vehicle::create(vehicle, stage).map(drop))?;
    let ignored = scene.optional("ignored", |list| filter::ignore_all(list, stage))?.unwrap_or_default();
    create_each(scene, "fields", |field| field::create(field, stage).map(drop))?;
    // Its joints, its wheels, its pairs and the fields that reach it have woken a body again.
    for (body, _) in stage.parts.bodies.iter().zip(&sleeping).filter(|&(_, &sleeping)| sleeping) {
        stage.world.put_to_sleep(body.handle).expect("the body was put to sleep when it was read");
    }
    Ok(Listing { sleeping, ragdolls, ignored })
}

/// A clip may name a ragdoll's bones, and a ragdoll may play clips.
fn create_ragdolls(scene: &Object, stage: &mut Stage) -> Result<Vec<Operation>> {
    let built = create_each(scene, "ragdolls", |ragdoll| ragdoll::build(ragdoll, stage))?;
    create_each(scene, "clips", |clip| clip::create(clip, stage).map(drop))?;
    let mut index = 0;
    create_each(scene, "ragdolls", |ragdoll| ragdoll::animate(ragdoll, index, stage).map(|_| index += 1))?;
    Ok(built)
}

fn create_each<T>(scene: &Object, name: &str, create: impl FnMut(Node) -> Result<T>) -> Result<Vec<T>> {
    scene.optional(name, |list| list.at_most(MAX_OBJECTS)?.list(create)).map(Option::unwrap_or_default)
}

fn check_version(node: Node) -> Result<()> {
    match node.whole()? {
        0 => Err(node.invalid("must be at least 1, but is 0")),
        1..=SCENE_VERSION => Ok(()),
        newer => Err(node.unsupported(&format!("scenes newer than version {SCENE_VERSION}, such as version {newer},"))),
    }
}
