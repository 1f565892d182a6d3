//! A body with its colliders, and the entries that act on one.

use detent_core::limits::{MAX_ANGULAR_SPEED, MAX_IMPULSE, MAX_OBJECTS, MAX_POSITION, MAX_SPEED};
use detent_core::math::{Mat3, Vec3};
use detent_core::{AxisLocks, BodyDef, BodyHandle, BodyType, ColliderDef, World};

use super::entry::allow;
use super::{collider, index};
use crate::change::{Change, read_change};
use crate::error::Result;
use crate::json::{Node, Object};
use crate::operation::{Blueprint, Operation};
use crate::parts::SceneBody;
use crate::stage::Stage;

const FIELDS: &[&str] = &[
    "name",
    "node",
    "type",
    "position",
    "rotation",
    "velocity",
    "angular_velocity",
    "sleeping",
    "colliders",
    "mass",
    "center_of_mass",
    "inertia",
    "game_data",
    "extras",
];
/// Those that an entry can change.
const SETTINGS: &[&str] = &[
    "gravity_scale",
    "linear_damping",
    "angular_damping",
    "locks",
    "gyroscopic",
    "continuous",
    "can_sleep",
    "sleep_speed",
    "user_data",
];
pub const TYPES: &[(&str, BodyType)] =
    &[("dynamic", BodyType::Dynamic), ("static", BodyType::Static), ("kinematic", BodyType::Kinematic)];
const LOCKS: &[(&str, AxisLocks)] = &[
    ("linear_x", AxisLocks::LINEAR_X),
    ("linear_y", AxisLocks::LINEAR_Y),
    ("linear_z", AxisLocks::LINEAR_Z),
    ("angular_x", AxisLocks::ANGULAR_X),
    ("angular_y", AxisLocks::ANGULAR_Y),
    ("angular_z", AxisLocks::ANGULAR_Z),
];

/// Gives the body the next index, and returns what it takes to create the same one again.
pub fn create(node: Node, stage: &mut Stage) -> Result<Blueprint> {
    let body = node.object(&[FIELDS, SETTINGS].concat())?;
    let name = body.optional("name", Node::string)?.map(String::from);
    let node = body.optional("node", Node::whole)?;
    let def = definition(&body)?;
    let handle = stage.world.create_body(&def).map_err(|error| body.refusal(error))?;
    let create_all = |list: Node| list.at_most(MAX_OBJECTS)?.list(|collider| collider::create(collider, handle, stage));
    let (handles, colliders): (_, Vec<ColliderDef>) =
        body.optional("colliders", create_all)?.into_iter().flatten().unzip();
    let game_data = body.optional("game_data", Node::bytes)?.unwrap_or_default();
    stage.world.set_body_game_data(handle, &game_data).map_err(|error| body.refusal(error))?;
    let sleeping = body.optional("sleeping", |switch| sleeping(switch, &def, handle, stage.world))?.unwrap_or(false);
    stage.parts.bodies.push(SceneBody { handle, name, node, colliders: handles });
    let materials = stage.unlisted_materials(colliders.iter());
    Ok(Blueprint { def, colliders, materials, game_data, sleeping })
}

pub fn add(entry: &Object, stage: &mut Stage) -> Result<Operation> {
    allow(entry, &["body"])?;
    let body = stage.parts.bodies.len();
    Ok(Operation::AddBody { body, blueprint: Box::new(create(entry.required("body")?, stage)?) })
}

pub fn set(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &[&["body"], SETTINGS].concat())?;
    Ok(Operation::SetBody { body: index::body(entry.required("body")?, stage)?, change: change(entry)? })
}

pub fn apply_impulse(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["body", "impulse", "point"])?;
    let objection = |body_type| (body_type != BodyType::Dynamic).then_some("is not dynamic, and so takes no impulse");
    Ok(Operation::ApplyImpulse {
        body: index::suitable_body(entry.required("body")?, stage, objection)?,
        impulse: entry.required("impulse")?.vector_within(MAX_IMPULSE)?,
        point: entry.optional("point", |point| point.vector_within(MAX_POSITION))?,
    })
}

pub fn set_velocity(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["body", "velocity", "angular_velocity"])?;
    let objection = |body_type| (body_type == BodyType::Static).then_some("is static, and so has no velocity");
    let node = entry.required("body")?;
    let body = index::suitable_body(node, stage, objection)?;
    // The engine would ignore the velocity, which in a file would hide a mistake.
    if stage.world.body_character(stage.body(body)).is_ok_and(|character| character.is_some()) {
        return Err(node.invalid(format!("names body {body}, which is a character's; use \"set_character\"")));
    }
    Ok(Operation::SetVelocity {
        body,
        velocity: entry.required("velocity")?.vector_within(MAX_SPEED)?,
        angular_velocity: entry.optional("angular_velocity", |spin| spin.vector_within(MAX_ANGULAR_SPEED))?,
    })
}

pub fn set_pose(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["body", "position", "rotation"])?;
    Ok(Operation::SetPose {
        body: index::body(entry.required("body")?, stage)?,
        position: entry.required("position")?.vector_within(MAX_POSITION)?,
        rotation: entry.optional("rotation", Node::nonzero_rotation)?,
    })
}

pub fn sleep(entry: &Object, stage: &Stage) -> Result<Operation> {
    sleeper(entry, stage).map(|body| Operation::Sleep { body })
}

pub fn wake(entry: &Object, stage: &Stage) -> Result<Operation> {
    sleeper(entry, stage).map(|body| Operation::Wake { body })
}

pub fn remove(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["body"])?;
    Ok(Operation::RemoveBody { body: index::body(entry.required("body")?, stage)? })
}

fn sleeper(entry: &Object, stage: &Stage) -> Result<usize> {
    allow(entry, &["body"])?;
    let objection = |body_type| (body_type != BodyType::Dynamic).then_some("is not dynamic, and so never sleeps");
    index::suitable_body(entry.required("body")?, stage, objection)
}

/// Puts the body to sleep if the switch is on.
fn sleeping(switch: Node, def: &BodyDef, body: BodyHandle, world: &mut World) -> Result<bool> {
    if !switch.boolean()? {
        return Ok(false);
    }
    if [def.velocity, def.angular_velocity] != [Vec3::ZERO; 2] {
        return Err(switch.invalid("must be false on a body that has a velocity, since a sleeping one has none"));
    }
    world.put_to_sleep(body).map(|()| true).map_err(|error| switch.refusal(error))
}

fn change(object: &Object) -> Result<Change<BodyDef>> {
    Ok(read_change!(object => BodyDef {
        gravity_scale: Node::number,
        linear_damping: Node::number,
        angular_damping: Node::number,
        locks: locks,
        gyroscopic: Node::boolean,
        continuous: Node::boolean,
        can_sleep: Node::boolean,
        sleep_speed: Node::number,
        user_data: Node::whole::<u64>,
    }))
}

fn definition(body: &Object) -> Result<BodyDef> {
    let mut def = change(body)?.applied_to(BodyDef::default());
    body.set("type", &mut def.body_type, |word| word.choice("body type", TYPES))?;
    body.set("position", &mut def.position, Node::vector)?;
    body.set("rotation", &mut def.rotation, Node::rotation)?;
    body.set("velocity", &mut def.velocity, |node| velocity(node, def.body_type))?;
    body.set("angular_velocity", &mut def.angular_velocity, |node| velocity(node, def.body_type))?;
    def.mass = body.optional("mass", Node::number)?;
    def.center_of_mass = body.optional("center_of_mass", Node::vector)?;
    def.inertia = body.optional("inertia", inertia)?;
    Ok(def)
}

/// The engine ignores a static body's velocity, which in a file would hide a mistake.
fn velocity(node: Node, body_type: BodyType) -> Result<Vec3> {
    let velocity = node.vector()?;
    if body_type == BodyType::Static && velocity != Vec3::ZERO {
        return Err(node.invalid("must be zero on a static body; a \"kinematic\" one can move"));
    }
    Ok(velocity)
}

fn locks(node: Node) -> Result<AxisLocks> {
    Ok(node.list(|word| word.choice("lock", LOCKS))?.into_iter().collect())
}

/// Three rows, or the three numbers of the diagonal.
fn inertia(node: Node) -> Result<Mat3> {
    let [has_rows, ..]: [bool; 3] = node.array("numbers or rows", |item| Ok(item.is_list()))?;
    if has_rows {
        node.array("rows", |row| row.vector()).map(|[first, second, third]| Mat3::from_rows(first, second, third))
    } else {
        node.vector().map(Mat3::from_diagonal)
    }
}
