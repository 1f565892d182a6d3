//! Pairs whose contact follows from their nearest points: spheres and capsules, and a sphere on a box.

use super::clip::clip_segment_to_slab;
use super::seam::{Axis, Seams};
use super::segment::Segment;
use super::{ALIGNED, Patches, Point, RelativePose};
use crate::math::narrow::{Fix64, Vec64};
use crate::shape::Capsule;

/// The direction and length of the way between two cores, unless it is longer than `reach`. Cores that meet are pushed
/// along `fallback`.
#[inline(always)]
pub fn gap_within(way: Vec64, reach: Fix64, fallback: impl FnOnce() -> Vec64) -> Option<(Vec64, Fix64)> {
    (way.length_squared() <= reach.squared())
        .then(|| way.direction_and_length().unwrap_or_else(|| (fallback(), Fix64::ZERO)))
}

/// The surface point of a rounded shape, from a point of its core that is `distance` from the other surface.
#[inline(always)]
pub fn surface_point(core: Vec64, normal: Vec64, radius: Fix64, distance: Fix64) -> Point {
    Point { offset: core - normal * radius, separation: distance - radius }
}

#[inline(always)]
fn ball_ball(way: Vec64, [first, second]: [Fix64; 2], fallback: Vec64, patches: &mut Patches) {
    if let Some((normal, distance)) = gap_within(way, first + second + patches.tolerance.margin, || fallback) {
        patches.add(normal, [surface_point(Vec64::ZERO, normal, second, distance - first)]);
    }
}

pub fn sphere_sphere(first: Fix64, second: Fix64, pose: &RelativePose, patches: &mut Patches) {
    ball_ball(pose.position, [first, second], Vec64::Y, patches);
}

pub fn capsule_sphere(capsule: Capsule, radius: Fix64, pose: &RelativePose, patches: &mut Patches) {
    let nearest = Vec64::along(1, pose.position[1].within(capsule.half_height));
    ball_ball(pose.position - nearest, [capsule.radius, radius], Vec64::along(0, Fix64::ONE), patches);
}

pub fn capsule_capsule(first: Capsule, second: Capsule, pose: &RelativePose, patches: &mut Patches) {
    let direction = pose.rotation.to_matrix().column(1);
    let spine = Segment { center: Vec64::ZERO, direction: Vec64::Y, half_length: first.half_height };
    let other = Segment { center: pose.position, direction, half_length: second.half_height };
    let [on_spine, on_other] = spine.nearest_pair(&other);
    let nearest = other.at(on_other);
    let reach = first.radius + second.radius + patches.tolerance.margin;
    let across =
        || Vec64::Y.cross(direction).direction_and_length().map_or(Vec64::along(0, Fix64::ONE), |found| found.0);
    let Some((normal, distance)) = gap_within(nearest - Vec64::along(1, on_spine), reach, across) else { return };
    let point =
        |core: Vec64, distance| surface_point(core - pose.position, normal, second.radius, distance - first.radius);
    patches.add(normal, [point(nearest, distance)]);
    if direction[1].abs() >= ALIGNED {
        let ends = [other.at(-other.half_length), other.at(other.half_length)];
        let beside = clip_segment_to_slab(ends, 1, first.half_height).into_iter().flatten();
        patches.add(normal, beside.map(|end| point(end, (end[0].squared() + end[2].squared()).sqrt())));
    }
}

/// The way out of a box to a point, and its signed length, unless that is more than `reach`.
#[inline(always)]
pub fn way_from_box(extents: Vec64, point: Vec64, reach: Fix64) -> Option<(Vec64, Fix64)> {
    let way = point - point.within(extents);
    if way != Vec64::ZERO {
        return gap_within(way, reach, || Vec64::Y);
    }
    let depths = point.abs() - extents;
    let axis = depths.largest_axis();
    Some((Vec64::along(axis, Fix64::ONE.negated_if(point[axis].is_negative())), depths[axis]))
}

pub fn box_sphere(extents: Vec64, radius: Fix64, pose: &RelativePose, seams: &Seams, patches: &mut Patches) {
    let center = pose.position;
    let Some((mut normal, distance)) = way_from_box(extents, center, radius + patches.tolerance.margin) else { return };
    let beyond = center.abs() - extents;
    if beyond.0.iter().filter(|&&length| length > Fix64::ZERO).count() > 1 {
        let contact = Axis { normal, gap: distance - radius };
        let Some(aimed) = seams.aim_at_box(contact, beyond.map(|length| length - radius), center) else { return };
        normal = aimed;
    }
    patches.add(normal, [surface_point(Vec64::ZERO, normal, radius, distance)]);
}
