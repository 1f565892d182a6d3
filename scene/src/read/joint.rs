//! A joint: the fields that all share, those that each `type` takes, and the entries that act on one.

use detent_core::limits::MAX_POSITION;
use detent_core::math::{Pose, Vec3};
use detent_core::{JointDef, JointType, Spring};

use super::drive::{self, Movement};
use super::entry::allow;
use super::index;
use crate::change::{Change, read_change};
use crate::error::Result;
use crate::json::{Node, Object};
use crate::operation::Operation;
use crate::parts::reserve;
use crate::stage::Stage;

/// Those that an entry can change on any joint.
const SETTINGS: &[&str] = &[
    "anchors",
    "axes",
    "secondary_axis",
    "rest",
    "break_force",
    "break_torque",
    "enabled",
    "collide_connected",
    "user_data",
];
/// Each type, with the further settings that it takes.
const TYPES: &[(JointType, &[&str])] = &[
    (JointType::Ball, &["rotation_motor"]),
    (JointType::Fixed, &[]),
    (JointType::Hinge, &["limits", "motor"]),
    (JointType::Slider, &["limits", "motor"]),
    (JointType::Distance, &["length", "limits", "motor"]),
    (JointType::Spring, &["length", "stiffness", "damping", "spring", "max_force", "limits", "motor"]),
    (JointType::ConeTwist, &["limits", "swing_limits", "rotation_motor"]),
    (JointType::SixAxis, &["linear", "angular", "swing_limits", "rotation_motor"]),
    (JointType::Pulley, &["ground_anchors", "ratio", "length"]),
    (JointType::Gear, &["ratio"]),
    (JointType::RackAndPinion, &["ratio"]),
    (JointType::Mouse, &["stiffness", "damping", "spring", "max_force", "rotation_motor"]),
];

/// Also gives the operation that creates the same joint again.
pub fn create(node: Node, stage: &mut Stage) -> Result<Operation> {
    let object = node.tagged_object()?;
    let names: Vec<_> = TYPES.iter().map(|&(joint_type, _)| (joint_type.name(), joint_type)).collect();
    let joint_type = object.tag("type")?.choice("joint type", &names)?;
    let change = change(&object, joint_type, &["type", "bodies"])?;
    let bodies = index::two_bodies(object.required("bodies")?, stage)?;
    let anchors = two_vectors(object.required("anchors")?)?;
    if joint_type == JointType::Pulley {
        object.required("ground_anchors")?;
    }
    let def = Box::new(change.applied_to(JointDef::new(joint_type, Default::default(), anchors)));
    Operation::AddJoint { joint: reserve(&mut stage.parts.joints), bodies, def }.tried(&object, stage)
}

pub fn add(entry: &Object, stage: &mut Stage) -> Result<Operation> {
    allow(entry, &["joint"])?;
    create(entry.required("joint")?, stage)
}

pub fn set(entry: &Object, stage: &Stage) -> Result<Operation> {
    let (joint, joint_type) = index::joint(entry.tag("joint")?, stage)?;
    Ok(Operation::SetJoint { joint, change: change(entry, joint_type, &["tick", "op", "joint"])? })
}

pub fn set_target(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["joint", "point"])?;
    let node = entry.required("joint")?;
    let (joint, joint_type) = index::joint(node, stage)?;
    if joint_type != JointType::Mouse {
        return Err(node.invalid(format!("names joint {joint}, which is a {} joint and no mouse", joint_type.name())));
    }
    Ok(Operation::SetJointTarget { joint, point: entry.required("point")?.vector_within(MAX_POSITION)? })
}

pub fn remove(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["joint"])?;
    Ok(Operation::RemoveJoint { joint: index::joint(entry.required("joint")?, stage)?.0 })
}

/// The settings of a joint of this type, in an object that may also hold the `others`.
fn change(object: &Object, joint_type: JointType, others: &[&str]) -> Result<Change<JointDef>> {
    allow_settings(object, joint_type, others)?;
    let movement = if joint_type == JointType::Hinge { Movement::Angular } else { Movement::Linear };
    let mut change = read_change!(object => JointDef {
        anchors: two_vectors,
        axes: two_vectors,
        secondary_axis: Node::vector,
        rest: pose,
        length: |node| node.or_null(Node::number),
        ratio: Node::number,
        ground_anchors: two_vectors,
        limits: |node| node.or_null(drive::limits),
        swing_limits: |node| node.or_null(drive::swing_limits),
        motor: |node| drive::motor(node, movement),
        rotation_motor: drive::rotation_motor,
        spring: drive::spring,
        max_force: Node::number,
        linear: |node| drive::axes(node, Movement::Linear),
        angular: |node| drive::axes(node, Movement::Angular),
        break_force: |node| node.or_null(Node::number),
        break_torque: |node| node.or_null(Node::number),
        enabled: Node::boolean,
        collide_connected: Node::boolean,
        user_data: Node::whole::<u64>,
    });
    read_coefficients(object, &mut change).map(|()| change)
}

/// A setting of another type is no slip of the pen, so it gets its own error.
fn allow_settings(object: &Object, joint_type: JointType, others: &[&str]) -> Result<()> {
    let own = TYPES.iter().find(|it| it.0 == joint_type).map_or(&[][..], |it| it.1);
    let mut foreign = TYPES.iter().flat_map(|it| it.1).filter(|name| !own.contains(name));
    if let Some((name, node)) = foreign.find_map(|name| Some((name, object.get(name)?))) {
        let takers: Vec<_> = TYPES.iter().filter(|it| it.1.contains(name)).map(|it| it.0.name()).collect();
        let (given, takers) = (joint_type.name(), takers.join(", "));
        return Err(node.invalid(format!("unknown field for a {given} joint; it belongs to: {takers}")));
    }
    object.allow(&[others, own, SETTINGS].concat())
}

/// A `stiffness` and a `damping` that stand on the joint itself, in N/m and N·s/m.
fn read_coefficients(object: &Object, change: &mut Change<JointDef>) -> Result<()> {
    if object.get("spring").is_some() {
        return object.forbid(&["stiffness", "damping"], "beside \"spring\"; move it into that");
    }
    let stiffness = object.optional("stiffness", drive::coefficient)?;
    let damping = object.optional("damping", drive::coefficient)?;
    if stiffness.or(damping).is_some() {
        change.push(move |def| {
            // The numbers of a spring per mass have other units.
            let before = if def.spring.per_mass { Spring::default() } else { def.spring };
            def.spring = Spring::new(stiffness.unwrap_or(before.stiffness), damping.unwrap_or(before.damping));
        });
    }
    Ok(())
}

fn two_vectors(node: Node) -> Result<[Vec3; 2]> {
    node.array("vectors", |vector| vector.vector())
}

fn pose(node: Node) -> Result<Pose> {
    let (object, mut pose) = (node.object(&["position", "rotation"])?, Pose::IDENTITY);
    object.set("position", &mut pose.position, Node::vector)?;
    object.set("rotation", &mut pose.rotation, Node::rotation)?;
    Ok(pose)
}
