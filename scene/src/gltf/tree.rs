//! The hierarchy of nodes, and where each one is.

use detent_core::math::{Fix128, Mat3, Quat, Vec3};

use super::affine::{Affine, MAX_STRETCH, rotation_of};
use super::document::{Document, Node};
use super::fault::{invalid, unit};
use crate::error::{Result, SceneError};

pub struct Tree<'a> {
    nodes: &'a [Node],
    parents: Vec<Option<usize>>,
    /// Every node, after its parent and before the next of its parent's children.
    pub order: Vec<usize>,
    /// For each node, the part of `order` that it and its descendants fill.
    spans: Vec<std::ops::Range<usize>>,
    /// Whether the file's default scene has it. A file without scenes has every node.
    pub is_shown: Vec<bool>,
    /// None for a node that is out of range, which is an error only if physics needs it.
    world: Vec<Option<Affine>>,
}

impl<'a> Tree<'a> {
    pub fn new(document: &'a Document) -> Result<Self> {
        let nodes = &document.nodes[..];
        check_for_cycles(nodes)?;
        let parents = parents(nodes)?;
        let order = depth_first(nodes, &parents);
        let mut is_shown = vec![document.scenes.is_empty(); nodes.len()];
        let scene = document.scenes.get(*document.scene.unwrap_or_default());
        scene.iter().flat_map(|scene| &scene.nodes).for_each(|root| is_shown[**root] = true);
        let mut world: Vec<Option<Affine>> = vec![None; nodes.len()];
        for &node in &order {
            is_shown[node] |= parents[node].is_some_and(|parent| is_shown[parent]);
            let above = parents[node].map_or(Some(Affine::IDENTITY), |parent| world[parent]);
            world[node] = above.zip(local(node, &nodes[node]).ok()).and_then(|(above, local)| above.after(local));
        }
        Ok(Self { nodes, spans: spans(nodes, &order), parents, order, is_shown, world })
    }

    /// The nodes of the file's scene, in the order of their indices.
    pub fn shown(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&node| self.is_shown[node])
    }

    /// For each node, the nearest of itself and its ancestors that is wanted.
    pub fn nearest(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<Option<usize>> {
        let mut found = vec![None; self.nodes.len()];
        for &node in &self.order {
            found[node] =
                if is_wanted(node) { Some(node) } else { self.parents[node].and_then(|parent| found[parent]) };
        }
        found
    }

    pub fn local(&self, node: usize) -> Result<Affine> {
        local(node, &self.nodes[node])
    }

    pub fn world(&self, node: usize) -> Result<Affine> {
        self.world[node].ok_or_else(|| {
            let unsound =
                std::iter::successors(Some(node), |&it| self.parents[it]).filter(|&it| self.world[it].is_none());
            let topmost = unsound.last().unwrap_or(node);
            self.local(topmost).err().unwrap_or_else(|| out_of_range(topmost))
        })
    }

    /// Its transform without the mirrors of its own scale, which neither turn it nor flip its implicit shapes.
    pub fn unmirrored(&self, node: usize) -> Result<Affine> {
        let Node { scale, matrix, .. } = &self.nodes[node];
        let scale = scale.as_ref().filter(|_| matrix.is_none()).map_or(Vec3::ZERO, |scale| scale.0);
        let signs = scale.to_array().map(|factor| if factor < Fix128::ZERO { -Fix128::ONE } else { Fix128::ONE });
        let world = self.world(node)?;
        Ok(Affine { linear: world.linear * Mat3::from_diagonal(Vec3::from_array(signs)), ..world })
    }

    /// Where it is and how it is turned, without its scale.
    pub fn frame(&self, node: usize) -> Result<Affine> {
        self.unmirrored(node).map(|transform| Affine { linear: rotation_of(transform.linear), ..transform })
    }

    pub fn is_below(&self, node: usize, ancestor: usize) -> bool {
        node != ancestor && self.spans[ancestor].contains(&self.spans[node].start)
    }
}

pub fn out_of_range(node: usize) -> SceneError {
    let cause = format!("is scaled by more than {MAX_STRETCH}, or lies beyond the world's limit");
    invalid(format_args!("nodes[{node}]"), cause)
}

fn local(index: usize, node: &Node) -> Result<Affine> {
    let transform = match &node.matrix {
        Some(numbers) => {
            let wrong = || invalid(format_args!("nodes[{index}].matrix"), "must hold 16 numbers");
            Affine::of_columns(<[_; 16]>::try_from(&numbers[..]).map_err(|_| wrong())?.map(|number| number.0))
        }
        None => Affine::of_parts(
            node.translation.as_ref().map_or(Vec3::ZERO, |it| it.0),
            unit(format_args!("nodes[{index}].rotation"), node.rotation.as_ref().map_or(Quat::IDENTITY, |it| it.0))?,
            node.scale.as_ref().map_or(Vec3::splat(Fix128::ONE), |it| it.0),
        ),
    };
    transform.ok_or_else(|| out_of_range(index))
}

/// A walk down from each node in turn, which finds a cycle as a child that is still on the way.
fn check_for_cycles(nodes: &[Node]) -> Result<()> {
    #[derive(Clone, Copy, PartialEq)]
    enum Visit {
        NotYet,
        OnTheWay,
        Done,
    }
    let (mut visits, mut way) = (vec![Visit::NotYet; nodes.len()], Vec::new());
    for start in 0..nodes.len() {
        way.extend((visits[start] == Visit::NotYet).then(|| (start, nodes[start].children.iter())));
        while let Some((node, children)) = way.last_mut() {
            visits[*node] = Visit::OnTheWay;
            match children.next().map(|child| (**child, visits[**child])) {
                Some((child, Visit::OnTheWay)) => {
                    let cause = format!("makes a cycle of nodes: nodes[{child}] is its own ancestor");
                    return Err(invalid(format_args!("nodes[{node}].children"), cause));
                }
                Some((child, Visit::NotYet)) => way.push((child, nodes[child].children.iter())),
                Some((_, Visit::Done)) => {}
                None => way.pop().into_iter().for_each(|(node, _)| visits[node] = Visit::Done),
            }
        }
    }
    Ok(())
}

fn parents(nodes: &[Node]) -> Result<Vec<Option<usize>>> {
    let mut parents = vec![None; nodes.len()];
    for (parent, node) in nodes.iter().enumerate() {
        for child in &node.children {
            if let Some(other) = parents[**child].replace(parent) {
                let cause = format!("lists nodes[{}], which is already a child of nodes[{other}]", **child);
                return Err(invalid(format_args!("nodes[{parent}].children"), cause));
            }
        }
    }
    Ok(parents)
}

fn depth_first(nodes: &[Node], parents: &[Option<usize>]) -> Vec<usize> {
    let mut waiting: Vec<usize> = (0..nodes.len()).filter(|&node| parents[node].is_none()).collect();
    let next = || waiting.pop().inspect(|&node| waiting.extend(nodes[node].children.iter().map(|child| **child)));
    std::iter::from_fn(next).collect()
}

fn spans(nodes: &[Node], order: &[usize]) -> Vec<std::ops::Range<usize>> {
    let mut spans = vec![0..0; nodes.len()];
    for (position, &node) in order.iter().enumerate().rev() {
        let end = nodes[node].children.iter().map(|child| spans[**child].end).max();
        spans[node] = position..end.unwrap_or(position + 1);
    }
    spans
}
