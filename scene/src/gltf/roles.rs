//! Decides which nodes are bodies, and which body each collider, trigger and joint belongs to.

use std::collections::BTreeMap;

use super::document::Document;
use super::fault::{invalid, on_node, problem};
use super::tree::Tree;
use crate::error::{Problem, Result};

#[derive(Clone, Copy)]
pub enum Part {
    Collider,
    /// With the index of its filter, which may be that of its compound.
    Trigger(Option<usize>),
    /// The mesh of a node in a file without physics.
    Scenery,
}

#[derive(Default)]
pub struct Roles {
    /// The node of each body, with the node of each of its parts. Both rise.
    pub bodies: BTreeMap<usize, Vec<(usize, Part)>>,
    /// The node of each joint, with those of its two bodies.
    pub joints: Vec<(usize, [usize; 2])>,
}

impl Roles {
    pub fn of_level(document: &Document, tree: &Tree) -> Self {
        let nodes = tree.shown().filter(|&node| document.nodes[node].mesh.is_some());
        Self { bodies: nodes.map(|node| (node, vec![(node, Part::Scenery)])).collect(), joints: Vec::new() }
    }

    pub fn of_physics(document: &Document, tree: &Tree, notes: &mut Vec<Problem>) -> Result<Self> {
        let physics = |node: usize| document.nodes[node].physics();
        let movers = tree.nearest(|node| physics(node).motion.is_some());
        let solids = tree.nearest(|node| physics(node).collider.is_some());
        let compounds = compounds(document, tree)?;
        let mut roles = Self::default();
        for node in tree.shown() {
            if physics(node).motion.is_some() {
                roles.bodies.entry(node).or_default();
            }
            if physics(node).collider.is_some() {
                roles.bodies.entry(movers[node].unwrap_or(node)).or_default().push((node, Part::Collider));
            }
            if physics(node).trigger.as_ref().is_some_and(|trigger| trigger.geometry.is_some()) {
                let (whole, filter) = compounds[node];
                roles.bodies.entry(movers[node].unwrap_or(whole)).or_default().push((node, Part::Trigger(filter)));
            }
            let Some(other) = physics(node).joint.as_ref().map(|joint| *joint.connected_node) else { continue };
            let idle = |cause| problem(on_node(node, "joint"), format!("is left out, since {cause}"));
            match [node, other].map(|end| movers[end]) {
                [_, Some(mover)] if !tree.is_shown[mover] => notes.push(idle("its other body is not in the scene")),
                [None, None] => notes.push(idle("neither of its nodes moves")),
                [first, second] if first == second => notes.push(idle("both of its nodes are of one body")),
                _ => {
                    let solid = |end: usize| solids[end].filter(|&it| tree.is_shown[it]);
                    roles.add_joint(node, [node, other].map(|end| movers[end].or(solid(end)).unwrap_or(end)));
                }
            }
        }
        Ok(roles)
    }

    fn add_joint(&mut self, node: usize, bodies: [usize; 2]) {
        bodies.into_iter().for_each(|body| _ = self.bodies.entry(body).or_default());
        self.joints.push((node, bodies));
    }
}

/// For each node with a trigger: the outermost compound that it is in or else itself, and the filter that counts.
fn compounds(document: &Document, tree: &Tree) -> Result<Vec<(usize, Option<usize>)>> {
    let trigger = |node: usize| document.nodes[node].physics().trigger.as_ref();
    let mut found: Vec<_> = (0..document.nodes.len()).map(|node| (node, None)).collect();
    for (node, own) in tree.order.iter().filter(|&&node| tree.is_shown[node]).filter_map(|&it| Some((it, trigger(it)?)))
    {
        found[node].1 = found[node].1.or(own.collision_filter.map(|filter| *filter));
        for member in own.nodes.iter().map(|member| **member) {
            if !tree.is_below(member, node) || trigger(member).is_none() {
                let cause = format!("lists nodes[{member}], which is not a descendant with a trigger");
                return Err(invalid(on_node(node, "trigger.nodes"), cause));
            }
            found[member] = found[node];
        }
    }
    Ok(found)
}
