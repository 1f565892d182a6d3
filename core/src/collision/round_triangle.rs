//! A sphere or a capsule on one triangle of a mesh.

use super::Patches;
use super::clip::clip_segment;
use super::mesh::Triangle;
use super::rounded::{gap_within, surface_point};
use super::segment::Segment;
use crate::math::narrow::{Fix64, Vec64};

pub fn sphere(triangle: &Triangle, radius: Fix64, patches: &mut Patches) {
    let reach = radius + patches.tolerance.margin;
    if triangle.height > reach {
        return;
    }
    let beyond = Vec64::from_fn(|edge| triangle.beyond(edge, Vec64::ZERO));
    let furthest = beyond[beyond.largest_axis()];
    if furthest <= patches.tolerance.overhang() {
        patches.add(triangle.normal, [surface_point(Vec64::ZERO, triangle.normal, radius, triangle.height)]);
    } else if furthest.squared() + triangle.height.squared() <= reach.squared() {
        for edge in (0..3).filter(|&edge| triangle.face.convex[edge] && !beyond[edge].is_negative()) {
            let segment = triangle.edge(edge);
            add_edge_point(triangle, (edge, &segment), segment.nearest_to(Vec64::ZERO), Vec64::ZERO, radius, patches);
        }
    }
}

/// `half` leads from the capsule's centre to one end of its `spine`.
pub fn capsule(triangle: &Triangle, spine: &Segment, half: Vec64, radius: Fix64, patches: &mut Patches) {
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
    for edge in (0..3).filter(|&edge| triangle.face.convex[edge] && !beyond[edge][0].max(beyond[edge][1]).is_negative())
    {
        let segment = triangle.edge(edge);
        let [on_edge, on_spine] = segment.nearest_pair(spine);
        add_edge_point(triangle, (edge, &segment), on_edge, spine.at(on_spine), radius, patches);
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
    radius: Fix64,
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
    if sticks_out {
        patches.add(normal, [surface_point(core, normal, radius, distance)]);
    }
}
