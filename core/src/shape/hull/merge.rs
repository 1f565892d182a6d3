//! Joins a hull's triangles into polygons where they lie in one plane.

use super::cloud::Surface;
use super::plane::Plane;
use super::polytope::sides;
use crate::math::narrow::{Fix64, Vec64};
use crate::shape::measures::area_vector;
use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::cmp::Reverse;

/// The cosine of 8°. A sliver that is turned further is no part of a face, however near its plane it lies.
const ALIGNED: Fix64 = Fix64::ratio(99, 100);

/// Convex loops that cover the surface. Each grows from the largest triangle left, whose plane is the most exact.
pub fn merge_faces(surface: &Surface) -> Vec<Vec<u32>> {
    let Surface { vertices, triangles, tolerance } = surface;
    let points = |corners: [u32; 3]| -> [Vec64; 3] { corners.map(|corner| vertices[corner as usize]) };
    let mut owners = BTreeMap::new();
    for (index, triangle) in triangles.iter().enumerate() {
        owners.extend(sides(triangle).zip([2, 0, 1]).map(|(side, opposite)| (side, (index, triangle[opposite]))));
    }
    let mut seeds: Vec<usize> = (0..triangles.len()).collect();
    seeds.sort_by_cached_key(|&index| Reverse(area_vector(points(triangles[index])).length()));
    let (mut is_taken, mut loops) = (vec![false; triangles.len()], Vec::new());
    for seed in seeds {
        if core::mem::replace(&mut is_taken[seed], true) {
            continue;
        }
        let (plane, mut corners, mut side) = (Plane::new(points(triangles[seed])), triangles[seed].to_vec(), 0);
        let turns_left = |corners: [u32; 3]| Plane::new(points(corners)).normal.dot(plane.normal) > ALIGNED;
        while side < corners.len() {
            let [before, from, to, after] =
                [corners.len() - 1, 0, 1, 2].map(|step| corners[(side + step) % corners.len()]);
            let (neighbour, tip) = owners[&[to, from]];
            let fits = !is_taken[neighbour]
                && plane.distance(vertices[tip as usize]).abs() <= *tolerance
                && !corners.contains(&tip)
                && [[before, from, tip], [from, tip, to], [tip, to, after]].into_iter().all(turns_left);
            if fits {
                is_taken[neighbour] = true;
                corners.insert(side + 1, tip);
            } else {
                side += 1;
            }
        }
        loops.push(corners);
    }
    loops
}
