//! An entry of a timeline: one function for each `op`, here or beside what it acts on.

use detent_core::limits::{MAX_ANGULAR_SPEED, MAX_IMPULSE, MAX_POSITION, MAX_SPEED};
use detent_core::math::{Fix128, Quat, Vec3};
use detent_core::{BodyType, JointType};

use super::{body, character, clip, collider, field, index, joint, material, ragdoll, vehicle};
use crate::error::Result;
use crate::json::{Node, Object};
use crate::operation::Operation;
use crate::stage::Stage;

/// What reading an entry does to the copy of the world.
#[derive(Clone, Copy)]
enum Reader {
    /// Nothing. The outcome depends on how bodies move, and no later entry's soundness depends on it.
    Checks(fn(&Object, &Stage) -> Result<Operation>),
    /// The operation is then applied.
    Changes(fn(&Object, &Stage) -> Result<Operation>),
    /// The function itself adds something.
    Adds(fn(&Object, &mut Stage) -> Result<Operation>),
}

const OPERATIONS: &[(&str, Reader)] = &[
    ("add_body", Reader::Adds(add_body)),
    ("remove_body", Reader::Changes(remove_body)),
    ("apply_impulse", Reader::Checks(apply_impulse)),
    ("set_velocity", Reader::Checks(set_velocity)),
    ("set_pose", Reader::Checks(set_pose)),
    ("add_joint", Reader::Adds(add_joint)),
    ("set_joint", Reader::Changes(set_joint)),
    ("set_joint_target", Reader::Checks(set_joint_target)),
    ("remove_joint", Reader::Changes(remove_joint)),
    ("sleep", Reader::Changes(sleep)),
    ("wake", Reader::Checks(wake)),
    ("set_body", Reader::Changes(set_body)),
    ("set_collider", Reader::Changes(set_collider)),
    ("set_ignored", Reader::Changes(set_ignored)),
    ("set_material", Reader::Changes(set_material)),
    ("set_material_pair", Reader::Changes(set_material_pair)),
    ("remove_material_pair", Reader::Changes(remove_material_pair)),
    ("add_field", Reader::Adds(add_field)),
    ("set_field", Reader::Changes(set_field)),
    ("remove_field", Reader::Changes(remove_field)),
    ("add_character", Reader::Adds(character::add)),
    ("set_character", Reader::Changes(character::set)),
    ("set_character_input", Reader::Changes(character::set_input)),
    ("move_character", Reader::Checks(character::shift)),
    ("remove_character", Reader::Changes(character::remove)),
    ("add_vehicle", Reader::Adds(vehicle::add)),
    ("set_vehicle", Reader::Changes(vehicle::set)),
    ("set_vehicle_wheel", Reader::Changes(vehicle::set_wheel)),
    ("set_vehicle_input", Reader::Changes(vehicle::set_input)),
    ("set_vehicle_gear", Reader::Changes(vehicle::set_gear)),
    ("remove_vehicle", Reader::Changes(vehicle::remove)),
    ("add_ragdoll", Reader::Adds(ragdoll::add)),
    ("set_ragdoll", Reader::Changes(ragdoll::set)),
    ("set_ragdoll_layer", Reader::Changes(ragdoll::set_layer)),
    ("set_ragdoll_muscle", Reader::Changes(ragdoll::set_muscle)),
    ("remove_ragdoll", Reader::Changes(ragdoll::remove)),
    ("add_clip", Reader::Adds(clip::add)),
    ("remove_clip", Reader::Changes(clip::remove)),
];

/// Reads an entry, and tries it on a copy of the world.
pub fn rehearse(node: Node, stage: &mut Stage) -> Result<Operation> {
    let entry = node.tagged_object()?;
    match entry.tag("op")?.choice("op", OPERATIONS)? {
        Reader::Checks(read) => read(&entry, stage),
        Reader::Changes(read) => read(&entry, stage)?.tried(&entry, stage),
        Reader::Adds(add) => add(&entry, stage),
    }
}

/// Refuses all but an entry's `tick`, its `op` and these.
pub fn allow(entry: &Object, own: &[&str]) -> Result<()> {
    entry.allow(&[&["tick", "op"], own].concat())
}

fn add_body(entry: &Object, stage: &mut Stage) -> Result<Operation> {
    allow(entry, &["body"])?;
    let body = stage.parts.bodies.len();
    Ok(Operation::AddBody { body, blueprint: Box::new(body::create(entry.required("body")?, stage)?) })
}

fn remove_body(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["body"])?;
    Ok(Operation::RemoveBody { body: index::body(entry.required("body")?, stage)? })
}

fn apply_impulse(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["body", "impulse", "point"])?;
    let objection = |body_type| (body_type != BodyType::Dynamic).then_some("is not dynamic, and so takes no impulse");
    Ok(Operation::ApplyImpulse {
        body: index::suitable_body(entry.required("body")?, stage, objection)?,
        impulse: vector_within(entry.required("impulse")?, MAX_IMPULSE)?,
        point: entry.optional("point", |point| vector_within(point, MAX_POSITION))?,
    })
}

fn set_velocity(entry: &Object, stage: &Stage) -> Result<Operation> {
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
        velocity: vector_within(entry.required("velocity")?, MAX_SPEED)?,
        angular_velocity: entry.optional("angular_velocity", |spin| vector_within(spin, MAX_ANGULAR_SPEED))?,
    })
}

fn set_pose(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["body", "position", "rotation"])?;
    Ok(Operation::SetPose {
        body: index::body(entry.required("body")?, stage)?,
        position: vector_within(entry.required("position")?, MAX_POSITION)?,
        rotation: entry.optional("rotation", nonzero_rotation)?,
    })
}

fn add_joint(entry: &Object, stage: &mut Stage) -> Result<Operation> {
    allow(entry, &["joint"])?;
    joint::create(entry.required("joint")?, stage)
}

fn set_joint(entry: &Object, stage: &Stage) -> Result<Operation> {
    let (joint, joint_type) = index::joint(entry.tag("joint")?, stage)?;
    Ok(Operation::SetJoint { joint, change: joint::change(entry, joint_type, &["tick", "op", "joint"])? })
}

fn set_joint_target(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["joint", "point"])?;
    let node = entry.required("joint")?;
    let (joint, joint_type) = index::joint(node, stage)?;
    if joint_type != JointType::Mouse {
        return Err(node.invalid(format!("names joint {joint}, which is a {} joint and no mouse", joint_type.name())));
    }
    Ok(Operation::SetJointTarget { joint, point: vector_within(entry.required("point")?, MAX_POSITION)? })
}

fn remove_joint(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["joint"])?;
    Ok(Operation::RemoveJoint { joint: index::joint(entry.required("joint")?, stage)?.0 })
}

fn sleeper(entry: &Object, stage: &Stage) -> Result<usize> {
    allow(entry, &["body"])?;
    let objection = |body_type| (body_type != BodyType::Dynamic).then_some("is not dynamic, and so never sleeps");
    index::suitable_body(entry.required("body")?, stage, objection)
}

fn sleep(entry: &Object, stage: &Stage) -> Result<Operation> {
    sleeper(entry, stage).map(|body| Operation::Sleep { body })
}

fn wake(entry: &Object, stage: &Stage) -> Result<Operation> {
    sleeper(entry, stage).map(|body| Operation::Wake { body })
}

fn set_body(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &[&["body"], body::SETTINGS].concat())?;
    Ok(Operation::SetBody { body: index::body(entry.required("body")?, stage)?, change: body::change(entry)? })
}

fn set_collider(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &[&["body", "collider"], collider::POSE, collider::SHARED, material::FIELDS].concat())?;
    let node = entry.required("body")?;
    let body = index::body(node, stage)?;
    if stage.parts.bodies[body].colliders.is_empty() {
        return Err(node.invalid(format!("names body {body}, which has no collider")));
    }
    let collider = entry.optional("collider", |collider| index::collider(collider, body, stage))?;
    Ok(Operation::SetCollider { body, collider, change: collider::change(entry, stage.palette)? })
}

fn set_ignored(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["bodies", "colliders", "ignored"])?;
    let ignored = entry.optional("ignored", Node::boolean)?.unwrap_or(true);
    Ok(Operation::SetIgnored { pair: index::pair(entry, stage)?, ignored })
}

fn set_material(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &[&["material"], material::FIELDS].concat())?;
    let number = material::number(entry.required("material")?, stage.palette)?;
    Ok(Operation::SetMaterial { number, change: material::change(entry)? })
}

fn set_material_pair(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, material::PAIR_FIELDS)?;
    Ok(Operation::SetMaterialPair {
        numbers: material::pair_numbers(entry, stage.palette)?,
        pair: material::pair(entry)?,
    })
}

fn remove_material_pair(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["materials"])?;
    let numbers @ [first, second] = material::pair_numbers(entry, stage.palette)?;
    if stage.world.material_pair(first, second).is_none() {
        return Err(entry.required("materials")?.invalid("names a pair that has no values of its own by then"));
    }
    Ok(Operation::RemoveMaterialPair { numbers })
}

fn add_field(entry: &Object, stage: &mut Stage) -> Result<Operation> {
    allow(entry, &["field"])?;
    field::create(entry.required("field")?, stage)
}

fn set_field(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &[&["field"], field::SETTINGS].concat())?;
    let field = index::field(entry.required("field")?, stage)?;
    Ok(Operation::SetField { field, change: field::change(entry)?, bodies: field::bodies(entry, stage)? })
}

fn remove_field(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["field"])?;
    Ok(Operation::RemoveField { field: index::field(entry.required("field")?, stage)? })
}

pub fn vector_within(node: Node, limit: Fix128) -> Result<Vec3> {
    let vector = node.vector()?;
    vector.to_array().into_iter().try_for_each(|component| node.check_within(component, limit)).map(|()| vector)
}

pub fn nonzero_rotation(node: Node) -> Result<Quat> {
    let rotation = node.rotation()?;
    if rotation.to_array() == [Fix128::ZERO; 4] { Err(node.invalid("must not be zero")) } else { Ok(rotation) }
}
