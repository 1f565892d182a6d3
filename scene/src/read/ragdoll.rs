//! A ragdoll, and the entries that act on one.

use detent_core::limits::MAX_CLIP_LAYERS;
use detent_core::math::Fix128;
use detent_core::{RagdollDef, RagdollDrive};

use super::animation::{self, Bones};
use super::entry::allow;
use super::{body, index, skeleton};
use crate::change::{Change, read_change};
use crate::error::Result;
use crate::json::{Node, Object};
use crate::operation::{Operation, RagdollAction, RagdollBlueprint, respelt};
use crate::parts::{SceneBody, SceneRagdoll};
use crate::stage::Stage;

const FIELDS: &[&str] = &["name", "humanoid", "bones", "root_type", "extras"];
/// Those that an entry can change.
const SETTINGS: &[&str] = &[
    "position",
    "rotation",
    "velocity",
    "pose",
    "blend",
    "blend_rate",
    "anchored",
    "base_pose",
    "layers",
    "ik_goals",
    "user_data",
];

/// Makes a limp ragdoll, and gives its bodies and its joints the next indices. [`animate`] reads the rest.
pub fn build(node: Node, stage: &mut Stage) -> Result<Operation> {
    let object = node.object(&[FIELDS, SETTINGS].concat())?;
    let name = object.optional("name", Node::string)?.map(String::from);
    let (bones, bone_names) = skeleton::read(&object, stage)?;
    let mut def = RagdollDef::new(bones);
    object.set("position", &mut def.position, Node::vector)?;
    object.set("rotation", &mut def.rotation, Node::rotation)?;
    object.set("root_type", &mut def.root_type, |word| word.choice("body type", body::TYPES))?;
    let materials = stage.unlisted_materials(def.bones.iter().map(|bone| &bone.collider));
    let (first, parts) = (stage.parts.counts(), &mut *stage.parts);
    parts.joints.resize(first.joints + bone_names.len().saturating_sub(1), Default::default());
    parts.bodies.extend(bone_names.iter().map(|bone| SceneBody { name: body_name(&name, bone), ..Default::default() }));
    parts.ragdolls.push(SceneRagdoll { handle: Default::default(), name, bone_names });
    let blueprint = RagdollBlueprint { def, materials, first_body: first.bodies, first_joint: first.joints };
    let operation = Operation::Ragdoll(first.ragdolls, RagdollAction::Add(Box::new(blueprint)));
    let as_written = |error| if object.get("humanoid").is_some() { respelt(error, humanoid_field) } else { error };
    operation.apply(stage).map(|()| operation).map_err(|error| object.refusal(as_written(error)))
}

/// A file does not list a humanoid's bones, so a fault of one lies in what they were made from.
fn humanoid_field(field: &str) -> String {
    field.split_once("].").map_or(field, |(_, own)| own).replace("collider.", "humanoid.all_colliders.")
}

/// Gives a ragdoll that is built its settings, which may name clips that name its bones.
pub fn animate(node: Node, ragdoll: usize, stage: &mut Stage) -> Result<Operation> {
    let object = node.tagged_object()?;
    settings(&object, ragdoll, stage)?.tried(&object, stage)
}

pub fn add(entry: &Object, stage: &mut Stage) -> Result<Operation> {
    allow(entry, &["ragdoll"])?;
    let (node, ragdoll) = (entry.required("ragdoll")?, stage.parts.ragdolls.len());
    Ok(Operation::All(vec![build(node, stage)?, animate(node, ragdoll, stage)?]))
}

pub fn set(entry: &Object, stage: &Stage) -> Result<Operation> {
    settings(entry, subject(entry, SETTINGS, stage)?, stage)
}

pub fn set_layer(entry: &Object, stage: &Stage) -> Result<Operation> {
    let ragdoll = subject(entry, &[&["layer"], animation::LAYER_FIELDS].concat(), stage)?;
    let count = stage.world.ragdoll_layers(stage.parts.ragdolls[ragdoll].handle).map_or(0, |layers| layers.len());
    let node = entry.required("layer")?;
    let (layer, last) = (node.whole::<u32>()? as usize, count.min(MAX_CLIP_LAYERS as usize - 1));
    if layer > last {
        return Err(node.invalid(format!("must be at most {last}, since the ragdoll has {count} layers by then")));
    }
    if layer == count {
        entry.required("clip")?;
    }
    let change = animation::layer(entry, Bones::of(ragdoll, stage), stage)?;
    Ok(Operation::Ragdoll(ragdoll, RagdollAction::SetLayer(layer, change)))
}

pub fn set_muscle(entry: &Object, stage: &Stage) -> Result<Operation> {
    let ragdoll = subject(entry, &[&["bone"], skeleton::MUSCLE_FIELDS].concat(), stage)?;
    let bone = entry.optional("bone", |bone| Bones::of(ragdoll, stage).find(bone))?;
    Ok(Operation::Ragdoll(ragdoll, RagdollAction::SetMuscles(bone, skeleton::muscle_change(entry)?)))
}

pub fn remove(entry: &Object, stage: &Stage) -> Result<Operation> {
    Ok(Operation::Ragdoll(subject(entry, &[], stage)?, RagdollAction::Remove))
}

/// The ragdoll that an entry with these further fields acts on.
fn subject(entry: &Object, fields: &[&str], stage: &Stage) -> Result<usize> {
    allow(entry, &[&["ragdoll"], fields].concat())?;
    index::ragdoll(entry.required("ragdoll")?, stage)
}

fn body_name(ragdoll: &Option<String>, bone: &Option<String>) -> Option<String> {
    let bone = bone.as_ref()?;
    Some(ragdoll.as_ref().map_or_else(|| bone.clone(), |ragdoll| format!("{ragdoll}.{bone}")))
}

/// The frame comes first, since a pose counts from it.
fn settings(object: &Object, ragdoll: usize, stage: &Stage) -> Result<Operation> {
    let (bones, drive) = (Bones::of(ragdoll, stage), drive(object)?);
    let actions = [
        (!drive.is_empty()).then_some(RagdollAction::SetDrive(drive)),
        object.optional("pose", |list| animation::pose(list, bones))?.map(RagdollAction::SetPose),
        object.optional("velocity", Node::vector)?.map(RagdollAction::SetVelocity),
        object.optional("base_pose", |list| animation::pose(list, bones))?.map(RagdollAction::SetBasePose),
        object.optional("layers", |list| animation::layers(list, bones, stage))?.map(RagdollAction::SetLayers),
        object.optional("ik_goals", |list| animation::goals(list, bones))?.map(RagdollAction::SetGoals),
        object.optional("user_data", Node::whole)?.map(RagdollAction::SetUserData),
    ];
    Ok(Operation::All(actions.into_iter().flatten().map(|action| Operation::Ragdoll(ragdoll, action)).collect()))
}

fn drive(object: &Object) -> Result<Change<RagdollDrive>> {
    let mut change = read_change!(object => RagdollDrive {
        position: Node::vector,
        rotation: Node::rotation,
        blend: Node::number,
        blend_rate: Node::number,
        anchored: Node::boolean,
    });
    // An earlier fade would undo a new blend.
    if object.get("blend").is_some() && object.get("blend_rate").is_none() {
        change.push(|drive| drive.blend_rate = Fix128::ZERO);
    }
    Ok(change)
}
