//! A body, with its colliders.

use detent_core::math::{Mat3, Vec3};
use detent_core::{AxisLocks, BodyDef, BodyType, World};

use super::collider;
use crate::error::Result;
use crate::json::{Node, Object};
use crate::scene::SceneBody;
use crate::timeline::Blueprint;

const FIELDS: &[&str] = &[
    "name",
    "type",
    "position",
    "rotation",
    "velocity",
    "angular_velocity",
    "gravity_scale",
    "linear_damping",
    "angular_damping",
    "continuous",
    "colliders",
    "mass",
    "center_of_mass",
    "inertia",
    "locks",
    "gyroscopic",
    "user_data",
    "game_data",
    "extras",
];
const TYPES: &[(&str, BodyType)] =
    &[("dynamic", BodyType::Dynamic), ("static", BodyType::Static), ("kinematic", BodyType::Kinematic)];
const LOCKS: &[(&str, AxisLocks)] = &[
    ("linear_x", AxisLocks::LINEAR_X),
    ("linear_y", AxisLocks::LINEAR_Y),
    ("linear_z", AxisLocks::LINEAR_Z),
    ("angular_x", AxisLocks::ANGULAR_X),
    ("angular_y", AxisLocks::ANGULAR_Y),
    ("angular_z", AxisLocks::ANGULAR_Z),
];

/// Also gives what it takes to create the same body again.
pub fn create(node: Node, world: &mut World) -> Result<(SceneBody, Blueprint)> {
    let body = node.object(FIELDS)?;
    let name = body.optional("name", Node::string)?.map(String::from);
    let def = definition(&body)?;
    let handle = world.create_body(&def).map_err(|error| body.refusal(error))?;
    let colliders =
        body.optional("colliders", |list| list.list(|collider| collider::create(collider, handle, world)))?;
    let game_data = body.optional("game_data", Node::bytes)?.unwrap_or_default();
    world.set_body_game_data(handle, &game_data).map_err(|error| body.refusal(error))?;
    Ok((SceneBody { handle, name }, Blueprint { def, colliders: colliders.unwrap_or_default(), game_data }))
}

fn definition(body: &Object) -> Result<BodyDef> {
    let mut def = BodyDef::default();
    body.set("type", &mut def.body_type, |word| word.choice("body type", TYPES, &[]))?;
    body.set("position", &mut def.position, Node::vector)?;
    body.set("rotation", &mut def.rotation, Node::rotation)?;
    body.set("velocity", &mut def.velocity, |node| velocity(node, def.body_type))?;
    body.set("angular_velocity", &mut def.angular_velocity, |node| velocity(node, def.body_type))?;
    body.set("gravity_scale", &mut def.gravity_scale, Node::number)?;
    body.set("linear_damping", &mut def.linear_damping, Node::number)?;
    body.set("angular_damping", &mut def.angular_damping, Node::number)?;
    body.set("locks", &mut def.locks, locks)?;
    body.set("gyroscopic", &mut def.gyroscopic, Node::boolean)?;
    body.set("user_data", &mut def.user_data, Node::whole)?;
    def.mass = body.optional("mass", Node::number)?;
    def.center_of_mass = body.optional("center_of_mass", Node::vector)?;
    def.inertia = body.optional("inertia", inertia)?;
    body.planned_switch("continuous", "continuous collision")?;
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
    Ok(node.list(|word| word.choice("lock", LOCKS, &[]))?.into_iter().collect())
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
