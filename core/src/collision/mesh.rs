//! A shape on a triangle mesh: finds the triangles near it, and collides it with each.

use super::box_triangle::OrientedBox;
use super::segment::Segment;
use super::{Patches, RelativePose, round_triangle};
use crate::math::narrow::{Fix64, Vec64};
use crate::shape::{Face, Geometry, Topology};
use crate::spatial::Bounds;

/// A face of a mesh, with the other shape's centre as the origin.
pub struct Triangle<'a> {
    pub mesh: &'a Topology,
    pub face: &'a Face,
    pub corners: [Vec64; 3],
    pub normal: Vec64,
    /// How far in front of the face the origin is.
    pub height: Fix64,
}

impl Triangle<'_> {
    /// How far outside an edge a point is, in the face's plane.
    #[inline(always)]
    pub fn beyond(&self, edge: usize, point: Vec64) -> Fix64 {
        self.face.outward(edge).dot(point - self.corners[edge])
    }

    #[inline(always)]
    pub fn edge(&self, edge: usize) -> Segment {
        Segment::between(self.corners[edge], self.corners[(edge + 1) % 3], self.normal.cross(self.face.outward(edge)))
    }
}

pub fn collide(mesh: &Topology, other: &Geometry, pose: &RelativePose, patches: &mut Patches) {
    let center = pose.position;
    match *other {
        Geometry::Sphere(radius) => each_triangle(mesh, center, Vec64([radius; 3]), patches, |triangle, patches| {
            round_triangle::sphere(triangle, radius, patches);
        }),
        Geometry::Capsule(capsule) => {
            let direction = pose.rotation.to_matrix().column(1);
            let spine = Segment { center: Vec64::ZERO, direction, half_length: capsule.half_height };
            let half = direction * capsule.half_height;
            each_triangle(mesh, center, capsule.extents(direction), patches, |triangle, patches| {
                round_triangle::capsule(triangle, &spine, half, capsule.radius, patches);
            });
        }
        Geometry::Box(extents) => {
            let rotation = pose.rotation.to_matrix();
            let cuboid = OrientedBox { extents, rotation, axes: rotation.transpose() };
            each_triangle(mesh, center, &rotation.abs() * extents, patches, |triangle, patches| {
                cuboid.collide(triangle, patches);
            });
        }
        _ => {}
    }
}

/// Visits, in index order, the triangles near a shape that face its centre.
#[inline(always)]
fn each_triangle(
    mesh: &Topology,
    center: Vec64,
    extents: Vec64,
    patches: &mut Patches,
    visit: impl Fn(&Triangle, &mut Patches),
) {
    let bounds = Bounds::around_local(center, extents.map(|extent| extent + patches.tolerance.margin));
    patches.faces.clear();
    mesh.tree.query(&bounds, |face| patches.faces.push(face));
    patches.faces.sort_unstable();
    for index in 0..patches.faces.len() {
        let face = &mesh.faces[patches.faces[index] as usize];
        let corner = |index: usize| mesh.vertices[face.corners[index] as usize] - center;
        let normal = face.normal();
        let height = -normal.dot(corner(0));
        if !height.is_negative() {
            visit(&Triangle { mesh, face, corners: [corner(0), corner(1), corner(2)], normal, height }, patches);
        }
    }
}
