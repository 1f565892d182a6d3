//! A triangle of one of two meshes, in the frame that the pair shares.

use super::clip::clip_segment;
use super::seam::Axis;
use super::segment::Segment;
use super::triangle::Triangle;
use crate::math::narrow::{Fix64, Mat64, Vec64};
use crate::shape::{Face, Geometry, Topology};

/// How steeply a surface may rise from a vertex or an edge that still counts as sticking out. All the corners of a face
/// that is settling on another must count.
pub const LEEWAY: Fix64 = Fix64::ratio(1, 16);

/// Where a mesh is in the shared frame.
pub struct Frame {
    pub position: Vec64,
    pub rotation: Mat64,
}

#[derive(Clone, Copy)]
pub struct Facet<'a> {
    /// In its mesh's own frame.
    own: Triangle<'a>,
    frame: &'a Frame,
    pub corners: [Vec64; 3],
    pub normal: Vec64,
}

impl<'a> Facet<'a> {
    #[inline]
    pub fn new(shape: &'a Geometry, mesh: &'a Topology, face: &'a Face, frame: &'a Frame) -> Self {
        let own = Triangle::new(shape, mesh, face, Vec64::ZERO);
        let corners = own.corners.map(|corner| frame.position + &frame.rotation * corner);
        Self { own, frame, corners, normal: &frame.rotation * own.normal }
    }

    /// Its front, and its back if that collides too.
    #[inline]
    pub fn sides(self, is_two_sided: bool) -> impl Iterator<Item = Self> + Clone {
        let back = is_two_sided.then(|| Self { own: self.own.other_side(), normal: -self.normal, ..self });
        core::iter::once(self).chain(back)
    }

    #[inline(always)]
    pub fn height_of(&self, point: Vec64) -> Fix64 {
        self.normal.dot(point - self.corners[0])
    }

    /// How far outside each edge a point is, in the face's plane.
    #[inline]
    pub fn beyond(&self, point: Vec64) -> Vec64 {
        let point = self.frame.rotation.transpose_mul(point - self.frame.position);
        Vec64::from_fn(|edge| self.own.beyond(edge, point))
    }

    /// The part of a segment that lies over the face, or no more than `overhang` beside it.
    pub fn clip(&self, ends: [Vec64; 2], overhang: Fix64) -> Option<[Vec64; 2]> {
        (0..3).try_fold(ends, |ends, edge| clip_segment(ends, ends.map(|end| self.beyond(end)[edge] - overhang)))
    }

    #[inline]
    pub fn is_convex(&self, edge: usize) -> bool {
        self.own.is_convex(edge)
    }

    pub fn edge(&self, edge: usize) -> Segment {
        let direction = &self.frame.rotation * self.own.edge(edge).direction;
        Segment::between(self.corners[edge], self.corners[(edge + 1) % 3], direction)
    }

    /// Whether a direction leads out of this side, or nearly along it.
    #[inline]
    pub fn faces(&self, direction: Vec64) -> bool {
        self.normal.dot(direction) >= -LEEWAY
    }

    /// Whether a corner is a true one, and no other face at it looks more along a direction. So one face, or one flat
    /// side, speaks for each vertex.
    pub fn owns_corner(&self, corner: usize, direction: Vec64) -> bool {
        let direction = self.frame.rotation.transpose_mul(direction);
        let mut is_bent = false;
        let is_foremost = self.own.corner(corner).fan().all(|at| {
            is_bent |= Triangle { face: at.face, ..self.own }.is_convex(at.index);
            !self.is_outdone_by(at.face, direction)
        });
        is_foremost && is_bent
    }

    /// As [`Self::owns_corner`], for a convex edge.
    pub fn owns_edge(&self, edge: usize, direction: Vec64) -> bool {
        let direction = self.frame.rotation.transpose_mul(direction);
        self.own.mesh.neighbour(self.own.face, edge).is_none_or(|(face, _)| !self.is_outdone_by(face, direction))
    }

    /// For a direction in the mesh's own frame.
    fn is_outdone_by(&self, face: &Face, direction: Vec64) -> bool {
        const ROUNDING: Fix64 = Fix64(1 << 12);
        (face.normal().negated_if(self.own.is_back) - self.own.normal).dot(direction) > ROUNDING
    }

    pub fn corner_sticks_out(&self, corner: usize, direction: Vec64, leeway: Fix64) -> bool {
        self.own.corner(corner).sticks_out(self.frame.rotation.transpose_mul(direction), leeway)
    }

    pub fn edge_sticks_out(&self, edge: usize, direction: Vec64) -> bool {
        let direction = self.frame.rotation.transpose_mul(direction);
        let falls_away = |(face, edge): (&Face, usize)| direction.dot(face.outward(edge)) >= -LEEWAY;
        falls_away((self.own.face, edge)) && self.own.mesh.neighbour(self.own.face, edge).is_none_or(falls_away)
    }

    /// The corner that is furthest along a direction.
    #[inline]
    pub fn top(&self, direction: Vec64) -> usize {
        Vec64(self.corners.map(|corner| corner.dot(direction))).largest_axis()
    }

    /// How far along a direction the mesh gets by going uphill from here. It stops once it is past `enough`.
    pub fn summit(&self, direction: Vec64, enough: Fix64) -> Fix64 {
        let (own, base) = (self.frame.rotation.transpose_mul(direction), direction.dot(self.frame.position));
        base + self.own.corner(self.top(direction)).summit(own, enough - base)
    }

    /// The normal of this face and of each that falls steeply away from it, with the gap to another facet along that.
    pub fn axes_to(&self, other: &Self, rounding: Fix64) -> impl Iterator<Item = Axis> {
        let normals = self.own.steep_planes(rounding).map(|(normal, _)| &self.frame.rotation * normal);
        core::iter::once(self.normal).chain(normals).map(|normal| Axis {
            normal,
            gap: normal.dot(other.corners[other.top(-normal)] - self.corners[self.top(normal)]),
        })
    }
}
