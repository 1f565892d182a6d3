//! A collider.

use detent_core::{BodyHandle, ColliderDef, World};

use super::shape;
use crate::error::Result;
use crate::json::Node;

const FIELDS: &[&str] = &["shape", "position", "rotation", "density", "friction", "restitution", "sensor", "user_data"];

pub fn create(node: Node, body: BodyHandle, world: &mut World) -> Result<ColliderDef> {
    let collider = node.object(FIELDS)?;
    let mut def = ColliderDef::new(shape::read(collider.required("shape")?)?);
    collider.set("position", &mut def.position, Node::vector)?;
    collider.set("rotation", &mut def.rotation, Node::rotation)?;
    collider.set("density", &mut def.density, Node::number)?;
    collider.set("friction", &mut def.friction, Node::number)?;
    collider.set("restitution", &mut def.restitution, Node::number)?;
    collider.set("user_data", &mut def.user_data, Node::whole)?;
    collider.planned_switch("sensor", "sensors")?;
    world.create_collider(body, &def).map_err(|error| collider.refusal(error))?;
    Ok(def)
}
