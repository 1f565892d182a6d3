//! Keeps an ellipsoid from rocking ever harder.
//!
//! Its contact runs ahead as it rolls onto its flatter side, and that is what rights it. A point that is found once a
//! tick lags behind, and a force that lags feeds a swing. So the contact also gets the point that it would have after
//! rolling for the tick, with a gap that closes only if it does roll.

use super::seam::Seams;
use super::{Patches, Point, RelativePose};
use crate::math::narrow::{Fix64, Mat64, Quat64, Vec64};
use crate::shape::{Convex, Geometry};

/// The largest turn that is looked ahead, in radians.
const MAX_TURN: Fix64 = Fix64::ratio(1, 4);
/// The furthest that a point is looked ahead, in m. On a huge flat ellipsoid it could leave the range of a manifold.
const MAX_SHIFT: Fix64 = Fix64::from_int(500);

#[inline(never)]
pub fn look_ahead(shapes: [&Geometry; 2], pose: &RelativePose, seams: &Seams, patches: &mut Patches) {
    let Some((side, ellipsoid)) = [1, 0].into_iter().find_map(|side| match shapes[side] {
        Geometry::Convex(convex @ Convex::Ellipsoid(_)) => Some((side, convex)),
        _ => None,
    }) else {
        return;
    };
    let rotation = if side == 0 { Quat64::IDENTITY } else { pose.rotation }.to_matrix();
    let (travel, slop) = (seams.travel().negated_if(side == 0), patches.tolerance.slop());
    patches.edit(|normal, points| {
        let Some(&point) = points.iter().min_by_key(|point| point.separation) else { return };
        let Some((shift, lift)) = after_rolling(ellipsoid, &rotation, normal.negated_if(side == 1), travel) else {
            return;
        };
        if shift.taxicab_length() > MAX_SHIFT {
            return;
        }
        let ahead = Point { offset: point.offset + shift, separation: point.separation + lift };
        // A manifold would merge points this close.
        if shift.taxicab_length() <= slop + slop {
            points.clear();
        }
        points.push(ahead);
    });
}

/// How far the contact in a direction shifts if the ellipsoid rolls by `travel`, and by how much more than the present
/// contact predicts that lifts it. There is nothing if it is rolling off its rounder side.
fn after_rolling(ellipsoid: &Convex, rotation: &Mat64, direction: Vec64, travel: Vec64) -> Option<(Vec64, Fix64)> {
    let lever_and_height = |direction: Vec64| {
        let point = rotation * ellipsoid.support(rotation.transpose_mul(direction));
        (point - direction * point.dot(direction), point.dot(direction))
    };
    let level = |vector: Vec64| vector - direction * vector.dot(direction);
    let (lever, height) = lever_and_height(direction);
    let (heading, distance) = level(travel).direction_and_length()?;
    let turn = heading * distance.fraction_of(height).min(MAX_TURN);
    let shift = level(lever_and_height((direction + turn).direction_and_length()?.0).0) - lever;
    let lift = shift.dot(turn) >> 1;
    (!lift.is_negative()).then_some((shift, lift))
}
