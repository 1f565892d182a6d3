//! Any two convex shapes. Their separation gives a normal, and the features along it give the points.

use super::seam::{Axis, Seams};
use super::{Patches, RelativePose};
use crate::math::narrow::{Fix64, Vec64};
use crate::proximity::{Piece, Posed, Separation, Support, separation};
use crate::shape::{Convex, Geometry};

pub fn collide(first: &Convex, second: &Geometry, pose: &RelativePose, seams: &Seams, patches: &mut Patches) {
    let Some(second) = Piece::of(second) else { return };
    let shapes = [pose.first(Piece::Convex(first)), pose.second(second)];
    let Some(found) = separation(&shapes[0], &shapes[1], patches.tolerance.margin) else { return };
    let Some(aim) = aim(&shapes, &found, seams) else { return };
    patches.with_features(|features, patches| {
        features.first.set(&shapes[0], found.normal);
        features.second.set(&shapes[1], -found.normal);
        features.add_manifold(&found, aim, |side, feature, direction| feature.set(&shapes[side], direction), patches);
    });
}

/// A shape's least extent along a unit direction.
#[inline(always)]
pub fn lowest(shape: &Posed, direction: Vec64) -> Fix64 {
    shape.support(-direction).dot(direction) - shape.radius()
}

/// As [`Seams::aim`], among the flat faces of either shape that come near the contact.
pub fn aim(shapes: &[Posed; 2], found: &Separation, seams: &Seams) -> Option<Vec64> {
    let contact = Axis { normal: found.normal, gap: found.distance };
    let mut aimed = Some(found.normal);
    if !seams.is_near(found.distance) {
        return aimed;
    }
    for (side, shape) in shapes.iter().enumerate() {
        let point = shape.rotation.transpose_mul(found.points[side] - shape.position);
        each_plane(shape.piece, |normal, level| {
            if aimed.is_none() || !seams.is_near(normal.dot(point) - level) {
                return;
            }
            let normal = &shape.rotation * normal;
            let gap = lowest(&shapes[1 - side], normal) - normal.dot(shape.position) - level;
            let face = Axis { normal: normal.negated_if(side == 1), gap };
            match seams.aim(contact, [face]) {
                Some(normal) if normal == contact.normal => {}
                verdict => aimed = verdict,
            }
        });
    }
    aimed
}

/// Visits the normal of each flat face of a piece, and how far along that the face lies.
fn each_plane(piece: Piece, mut visit: impl FnMut(Vec64, Fix64)) {
    let mut both_ways = |axis: usize, level: Fix64| {
        [Fix64::ONE, -Fix64::ONE].into_iter().for_each(|sign| visit(Vec64::along(axis, sign), level));
    };
    match piece {
        Piece::Box(extents) => (0..3).for_each(|axis| both_ways(axis, extents[axis])),
        Piece::Convex(&Convex::Frustum { half_height, radii }) => {
            let caps = (0..2).filter(|&cap| radii[cap] > Fix64::ZERO);
            caps.for_each(|cap| visit(Vec64::Y.negated_if(cap == 0), half_height));
        }
        Piece::Convex(Convex::Hull(hull)) => {
            hull.polytope().faces.iter().for_each(|face| visit(face.normal, face.offset));
        }
        _ => {}
    }
}
