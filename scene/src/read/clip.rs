//! A clip of animation, and the entries that add and remove one.

use detent_core::limits::{MAX_BONES, MAX_KEYFRAMES};
use detent_core::math::Quat;
use detent_core::{ClipDef, Keyframe};

use super::animation::Bones;
use super::entry::allow;
use super::{index, skeleton};
use crate::error::Result;
use crate::json::{Node, Object};
use crate::operation::Operation;
use crate::parts::reserve;
use crate::stage::Stage;

/// Also gives the operation that creates the same clip again.
pub fn create(node: Node, stage: &mut Stage) -> Result<Operation> {
    let object = node.object(&["duration", "looping", "keyframes", "ragdoll", "user_data", "extras"])?;
    let humanoid = skeleton::humanoid_names();
    let bones = match object.optional("ragdoll", |ragdoll| index::ragdoll(ragdoll, stage))? {
        Some(ragdoll) => Bones::of(ragdoll, stage),
        None => Bones { names: &humanoid, count: MAX_BONES as usize },
    };
    let keyframes = object.required("keyframes")?.at_most(MAX_KEYFRAMES)?.list(|node| keyframe(node, bones))?;
    let mut def = ClipDef::new(object.required("duration")?.number()?, keyframes);
    object.set("looping", &mut def.looping, Node::boolean)?;
    object.set("user_data", &mut def.user_data, Node::whole)?;
    Operation::AddClip { clip: reserve(&mut stage.parts.clips), def: Box::new(def) }.tried(&object, stage)
}

pub fn add(entry: &Object, stage: &mut Stage) -> Result<Operation> {
    allow(entry, &["clip"])?;
    create(entry.required("clip")?, stage)
}

pub fn remove(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["clip"])?;
    Ok(Operation::RemoveClip { clip: index::clip(entry.required("clip")?, stage)? })
}

fn keyframe(node: Node, bones: Bones) -> Result<Keyframe> {
    let object = node.object(&["bone", "time", "position", "rotation"])?;
    let mut keyframe = Keyframe::new(bones.posed(&object)?, object.required("time")?.number()?, Quat::IDENTITY);
    object.set("rotation", &mut keyframe.rotation, Node::rotation)?;
    // A default of zero would pull a humanoid's pelvis to the floor.
    if keyframe.bone == 0 {
        keyframe.position = object.required("position")?.vector()?;
    }
    Ok(keyframe)
}
