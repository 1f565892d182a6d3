//! A ragdoll's bones: the humanoid's, or a list of its own.

use detent_core::limits::{MAX_BONES, MAX_TORQUE};
use detent_core::math::{Fix128, Vec3};
use detent_core::{BoneDef, BoneJointType, HumanoidBone, Muscle, RagdollDef};

use super::{collider, material};
use crate::change::{Change, read_change};
use crate::error::Result;
use crate::json::{Node, Object};
use crate::stage::Stage;

/// One for each bone.
pub type BoneNames = Vec<Option<String>>;

pub const MUSCLE_FIELDS: &[&str] = &["stiffness", "damping", "max_torque", "friction", "weight"];
const FIELDS: &[&str] = &["name", "position", "rotation", "collider", "mass", "added_inertia", "muscle", "user_data"];
/// Those that the root has no use for.
const JOINT_FIELDS: &[&str] =
    &["parent", "joint_type", "axis", "secondary_axis", "limit_center", "min_angle", "max_angle", "swing"];
const JOINT_TYPES: &[(&str, BoneJointType)] = &[
    ("cone_twist", BoneJointType::ConeTwist),
    ("hinge", BoneJointType::Hinge),
    ("ball", BoneJointType::Ball),
    ("fixed", BoneJointType::Fixed),
];
/// In m and kg.
const HUMAN_HEIGHT: Fix128 = Fix128::from_ratio(9, 5);
const HUMAN_MASS: Fix128 = Fix128::from_int(75);

/// Reads a ragdoll's `humanoid` or `bones`.
pub fn read(ragdoll: &Object, stage: &mut Stage) -> Result<(Vec<BoneDef>, BoneNames)> {
    let Some(node) = ragdoll.get("humanoid") else {
        let missing = || ragdoll.invalid("needs a skeleton: \"humanoid\" or \"bones\"");
        return own_bones(ragdoll.get("bones").ok_or_else(missing)?, stage);
    };
    ragdoll.forbid(&["bones"], "beside \"humanoid\", which has its own")?;
    Ok((humanoid(node, stage)?, humanoid_names()))
}

pub fn humanoid_names() -> BoneNames {
    HumanoidBone::ALL.iter().map(|bone| Some(bone.name().into())).collect()
}

/// A bone's name, or an index under `count`.
pub fn bone(node: Node, names: &[Option<String>], count: usize) -> Result<u32> {
    if node.is_string() {
        let word = node.string()?;
        let known = || names.iter().flatten().map(String::as_str).collect::<Vec<_>>();
        let index = names.iter().take(count).position(|name| name.as_deref() == Some(&word));
        return index.map(|index| index as u32).ok_or_else(|| node.unknown_name("bone", &word, &known()));
    }
    match node.whole::<u32>()? {
        index if (index as usize) < count => Ok(index),
        index => Err(node.invalid(format!("names bone {index}, but only {count} can be named here, counted from 0"))),
    }
}

pub fn muscle_change(object: &Object) -> Result<Change<Muscle>> {
    Ok(read_change!(object => Muscle {
        stiffness: Node::number,
        damping: Node::number,
        max_torque: Node::number,
        friction: Node::number,
        weight: Node::number,
    }))
}

fn humanoid(node: Node, stage: &mut Stage) -> Result<Vec<BoneDef>> {
    let object = node.object(&["height", "mass", "all_colliders"])?;
    let height = object.optional("height", Node::number)?.unwrap_or(HUMAN_HEIGHT);
    let mass = object.optional("mass", Node::number)?.unwrap_or(HUMAN_MASS);
    let mut bones = RagdollDef::humanoid(height, mass).map_err(|error| object.refusal(error))?.bones;
    let fields = [collider::SHARED, material::FIELDS].concat();
    if let Some(shared) = object.optional("all_colliders", |node| node.object(&fields))? {
        let change = collider::change(&shared, stage.palette)?;
        for bone in &mut bones {
            bone.collider = stage.changed_collider(bone.collider.clone(), &change).map_err(|it| shared.refusal(it))?;
        }
    }
    Ok(bones)
}

fn own_bones(list: Node, stage: &mut Stage) -> Result<(Vec<BoneDef>, BoneNames)> {
    let mut names = BoneNames::new();
    let bones = list.at_most(MAX_BONES)?.list(|node| {
        let object = node.object(&[FIELDS, JOINT_FIELDS].concat())?;
        let bone = own_bone(&object, &names, stage)?;
        names.push(object.optional("name", |name| new_name(name, &names))?);
        Ok(bone)
    })?;
    Ok((bones, names))
}

fn new_name(node: Node, earlier: &BoneNames) -> Result<String> {
    let name = node.string()?;
    match earlier.iter().position(|other| other.as_deref() == Some(&name)) {
        Some(other) => Err(node.invalid(format!("is the name of bone {other} already"))),
        None => Ok(name.into()),
    }
}

fn own_bone(object: &Object, earlier: &BoneNames, stage: &mut Stage) -> Result<BoneDef> {
    let parent = match earlier.len() {
        0 => object.forbid(JOINT_FIELDS, "on the first bone, which is the root and has no joint").map(|()| None)?,
        count => Some(bone(object.required("parent")?, earlier, count)?),
    };
    let collider = collider::read(object.required("collider")?, stage)?.1;
    let change = read_change!(object => BoneDef {
        position: Node::vector,
        rotation: Node::rotation,
        mass: Node::number,
        added_inertia: Node::number,
        joint_type: |word| word.choice("joint type", JOINT_TYPES),
        axis: Node::vector,
        secondary_axis: Node::vector,
        limit_center: Node::rotation,
        min_angle: Node::number,
        max_angle: Node::number,
        swing: Node::one_or_each::<2>,
        muscle: muscle,
        user_data: Node::whole::<u64>,
    });
    let bone = change.applied_to(BoneDef::new(parent, Vec3::ZERO, collider));
    match bone.joint_type {
        BoneJointType::ConeTwist => {}
        BoneJointType::Hinge => object.forbid(&["swing"], "on a hinge, which does not swing")?,
        _ => object.forbid(&["min_angle", "max_angle", "swing"], "on a ball or fixed joint, which has no limits")?,
    }
    Ok(bone)
}

fn muscle(node: Node) -> Result<Muscle> {
    let object = node.object(MUSCLE_FIELDS)?;
    let (stiffness, damping) = (object.required("stiffness")?.number()?, object.required("damping")?.number()?);
    Ok(muscle_change(&object)?.applied_to(Muscle::new(stiffness, damping, MAX_TORQUE, Fix128::ZERO)))
}
