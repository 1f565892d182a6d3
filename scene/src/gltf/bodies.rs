//! Writes each body, with its colliders and triggers.

use detent_core::math::{Fix128, Mat3};

use super::affine::{Affine, rotation_of};
use super::axes::Axes;
use super::extensions::Geometry;
use super::fault::{on_node, problem};
use super::implicit::{HALF_ENDLESS, Implicit};
use super::materials::Materials;
use super::roles::{Part, Roles};
use super::shapes::{Shape, Shapes};
use super::text::{Fields, list, quoted};
use super::triangles::{Meshes, Piece};
use super::{filters, motion};
use crate::error::{Problem, Result};

pub struct Bodies {
    pub items: Vec<Fields>,
    /// The node of each item, and the node and the kind of each of its colliders.
    pub sources: Vec<(usize, Vec<(usize, Part)>)>,
    pub shapes: Vec<Fields>,
    pub shape_places: Vec<String>,
    pub materials: Materials,
}

struct Writer<'a> {
    meshes: &'a Meshes<'a>,
    axes: Axes,
    shapes: Shapes<'a>,
    materials: Materials,
    filters: Vec<Fields>,
    notes: &'a mut Vec<Problem>,
}

/// A collider or a trigger that has a shape.
struct Placed {
    source: (usize, Part),
    shape: Shape,
    pose: Fields,
}

impl Bodies {
    pub fn write<'a>(meshes: &'a Meshes<'a>, roles: &Roles, axes: Axes, notes: &'a mut Vec<Problem>) -> Result<Self> {
        let physics = &meshes.document.extensions.physics;
        let (materials, filters) =
            (Materials::write(&physics.physics_materials, notes)?, filters::fields(&physics.collision_filters)?);
        let mut writer = Writer { meshes, axes, shapes: Shapes::new(meshes), materials, filters, notes };
        let (mut items, mut sources) = (Vec::new(), Vec::new());
        for (&node, parts) in &roles.bodies {
            let placed =
                parts.iter().filter_map(|&part| writer.place(node, part).transpose()).collect::<Result<Vec<_>>>()?;
            items.push(writer.body(node, &placed)?);
            sources.push((node, placed.iter().map(|it| it.source).collect()));
        }
        let Writer { shapes, materials, .. } = writer;
        Ok(Self { items, sources, shapes: shapes.items, shape_places: shapes.places, materials })
    }
}

pub fn place_of((node, part): (usize, Part)) -> String {
    match part {
        Part::Collider => on_node(node, "collider"),
        Part::Trigger(_) => on_node(node, "trigger"),
        Part::Scenery => format!("nodes[{node}].mesh"),
    }
}

impl Writer<'_> {
    fn body(&mut self, index: usize, placed: &[Placed]) -> Result<Fields> {
        let (node, frame) = (&self.meshes.document.nodes[index], self.meshes.tree.frame(index)?);
        let solids = placed.iter().filter(|it| matches!(it.source.1, Part::Collider));
        let volume =
            || solids.fold(Fix128::ZERO, |sum, it| sum.checked_add(self.shapes.volume(&it.shape)).unwrap_or(sum));
        let movement = match &node.physics().motion {
            Some(motion) => motion::fields(index, motion, self.meshes.tree, self.axes, volume)?,
            None => Fields::of_type("static"),
        };
        let colliders = placed.iter().map(|it| self.collider(it, node.physics().motion.is_none()));
        Ok(Fields::default()
            .with_some("name", node.name.as_deref().map(quoted))
            .with("node", index)
            .and(&movement)
            .with_pose(self.axes.vector(frame.translation), self.axes.tensor(frame.linear))
            .with_some("colliders", (!placed.is_empty()).then(|| list(colliders))))
    }

    fn collider(&self, Placed { source: (node, part), shape, pose }: &Placed, is_static: bool) -> Fields {
        let fields = match shape {
            Shape::Own(fields) => Fields::default().with("shape", fields),
            Shape::Listed(index) => Fields::default().with("shape", index),
        };
        let (fields, filter) = match (*part, &self.meshes.document.nodes[*node].physics().collider) {
            // A fixed trigger would otherwise report the floor that it stands on.
            (Part::Trigger(filter), _) => {
                (fields.with("sensor", true).with_some("ignores_static", is_static.then_some(true)), filter)
            }
            (_, Some(collider)) => {
                let material = collider.physics_material.map(|index| self.materials.numbers[*index]);
                (fields.with_some("material", material), collider.collision_filter.map(|index| *index))
            }
            _ => (fields, None),
        };
        filter.iter().fold(fields.and(pose), |fields, &index| fields.and(&self.filters[index]))
    }

    /// None for a part that has no shape, or that a scale of zero turns off.
    fn place(&mut self, body: usize, source @ (node, part): (usize, Part)) -> Result<Option<Placed>> {
        let (tree, physics) = (self.meshes.tree, self.meshes.document.nodes[node].physics());
        let geometry = match part {
            Part::Collider => physics.collider.as_ref().map(|collider| &collider.geometry),
            Part::Trigger(_) => physics.trigger.as_ref().and_then(|trigger| trigger.geometry.as_ref()),
            Part::Scenery => None,
        };
        let (frame, unmirrored) = (tree.frame(body)?, tree.unmirrored(node)?);
        if unmirrored.linear == Mat3::ZERO {
            return Ok(None);
        }
        let in_body = |transform: Affine| self.axes.matrix * transform.relative_to(frame).linear;
        let turn = rotation_of(in_body(unmirrored));
        let is_implicit = geometry.is_some_and(|it| it.shape.is_some());
        let stretch = turn.transpose() * in_body(if is_implicit { unmirrored } else { tree.world(node)? });
        let pose = Fields::default().with_pose(self.axes.vector(unmirrored.relative_to(frame).translation), turn);
        let is_static = self.meshes.document.nodes[body].physics().motion.is_none();
        let shape = self.shape(source, geometry, stretch, is_static)?;
        if shape.is_none() && geometry.is_some() {
            self.notes.push(problem(place_of(source), "is left out, since it has no triangles"));
        }
        Ok(shape.map(|shape| Placed { source, shape, pose }))
    }

    fn shape(
        &mut self,
        source: (usize, Part),
        geometry: Option<&Geometry>,
        stretch: Mat3,
        is_static: bool,
    ) -> Result<Option<Shape>> {
        let (place, transform) = (place_of(source), Affine::of_matrix(stretch));
        let pieces = match geometry {
            Some(&Geometry { shape: Some(index), .. }) => return self.implicit(&place, *index, stretch, is_static),
            Some(&Geometry { node: Some(root), .. }) => self.meshes.pieces_below(*root, transform)?,
            Some(&Geometry { mesh: Some(mesh), .. }) => {
                let own = self.meshes.piece(source.0, transform).filter(|piece| piece.mesh == *mesh);
                vec![own.unwrap_or(Piece { mesh: *mesh, deformer: None, transform })]
            }
            _ => Vec::from_iter(self.meshes.piece(source.0, transform)),
        };
        self.shapes.of_meshes(&place, &pieces, geometry.is_some_and(|it| it.convex_hull))
    }

    fn implicit(&mut self, place: &str, index: usize, stretch: Mat3, is_static: bool) -> Result<Option<Shape>> {
        let implicit = Implicit::read(index, &self.meshes.document.extensions.implicit.shapes[index])?;
        if implicit.needs_an_end(is_static) {
            self.notes.push(problem(place, format!("is cut off {HALF_ENDLESS} m from its node")));
        }
        self.shapes.implicit(place, (index, implicit), stretch, is_static)
    }
}
