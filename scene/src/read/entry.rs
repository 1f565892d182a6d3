//! An entry of a timeline. The function for each `op` stands beside what it acts on.

use super::{body, character, clip, collider, field, filter, joint, material, ragdoll, vehicle};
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
    ("add_body", Reader::Adds(body::add)),
    ("remove_body", Reader::Changes(body::remove)),
    ("apply_impulse", Reader::Checks(body::apply_impulse)),
    ("set_velocity", Reader::Checks(body::set_velocity)),
    ("set_pose", Reader::Checks(body::set_pose)),
    ("add_joint", Reader::Adds(joint::add)),
    ("set_joint", Reader::Changes(joint::set)),
    ("set_joint_target", Reader::Checks(joint::set_target)),
    ("remove_joint", Reader::Changes(joint::remove)),
    ("sleep", Reader::Changes(body::sleep)),
    ("wake", Reader::Checks(body::wake)),
    ("set_body", Reader::Changes(body::set)),
    ("set_collider", Reader::Changes(collider::set)),
    ("set_ignored", Reader::Changes(filter::set_ignored)),
    ("set_material", Reader::Changes(material::set)),
    ("set_material_pair", Reader::Changes(material::set_pair)),
    ("remove_material_pair", Reader::Changes(material::remove_pair)),
    ("add_field", Reader::Adds(field::add)),
    ("set_field", Reader::Changes(field::set)),
    ("remove_field", Reader::Changes(field::remove)),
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
