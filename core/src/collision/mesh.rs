//! A shape on a triangle mesh: finds the triangles near it, and collides it with each.

use super::box_triangle::OrientedBox;
use super::nearby::{FEW_FACES, faces_near};
use super::seam::Seams;
use super::segment::Segment;
use super::torus::Ring;
use super::triangle::Triangle;
use super::{Patches, RelativePose, Tolerance, convex_triangle, mesh_mesh, round_triangle};
use crate::math::narrow::{Fix64, Vec64};
use crate::proximity::{Piece, Posed, Support, intersects, separation};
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
            let bounds = &rotation.abs() * extents;
            let cuboid =
                OrientedBox { extents, rotation, axes: rotation.transpose(), dwarfs_mesh: pair.dwarfs_mesh(bounds) };
            pair.each_facing([Vec64::ZERO, bounds], patches, |triangle, patches| {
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
                let (shape, bounds) = (self.pose.second(Piece::Convex(convex)), convex.center_and_extents(&rotation));
                let dwarfs_mesh = self.dwarfs_mesh(bounds[1]);
                let eye = if dwarfs_mesh { self.eye_near_mesh() } else { shape.center() };
                self.each_near(bounds, patches, |triangle, patches| {
                    if let Some(triangle) = triangle.side_toward(triangle.height_of(eye), is_two_sided) {
                        convex_triangle::collide(&triangle, (&shape, dwarfs_mesh), seams, features, patches);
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

    /// Whether the other shape, whose bounds have these half extents, is larger than the mesh.
    #[inline(always)]
    fn dwarfs_mesh(&self, extents: Vec64) -> bool {
        extents.taxicab_length() > self.mesh.extents.taxicab_length()
    }

    /// A point deep in the other shape, and near the mesh. From the far centre of a floor, a tilted sheet that lies on it
    /// would show its upper side.
    #[inline(never)]
    fn eye_near_mesh(&self) -> Vec64 {
        let Some(shape) = Piece::of(self.other).map(|piece| self.pose.second(piece)) else { return Vec64::ZERO };
        let point = |position: Vec64| Posed { position, ..self.pose.first(Piece::Ball(Fix64::ZERO)) };
        let nearest = separation(&shape, &point(self.mesh.center - self.pose.position), Fix64::MAX);
        let inward = nearest.map(|found| found.points[0] - found.normal * self.other.thickness());
        inward.filter(|&eye| intersects(&shape, &point(eye))).unwrap_or_else(|| shape.center())
    }

    /// Visits those triangles near the other shape that face it. Its centre is its origin.
    #[inline(always)]
    fn each_facing(&self, bounds: [Vec64; 2], patches: &mut Patches, visit: impl Fn(&Triangle, &mut Patches)) {
        let is_two_sided = patches.is_two_sided(0, self.mesh);
        let eye = self.dwarfs_mesh(bounds[1]).then(|| self.eye_near_mesh());
        self.each_near(bounds, patches, |triangle, patches| {
            let height = eye.map_or(triangle.height, |eye| triangle.height_of(eye));
            if let Some(triangle) = triangle.side_toward(height, is_two_sided) {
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
        let is_dwarfed = self.dwarfs_mesh(extents) && mesh.faces.len() > FEW_FACES;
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
            visit(Triangle::new(self.first, mesh, face, self.pose.position), patches);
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
