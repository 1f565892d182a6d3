//! A joint: the fields that all share, and one function for each `type`.

use detent_core::{BodyHandle, JointDef, JointHandle, JointType, World};

use crate::error::Result;
use crate::json::{Node, Object};
use crate::scene::SceneBody;

type Reader = fn(&Object) -> Result<JointType>;

const SHARED_FIELDS: &[&str] = &["type", "bodies", "anchors", "break_force", "collide_connected", "user_data"];
const TYPES: &[(&str, Reader)] = &[("ball", ball)];
const PLANNED_TYPES: &[&str] = &["fixed", "hinge", "slider", "distance", "spring"];

pub fn create(node: Node, bodies: &[SceneBody], world: &mut World) -> Result<JointHandle> {
    let joint = node.tagged_object()?;
    let reader = joint.tag("type")?.choice("joint type", TYPES, PLANNED_TYPES)?;
    let joint_type = reader(&joint)?;
    let pair = joint.required("bodies")?.array("indices", |index| body_at(index, bodies))?;
    let mut def = JointDef::ball(pair, joint.required("anchors")?.array("points", |point| point.vector())?);
    def.joint_type = joint_type;
    joint.set("collide_connected", &mut def.collide_connected, Node::boolean)?;
    joint.set("user_data", &mut def.user_data, Node::whole)?;
    if let Some(force) = joint.get("break_force") {
        return Err(force.unsupported("breakable joints"));
    }
    world.create_joint(&def).map_err(|error| joint.refusal(error))
}

fn ball(joint: &Object) -> Result<JointType> {
    joint.allow(SHARED_FIELDS).map(|()| JointType::Ball)
}

fn body_at(node: Node, bodies: &[SceneBody]) -> Result<BodyHandle> {
    let index: u32 = node.whole()?;
    let missing = || node.invalid(format!("names body {index}, but there are only {}, counted from 0", bodies.len()));
    bodies.get(index as usize).map(|body| body.handle).ok_or_else(missing)
}
