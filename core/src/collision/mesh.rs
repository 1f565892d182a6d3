//! A shape on a triangle mesh: finds the triangles near it, and collides it with each.

use super::box_triangle::OrientedBox;
use super::nearby::{FEW_FACES, faces_near};
use super::seam::Seams;
use super::segment::Segment;
use super::torus::Ring;
use super::triangle::Triangle;
use super::{Patches, RelativePose, Tolerance, convex_triangle, mesh_mesh, round_triangle};
use crate::math::narrow::Vec64;
use crate::proximity::{Piece, Posed, intersects};
use crate::shape::{Geometry, Topology};
use crate::spatial::Bounds;

/// `mesh` is the first shape's.
pub fn collide(
    mesh: &Topology,
    [first, other]: [&Geometry; 2],
    pose: &RelativePose,
    seams: Seams,
    patches: &mut Patches,
) {
    let seams = &fit_to(mesh, seams, patches);
    let pair = Pair { mesh, first, other, pose };
    match *other {
        Geometry::Sphere(radius) => {
            pair.each_facing([Vec64::ZERO, Vec64([radius; 3])], patches, |triangle, patches| {
                round_triangle::sphere(triangle, Vec64::ZERO, radius, seams, patches);
            })
        }
        Geometry::Capsule(capsule) => {
            let direction = pose.rotation.to_matrix().column(1);
            let spine = Segment { center: Vec64::ZERO, direction, half_length: capsule.half_height };
            let half = direction * capsule.half_height;
            pair.each_facing([Vec64::ZERO, capsule.extents(direction)], patches, |triangle, patches| {
                round_triangle::capsule(triangle, &spine, half, capsule.radius, seams, patches);
            });
        }
        Geometry::Box(extents) => {
            let rotation = pose.rotation.to_matrix();
            let cuboid = OrientedBox { extents, rotation, axes: rotation.transpose() };
            pair.each_facing([Vec64::ZERO, &rotation.abs() * extents], patches, |triangle, patches| {
                cuboid.collide(triangle, seams, patches);
            });
        }
        _ => pair.collide_other(seams, patches),
    }
}

/// Narrows a pair's tolerances to what a small or thin mesh needs.
#[inline(always)]
pub fn fit_to<'a>(mesh: &Topology, seams: Seams<'a>, patches: &mut Patches) -> Seams<'a> {
    patches.tolerance = patches.tolerance.for_mesh(mesh);
    seams.within(if mesh.is_closed { Tolerance::for_thickness(mesh.thickness) } else { patches.tolerance })
}

struct Pair<'a> {
    mesh: &'a Topology,
    first: &'a Geometry,
    other: &'a Geometry,
    pose: &'a RelativePose,
}

impl Pair<'_> {
    #[inline(never)]
    fn collide_other(&self, seams: &Seams, patches: &mut Patches) {
        let rotation = self.pose.rotation.to_matrix();
        let is_two_sided = patches.is_two_sided(0, self.mesh);
        match self.other {
            Geometry::Convex(convex) => patches.with_features(|features, patches| {
                let (shape, center) = (self.pose.second(Piece::Convex(convex)), &rotation * self.other.inner_center());
                self.each_near(convex.center_and_extents(&rotation), patches, |triangle, patches| {
                    if let Some(triangle) = triangle.side_toward(triangle.height_of(center), is_two_sided) {
                        convex_triangle::collide(&triangle, &shape, seams, features, patches);
                    }
                });
            }),
            &Geometry::Torus(torus) => {
                let ring = Ring::new(torus, Vec64::ZERO, &rotation);
                self.each_near([Vec64::ZERO, torus.extents(rotation.column(1))], patches, |triangle, patches| {
                    ring.collide_triangle(&triangle, is_two_sided, seams, patches);
                });
            }
            Geometry::Mesh(other) => {
                mesh_mesh::collide([self.first, self.other], [self.mesh, other.topology()], self.pose, *seams, patches)
            }
            _ => {}
        }
    }

    /// Visits those triangles near the other shape that face its origin.
    #[inline(always)]
    fn each_facing(&self, bounds: [Vec64; 2], patches: &mut Patches, visit: impl Fn(&Triangle, &mut Patches)) {
        let is_two_sided = patches.is_two_sided(0, self.mesh);
        self.each_near(bounds, patches, |triangle, patches| {
            if let Some(triangle) = triangle.side_toward(triangle.height, is_two_sided) {
                visit(&triangle, patches);
            }
        });
    }

    /// Visits, in index order, the triangles near the other shape, given the middle of its bounds and half their size.
    #[inline(always)]
    fn each_near(
        &self,
        [center, extents]: [Vec64; 2],
        patches: &mut Patches,
        mut visit: impl FnMut(Triangle, &mut Patches),
    ) {
        let (mesh, margin) = (self.mesh, patches.tolerance.margin);
        let is_dwarfed = extents.taxicab_length() > mesh.extents.taxicab_length() && mesh.faces.len() > FEW_FACES;
        if is_dwarfed && let Some(piece) = Piece::of(self.other) {
            self.list_faces_near(piece, patches);
        } else {
            let bounds = Bounds::around_local(self.pose.position + center, extents.map(|extent| extent + margin));
            let faces = &mut patches.faces[0];
            faces.clear();
            mesh.tree.query(&bounds, |face| faces.push(face));
            faces.sort_unstable();
        }
        for index in 0..patches.faces[0].len() {
            let face = &mesh.faces[patches.faces[0][index] as usize];
            patches.source.set(0, self.first, face);
            visit(Triangle::new(mesh, face, self.pose.position), patches);
        }
    }

    /// The bounds of a floor hold all of a mesh that lies on it, so this goes by the floor's own shape.
    #[inline(never)]
    fn list_faces_near(&self, piece: Piece, patches: &mut Patches) {
        let (shape, margin) = (self.pose.second(piece), patches.tolerance.margin);
        let is_near = |center: Vec64, extents: Vec64| {
            let cell = self.pose.first(Piece::Box(extents.map(|extent| extent + margin)));
            intersects(&Posed { position: cell.position + center, ..cell }, &shape)
        };
        faces_near(self.mesh, &is_near, &mut patches.faces[0]);
    }
}
