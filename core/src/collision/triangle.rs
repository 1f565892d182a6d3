//! One side of one face of a mesh, as another shape meets it.

use super::Patches;
use super::fan::Corner;
use super::seam::{Axis, STEEP, Seams};
use super::segment::Segment;
use crate::math::narrow::{Fix64, Vec64};
use crate::shape::{Face, Geometry, Topology};

/// The sine of the bend below which an edge is flat from behind.
const FLAT: Fix64 = Fix64(1 << 12);

/// A face of a mesh, with the other shape's origin as its own.
#[derive(Clone, Copy)]
pub struct Triangle<'a> {
    /// The shape that has the mesh.
    pub shape: &'a Geometry,
    pub mesh: &'a Topology,
    pub face: &'a Face,
    pub corners: [Vec64; 3],
    /// Out of the side that is meant.
    pub normal: Vec64,
    /// How far along the normal from the face the origin is.
    pub height: Fix64,
    /// Whether the back is meant.
    pub is_back: bool,
}

impl<'a> Triangle<'a> {
    /// The front of a face, from an `origin` in the mesh's frame.
    #[inline(always)]
    pub fn new(shape: &'a Geometry, mesh: &'a Topology, face: &'a Face, origin: Vec64) -> Self {
        let corner = |index: usize| mesh.vertices[face.corners[index] as usize] - origin;
        let (corners, normal) = ([corner(0), corner(1), corner(2)], face.normal());
        Self { shape, mesh, face, corners, normal, height: -normal.dot(corners[0]), is_back: false }
    }

    #[inline(always)]
    pub fn other_side(&self) -> Self {
        Self { normal: -self.normal, height: -self.height, is_back: !self.is_back, ..*self }
    }

    /// The side that a point at some height looks at, if that side collides.
    #[inline(always)]
    pub fn side_toward(self, height: Fix64, is_two_sided: bool) -> Option<Self> {
        if height.is_negative() { is_two_sided.then(|| self.other_side()) } else { Some(self) }
    }

    /// With the origin moved to a point.
    #[inline(always)]
    pub fn seen_from(&self, point: Vec64) -> Self {
        Self { corners: self.corners.map(|corner| corner - point), height: self.height_of(point), ..*self }
    }

    #[inline(always)]
    pub fn height_of(&self, point: Vec64) -> Fix64 {
        self.height + self.normal.dot(point)
    }

    /// How far outside an edge a point is, in the face's plane.
    #[inline(always)]
    pub fn beyond(&self, edge: usize, point: Vec64) -> Fix64 {
        self.face.outward(edge).dot(point - self.corners[edge])
    }

    #[inline(always)]
    pub fn edge(&self, edge: usize) -> Segment {
        let direction = self.face.normal().cross(self.face.outward(edge));
        Segment::between(self.corners[edge], self.corners[(edge + 1) % 3], direction)
    }

    #[inline(always)]
    pub fn corner(&self, index: usize) -> Corner<'a> {
        Corner { mesh: self.mesh, face: self.face, index }
    }

    /// The corner that is furthest along a direction.
    #[inline(always)]
    pub fn top(&self, direction: Vec64) -> usize {
        Vec64(self.corners.map(|corner| corner.dot(direction))).largest_axis()
    }

    /// Whether an edge is a ridge or a rim.
    #[inline(always)]
    pub fn is_convex(&self, edge: usize) -> bool {
        if self.is_back { is_convex_behind(self.mesh, self.face, edge) } else { self.face.convex[edge] }
    }

    /// The normal of the same side of the face across an edge.
    #[inline(always)]
    pub fn neighbour_normal(&self, edge: usize) -> Option<Vec64> {
        self.mesh.neighbour(self.face, edge).map(|(face, _)| face.normal().negated_if(self.is_back))
    }

    /// Runs `add` for points at an edge or a corner of the first shape, which push along a normal.
    ///
    /// If that is steep to this face, they belong to one nearby that looks their way. A crate that overhangs an icy
    /// ledge then feels nothing of the stone on the ledge's side.
    #[inline(always)]
    pub fn add_at_edge<T>(&self, normal: Vec64, patches: &mut Patches, add: impl FnOnce(&mut Patches) -> T) -> T {
        let own = patches.source;
        if normal.dot(self.normal) < STEEP {
            patches.source.set(0, self.shape, self.face_toward(normal));
        }
        let added = add(patches);
        patches.source = own;
        added
    }

    fn face_toward(&self, direction: Vec64) -> &'a Face {
        let cosine = |face: &&Face| face.normal().dot(direction).negated_if(self.is_back);
        let neighbours = (0..3).filter_map(|edge| Some(self.mesh.neighbour(self.face, edge)?.0));
        let around = || self.corner(self.top(direction)).fan().map(|corner| corner.face).max_by_key(cosine);
        neighbours.max_by_key(cosine).filter(|face| cosine(face) >= STEEP).or_else(around).unwrap_or(self.face)
    }

    /// As [`Seams::aim`], among this face and those around it. `lowest` gives the other shape's least extent along a
    /// direction.
    ///
    /// Seams are at rims and sharp edges. A face may also reach one with a corner alone, which costs more to find and is
    /// looked for only if the contact `is_suspect`.
    pub fn aim(
        &self,
        contact: Axis,
        is_suspect: bool,
        lowest: impl Fn(Vec64) -> Fix64,
        seams: &Seams,
    ) -> Option<Vec64> {
        let is_sharp = |edge: usize| {
            self.is_convex(edge) && self.neighbour_normal(edge).is_none_or(|normal| normal.dot(self.normal) < STEEP)
        };
        let has_sharp_edge = (0..3).any(is_sharp);
        if !has_sharp_edge && !is_suspect {
            return Some(contact.normal);
        }
        let own = (has_sharp_edge && contact.normal != self.normal).then_some((self.normal, -self.height));
        let faces = own.into_iter().chain(self.steep_planes(seams.slop() >> 5));
        seams.aim(contact, faces.map(|(normal, level)| Axis { normal, gap: lowest(normal) - level }))
    }

    /// The faces at its corners that fall steeply away from it: each one's normal, and how far along that it lies.
    pub fn steep_planes(&self, rounding: Fix64) -> impl Iterator<Item = (Vec64, Fix64)> {
        let around = (0..3).flat_map(|index| self.corner(index).fan().skip(1).map(move |corner| (index, corner)));
        around.filter_map(move |(index, corner)| {
            let normal = corner.face.normal().negated_if(self.is_back);
            let level = |corner: usize| normal.dot(self.corners[corner]);
            let is_behind = || (0..3).all(|other| level(other) <= level(index) + rounding);
            (normal.dot(self.normal) < STEEP && is_behind()).then(|| (normal, level(index)))
        })
    }
}

/// Whether an edge is a ridge or a rim, seen from the back of a face.
fn is_convex_behind(mesh: &Topology, face: &Face, edge: usize) -> bool {
    mesh.neighbour(face, edge).is_none_or(|(other, edge)| face.normal().dot(other.outward(edge)) < -FLAT)
}
