//! A whole shape that moves in a straight line against any other, in the frame of that other.

use super::closest::{extent_in, from_plane};
use super::parts::{Best, Core, Region, Whole, each_pair};
use super::ring::refine;
use super::{Hit, Pose64, cast};
use crate::math::narrow::{Fix64, Vec64};
use crate::shape::Geometry;

/// Where `second` first touches `first` as it moves from `pose` by `travel`, and in which parts. A plane cannot be cast.
///
/// A triangle stops only what comes from its front, but an overlap at the start is a [hit](Hit::depth) from either side.
pub fn cast_shape(first: &Geometry, second: &Geometry, pose: &Pose64, travel: Vec64) -> Option<(Hit, [u32; 2])> {
    match (first, second) {
        (_, Geometry::Plane(_)) => return None,
        (&Geometry::Plane(normal), _) => return against_plane(normal, second, pose, travel),
        _ => {}
    }
    // How the other shape moves in each shape's frame.
    let travels = [travel, -pose.rotation.inverse().rotate(travel)];
    let length = travel.length();
    let mut best = Best::new();
    let region = |side: usize, other: &Core| Region::Along(extent_in(side, other, pose), travels[side]);
    each_pair([&Whole::of(first), &Whole::of(second)], region, Fix64::ONE, |parts| {
        let stops = (0..2).all(|side| parts[side].stops(travels[side]));
        let travel = if stops { travel } else { Vec64::ZERO };
        let cores = parts.map(|part| &part.core);
        let found = refine(cores, cores[0].tolerance() + cores[1].tolerance(), |[first, second]| {
            cast(first, &pose.place(second), travel).map(|hit| (hit.distance - hit.depth, hit))
        });
        if let Some(hit) = found {
            best.offer(hit.distance - hit.depth, parts, hit);
        }
        best.bound().map_or(Fix64::ONE, |distance| distance.fraction_of(length))
    });
    best.finish()
}

fn against_plane(normal: Vec64, shape: &Geometry, pose: &Pose64, travel: Vec64) -> Option<(Hit, [u32; 2])> {
    let (found, parts) = from_plane(normal, shape, pose);
    let (closing, length) = (-travel.dot(normal), travel.length());
    let touching = Fix64(16) + ((shape.reach() + pose.position.taxicab_length()) >> 29);
    if found.distance < -touching {
        return Some((Hit::at_start(&found), parts));
    }
    if closing <= Fix64(16) + (length >> 28) || found.distance > closing + touching {
        return None;
    }
    Some((Hit::on_plane(normal, found.points[1], found.distance, closing, travel), parts))
}
