//! Checks every index of a document once, so that the rest can follow them freely.

use std::fmt::Display;

use super::document::{Attributes, Document, Node};
use super::extensions::Geometry;
use super::fault::{invalid, on_node};
use super::values::Whole;
use crate::error::{Result, excerpt};

/// A list's name, and its length.
type List = (&'static str, usize);

pub fn check(document: &Document) -> Result<()> {
    let nodes = ("nodes", document.nodes.len());
    one("scene", document.scene, ("scenes", document.scenes.len()))?;
    for (index, scene) in document.scenes.iter().enumerate() {
        each(format_args!("scenes[{index}].nodes"), &scene.nodes, nodes)?;
    }
    for (index, node) in document.nodes.iter().enumerate() {
        each(format_args!("nodes[{index}].children"), &node.children, nodes)?;
        one(format_args!("nodes[{index}].mesh"), node.mesh, ("meshes", document.meshes.len()))?;
        one(format_args!("nodes[{index}].skin"), node.skin, ("skins", document.skins.len()))?;
        check_physics(document, index, node)?;
    }
    check_meshes(document)?;
    check_data(document)
}

fn check_physics(document: &Document, index: usize, node: &Node) -> Result<()> {
    let (physics, nodes) = (&document.extensions.physics, ("nodes", document.nodes.len()));
    let filters = ("collisionFilters", physics.collision_filters.len());
    if let Some(collider) = &node.physics().collider {
        let materials = ("physicsMaterials", physics.physics_materials.len());
        check_geometry(document, &on_node(index, "collider.geometry"), &collider.geometry)?;
        one(on_node(index, "collider.physicsMaterial"), collider.physics_material, materials)?;
        one(on_node(index, "collider.collisionFilter"), collider.collision_filter, filters)?;
    }
    if let Some(trigger) = &node.physics().trigger {
        match &trigger.geometry {
            Some(geometry) => check_geometry(document, &on_node(index, "trigger.geometry"), geometry)?,
            None if trigger.nodes.is_empty() => {
                return Err(invalid(on_node(index, "trigger"), "must have a \"geometry\" or \"nodes\""));
            }
            None => {}
        }
        each(on_node(index, "trigger.nodes"), &trigger.nodes, nodes)?;
        one(on_node(index, "trigger.collisionFilter"), trigger.collision_filter, filters)?;
    }
    if let Some(joint) = &node.physics().joint {
        one(on_node(index, "joint.connectedNode"), Some(joint.connected_node), nodes)?;
        one(on_node(index, "joint.joint"), Some(joint.joint), ("physicsJoints", physics.physics_joints.len()))?;
    }
    Ok(())
}

fn check_geometry(document: &Document, place: &str, geometry: &Geometry) -> Result<()> {
    if [geometry.shape, geometry.node, geometry.mesh].iter().flatten().count() != 1 {
        return Err(invalid(place, "must have exactly one of \"shape\", \"node\" and \"mesh\""));
    }
    one(format_args!("{place}.shape"), geometry.shape, ("shapes", document.extensions.implicit.shapes.len()))?;
    one(format_args!("{place}.node"), geometry.node, ("nodes", document.nodes.len()))?;
    one(format_args!("{place}.mesh"), geometry.mesh, ("meshes", document.meshes.len()))
}

fn check_meshes(document: &Document) -> Result<()> {
    let accessors = ("accessors", document.accessors.len());
    for (index, mesh) in document.meshes.iter().enumerate() {
        for (part, primitive) in mesh.primitives.iter().enumerate() {
            let place = format_args!("meshes[{index}].primitives[{part}]");
            named(format_args!("{place}.attributes"), &primitive.attributes, accessors)?;
            one(format_args!("{place}.indices"), primitive.indices, accessors)?;
            for (number, target) in primitive.targets.iter().enumerate() {
                named(format_args!("{place}.targets[{number}]"), target, accessors)?;
            }
        }
    }
    for (index, skin) in document.skins.iter().enumerate() {
        each(format_args!("skins[{index}].joints"), &skin.joints, ("nodes", document.nodes.len()))?;
        one(format_args!("skins[{index}].inverseBindMatrices"), skin.inverse_bind_matrices, accessors)?;
    }
    for (index, node) in document.nodes.iter().enumerate() {
        let place = format_args!("nodes[{index}].extensions.EXT_mesh_gpu_instancing.attributes");
        node.extensions.instancing.iter().try_for_each(|it| named(place, &it.attributes, accessors))?;
    }
    Ok(())
}

fn check_data(document: &Document) -> Result<()> {
    let views = ("bufferViews", document.buffer_views.len());
    for (index, accessor) in document.accessors.iter().enumerate() {
        one(format_args!("accessors[{index}].bufferView"), accessor.buffer_view, views)?;
        for (name, list) in accessor.sparse.iter().flat_map(|it| [("indices", &it.indices), ("values", &it.values)]) {
            one(format_args!("accessors[{index}].sparse.{name}.bufferView"), Some(list.buffer_view), views)?;
        }
    }
    for (index, view) in document.buffer_views.iter().enumerate() {
        one(format_args!("bufferViews[{index}].buffer"), Some(view.buffer), ("buffers", document.buffers.len()))?;
        let (end, length) =
            (*view.byte_offset as u64 + *view.byte_length as u64, document.buffers[*view.buffer].byte_length);
        if end > *length as u64 {
            let cause = format!("ends at byte {end}, but buffers[{}] has only {}", *view.buffer, *length);
            return Err(invalid(format_args!("bufferViews[{index}]"), cause));
        }
    }
    Ok(())
}

fn one(place: impl Display, index: Option<Whole>, (name, length): List) -> Result<()> {
    match index {
        Some(Whole(index)) if index >= length => {
            Err(invalid(place, format!("index {index} is out of range: \"{name}\" holds {length}")))
        }
        _ => Ok(()),
    }
}

fn each(place: impl Display, indices: &[Whole], list: List) -> Result<()> {
    indices.iter().enumerate().try_for_each(|(item, &index)| one(format_args!("{place}[{item}]"), Some(index), list))
}

fn named(place: impl Display, indices: &Attributes, list: List) -> Result<()> {
    indices.iter().try_for_each(|(name, &index)| one(format_args!("{place}.{}", excerpt(name)), Some(index), list))
}
