//! Writes each joint of a file as one of the engine's, or as several where one cannot hold all of its limits.

mod layout;
mod rules;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use self::layout::Layout;
use super::affine::{Affine, columns, from_columns};
use super::axes::Axes;
use super::document::Document;
use super::fault::{PHYSICS, invalid};
use super::roles::Roles;
use super::text::{Fields, list, vector};
use super::tree::Tree;
use crate::error::{Problem, Result};
use crate::limits::MAX_SCENE_BYTES;

pub struct Joints {
    /// One for each joint of the file, and then the further ones that some need.
    pub items: Vec<Fields>,
    /// The node of each item.
    pub nodes: Vec<usize>,
}

impl Joints {
    pub fn write(
        document: &Document,
        tree: &Tree,
        roles: &Roles,
        axes: Axes,
        notes: &mut Vec<Problem>,
    ) -> Result<Self> {
        let indices: BTreeMap<usize, usize> = roles.bodies.keys().copied().zip(0..).collect();
        let (mut layouts, mut firsts, mut further, mut size) = (BTreeMap::new(), Vec::new(), Vec::new(), 0);
        for &(node, bodies) in &roles.joints {
            let joint = document.nodes[node].physics().joint.as_ref().expect("the roles list only nodes with a joint");
            let layouts = match layouts.entry(*joint.joint) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let description = &document.extensions.physics.physics_joints[*joint.joint];
                    new.insert(layout::pack(&rules::read(*joint.joint, description, axes.mirrors, notes)?))
                }
            };
            let frames = [frame(tree, node, bodies[0], axes)?, frame(tree, *joint.connected_node, bodies[1], axes)?];
            let shared = Fields::default().with("bodies", list(bodies.map(|body| indices[&body])));
            let shared = shared.with_some("collide_connected", joint.enable_collision.then_some(true));
            for (number, layout) in layouts.iter().enumerate() {
                let item = layout.kind.clone().and(&shared).and(&placement(layout, frames));
                size += item.size() as u64;
                if number == 0 { &mut firsts } else { &mut further }.push((item, node));
            }
            // Many nodes may share a description that takes many joints.
            if size > MAX_SCENE_BYTES {
                return Err(invalid(
                    PHYSICS,
                    format!("its joints take more than the {MAX_SCENE_BYTES} bytes that a scene can have"),
                ));
            }
        }
        let (items, nodes) = firsts.into_iter().chain(further).unzip();
        Ok(Self { items, nodes })
    }
}

/// A node's frame in that of its body. In a mirrored world its axes are reversed, so that turns about them keep their signs.
fn frame(tree: &Tree, node: usize, body: usize, axes: Axes) -> Result<Affine> {
    let Affine { linear, translation } = tree.frame(node)?.relative_to(tree.frame(body)?);
    Ok(Affine {
        linear: from_columns(columns(linear).map(|axis| axes.spin(axis))),
        translation: axes.vector(translation),
    })
}

/// Angles and travel count from where the two frames coincide, however the bodies stand in the file.
fn placement(layout: &Layout, [first, second]: [Affine; 2]) -> Fields {
    let anchors = [first.translation + first.linear * layout.shift, second.translation];
    let fields = Fields::default().with("anchors", list(anchors.map(vector)));
    let Some(turn) = layout.turn else { return fields };
    let [[x, y, _], [second_x, ..]] = [first, second].map(|frame| columns(frame.linear * turn));
    let rest = first.linear * second.linear.transpose();
    fields
        .with("axes", list([x, second_x].map(vector)))
        .with("secondary_axis", vector(y))
        .with("rest", Fields::default().with_pose(anchors[0] - rest * anchors[1], rest))
}
