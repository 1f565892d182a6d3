//! Indices that name the parts of a world. Each is checked against what exists by then.

use detent_core::{BodyType, JointType};

use crate::error::Result;
use crate::json::{Node, Object};
use crate::stage::{Pair, Stage};

/// An index into a list of `count` things of a kind.
pub fn below(node: Node, kind: &str, count: usize, stage: &Stage) -> Result<usize> {
    let index = node.whole::<u32>()? as usize;
    if index < count {
        return Ok(index);
    }
    let when = stage.tick.map(|tick| format!("by then (tick {tick}) ")).unwrap_or_default();
    Err(node.invalid(format!("names {kind} {index}, but {when}there are only {count}, counted from 0")))
}

/// Says that what an index names is gone.
pub fn removed(kind: &str, index: usize, stage: &Stage) -> String {
    format!("names {kind} {index}, which has been removed by then (tick {})", stage.tick.unwrap_or_default())
}

/// An index into a list, of an item that `exists` still.
pub fn existing<T>(node: Node, kind: &str, list: &[T], exists: impl Fn(&T) -> bool, stage: &Stage) -> Result<usize> {
    let index = below(node, kind, list.len(), stage)?;
    exists(&list[index]).then_some(index).ok_or_else(|| node.invalid(removed(kind, index, stage)))
}

pub fn ragdoll(node: Node, stage: &Stage) -> Result<usize> {
    existing(node, "ragdoll", &stage.parts.ragdolls, |ragdoll| stage.world.contains_ragdoll(ragdoll.handle), stage)
}

pub fn clip(node: Node, stage: &Stage) -> Result<usize> {
    existing(node, "clip", &stage.parts.clips, |&clip| stage.world.contains_clip(clip), stage)
}

pub fn body(node: Node, stage: &Stage) -> Result<usize> {
    suitable_body(node, stage, |_| None)
}

/// A body whose type `objection` finds no words against.
pub fn suitable_body(node: Node, stage: &Stage, objection: fn(BodyType) -> Option<&'static str>) -> Result<usize> {
    let index = below(node, "body", stage.parts.bodies.len(), stage)?;
    let def = stage.world.body_def(stage.body(index)).map_err(|_| node.invalid(removed("body", index, stage)))?;
    objection(def.body_type).map_or(Ok(index), |cause| Err(node.invalid(format!("names body {index}, which {cause}"))))
}

pub fn collider(node: Node, body: usize, stage: &Stage) -> Result<usize> {
    let (index, count) = (node.whole::<u32>()? as usize, stage.parts.bodies[body].colliders.len());
    let missing = || format!("names collider {index}, but body {body} has only {count}, counted from 0");
    if index < count { Ok(index) } else { Err(node.invalid(missing())) }
}

pub fn joint(node: Node, stage: &Stage) -> Result<(usize, JointType)> {
    let index = below(node, "joint", stage.parts.joints.len(), stage)?;
    let gone = |_| node.invalid(removed("joint", index, stage) + ", alone or with a body");
    stage.world.joint_def(stage.parts.joints[index]).map(|def| (index, def.joint_type)).map_err(gone)
}

pub fn field(node: Node, stage: &Stage) -> Result<usize> {
    let index = below(node, "field", stage.parts.fields.len(), stage)?;
    let gone = || node.invalid(removed("field", index, stage) + ", or has exploded");
    stage.world.contains_field(stage.parts.fields[index]).then_some(index).ok_or_else(gone)
}

/// Two different bodies.
pub fn two_bodies(node: Node, stage: &Stage) -> Result<[usize; 2]> {
    let bodies @ [first, second] = node.array("indices", |index| body(index, stage))?;
    if first == second { Err(node.invalid("must be two different bodies")) } else { Ok(bodies) }
}

/// An object's `bodies`, with its `colliders` if it has them.
pub fn pair(object: &Object, stage: &Stage) -> Result<Pair> {
    let bodies = two_bodies(object.required("bodies")?, stage)?;
    let mut owners = bodies.into_iter();
    let mut next_collider = |index: Node| collider(index, owners.next().expect("only two items are read"), stage);
    Ok(Pair { bodies, colliders: object.optional("colliders", |list| list.array("indices", &mut next_collider))? })
}
