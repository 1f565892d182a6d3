//! The part of a convex shape's surface that looks in a direction: a flat face, a line or a point.

use super::clip::clip_segment;
use super::triangle::Triangle;
use super::{ALIGNED, Point};
use crate::math::narrow::{Fix64, Vec64};
use crate::proximity::{Piece, Posed, Support};
use crate::shape::{Convex, Polytope};
use crate::support::heap_size;
use alloc::vec::Vec;

/// √½.
const DIAGONAL: Fix64 = Fix64(3_037_000_500);

/// Scratch for one pair.
#[derive(Default)]
pub struct Features {
    pub first: Feature,
    pub second: Feature,
    pub points: Vec<Point>,
}

heap_size!(Features { buffers: [points], parts: [first, second] });

#[derive(Default)]
pub struct Feature {
    /// The edge or the side line that is most nearly level, its furthest end first. A curved surface has one point twice.
    pub line: [Vec64; 2],
    /// The radius of the surface around the line.
    pub roundness: Fix64,
    /// The outline of a face, counter-clockwise from outside; or nothing. For a disc, some points of its rim.
    pub corners: Vec<Vec64>,
    /// The face's, pointing out.
    pub normal: Vec64,
    /// For each edge of a polygon, the unit vector in its plane that points out.
    sides: Vec<Vec64>,
    /// The centre and the radius of a disc.
    disc: Option<(Vec64, Fix64)>,
}

heap_size!(Feature { buffers: [corners, sides] });

impl Feature {
    /// Finds the feature that looks along a unit direction.
    pub fn set(&mut self, shape: &Posed, direction: Vec64) {
        let own = shape.rotation.transpose_mul(direction);
        self.clear();
        match shape.piece {
            Piece::Segment { ends, radius } => self.set_round_line(ends.map(|end| (end, radius)), own),
            Piece::Box(extents) => self.set_box(extents, own),
            Piece::Convex(&Convex::RoundCone { half_height, radii }) => {
                let ends = [(-half_height, radii[0]), (half_height, radii[1])];
                self.set_round_line(ends.map(|(height, radius)| (Vec64::along(1, height), radius)), own);
            }
            Piece::Convex(&Convex::Frustum { half_height, radii }) => self.set_frustum(half_height, radii, own),
            Piece::Convex(Convex::Hull(hull)) => self.set_hull(hull.polytope(), own),
            piece => self.line = [piece.support(own) + own * piece.radius(); 2],
        }
        let place = |point: &mut Vec64| *point = shape.position + &shape.rotation * *point;
        self.line.iter_mut().chain(&mut self.corners).chain(self.disc.as_mut().map(|disc| &mut disc.0)).for_each(place);
        self.normal = &shape.rotation * self.normal;
        if self.disc.is_none() {
            let (corners, normal) = (&self.corners, self.normal);
            let side =
                |edge: [Vec64; 2]| (edge[1] - edge[0]).cross(normal).direction_and_length().unwrap_or_default().0;
            self.sides.extend(edges(corners).map(side));
        }
    }

    pub fn set_triangle(&mut self, triangle: &Triangle, direction: Vec64) {
        self.clear();
        self.corners.extend(triangle.corners);
        self.sides.extend([0, 1, 2].map(|edge| triangle.face.outward(edge)));
        self.normal = triangle.normal;
        let top = triangle.top(direction);
        let others = [1, 2].map(|step| triangle.corners[(top + step) % 3]);
        self.set_edge(triangle.corners[top], others, direction);
    }

    fn clear(&mut self) {
        self.corners.clear();
        self.sides.clear();
        (self.disc, self.roundness, self.normal) = (None, Fix64::ZERO, Vec64::ZERO);
    }

    fn set_line(&mut self, [from, to]: [Vec64; 2], direction: Vec64) {
        self.line = if (to - from).dot_exact(direction).0 > 0 { [to, from] } else { [from, to] };
    }

    /// From the centre and the radius of a ball at each end.
    fn set_round_line(&mut self, balls: [(Vec64, Fix64); 2], direction: Vec64) {
        self.set_line(balls.map(|(center, radius)| center + direction * radius), direction);
        self.roundness = (balls[0].1 + balls[1].1) >> 1;
    }

    /// The edge from the furthest vertex that falls away least steeply.
    fn set_edge(&mut self, top: Vec64, others: impl IntoIterator<Item = Vec64>, direction: Vec64) {
        let slope = |&other: &Vec64| (other - top).direction_and_length().map(|(along, _)| along.dot(direction));
        self.line = [top, others.into_iter().max_by_key(slope).unwrap_or(top)];
    }

    fn set_box(&mut self, extents: Vec64, direction: Vec64) {
        let top = Piece::Box(extents).support(direction);
        let (axis, level) = (direction.abs().largest_axis(), (-direction.abs()).largest_axis());
        self.line = [top, top - Vec64::along(level, top[level] + top[level])];
        self.normal = Vec64::along(axis, Fix64::ONE.negated_if(top[axis].is_negative()));
        let half = |side: usize| Vec64::along(side % 3, extents[side % 3]);
        let (across, along) = (half(axis + 1), half(axis + 2).negated_if(top[axis].is_negative()));
        let corners = [across + along, along - across, -across - along, across - along];
        self.corners.extend(corners.map(|corner| corner + Vec64::along(axis, top[axis])));
    }

    fn set_frustum(&mut self, half_height: Fix64, radii: [Fix64; 2], direction: Vec64) {
        let sideways = direction.flattened().direction_and_length();
        let outward = sideways.map_or(Vec64::along(0, Fix64::ONE), |found| found.0);
        let center = |cap: usize| Vec64::along(1, half_height.negated_if(cap == 0));
        self.set_line([0, 1].map(|cap| center(cap) + outward * radii[cap]), direction);
        self.roundness = (radii[0] + radii[1]) >> 1;
        let cap = usize::from(!direction[1].is_negative());
        // A cap that is tilted further rolls on its rim, where fixed points would be facets.
        if direction[1].abs() >= ALIGNED && radii[cap] > Fix64::ZERO {
            let (full, part, none) = (radii[cap], radii[cap] * DIAGONAL, Fix64::ZERO);
            let half = [(full, none), (part, part), (none, full), (-part, part)].map(|(x, z)| Vec64([x, none, z]));
            self.corners.extend(half.into_iter().chain(half.map(|spoke| -spoke)).map(|spoke| center(cap) + spoke));
            (self.normal, self.disc) = (Vec64::Y.negated_if(cap == 0), Some((center(cap), full)));
        }
    }

    fn set_hull(&mut self, hull: &Polytope, direction: Vec64) {
        let top = hull.support_index(direction);
        let faces = || hull.faces_around(top).iter().map(|&face| &hull.faces[face as usize]);
        let next_vertices = faces().filter_map(|face| {
            let at = face.corners.iter().position(|&corner| corner as usize == top)?;
            Some(hull.vertices[face.corners[(at + 1) % face.corners.len()] as usize])
        });
        self.set_edge(hull.vertices[top], next_vertices, direction);
        if let Some(face) = faces().max_by_key(|face| face.normal.dot_exact(direction)) {
            self.corners.extend(face.corners.iter().map(|&corner| hull.vertices[corner as usize]));
            self.normal = face.normal;
        }
    }

    pub fn points(&self) -> impl Iterator<Item = Vec64> {
        self.corners.iter().copied().chain(self.line)
    }

    /// How far in front of the face a point is.
    pub fn height_of(&self, point: Vec64) -> Fix64 {
        self.normal.dot(point - self.corners[0])
    }

    /// The point of a disc's rim that is nearest to the middle of another face, if that is well off its centre.
    pub fn rim_toward(&self, other: &Self) -> Option<Vec64> {
        let (center, radius) = self.disc?;
        let middle = other.corners[0].lerp(other.corners[other.corners.len() / 2], Fix64::ONE >> 1);
        let (direction, distance) = self.flatten(middle - center).direction_and_length()?;
        (distance > radius >> 1).then(|| center + direction * radius)
    }

    fn flatten(&self, vector: Vec64) -> Vec64 {
        vector - self.normal * self.normal.dot(vector)
    }

    /// Whether a point lies over the face, or no more than `overhang` beside it.
    pub fn covers(&self, point: Vec64, overhang: Fix64) -> bool {
        match self.disc {
            Some((center, radius)) => self.flatten(point - center).length_squared() <= (radius + overhang).squared(),
            None => self.sides.iter().zip(&self.corners).all(|(side, &corner)| side.dot(point - corner) <= overhang),
        }
    }

    /// The part of a segment that the face [covers](Self::covers).
    pub fn clip(&self, ends: [Vec64; 2], overhang: Fix64) -> Option<[Vec64; 2]> {
        let Some((center, radius)) = self.disc else {
            return self.sides.iter().zip(&self.corners).try_fold(ends, |ends, (side, &corner)| {
                clip_segment(ends, ends.map(|end| side.dot(end - corner) - overhang))
            });
        };
        let [from, to] = ends.map(|end| self.flatten(end - center));
        let (direction, length) = (to - from).direction_and_length().unwrap_or_default();
        let middle = -from.dot(direction);
        let room = (radius + overhang).squared() - (from + direction * middle).length_squared();
        let half_chord = (room.0 >= 0).then(|| room.sqrt())?;
        let [enters, leaves] = [middle - half_chord, middle + half_chord];
        let at = |distance: Fix64| ends[0].lerp(ends[1], distance.fraction_of(length));
        (enters <= length && !leaves.is_negative()).then(|| [at(enters), at(leaves)])
    }
}

/// Each corner of an outline with the next.
pub fn edges(corners: &[Vec64]) -> impl Iterator<Item = [Vec64; 2]> {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}
