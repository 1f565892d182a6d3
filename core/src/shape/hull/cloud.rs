//! From any cloud of points to the few that matter, and the triangles over them.

use super::plane::Plane;
use super::polytope::neighbours;
use super::quickhull::quickhull;
use crate::error::{Error, Result, invalid};
use crate::limits::{MAX_HULL_VERTICES, MAX_SIZE, MIN_SIZE};
use crate::math::narrow::{Fix64, Vec64};
use crate::shape::measures::direction_of;
use alloc::{format, vec, vec::Vec};

/// A cloud that is thinner than this is flat, in m.
const FLAT: Fix64 = Fix64::ratio(1, 2_000);

/// A closed, exactly convex surface.
pub struct Surface {
    /// In order of their coordinates.
    pub vertices: Vec<Vec64>,
    pub triangles: Vec<[u32; 3]>,
    /// A distance that the rounding of the input could explain, in m.
    pub tolerance: Fix64,
}

/// Four points that span much of a cloud, and what they tell of its size.
struct Span {
    corners: [u32; 4],
    length: Fix64,
    width: Fix64,
    /// Through the first three corners.
    plane: Plane,
    /// The least and the greatest distance of any point from the plane.
    depths: [Fix64; 2],
}

fn too_thin(figure: &str) -> Error {
    invalid("points", format!("all lie within {MIN_SIZE:.3} m of one {figure}, so they have no hull"))
}

impl Span {
    fn of(points: &[Vec64]) -> Result<Self> {
        let furthest = |measure: &dyn Fn(Vec64) -> i128| {
            let index = (0..points.len()).max_by_key(|&index| measure(points[index])).unwrap_or(0);
            (index as u32, points[index])
        };
        let (first, a) = furthest(&|point| (point - points[0]).length_squared().0);
        let (second, b) = furthest(&|point| (point - a).length_squared().0);
        let least = Fix64::narrow(MIN_SIZE);
        let (along, length) =
            (b - a).direction_and_length().filter(|&(_, length)| length >= least).ok_or_else(|| too_thin("point"))?;
        let (third, c) = furthest(&|point| (point - a).cross(along).length_squared().0);
        let width = (c - a).cross(along).length();
        if width < least {
            return Err(too_thin("line"));
        }
        let plane = Plane::new([a, b, c]);
        let ends = [-1, 1].map(|sign| furthest(&|point| sign * plane.height(point)));
        let depths = ends.map(|(_, point)| plane.distance(point));
        let (fourth, _) = ends[usize::from(depths[1] > -depths[0])];
        Ok(Self { corners: [first, second, third, fourth], length, width, plane, depths })
    }

    fn thickness(&self) -> Fix64 {
        self.depths[1] - self.depths[0]
    }

    /// Well above the rounding of 32-bit floats, and well below the hull's own size and the slop of its contacts.
    fn tolerance(&self, points: &[Vec64]) -> Fix64 {
        let rounding = (self.length >> 16).max(points[self.corners[0] as usize].taxicab_length() >> 21);
        rounding.min(self.thickness() >> 8).min(Fix64::ratio(2, 1_000))
    }

    /// The corners of a plate around a flat cloud. Its outline is the base of a pyramid over the cloud.
    fn thicken(&self, mut points: Vec<Vec64>) -> Vec<Vec64> {
        let (normal, middle) = (self.plane.normal, (self.depths[0] + self.depths[1]) >> 1);
        points.iter_mut().for_each(|point| *point += normal * (middle - self.plane.distance(*point)));
        let ([a, b, c, _], apex) = (self.corners, points.len() as u32);
        points.push(points[a as usize].lerp(points[b as usize], Fix64::ratio(1, 2)) + normal * self.width);
        let mut outline = used_points(&quickhull(&points, [a, b, c, apex], MAX_HULL_VERTICES as usize / 2 + 1));
        outline.retain(|&index| index != apex);
        let (half, limit) = (normal * Fix64::narrow(MIN_SIZE), Vec64([Fix64::narrow(MAX_SIZE); 3]));
        let both_sides = |index: u32| [half, -half].map(|side| (points[index as usize] + side).within(limit));
        sorted(outline.into_iter().flat_map(both_sides).collect())
    }
}

fn sorted(mut points: Vec<Vec64>) -> Vec<Vec64> {
    points.sort_unstable_by_key(|point| point.0);
    points.dedup();
    points
}

fn used_points(triangles: &[[u32; 3]]) -> Vec<u32> {
    let mut used = triangles.as_flattened().to_vec();
    used.sort_unstable();
    used.dedup();
    used
}

impl Surface {
    /// Drops points until a pass keeps them all. So the order of the points does not matter, and a surface's own
    /// vertices give that surface again.
    pub fn around(points: Vec<Vec64>) -> Result<Self> {
        let (mut points, mut is_thickened) = (sorted(points), false);
        loop {
            let span = Span::of(&points)?;
            if span.thickness() < FLAT {
                if is_thickened {
                    return Err(too_thin("line"));
                }
                (points, is_thickened) = (span.thicken(points), true);
                continue;
            }
            let triangles = quickhull(&points, span.corners, MAX_HULL_VERTICES as usize);
            let (used, tolerance) = (used_points(&triangles), span.tolerance(&points));
            if used.len() < points.len() {
                points = used.into_iter().map(|index| points[index as usize]).collect();
                continue;
            }
            let surface = Self { vertices: points, triangles, tolerance };
            points = surface.needed_vertices();
            if points.len() == surface.vertices.len() {
                points.shrink_to_fit();
                return Ok(Self { vertices: points, ..surface });
            }
        }
    }

    /// All but some that lie in a face or on an edge. No two neighbours go at once, as each may stand in for the other.
    fn needed_vertices(&self) -> Vec<Vec64> {
        let mut is_dropped = vec![false; self.vertices.len()];
        for (vertex, around) in neighbours(self.vertices.len(), &self.triangles).iter().enumerate() {
            let spokes: Vec<Vec64> =
                around.iter().map(|&other| self.vertices[other as usize] - self.vertices[vertex]).collect();
            is_dropped[vertex] =
                around.iter().all(|&other| !is_dropped[other as usize]) && is_between(&spokes, self.tolerance);
        }
        self.vertices.iter().zip(is_dropped).filter(|(_, is_dropped)| !is_dropped).map(|(&vertex, _)| vertex).collect()
    }
}

/// Whether the origin is within `tolerance` of a segment between two of the points, or of a triangle on the first.
fn is_between(points: &[Vec64], tolerance: Fix64) -> bool {
    let is_on_segment = |a: Vec64, b: Vec64| {
        let fraction = a.dot_exact(a - b).fraction_of((a - b).length_squared());
        a.lerp(b, fraction).length_squared() <= tolerance.squared()
    };
    let is_on_triangle = |corners: [Vec64; 3]| {
        let plane = Plane::new(corners);
        let is_inside = |side: usize| {
            let turn = direction_of(corners[side].cross_exact(corners[(side + 1) % 3]));
            turn.is_some_and(|turn| turn.dot(plane.normal) > Fix64::ZERO)
        };
        plane.distance(Vec64::ZERO).abs() <= tolerance && (0..3).all(is_inside)
    };
    let mut pairs = (1..points.len()).flat_map(|second| (0..second).map(move |first| (points[first], points[second])));
    pairs.any(|(a, b)| is_on_segment(a, b) || is_on_triangle([points[0], a, b]))
}
