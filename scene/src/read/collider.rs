//! A collider, and the entry that changes one.

use detent_core::{BodyHandle, ColliderDef, ColliderHandle, Shape};

use super::entry::allow;
use super::{filter, index, material, shape};
use crate::change::read_change;
use crate::error::Result;
use crate::json::{Node, Object};
use crate::operation::Operation;
use crate::palette::Palette;
use crate::stage::{ColliderChange, Stage};

/// Where it is on its body.
const POSE: &[&str] = &["position", "rotation"];
/// Those that the bones of a ragdoll can share, beside a material's.
pub const SHARED: &[&str] = &[
    "density",
    "material",
    "layers",
    "mask",
    "group",
    "sensor",
    "ignores_static",
    "one_way",
    "persist_events",
    "user_data",
];

pub fn create(node: Node, body: BodyHandle, stage: &mut Stage) -> Result<(ColliderHandle, ColliderDef)> {
    let (collider, def) = read(node, stage)?;
    Ok((stage.world.create_collider(body, &def).map_err(|error| collider.refusal(error))?, def))
}

/// Gives the world the material that is written on it, but leaves the other checks to its creation.
pub fn read<'a>(node: Node<'a>, stage: &mut Stage) -> Result<(Object<'a>, ColliderDef)> {
    let collider = node.object(&[&["shape"], POSE, SHARED, material::FIELDS].concat())?;
    let def = ColliderDef::new(own_or_listed_shape(collider.required("shape")?, stage)?);
    let change = change(&collider, stage.palette)?;
    let def = stage.changed_collider(def, &change).map_err(|error| collider.refusal(error))?;
    Ok((collider, def))
}

pub fn set(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &[&["body", "collider"], POSE, SHARED, material::FIELDS].concat())?;
    let node = entry.required("body")?;
    let body = index::body(node, stage)?;
    if stage.parts.bodies[body].colliders.is_empty() {
        return Err(node.invalid(format!("names body {body}, which has no collider")));
    }
    let collider = entry.optional("collider", |collider| index::collider(collider, body, stage))?;
    Ok(Operation::SetCollider { body, collider, change: change(entry, stage.palette)? })
}

fn own_or_listed_shape(node: Node, stage: &Stage) -> Result<Shape> {
    match (node.is_number(), stage.tick) {
        (false, _) => shape::read(node, stage.palette),
        (true, None) => index::below(node, "shape", stage.shapes.len(), stage).map(|it| stage.shapes[it].clone()),
        (true, Some(_)) => {
            Err(node.invalid("must be written out, since the timeline cannot use the scene's \"shapes\""))
        }
    }
}

pub fn change(object: &Object, palette: &Palette) -> Result<ColliderChange> {
    let own = read_change!(object => ColliderDef {
        position: Node::vector,
        rotation: Node::rotation,
        density: Node::number,
        material: |node| material::number(node, palette),
        layers: filter::layers,
        mask: filter::layers,
        group: Node::integer,
        sensor: Node::boolean,
        one_way: Node::boolean,
        persist_events: Node::boolean,
        ignores_static: Node::boolean,
        user_data: Node::whole::<u64>,
    });
    Ok(ColliderChange { own, surface: material::change(object)? })
}
