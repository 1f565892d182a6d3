//! Two meshes: the vertices of each against the faces of the other, and ridges against ridges.
//!
//! Those find overlaps up to the margin. [`mesh_overlap`](super::mesh_overlap) deals with deeper ones.

use super::facet::{Facet, Frame, LEEWAY};
use super::mesh::fit_to;
use super::mesh_overlap::Overlap;
use super::nearby::faces_near;
use super::seam::{Axis, Seams};
use super::{Patches, Point, RelativePose};
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::shape::{Geometry, Topology};
use crate::spatial::Bounds;

/// The sine of the angle below which two edges are parallel. The vertices at their ends then make the contact.
const PARALLEL: Fix64 = Fix64::ratio(1, 128);
/// The leeway of the smaller mesh's vertices. As it rolls, the next one must be a contact before it lands. The larger
/// mesh is the ground, whose vertices would catch a sloping face with so much.
const ROLLING_LEEWAY: Fix64 = Fix64::ratio(1, 2);

pub fn collide(
    shapes: [&Geometry; 2],
    meshes: [&Topology; 2],
    pose: &RelativePose,
    seams: Seams,
    patches: &mut Patches,
) {
    let seams = fit_to(meshes[1], seams, patches);
    let frames = [
        Frame { position: -pose.position, rotation: Quat64::IDENTITY.to_matrix() },
        Frame { position: Vec64::ZERO, rotation: pose.rotation.to_matrix() },
    ];
    let two_sided = [0, 1].map(|side| patches.is_two_sided(side, meshes[side]));
    let pair = MeshPair { shapes, meshes, frames, two_sided };
    pair.list_faces_of_second(patches);
    let [first, second] = meshes;
    // Two thin walls can be back to back with a vertex of one just behind the far face of the other.
    let walls = if first.is_closed { first.thickness + second.thickness } else { patches.tolerance.margin };
    let mut search = Search {
        seams,
        allowance: patches.tolerance.margin.min(walls + walls),
        heading: (two_sided == [true; 2])
            .then(|| pose.position + &pair.frames[1].rotation * second.center - first.center),
        is_touching: false,
    };
    let mut overlap = Overlap::new(search.allowance);
    pair.each_pair(patches, |facets, patches| {
        search.collide(facets, patches);
        overlap.add_if_deep(facets, patches);
    });
    if overlap.is_unexplained() && !search.is_touching {
        pair.each_pair(patches, |facets, patches| overlap.find_way_out(facets, patches.tolerance));
        pair.each_pair(patches, |facets, patches| overlap.add_way_out(facets, patches));
    }
}

struct MeshPair<'a> {
    shapes: [&'a Geometry; 2],
    meshes: [&'a Topology; 2],
    frames: [Frame; 2],
    two_sided: [bool; 2],
}

impl MeshPair<'_> {
    fn list_faces_of_second(&self, patches: &mut Patches) {
        let ([first, second], margin) = (self.meshes, patches.tolerance.margin);
        let rotation = &self.frames[1].rotation;
        let is_near = |center: Vec64, extents: Vec64| {
            let extents = (&rotation.abs() * extents).map(|extent| extent + margin);
            first.tree.has_any_in(&Bounds::around_local(rotation * center - self.frames[0].position, extents))
        };
        faces_near(second, &is_near, &mut patches.faces[1]);
    }

    /// Visits, in index order, the pairs of sides of triangles whose bounds are within the margin.
    fn each_pair(&self, patches: &mut Patches, mut visit: impl FnMut([&Facet; 2], &mut Patches)) {
        let (meshes, margin) = (self.meshes, patches.tolerance.margin);
        let face = |side: usize, index: usize, patches: &mut Patches| {
            let face = &meshes[side].faces[patches.faces[side][index] as usize];
            patches.source.set(side, self.shapes[side], face);
            Facet::new(self.shapes[side], meshes[side], face, &self.frames[side])
        };
        for index in 0..patches.faces[1].len() {
            let second = face(1, index, patches);
            let around = |corner: Vec64| Bounds::around_local(corner - self.frames[0].position, Vec64([margin; 3]));
            let ([a, b, c], faces) = (second.corners.map(around), &mut patches.faces[0]);
            faces.clear();
            meshes[0].tree.query(&a.union(&b).union(&c), |face| faces.push(face));
            faces.sort_unstable();
            for index in 0..patches.faces[0].len() {
                for first in face(0, index, patches).sides(self.two_sided[0]) {
                    second.sides(self.two_sided[1]).for_each(|second| visit([&first, &second], patches));
                }
            }
        }
    }
}

/// The search for contacts that are no deeper than the allowance.
struct Search<'a> {
    seams: Seams<'a>,
    allowance: Fix64,
    /// From the middle of the first mesh to that of the second, if neither has an inside. Normals must lead this way.
    heading: Option<Vec64>,
    /// Whether a contact without a gap has turned up, even one that was dropped as a seam.
    is_touching: bool,
}

impl Search<'_> {
    fn collide(&mut self, facets: [&Facet; 2], patches: &mut Patches) {
        let margin = patches.tolerance.margin;
        let heights = [0, 1].map(|side| facets[1 - side].corners.map(|corner| facets[side].height_of(corner)));
        let is_clear = |heights: &[Fix64; 3]| {
            heights.iter().all(|&height| height > margin) || heights.iter().all(|&height| height < -self.allowance)
        };
        if heights.iter().any(is_clear) {
            return;
        }
        for (side, heights) in heights.into_iter().enumerate() {
            for (corner, height) in heights.into_iter().enumerate() {
                if (-self.allowance..=margin).contains(&height) {
                    self.corner_on_face(facets, side, (corner, height), patches);
                }
            }
        }
        let ridges = |side: usize| (0..3).filter(move |&edge| facets[side].is_convex(edge));
        for first in ridges(0) {
            ridges(1).for_each(|second| self.edge_on_edge(facets, [first, second], patches));
        }
    }

    /// The face is on `side`, and the corner on the other.
    fn corner_on_face(
        &mut self,
        facets: [&Facet; 2],
        side: usize,
        (corner, gap): (usize, Fix64),
        patches: &mut Patches,
    ) {
        let (face, other) = (facets[side], facets[1 - side]);
        if !other.faces(-face.normal) {
            return;
        }
        let point = other.corners[corner];
        let is_over = face.beyond(point).0.iter().all(|&beyond| beyond <= patches.tolerance.overhang());
        let leeway = if side == 0 { ROLLING_LEEWAY } else { LEEWAY };
        if is_over && other.owns_corner(corner, -face.normal) && other.corner_sticks_out(corner, -face.normal, leeway) {
            let offset = if side == 0 { point } else { point - face.normal * gap };
            let was_touching = self.is_touching;
            self.add(facets, Axis { normal: face.normal.negated_if(side == 1), gap }, offset, patches);
            // A vertex on a slope does not rule out that more of the mesh has sunk below it.
            self.is_touching =
                was_touching || self.is_touching && other.corner_sticks_out(corner, -face.normal, LEEWAY);
        }
    }

    fn edge_on_edge(&mut self, facets: [&Facet; 2], edges: [usize; 2], patches: &mut Patches) {
        let [first, second] = [0, 1].map(|side| facets[side].edge(edges[side]));
        let across = first.direction.cross(second.direction).direction_and_length();
        let Some((across, _)) = across.filter(|&(_, sine)| sine > PARALLEL) else { return };
        let distance = across.dot(second.center - first.center);
        if distance.abs() > patches.tolerance.margin {
            return;
        }
        let [on_first, on_second] = first.nearest_pair(&second);
        let offset = second.at(on_second);
        if (offset - first.at(on_first) - across * distance).length() > patches.tolerance.overhang() {
            return;
        }
        for (normal, gap) in [(across, distance), (-across, -distance)] {
            let pushes = |side: usize| {
                let direction = normal.negated_if(side == 1);
                let (facet, edge) = (facets[side], edges[side]);
                facet.faces(direction) && facet.owns_edge(edge, direction) && facet.edge_sticks_out(edge, direction)
            };
            if gap >= -self.allowance && pushes(0) && pushes(1) {
                self.add(facets, Axis { normal, gap }, offset, patches);
            }
        }
    }

    fn add(&mut self, facets: [&Facet; 2], contact: Axis, offset: Vec64, patches: &mut Patches) {
        if self.heading.is_some_and(|heading| heading.dot(contact.normal).is_negative()) {
            return;
        }
        self.is_touching |= contact.gap <= patches.tolerance.overhang();
        if !self.is_at_rim(facets, contact) {
            patches.add(contact.normal, [Point { offset, separation: contact.gap }]);
        }
    }

    /// Whether the contact is at the rim of another face, and is a seam or has a shorter way out through that face.
    fn is_at_rim(&self, facets: [&Facet; 2], contact: Axis) -> bool {
        (0..2).any(|side| {
            let other = facets[1 - side];
            facets[side].axes_to(other, self.seams.slop() >> 5).any(|Axis { normal, gap }| {
                let face = Axis { normal: normal.negated_if(side == 1), gap };
                (self.seams.gives_way(contact, face) || self.seams.grazes(contact, face))
                    && other.corner_sticks_out(other.top(-normal), -normal, LEEWAY)
            })
        })
    }
}
