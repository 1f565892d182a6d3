//! What collision needs to know of a hull: its polygons, and how they meet.

use crate::math::narrow::{Fix64, Product, Vec64};
use crate::shape::measures::direction_of;
use crate::support::heap_size;
use alloc::{vec, vec::Vec};
use core::array::from_fn;

/// Up to this many vertices, trying them all is quicker than climbing.
const FEW_VERTICES: usize = 24;

/// A convex face.
pub struct Polygon {
    /// A unit vector that points out.
    pub normal: Vec64,
    /// The largest dot product of the normal and any vertex of the hull.
    pub offset: Fix64,
    /// Its vertices, counter-clockwise from outside.
    pub corners: Vec<u32>,
}

heap_size!(Polygon { buffers: [corners] });

pub struct Polytope {
    pub vertices: Vec<Vec64>,
    pub faces: Vec<Polygon>,
    faces_around: Vec<Vec<u32>>,
    /// Each vertex's neighbours among the triangles. Those are exactly convex, which merged faces are not.
    neighbours: Vec<Vec<u32>>,
    /// The furthest vertex along each axis, forward and back, from which to climb.
    starts: [[u32; 2]; 3],
}

heap_size!(Polytope { buffers: [vertices], chunked: [faces_around, neighbours], parts: [faces] });

/// Each corner of a loop with the next.
pub fn sides(corners: &[u32]) -> impl Iterator<Item = [u32; 2]> {
    (0..corners.len()).map(|index| [corners[index], corners[(index + 1) % corners.len()]])
}

/// The vertices that share an edge with each vertex of a closed surface.
pub fn neighbours(vertex_count: usize, triangles: &[[u32; 3]]) -> Vec<Vec<u32>> {
    let mut neighbours = vec![Vec::new(); vertex_count];
    triangles.iter().flat_map(|triangle| sides(triangle)).for_each(|[from, to]| neighbours[from as usize].push(to));
    neighbours
}

impl Polygon {
    fn new(corners: Vec<u32>, vertices: &[Vec64]) -> Self {
        let spoke = |corner: u32| vertices[corner as usize] - vertices[corners[0] as usize];
        let area = sides(&corners).fold([Product::ZERO; 3], |sum, [from, to]| {
            let part = spoke(from).cross_exact(spoke(to));
            from_fn(|axis| sum[axis] + part[axis])
        });
        let normal = direction_of(area).unwrap_or(Vec64::Y);
        Self { normal, offset: normal.dot(vertices[furthest(vertices, normal)]), corners }
    }
}

/// The first of the points that lie furthest along a direction.
#[inline]
fn furthest(points: &[Vec64], direction: Vec64) -> usize {
    let mut best = (0, points[0].dot_exact(direction));
    for (index, point) in points.iter().enumerate().skip(1) {
        let height = point.dot_exact(direction);
        if height > best.1 {
            best = (index, height);
        }
    }
    best.0
}

impl Polytope {
    /// The sides of every face.
    pub fn sides(&self) -> impl Iterator<Item = [u32; 2]> {
        self.faces.iter().flat_map(|face| sides(&face.corners))
    }

    /// From a closed convex surface, both as polygons and as triangles.
    pub fn new(vertices: Vec<Vec64>, loops: Vec<Vec<u32>>, triangles: &[[u32; 3]]) -> Self {
        let mut faces_around = vec![Vec::new(); vertices.len()];
        for (face, corners) in (0..).zip(&loops) {
            corners.iter().for_each(|&corner| faces_around[corner as usize].push(face));
        }
        let start = |axis, length| furthest(&vertices, Vec64::along(axis, length)) as u32;
        Self {
            faces: loops.into_iter().map(|corners| Polygon::new(corners, &vertices)).collect(),
            faces_around,
            neighbours: neighbours(vertices.len(), triangles),
            starts: from_fn(|axis| [start(axis, Fix64::ONE), start(axis, -Fix64::ONE)]),
            vertices,
        }
    }

    /// The faces that meet at a vertex, in the order of their indices.
    #[inline]
    pub fn faces_around(&self, vertex: usize) -> &[u32] {
        &self.faces_around[vertex]
    }

    /// A vertex that lies furthest along a direction of any length. It is exact.
    #[inline]
    pub fn support_index(&self, direction: Vec64) -> usize {
        if self.vertices.len() <= FEW_VERTICES { furthest(&self.vertices, direction) } else { self.climb(direction) }
    }

    fn climb(&self, direction: Vec64) -> usize {
        let axis = direction.abs().largest_axis();
        let mut best = self.starts[axis][usize::from(direction[axis].is_negative())] as usize;
        let mut best_height = self.vertices[best].dot_exact(direction);
        loop {
            let current = best;
            for &neighbour in &self.neighbours[current] {
                let height = self.vertices[neighbour as usize].dot_exact(direction);
                if height > best_height {
                    (best, best_height) = (neighbour as usize, height);
                }
            }
            if best == current {
                return best;
            }
        }
    }
}
