//! A collider.

use detent_core::{BodyHandle, ColliderDef, ColliderHandle};

use super::{filter, material, shape};
use crate::change::read_change;
use crate::error::Result;
use crate::json::{Node, Object};
use crate::palette::Palette;
use crate::stage::{ColliderChange, Stage};

/// Those that an entry can change, beside a material's.
pub const SETTINGS: &[&str] = &[
    "position",
    "rotation",
    "density",
    "material",
    "layers",
    "mask",
    "group",
    "sensor",
    "one_way",
    "persist_events",
    "user_data",
];

pub fn create(node: Node, body: BodyHandle, stage: &mut Stage) -> Result<(ColliderHandle, ColliderDef)> {
    let collider = node.object(&[&["shape"], SETTINGS, material::FIELDS].concat())?;
    let def = ColliderDef::new(shape::read(collider.required("shape")?, stage.palette)?);
    let change = change(&collider, stage.palette)?;
    let created =
        stage.changed_collider(def, &change).and_then(|def| Ok((stage.world.create_collider(body, &def)?, def)));
    created.map_err(|error| collider.refusal(error))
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
        user_data: Node::whole::<u64>,
    });
    Ok(ColliderChange { own, surface: material::change(object)? })
}
