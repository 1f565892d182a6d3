//! Clips polygons and segments against planes, after Sutherland and Hodgman.

use crate::math::narrow::{Fix64, Vec64};
use arrayvec::ArrayVec;

/// A quadrilateral gains at most one corner from each of four planes.
pub const CAPACITY: usize = 8;
pub type Polygon = ArrayVec<Vec64, CAPACITY>;

/// Keeps the part of a convex polygon where `distance` is not positive.
#[inline(always)]
pub fn clip_polygon(polygon: &mut Polygon, distance: impl Fn(Vec64) -> Fix64) {
    let mut distances = [Fix64::ZERO; CAPACITY];
    let mut furthest = Fix64::ZERO;
    for (slot, &corner) in distances.iter_mut().zip(polygon.iter()) {
        *slot = distance(corner);
        furthest = furthest.max(*slot);
    }
    if furthest > Fix64::ZERO {
        *polygon = cut(polygon, &distances);
    }
}

fn cut(polygon: &Polygon, distances: &[Fix64; CAPACITY]) -> Polygon {
    let mut kept = Polygon::new();
    let mut previous = polygon.len() - 1;
    for (index, &corner) in polygon.iter().enumerate() {
        let (before, here) = (distances[previous], distances[index]);
        // Rounding can make a sliver cross a plane more than twice. The corners that then do not fit add no area.
        if (before > Fix64::ZERO) != (here > Fix64::ZERO) && !kept.is_full() {
            kept.push(polygon[previous].lerp(corner, before.fraction_of(before - here)));
        }
        if here <= Fix64::ZERO && !kept.is_full() {
            kept.push(corner);
        }
        previous = index;
    }
    kept
}

/// Keeps the part of a polygon, in a box's frame, that lies over the box's faces across `axis`.
#[inline(always)]
pub fn clip_polygon_to_face(polygon: &mut Polygon, extents: Vec64, axis: usize, overhang: Fix64) {
    for side in [(axis + 1) % 3, (axis + 2) % 3] {
        let limit = extents[side] + overhang;
        clip_polygon(polygon, |corner| corner[side] - limit);
        clip_polygon(polygon, |corner| -corner[side] - limit);
    }
}

/// The part of a segment where a distance, given at each end, is not positive.
#[inline(always)]
pub fn clip_segment([from, to]: [Vec64; 2], distances: [Fix64; 2]) -> Option<[Vec64; 2]> {
    let crossing = || from.lerp(to, distances[0].fraction_of(distances[0] - distances[1]));
    match (distances[0] > Fix64::ZERO, distances[1] > Fix64::ZERO) {
        (false, false) => Some([from, to]),
        (true, false) => Some([crossing(), to]),
        (false, true) => Some([from, crossing()]),
        (true, true) => None,
    }
}

/// The part of a segment that is within `limit` of the origin along an axis.
#[inline(always)]
pub fn clip_segment_to_slab(ends: [Vec64; 2], axis: usize, limit: Fix64) -> Option<[Vec64; 2]> {
    let ends = clip_segment(ends, [ends[0][axis] - limit, ends[1][axis] - limit])?;
    clip_segment(ends, [-ends[0][axis] - limit, -ends[1][axis] - limit])
}
