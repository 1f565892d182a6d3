//! A joint: the fields that all share, and one function for each `type`.

use detent_core::{JointDef, JointHandle, JointType};

use super::index;
use crate::error::Result;
use crate::json::{Node, Object};
use crate::stage::Stage;

type Reader = fn(&Object) -> Result<JointType>;

const SHARED_FIELDS: &[&str] = &["type", "bodies", "anchors", "break_force", "collide_connected", "user_data"];
const TYPES: &[(&str, Reader)] = &[("ball", ball)];
const PLANNED_TYPES: &[&str] = &["fixed", "hinge", "slider", "distance", "spring"];

pub fn create(node: Node, stage: &mut Stage) -> Result<JointHandle> {
    let joint = node.tagged_object()?;
    let reader = joint.tag("type")?.choice("joint type", TYPES, PLANNED_TYPES)?;
    let joint_type = reader(&joint)?;
    let pair = index::two_bodies(joint.required("bodies")?, stage)?.map(|body| stage.body(body));
    let mut def = JointDef::ball(pair, joint.required("anchors")?.array("points", |point| point.vector())?);
    def.joint_type = joint_type;
    joint.set("collide_connected", &mut def.collide_connected, Node::boolean)?;
    joint.set("user_data", &mut def.user_data, Node::whole)?;
    if let Some(force) = joint.get("break_force") {
        return Err(force.unsupported("breakable joints"));
    }
    stage.world.create_joint(&def).map_err(|error| joint.refusal(error))
}

fn ball(joint: &Object) -> Result<JointType> {
    joint.allow(SHARED_FIELDS).map(|()| JointType::Ball)
}
