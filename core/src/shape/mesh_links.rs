//! Finds which vertices and faces of a mesh are the same, and which faces meet.

use super::Face;
use crate::math::narrow::{Fix64, Vec64};
use crate::support::Buckets;
use alloc::{vec, vec::Vec};

/// The sine of the bend below which an edge is flat.
const FLAT: Fix64 = Fix64(1 << 12);
/// An edge with more faces than this is a rim of each.
const MAX_FACES_AT_EDGE: usize = 8;

/// For each vertex, the first one equal to it.
pub fn join_equal_vertices(vertices: &[Vec64]) -> Vec<u32> {
    let mut order: Vec<u32> = (0..vertices.len() as u32).collect();
    order.sort_unstable_by_key(|&index| (vertices[index as usize].0, index));
    let mut joined = vec![0; vertices.len()];
    for equal in order.chunk_by(|&a, &b| vertices[a as usize] == vertices[b as usize]) {
        equal.iter().for_each(|&index| joined[index as usize] = equal[0]);
    }
    joined
}

/// Calls `visit` with each group of the items `0..count` that share a vertex and a key, in the order of their indices.
/// Sorting each vertex's few items takes a fraction of the time and memory of sorting all.
fn each_group<K: Ord>(
    count: usize,
    vertex_count: usize,
    vertex_and_key: impl Fn(usize) -> (u32, K),
    mut visit: impl FnMut(&[(K, u32)]),
) {
    let (mut buckets, mut keyed) = (Buckets::default(), Vec::new());
    buckets.sort(&mut (0..count).map(|item| vertex_and_key(item).0).collect::<Vec<_>>(), vertex_count);
    for vertex in 0..vertex_count {
        let items = &buckets.order[buckets.span(vertex..vertex + 1)];
        keyed.clear();
        keyed.extend(items.iter().map(|&item| (vertex_and_key(item as usize).1, item)));
        keyed.sort_unstable();
        keyed.chunk_by(|a, b| a.0 == b.0).for_each(&mut visit);
    }
}

/// Keeps the first of the faces that have the same corners and face the same way. A repeat would hide the seams at its
/// edges, and count twice in the mass.
pub fn drop_repeats(faces: &mut Vec<Face>, vertex_count: usize) {
    let from_least = |face: usize| {
        let [a, b, c] = faces[face].corners;
        (a, [b, c]).min((b, [c, a])).min((c, [a, b]))
    };
    let mut is_repeat = vec![false; faces.len()];
    each_group(faces.len(), vertex_count, from_least, |same| {
        same[1..].iter().for_each(|&(_, face)| is_repeat[face as usize] = true);
    });
    let mut is_repeat = is_repeat.into_iter();
    faces.retain(|_| is_repeat.next() == Some(false));
}

/// Links pairs of faces that run along an edge in opposite directions. Where there is a choice, those are the faces
/// that bound the same gap, or the same solid if two are flush. Returns the edges that no opposite edge makes up for.
///
/// A *link* is three times a face, plus one of its edges.
pub fn link_neighbours(faces: &mut [Face], vertex_count: usize) -> Vec<[u32; 2]> {
    let corners: Vec<[u32; 3]> = faces.iter().map(|face| face.corners).collect();
    let ends = |link: usize| [corners[link / 3][link % 3], corners[link / 3][(link + 1) % 3]];
    let undirected = |link: usize| {
        let [from, to] = ends(link);
        (from.min(to), from.max(to))
    };
    let mut loose = Vec::new();
    each_group(3 * faces.len(), vertex_count, undirected, |shared| {
        let links = || shared.iter().map(|&(_, link)| link as usize);
        let opposite = |own: usize| links().filter(move |&other| ends(other) != ends(own));
        // Solids that lie flush each keep their own ridge. Their shared wall would otherwise be a fin that trips bodies.
        let has_wall =
            |faces: &[Face]| links().any(|own| opposite(own).any(|other| are_back_to_back(faces, own, other)));
        let nearest = |faces: &[Face], own: usize| match shared.len() {
            2 => opposite(own).next(),
            _ if has_wall(faces) => opposite(own).min_by_key(|&other| {
                let opening @ (is_ridge, _) = opening(faces, own, other);
                (!is_ridge || are_back_to_back(faces, own, other), opening)
            }),
            _ => opposite(own).min_by_key(|&other| opening(faces, own, other)),
        };
        for own in links().filter(|_| shared.len() <= MAX_FACES_AT_EDGE) {
            if let Some(other) = nearest(faces, own).filter(|&other| nearest(faces, other) == Some(own)) {
                faces[own / 3].convex[own % 3] = opening(faces, own, other).0;
                faces[own / 3].neighbours[own % 3] = other as u32;
            }
        }
        let first = shared[0].1 as usize;
        let ([from, to], against) = (ends(first), opposite(first).count());
        let along = shared.len() - against;
        loose.extend(core::iter::repeat_n(
            if along > against { [from, to] } else { [to, from] },
            along.abs_diff(against),
        ));
    });
    loose
}

fn are_back_to_back(faces: &[Face], own: usize, other: usize) -> bool {
    (faces[own / 3].normal() + faces[other / 3].normal()).taxicab_length() <= FLAT
}

/// Whether two faces meet in a ridge, and with that a key that grows with the angle between their fronts.
#[inline]
fn opening(faces: &[Face], own: usize, other: usize) -> (bool, Fix64) {
    let (face, neighbour) = (&faces[own / 3], &faces[other / 3]);
    let (sine, cosine) = (face.normal().dot(neighbour.outward(other % 3)), face.normal().dot(neighbour.normal()));
    let is_convex = sine > if cosine.is_negative() { -FLAT } else { FLAT };
    (is_convex, cosine.negated_if(is_convex))
}
