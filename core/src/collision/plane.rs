//! Any shape on a plane.

use super::rounded::surface_point;
use super::segment::incident_face;
use super::{Patches, Point, RelativePose};
use crate::math::narrow::Vec64;
use crate::shape::Geometry;

pub fn collide(normal: Vec64, other: &Geometry, pose: &RelativePose, patches: &mut Patches) {
    let height = normal.dot(pose.position);
    match *other {
        Geometry::Sphere(radius) => patches.add(normal, [surface_point(Vec64::ZERO, normal, radius, height)]),
        Geometry::Capsule(capsule) => {
            let half = pose.half_segment(capsule);
            let point = |end: Vec64| surface_point(end, normal, capsule.radius, height + normal.dot(end));
            patches.add(normal, [point(-half), point(half)])
        }
        Geometry::Box(extents) => {
            let axes = pose.rotation.to_matrix().transpose();
            let corners = incident_face(Vec64::ZERO, &axes, extents, &axes * normal);
            patches.add(normal, corners.iter().map(|&offset| Point { offset, separation: height + normal.dot(offset) }))
        }
        _ => false,
    };
}
