//! Up to four points of the difference of two shapes, and the part of them that is nearest to the origin.
//!
//! Every choice is made from exact cross products, and the direction to the nearest point never from that point once
//! it is rounded. So neither a tiny gap nor a huge triangle costs precision.

use super::cross::{Cross, scaled};
use crate::math::narrow::{Fix64, Product, Vec64};

/// A point of the second core less a point of the first.
#[derive(Clone, Copy, Default)]
pub struct Vertex {
    pub point: Vec64,
    pub on_first: Vec64,
}

#[derive(Clone, Copy)]
pub struct Simplex {
    /// A triangle is counter-clockwise around `away`. A fourth vertex is behind it.
    pub vertices: [Vertex; 4],
    pub count: usize,
    /// From the origin to the nearest point, scaled. Where they coincide, it is at right angles to the simplex.
    pub away: Vec64,
    /// Each vertex's share of the nearest point, up to a common factor.
    weights: [Product; 3],
}

/// A triangle's scaled normal, and the shares of its corners in the foot of the origin.
fn project([p, q, r]: [Vec64; 3]) -> (Vec64, [Product; 3]) {
    let areas = [Cross::of(q, r), Cross::of(r, p), Cross::of(p, q)];
    let normal = (areas[0] + areas[1] + areas[2]).scaled();
    (normal, shares(areas, normal))
}

/// The shares of a triangle's corners in the point where a line through the origin meets it.
#[inline(always)]
pub fn shares(areas: [Cross; 3], line: Vec64) -> [Product; 3] {
    let [a, b, c] = Cross::scaled_together(areas);
    [a.dot_exact(line), b.dot_exact(line), c.dot_exact(line)]
}

#[inline(always)]
pub fn is_inside(weights: [Product; 3]) -> bool {
    weights[0].0 | weights[1].0 | weights[2].0 >= 0
}

impl Simplex {
    /// One vertex, found along the scaled direction `away`.
    #[inline]
    pub fn new(vertex: Vertex, away: Vec64) -> Self {
        let mut simplex = Self { vertices: [vertex; 4], count: 1, away, weights: [Product::ZERO; 3] };
        simplex.keep_vertex(vertex);
        simplex
    }

    /// Whether it is a tetrahedron around the origin.
    #[inline]
    pub fn encloses(&self) -> bool {
        self.count == 4
    }

    /// Adds a vertex that is behind the others along `away`, and keeps the nearest part.
    pub fn add(&mut self, vertex: Vertex) {
        let [p, q, ..] = self.vertices;
        match self.count {
            1 => self.reduce_edge(p, vertex),
            2 => self.reduce_triangle([p, q, vertex]),
            _ => self.reduce_tetrahedron(vertex),
        }
    }

    /// Follows the second shape as it moves.
    pub fn translate(&mut self, motion: Vec64) {
        let [p, q, r, _] = self.vertices.map(|vertex| Vertex { point: vertex.point + motion, ..vertex });
        match self.count {
            1 => self.keep_vertex(p),
            2 => self.reduce_edge(p, q),
            _ => self.reduce_triangle([p, q, r]),
        }
    }

    /// The nearest point of each core.
    pub fn points(&self) -> [Vec64; 2] {
        blend(&self.vertices[..self.count], self.weights)
    }

    fn keep_vertex(&mut self, vertex: Vertex) {
        (self.vertices[0], self.count) = (vertex, 1);
        if vertex.point != Vec64::ZERO {
            self.away = scaled(vertex.point);
        }
    }

    /// Keeps an edge if the origin is beside it.
    fn try_edge(&mut self, p: Vertex, q: Vertex) -> bool {
        let edge = q.point - p.point;
        let weights = [q.point.dot_exact(edge), -p.point.dot_exact(edge), Product::ZERO];
        if !is_inside(weights) {
            return false;
        }
        let across = match Cross::of(p.point, q.point).scaled() {
            Vec64::ZERO => Vec64::along((-edge.abs()).largest_axis(), Fix64::ONE),
            across => across,
        };
        (self.vertices[0], self.vertices[1], self.count) = (p, q, 2);
        (self.away, self.weights) = (Cross::of(edge, across).scaled(), weights);
        true
    }

    fn keep_triangle(&mut self, [p, q, r]: [Vertex; 3], normal: Vec64, weights: [Product; 3]) {
        (self.vertices, self.away, self.weights) = match normal.dot_exact(p.point).0 >= 0 {
            true => ([p, q, r, r], normal, weights),
            false => ([q, p, r, r], -normal, [weights[1], weights[0], weights[2]]),
        };
        self.count = 3;
    }

    fn reduce_edge(&mut self, p: Vertex, q: Vertex) {
        if !self.try_edge(p, q) {
            self.keep_vertex(nearer(p, q));
        }
    }

    fn reduce_triangle(&mut self, corners: [Vertex; 3]) {
        let [p, q, r] = corners;
        let (normal, weights) = project([p.point, q.point, r.point]);
        if is_inside(weights) && normal != Vec64::ZERO {
            return self.keep_triangle(corners, normal, weights);
        }
        let mut try_opposite = |corner: usize, from, to| weights[corner].0 <= 0 && self.try_edge(from, to);
        if !(try_opposite(0, q, r) || try_opposite(1, p, r) || try_opposite(2, p, q)) {
            self.keep_vertex(nearer(nearer(p, q), r));
        }
    }

    /// The nearest part holds the new vertex, since the base was nearest without it.
    fn reduce_tetrahedron(&mut self, apex: Vertex) {
        let base = self.vertices;
        let side = |index: usize| [base[index], base[(index + 1) % 3], apex];
        let faces_origin = |index: usize| {
            let [p, q, _] = side(index);
            Cross::of(p.point, q.point).scaled().dot_exact(apex.point).0 > 0
        };
        let outside = [faces_origin(0), faces_origin(1), faces_origin(2)];
        if outside == [false; 3] {
            (self.vertices[3], self.count) = (apex, 4);
            return;
        }
        // For the edge from each corner of the base to the apex, how many of its two sides end short of the origin.
        let mut beyond = [0; 3];
        let first = outside.iter().position(|&outside| outside).unwrap_or(0);
        for index in [first, (first + 1) % 3, (first + 2) % 3] {
            let [p, q, _] = side(index);
            let (normal, weights) = project([p.point, q.point, apex.point]);
            if outside[index] && is_inside(weights) {
                return self.keep_triangle(side(index), normal, weights);
            }
            beyond[index] += u8::from(weights[1].0 <= 0);
            beyond[(index + 1) % 3] += u8::from(weights[0].0 <= 0);
        }
        if !(0..3).any(|corner| beyond[corner] == 2 && self.try_edge(base[corner], apex)) {
            self.keep_vertex(apex);
        }
    }
}

fn nearer(p: Vertex, q: Vertex) -> Vertex {
    if q.point.length_squared() < p.point.length_squared() { q } else { p }
}

/// The weighted point of each core.
pub fn blend(vertices: &[Vertex], weights: [Product; 3]) -> [Vec64; 2] {
    let total = weights[0] + weights[1] + weights[2];
    let start = vertices[0];
    let mut points = [start.on_first, start.on_first + start.point];
    for (vertex, weight) in vertices.iter().zip(weights).skip(1) {
        let (share, on_first) = (weight.fraction_of(total), vertex.on_first - start.on_first);
        points[0] += on_first * share;
        points[1] += (on_first + vertex.point - start.point) * share;
    }
    points
}
