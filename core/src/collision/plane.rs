//! Any shape on a plane.

use super::nearby::faces_near;
use super::rounded::surface_point;
use super::seam::Axis;
use super::segment::incident_face;
use super::torus::Ring;
use super::{Patches, Point, RelativePose};
use crate::math::narrow::{Fix64, Vec64};
use crate::proximity::Piece;
use crate::shape::{Convex, Geometry};

pub fn collide(normal: Vec64, other: &Geometry, pose: &RelativePose, patches: &mut Patches) {
    let height = normal.dot(pose.position);
    match *other {
        Geometry::Sphere(radius) => _ = patches.add(normal, [surface_point(Vec64::ZERO, normal, radius, height)]),
        Geometry::Capsule(capsule) => {
            let half = pose.half_segment(capsule);
            let point = |end: Vec64| surface_point(end, normal, capsule.radius, height + normal.dot(end));
            patches.add(normal, [point(-half), point(half)]);
        }
        Geometry::Box(extents) => {
            let axes = pose.rotation.to_matrix().transpose();
            let corners = incident_face(Vec64::ZERO, &axes, extents, &axes * normal);
            patches
                .add(normal, corners.iter().map(|&offset| Point { offset, separation: height + normal.dot(offset) }));
        }
        _ => collide_other(normal, height, other, pose, patches),
    }
}

/// `height` is that of the shape's origin.
#[inline(never)]
fn collide_other(normal: Vec64, height: Fix64, other: &Geometry, pose: &RelativePose, patches: &mut Patches) {
    let rotation = pose.rotation.to_matrix();
    let point = |offset: Vec64| Point { offset, separation: height + normal.dot(offset) };
    let own_normal = rotation.transpose_mul(normal);
    let level = patches.tolerance.margin - height;
    let low_point = |vertex: Vec64| (own_normal.dot(vertex) <= level).then(|| point(&rotation * vertex));
    match other {
        Geometry::Convex(Convex::Hull(hull)) => {
            patches.add(normal, hull.polytope().vertices.iter().copied().filter_map(low_point));
        }
        Geometry::Convex(convex) => patches.with_features(|features, patches| {
            features.second.set(&pose.second(Piece::Convex(convex)), -normal);
            patches.add(normal, features.second.points().map(point));
        }),
        &Geometry::Torus(torus) => {
            let probe = |core: Vec64| Axis { normal, gap: height + normal.dot(core) - torus.minor };
            Ring::new(torus, Vec64::ZERO, &rotation).touches(patches.tolerance, probe, |core, _| {
                patches.add(normal, [point(core - normal * torus.minor)]);
            });
        }
        Geometry::Mesh(mesh) => {
            patches.tolerance = patches.tolerance.for_mesh(mesh.topology());
            let (topology, mut faces) = (mesh.topology(), core::mem::take(&mut patches.faces[0]));
            let is_near =
                |center: Vec64, extents: Vec64| own_normal.dot(center) - own_normal.abs().dot(extents) <= level;
            faces_near(topology, &is_near, &mut faces);
            for face in faces.iter().map(|&face| &topology.faces[face as usize]) {
                patches.source.set(1, other, face);
                patches.add(normal, face.corners.iter().filter_map(|&at| low_point(topology.vertices[at as usize])));
            }
            patches.faces[0] = faces;
        }
        _ => {}
    }
}
