//! Barber, Dobkin and Huhdanpaa's Quickhull (1996), with exact predicates and a budget of vertices.

use super::plane::Plane;
use super::polytope::sides;
use crate::math::narrow::{Fix64, Vec64};
use alloc::vec::Vec;

struct Facet {
    corners: [u32; 3],
    plane: Plane,
    /// One over its distance from the first tetrahedron's centre.
    inverse_depth: Fix64,
    /// The points in front that it answers for.
    outside: Vec<u32>,
    /// The distance and the index of the furthest of those.
    furthest: Option<(Fix64, u32)>,
}

struct Builder<'a> {
    points: &'a [Vec64],
    center: Vec64,
    facets: Vec<Facet>,
}

/// The triangles around at most `budget` of the points, which are taken furthest first. The first four are given, and
/// must not lie in one plane.
pub fn quickhull(points: &[Vec64], first: [u32; 4], budget: usize) -> Vec<[u32; 3]> {
    let [a, b, c, d] = first.map(|index| points[index as usize]);
    let mut builder = Builder { points, center: (a + b + c + d).map(|sum| sum >> 2), facets: Vec::new() };
    let is_mirrored = Plane::new([a, b, c]).height(d) > 0;
    let [a, b, c, d] = if is_mirrored { [first[1], first[0], first[2], first[3]] } else { first };
    builder.add_facets([[a, b, c], [b, a, d], [c, b, d], [a, c, d]].into_iter(), 0..points.len() as u32);
    for _ in first.len()..budget {
        let Some((_, point)) = builder.facets.iter().filter_map(|facet| facet.furthest).max() else { break };
        builder.add_vertex(point);
    }
    builder.facets.into_iter().map(|facet| facet.corners).collect()
}

impl Builder<'_> {
    /// Replaces the facets that a point sees with a cone from it to their rim. The budget keeps facets so few that they
    /// need no links.
    fn add_vertex(&mut self, vertex: u32) {
        let point = self.points[vertex as usize];
        let seen: Vec<Facet> = self.facets.extract_if(.., |facet| facet.plane.height(point) > 0).collect();
        let mut edges: Vec<[u32; 2]> = seen.iter().flat_map(|facet| sides(&facet.corners)).collect();
        edges.sort_unstable();
        let rim = edges.iter().filter(|&&[from, to]| edges.binary_search(&[to, from]).is_err());
        self.add_facets(rim.map(|&[from, to]| [from, to, vertex]), seen.into_iter().flat_map(|facet| facet.outside));
    }

    /// Gives each point to the new facet through which the centre sees it. Any other might have it barely in front,
    /// though it is far from the hull, and the budget would then go to lesser points.
    fn add_facets(&mut self, triangles: impl Iterator<Item = [u32; 3]>, orphans: impl Iterator<Item = u32>) {
        let first_new = self.facets.len();
        for corners in triangles {
            let plane = Plane::new(corners.map(|corner| self.points[corner as usize]));
            let inverse_depth = (-plane.distance(self.center)).max(Fix64(1 << 8)).reciprocal();
            self.facets.push(Facet { corners, plane, inverse_depth, outside: Vec::new(), furthest: None });
        }
        for orphan in orphans {
            let point = self.points[orphan as usize];
            let seen = self.facets[first_new..].iter_mut().filter(|facet| facet.plane.height(point) > 0);
            if let Some(facet) = seen.max_by_key(|facet| facet.plane.distance(point).times(facet.inverse_depth)) {
                facet.outside.push(orphan);
                facet.furthest = facet.furthest.max(Some((facet.plane.distance(point), orphan)));
            }
        }
    }
}
