//! The depth of two convex cores that overlap, by van den Bergen's expanding polytope (2001).

use super::cross::{Cross, SCALED_BITS, unit};
use super::distance::{Pair, Separation};
use super::simplex::{Simplex, Vertex, blend, is_inside, shares};
use crate::math::narrow::{Fix64, Product, Vec64};
use arrayvec::ArrayVec;

/// Only round shapes that are nearly concentric need more, and for them every direction is nearly as good.
const MAX_VERTICES: usize = 64;
const MAX_FACES: usize = 2 * MAX_VERTICES - 4;

#[derive(Clone, Copy)]
struct Face {
    /// The dot product of the normal with any corner.
    level: Product,
    /// Outwards, scaled.
    normal: Vec64,
    /// From the origin, in m.
    distance: Fix64,
    /// Counter-clockwise from outside.
    corners: [u8; 3],
}

/// A convex polytope inside the difference of the cores, and around the origin.
struct Polytope {
    vertices: ArrayVec<Vertex, MAX_VERTICES>,
    faces: ArrayVec<Face, MAX_FACES>,
}

/// The separation of a pair whose simplex encloses the origin.
pub(super) fn find(pair: &Pair, simplex: &Simplex) -> Separation {
    let mut polytope = Polytope { vertices: ArrayVec::new(), faces: ArrayVec::new() };
    polytope.vertices.extend(simplex.vertices);
    for corners in [[0, 1, 2], [1, 0, 3], [2, 1, 3], [0, 2, 3]] {
        polytope.add_face(corners);
    }
    let mut shallowest = (Fix64::MAX, polytope.faces[0]);
    while let Some(&face) = polytope.faces.iter().min_by_key(|face| face.distance) {
        let outwards = unit(face.normal);
        let vertex = pair.least_along(-outwards);
        if pair.is_level(vertex.point, polytope.corners(&face)[0].point, -face.normal) {
            shallowest = (face.distance, face);
            break;
        }
        let depth = outwards.dot(vertex.point);
        if depth < shallowest.0 {
            shallowest = (depth, face);
        }
        if !polytope.expand(vertex) {
            break;
        }
    }
    let (depth, face) = shallowest;
    pair.rounded(polytope.exit(&face), -unit(face.normal), -depth)
}

impl Polytope {
    #[inline(always)]
    fn corners(&self, face: &Face) -> [Vertex; 3] {
        let corner = |index: usize| self.vertices[usize::from(face.corners[index])];
        [corner(0), corner(1), corner(2)]
    }

    fn add_face(&mut self, corners: [u8; 3]) {
        let point = |index: usize| self.vertices[usize::from(corners[index])].point;
        let normal = Cross::of(point(1) - point(0), point(2) - point(0)).scaled();
        let level = normal.dot_exact(point(0));
        let distance = match normal.length() >> (SCALED_BITS - 32) {
            Fix64::ZERO => Fix64::MAX,
            length => Fix64((level.0 >> SCALED_BITS) as i64) * length.reciprocal(),
        };
        self.faces.push(Face { level, normal, distance, corners });
    }

    /// Replaces the faces that a vertex can see with a fan to it, unless there is no room.
    fn expand(&mut self, vertex: Vertex) -> bool {
        if self.vertices.is_full() {
            return false;
        }
        let mut horizon = ArrayVec::<[u8; 2], { 3 * MAX_FACES }>::new();
        let mut index = 0;
        while let Some(face) = self.faces.get(index) {
            // A normal is off by under one in its last bit. A face in the vertex's plane must stay whatever that adds.
            let height = (face.normal.dot_exact(vertex.point) - face.level).0;
            if height <= 0 || height <= (vertex.point - self.corners(face)[0].point).taxicab_length().0.into() {
                index += 1;
                continue;
            }
            let [a, b, c] = self.faces.swap_remove(index).corners;
            for [from, to] in [[a, b], [b, c], [c, a]] {
                match horizon.iter().position(|&edge| edge == [to, from]) {
                    Some(twin) => _ = horizon.swap_remove(twin),
                    None => horizon.push([from, to]),
                }
            }
        }
        if horizon.is_empty() || horizon.len() > self.faces.remaining_capacity() {
            return false;
        }
        let apex = self.vertices.len() as u8;
        self.vertices.push(vertex);
        for &[from, to] in &horizon {
            self.add_face([from, to, apex]);
        }
        true
    }

    /// The point of each core where a ray from the origin along a face's normal leaves. It may leave through another
    /// face in the same plane.
    fn exit(&self, nearest: &Face) -> [Vec64; 2] {
        let through = |face: &Face| {
            let corners = self.corners(face);
            let [p, q, r] = corners.map(|corner| corner.point);
            let weights = shares([Cross::of(q, r), Cross::of(r, p), Cross::of(p, q)], nearest.normal);
            (is_inside(weights) && weights != [Product::ZERO; 3]).then(|| blend(&corners, weights))
        };
        let facing = self.faces.iter().filter(|face| face.normal.dot_exact(nearest.normal).0 > 0);
        let unless_removed = self.faces.iter().find(|face| face.corners == nearest.corners);
        let found = unless_removed.into_iter().chain(facing).find_map(through);
        found.unwrap_or_else(|| blend(&self.corners(nearest), [Product(1); 3]))
    }
}
