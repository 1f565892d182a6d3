//! A sphere or a capsule on one triangle of a mesh.

use super::Patches;
use super::clip::clip_segment;
use super::rounded::{gap_within, surface_point};
use super::seam::{Axis, Seams};
use super::segment::Segment;
use super::triangle::Triangle;
use crate::math::narrow::{Fix64, Vec64};

/// A sphere or a capsule, around the origin.
struct Round<'a> {
    radius: Fix64,
    /// From the centre to one end of the core.
    half: Vec64,
    /// The centre, from the origin of the shape that this is part of.
    offset: Vec64,
    seams: &'a Seams<'a>,
}

/// The triangle is seen from the sphere's centre, which is at `offset` in the second shape.
#[inline(always)]
pub fn sphere(triangle: &Triangle, offset: Vec64, radius: Fix64, seams: &Seams, patches: &mut Patches) {
    let reach = radius + patches.tolerance.margin;
    if triangle.height > reach {
        return;
    }
    let beyond = Vec64::from_fn(|edge| triangle.beyond(edge, Vec64::ZERO));
    let furthest = beyond[beyond.largest_axis()];
    if furthest <= patches.tolerance.overhang() {
        patches.add(triangle.normal, [surface_point(offset, triangle.normal, radius, triangle.height)]);
    } else if furthest.squared() + triangle.height.squared() <= reach.squared() {
        let round = Round { radius, half: Vec64::ZERO, offset, seams };
        for edge in (0..3).filter(|&edge| triangle.is_convex(edge) && !beyond[edge].is_negative()) {
            let segment = triangle.edge(edge);
            add_edge_point(triangle, (edge, &segment), segment.nearest_to(Vec64::ZERO), Vec64::ZERO, &round, patches);
        }
    }
}

/// `half` leads from the capsule's centre to one end of its `spine`.
pub fn capsule(triangle: &Triangle, spine: &Segment, half: Vec64, radius: Fix64, seams: &Seams, patches: &mut Patches) {
    let reach = radius + patches.tolerance.margin;
    let lowest = triangle.height - triangle.normal.dot(half).abs();
    if lowest > reach {
        return;
    }
    let mut beyond = [[Fix64::ZERO; 2]; 3];
    for (edge, ends) in beyond.iter_mut().enumerate() {
        let (middle, spread) = (triangle.beyond(edge, Vec64::ZERO), triangle.face.outward(edge).dot(half));
        *ends = [middle - spread, middle + spread];
        let nearest = (middle - spread.abs()).max(Fix64::ZERO);
        if nearest.squared() + lowest.max(Fix64::ZERO).squared() > reach.squared() {
            return;
        }
    }
    add_face_points(triangle, [-half, half], radius, patches);
    let round = Round { radius, half, offset: Vec64::ZERO, seams };
    for edge in (0..3).filter(|&edge| triangle.is_convex(edge) && !beyond[edge][0].max(beyond[edge][1]).is_negative()) {
        let segment = triangle.edge(edge);
        let [on_edge, on_spine] = segment.nearest_pair(spine);
        add_edge_point(triangle, (edge, &segment), on_edge, spine.at(on_spine), &round, patches);
    }
}

/// Adds the ends of the part of a segment that lies over the face.
fn add_face_points(triangle: &Triangle, ends: [Vec64; 2], radius: Fix64, patches: &mut Patches) {
    let overhang = patches.tolerance.overhang();
    let clip = |ends: [Vec64; 2], edge: usize| {
        clip_segment(ends, [triangle.beyond(edge, ends[0]) - overhang, triangle.beyond(edge, ends[1]) - overhang])
    };
    let Some(ends) = (0..3).try_fold(ends, clip) else { return };
    let heights = [triangle.height + triangle.normal.dot(ends[0]), triangle.height + triangle.normal.dot(ends[1])];
    // A part that is wholly behind the face reached there around an edge.
    if !heights[0].max(heights[1]).is_negative() {
        let point = |end: usize| surface_point(ends[end], triangle.normal, radius, heights[end]);
        patches.add(triangle.normal, [point(0), point(1)]);
    }
}

/// Adds the contact between a point of the shape's core and a point `along` an edge, if the mesh sticks out there.
fn add_edge_point(
    triangle: &Triangle,
    (edge, segment): (usize, &Segment),
    along: Fix64,
    core: Vec64,
    &Round { radius, half, offset, seams }: &Round,
    patches: &mut Patches,
) {
    let reach = radius + patches.tolerance.margin;
    let Some((normal, distance)) = gap_within(core - segment.at(along), reach, || triangle.normal) else { return };
    let sticks_out = if along.abs() < segment.half_length {
        triangle.mesh.edge_sticks_out(triangle.face, edge, normal)
    } else {
        let corner = if along.is_negative() { edge } else { (edge + 1) % 3 };
        triangle.mesh.vertex_sticks_out(triangle.face.corners[corner], normal)
    };
    let lowest = |direction: Vec64| -direction.dot(half).abs() - radius;
    // A ball of a ring that skims a seam is beside the ring's lowest, where it would trip a rolling ring.
    let may_turn_to = |aim: &Vec64| *aim == normal || offset == Vec64::ZERO;
    let aim = || triangle.aim(Axis { normal, gap: distance - radius }, false, lowest, seams).filter(may_turn_to);
    if sticks_out && let Some(normal) = aim() {
        let point = surface_point(offset + core, normal, radius, distance);
        triangle.add_at_edge(normal, patches, |patches| patches.add(normal, [point]));
    }
}
