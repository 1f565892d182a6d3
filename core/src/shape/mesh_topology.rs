//! What collision needs to know of a mesh: its faces, their neighbours, and a tree over them.
//!
//! An edge or a vertex may only push in a direction in which it sticks out of the surface around it. Otherwise a body
//! would catch on the seams between triangles.

use crate::math::narrow::{Fix64, Product, Vec64};
use crate::spatial::{Bounds, Tree};
use crate::support::{Buckets, NONE};
use alloc::{vec, vec::Vec};
use core::array::from_fn;

/// The sine of the angle by which a direction may miss and still stick out, to allow for rounding.
const ANGLE_TOLERANCE: Fix64 = Fix64(1 << 16);
/// The sine of the bend below which an edge is flat.
const FLAT: Fix64 = Fix64(1 << 12);

/// A triangle with an area. Edge `i` runs from corner `i` to the next.
pub struct Face {
    pub corners: [u32; 3],
    normal: [i32; 3],
    /// For each edge, the unit vector in the face's plane that points out of the face.
    outward: [[i32; 3]; 3],
    /// For each edge, three times the neighbouring face plus its edge; or [`NONE`] at a rim.
    neighbours: [u32; 3],
    /// Whether each edge is a ridge or a rim.
    pub convex: [bool; 3],
}

impl Face {
    fn new(corners: [u32; 3], vertices: &[Vec64]) -> Option<Self> {
        let edges: [Vec64; 3] = from_fn(|i| vertices[corners[(i + 1) % 3] as usize] - vertices[corners[i] as usize]);
        let normal = cross_direction(edges[0], edges[1])?;
        let mut outward = [[0; 3]; 3];
        for (outward, edge) in outward.iter_mut().zip(edges) {
            *outward = cross_direction(edge, normal)?.pack_direction();
        }
        Some(Self { corners, normal: normal.pack_direction(), outward, neighbours: [NONE; 3], convex: [true; 3] })
    }

    #[inline(always)]
    pub fn normal(&self) -> Vec64 {
        Vec64::unpack_direction(self.normal)
    }

    #[inline(always)]
    pub fn outward(&self, edge: usize) -> Vec64 {
        Vec64::unpack_direction(self.outward[edge])
    }
}

/// The direction of a cross product, at full precision for triangles of any size.
fn cross_direction(a: Vec64, b: Vec64) -> Option<Vec64> {
    let cross: [Product; 3] = from_fn(|i| a[(i + 1) % 3].times(b[(i + 2) % 3]) - a[(i + 2) % 3].times(b[(i + 1) % 3]));
    let bits = 128 - cross.iter().fold(0, |all, part| all | part.0.unsigned_abs()).leading_zeros();
    let scaled = Vec64(cross.map(|part| Fix64((part.0 >> bits.saturating_sub(48)) as i64)));
    scaled.direction_and_length().map(|(direction, _)| direction)
}

pub struct Topology {
    pub vertices: Vec<Vec64>,
    pub faces: Vec<Face>,
    pub tree: Tree,
    /// The middle of its bounds.
    pub center: Vec64,
    /// Half the size of its bounds.
    pub extents: Vec64,
    /// For each vertex, the corners at it, as three times the face plus the corner.
    fans: Buckets,
}

impl Topology {
    pub fn new(vertices: Vec<Vec64>, triangles: &[[u32; 3]]) -> Self {
        let joined = join_equal_vertices(&vertices);
        let to_face = |triangle: &[u32; 3]| Face::new(triangle.map(|corner| joined[corner as usize]), &vertices);
        let mut faces: Vec<Face> = triangles.iter().filter_map(to_face).collect();
        faces.shrink_to_fit();
        link_neighbours(&mut faces);
        let mut fans = Buckets::default();
        fans.sort(&mut faces.iter().flat_map(|face| face.corners).collect::<Vec<_>>(), vertices.len());
        let tree = Tree::new(faces.len(), |face| {
            let [a, b, c] =
                faces[face].corners.map(|corner| Bounds::around_local(vertices[corner as usize], Vec64::ZERO));
            a.union(&b).union(&c)
        });
        let coordinates = |axis: usize| vertices.iter().map(move |vertex| vertex[axis]);
        let low = Vec64::from_fn(|axis| coordinates(axis).min().unwrap_or_default());
        let high = Vec64::from_fn(|axis| coordinates(axis).max().unwrap_or_default());
        let [center, extents] = [high + low, high - low].map(|sum| sum.map(|component| component >> 1));
        Self { vertices, faces, tree, center, extents, fans }
    }

    /// The face across an edge, and that edge's number in it.
    #[inline(always)]
    pub fn neighbour(&self, face: &Face, edge: usize) -> Option<(&Face, usize)> {
        let link = face.neighbours[edge];
        (link != NONE).then(|| (&self.faces[link as usize / 3], link as usize % 3))
    }

    /// Whether no face at an edge reaches further along `direction` than the edge does.
    pub fn edge_sticks_out(&self, face: &Face, edge: usize, direction: Vec64) -> bool {
        let falls_away = |(face, edge): (&Face, usize)| direction.dot(face.outward(edge)) >= -ANGLE_TOLERANCE;
        falls_away((face, edge)) && self.neighbour(face, edge).is_none_or(falls_away)
    }

    /// Whether no face at a vertex reaches further along `direction` than the vertex does.
    pub fn vertex_sticks_out(&self, vertex: u32, direction: Vec64) -> bool {
        let vertex = vertex as usize;
        self.fans.order[self.fans.span(vertex..vertex + 1)].iter().all(|&corner| {
            self.faces[corner as usize / 3].corners.iter().all(|&other| {
                let spoke = self.vertices[other as usize] - self.vertices[vertex];
                direction.dot_exact(spoke) <= ANGLE_TOLERANCE.times(spoke.taxicab_length())
            })
        })
    }
}

/// For each vertex, the first one equal to it.
fn join_equal_vertices(vertices: &[Vec64]) -> Vec<u32> {
    let mut order: Vec<u32> = (0..vertices.len() as u32).collect();
    order.sort_unstable_by_key(|&index| (vertices[index as usize].0, index));
    let mut joined = vec![0; vertices.len()];
    for equal in order.chunk_by(|&a, &b| vertices[a as usize] == vertices[b as usize]) {
        equal.iter().for_each(|&index| joined[index as usize] = equal[0]);
    }
    joined
}

/// Links the faces at each edge that exactly two of them share, in opposite directions.
fn link_neighbours(faces: &mut [Face]) {
    let ends = |link: usize| (faces[link / 3].corners[link % 3], faces[link / 3].corners[(link + 1) % 3]);
    let undirected = |link: usize| match ends(link) {
        (from, to) if from < to => ((from, to), false, link as u32),
        (from, to) => ((to, from), true, link as u32),
    };
    let mut edges: Vec<_> = (0..3 * faces.len()).map(undirected).collect();
    edges.sort_unstable();
    for shared in edges.chunk_by(|a, b| a.0 == b.0) {
        let &[(_, false, first), (_, true, second)] = shared else { continue };
        for (own, other) in [(first as usize, second as usize), (second as usize, first as usize)] {
            let (face, neighbour) = (&faces[own / 3], &faces[other / 3]);
            let bend = face.normal().dot(neighbour.outward(other % 3));
            let folds_back = face.normal().dot(neighbour.normal()).is_negative();
            faces[own / 3].convex[own % 3] = bend > if folds_back { -FLAT } else { FLAT };
            faces[own / 3].neighbours[own % 3] = other as u32;
        }
    }
}
