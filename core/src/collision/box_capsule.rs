//! A capsule on a box.

use super::clip::clip_segment_to_slab;
use super::rounded::surface_point;
use super::seam::{Axis, Seams};
use super::{ALIGNED, Patches, RelativePose};
use crate::math::narrow::{Fix64, Product, Vec64};
use crate::shape::Capsule;

pub fn collide(extents: Vec64, capsule: Capsule, pose: &RelativePose, seams: &Seams, patches: &mut Patches) {
    let direction = pose.rotation.to_matrix().column(1);
    let half = direction * capsule.half_height;
    let reach = capsule.radius + patches.tolerance.margin;
    let face_gaps = pose.position.abs() - half.abs() - extents;
    let shallowest = face_gaps.largest_axis();
    if face_gaps[shallowest] > reach {
        return;
    }
    let pair = Pair { extents, radius: capsule.radius, center: pose.position, half };
    let nearest = pair.nearest_core_point(direction);
    let way = pair.way_to(nearest);
    if way.length_squared() > reach.squared() {
        return;
    }
    // So near the surface, the direction of the way is mostly rounding.
    let outside = way.direction_and_length().filter(|&(_, distance)| distance > patches.tolerance.overhang());
    let Some((normal, distance)) = outside else {
        pair.add_face(shallowest, pose.position[shallowest].is_negative(), patches);
        return;
    };
    let face = normal.abs().largest_axis();
    if normal[face].abs() >= ALIGNED && pair.add_face(face, normal[face].is_negative(), patches) {
        return;
    }
    let contact = Axis { normal, gap: distance - capsule.radius };
    let Some(normal) = seams.aim_at_box(contact, face_gaps.map(|gap| gap - capsule.radius), pose.position) else {
        return;
    };
    let point = |core: Vec64, distance| surface_point(core - pair.center, normal, capsule.radius, distance);
    patches.add(normal, [point(nearest, distance)]);
    let edge = direction.abs().largest_axis();
    if direction[edge].abs() >= ALIGNED {
        let beside = clip_segment_to_slab(pair.ends(), edge, extents[edge]).into_iter().flatten();
        patches.add(normal, beside.map(|end| point(end, pair.way_to(end).length())));
    }
}

/// The pair, in the box's frame.
struct Pair {
    extents: Vec64,
    radius: Fix64,
    center: Vec64,
    /// From the capsule's centre to one end of its segment.
    half: Vec64,
}

impl Pair {
    #[inline(always)]
    fn ends(&self) -> [Vec64; 2] {
        [self.center - self.half, self.center + self.half]
    }

    /// The shortest way from the box to a point.
    #[inline(always)]
    fn way_to(&self, point: Vec64) -> Vec64 {
        point - point.within(self.extents)
    }

    /// Along the segment, the slope of the squared distance rises, and is linear between the planes of the box's faces.
    /// So this narrows the segment to one such piece, and finds the zero in it.
    fn nearest_core_point(&self, direction: Vec64) -> Vec64 {
        let slope = |point: Vec64| self.way_to(point).dot_exact(direction);
        let mut ends = self.ends();
        let mut slopes = [slope(ends[0]), slope(ends[1])];
        if slopes[0] >= Product::ZERO || slopes[1] <= Product::ZERO {
            return ends[usize::from(slopes[0] < Product::ZERO)];
        }
        for axis in 0..3 {
            for plane in [self.extents[axis], -self.extents[axis]] {
                let distances = [ends[0][axis] - plane, ends[1][axis] - plane];
                if distances[0].is_negative() != distances[1].is_negative() {
                    let crossing = ends[0].lerp(ends[1], distances[0].fraction_of(distances[0] - distances[1]));
                    let slope = slope(crossing);
                    let side = usize::from(slope >= Product::ZERO);
                    (ends[side], slopes[side]) = (crossing, slope);
                }
            }
        }
        ends[0].lerp(ends[1], (-slopes[0]).fraction_of(slopes[1] - slopes[0]))
    }

    /// Adds the ends of the part of the segment that lies over a face.
    fn add_face(&self, axis: usize, negative: bool, patches: &mut Patches) -> bool {
        let overhang = patches.tolerance.overhang();
        let clip = |ends: [Vec64; 2], side: usize| clip_segment_to_slab(ends, side, self.extents[side] + overhang);
        let normal = Vec64::along(axis, Fix64::ONE.negated_if(negative));
        let height = |end: Vec64| end[axis].negated_if(negative) - self.extents[axis];
        let ends = clip(self.ends(), (axis + 1) % 3).and_then(|ends| clip(ends, (axis + 2) % 3));
        let point = |end: Vec64| surface_point(end - self.center, normal, self.radius, height(end));
        patches.add(normal, ends.into_iter().flatten().map(point))
    }
}
