//! Any shape as convex parts, and the pairs of parts that may meet.

use super::frame::Extent;
use super::ring::Arc;
use super::{Piece, Support};
use crate::math::narrow::{Fix64, Mat64, Vec64};
use crate::shape::{Face, Geometry, Topology};
use crate::spatial::{Bounds, Sweep, Vicinity};

/// What a search adds to a box, in m. It exceeds the error of any distance, so a tree never hides a result.
const PADDING: Fix64 = Fix64::ratio(1, 4_000);

/// A convex part in its shape's frame.
#[derive(Clone, Copy)]
pub enum Core<'a> {
    Piece(Piece<'a>),
    Arc(Arc),
    /// A box with the rows of `axes` as its axes.
    Block {
        center: Vec64,
        axes: Mat64,
        extents: Vec64,
    },
}

impl<'a> Core<'a> {
    /// A convex shape that holds all of `geometry`. For a plane it is the point at its origin.
    pub fn around(geometry: &'a Geometry) -> Self {
        match geometry {
            Geometry::Torus(torus) => Self::Arc(Arc::whole(torus.major, torus.minor)),
            Geometry::Mesh(mesh) => {
                let Topology { center, extents, .. } = *mesh.topology();
                Self::Block { center, axes: Mat64([0, 1, 2].map(|axis| Vec64::along(axis, Fix64::ONE))), extents }
            }
            _ => Self::Piece(Piece::of(geometry).unwrap_or(Piece::Ball(Fix64::ZERO))),
        }
    }

    /// As much of the space behind a plane as a shape within `reach` of `point` can tell from all of it.
    pub fn behind_plane(normal: Vec64, point: Vec64, reach: Fix64) -> Self {
        let ([across, along], height) = (normal.tangents(), point.dot(normal));
        let size = reach + reach - height.min(Fix64::ZERO) + Fix64::ONE;
        let center = point - normal * (height + size);
        Self::Block { center, axes: Mat64([across, along, normal]), extents: Vec64([size + size, size + size, size]) }
    }

    /// The error of a distance to it that comes from cutting it up, in m.
    pub fn tolerance(&self) -> Fix64 {
        if let Self::Arc(arc) = self { arc.tolerance() } else { Fix64::ZERO }
    }
}

impl Support for Core<'_> {
    fn support(&self, direction: Vec64) -> Vec64 {
        match self {
            Self::Piece(piece) => piece.support(direction),
            Self::Arc(arc) => arc.support(direction),
            Self::Block { center, axes, extents } => {
                *center + axes.transpose_mul(Piece::Box(*extents).support(axes * direction))
            }
        }
    }

    fn radius(&self) -> Fix64 {
        match self {
            Self::Piece(piece) => piece.radius(),
            Self::Arc(arc) => arc.radius(),
            Self::Block { .. } => Fix64::ZERO,
        }
    }

    fn center(&self) -> Vec64 {
        match self {
            Self::Piece(piece) => piece.center(),
            Self::Arc(arc) => arc.center(),
            Self::Block { center, .. } => *center,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub core: Core<'a>,
    /// Its face, if it is a triangle of a mesh.
    pub face: Option<&'a Face>,
}

impl<'a> Part<'a> {
    pub fn triangle(mesh: &'a Topology, face: &'a Face) -> Self {
        Self { core: Core::Piece(Piece::Triangle(mesh.corners(face))), face: Some(face) }
    }

    /// Whether it stops what moves this way. A triangle lets through what comes from behind, and meets what moves along
    /// it only at a rim or a ridge, never at a seam.
    pub fn stops(&self, motion: Vec64) -> bool {
        self.face.is_none_or(|face| {
            let (rise, rounding) = (face.normal().dot(motion), motion.taxicab_length() >> 28);
            rise < -rounding || rise <= rounding && face.convex.contains(&true)
        })
    }

    /// The number that users know it by.
    pub fn index(&self) -> u32 {
        self.face.map_or(0, |face| face.source)
    }
}

/// A shape to be taken apart.
#[derive(Clone, Copy)]
pub struct Whole<'a> {
    /// All of it, unless it is a mesh.
    pub hull: Core<'a>,
    pub mesh: Option<&'a Topology>,
}

impl<'a> Whole<'a> {
    pub fn of(geometry: &'a Geometry) -> Self {
        let mesh = if let Geometry::Mesh(mesh) = geometry { Some(mesh.topology()) } else { None };
        Self { hull: Core::around(geometry), mesh }
    }

    pub fn convex(hull: Core<'a>) -> Self {
        Self { hull, mesh: None }
    }

    fn each_part(&self, region: impl FnOnce() -> Region, limit: Fix64, mut visit: impl FnMut(&Part<'a>) -> Fix64) {
        let Some(mesh) = self.mesh else {
            visit(&Part { core: self.hull, face: None });
            return;
        };
        let mut visit = |face: u32| visit(&Part::triangle(mesh, &mesh.faces[face as usize]));
        match region() {
            Region::Around(extent) => {
                let mut vicinity = Vicinity::new(padded(&extent), limit.widen());
                mesh.tree.nearest(&mut vicinity, |face, vicinity| vicinity.shrink(visit(face).widen()));
            }
            Region::Along(extent, travel) => {
                let (direction, length) = travel.direction_and_length().unwrap_or((Vec64::Y, Fix64::ZERO));
                let start = padded(&extent.grown(length >> 28));
                let mut sweep = Sweep::local(start, direction, length * limit);
                mesh.tree.cast(&mut sweep, |face, sweep| sweep.shorten((length * visit(face)).widen()));
            }
        }
    }
}

/// Where in a shape's frame another shape is.
pub enum Region {
    /// The limit of the search is a distance from this box.
    Around(Extent),
    /// The limit is a fraction of this box's travel.
    Along(Extent, Vec64),
}

fn padded(extent: &Extent) -> Bounds {
    let half = (extent.high - extent.low).map(|size| size >> 1);
    let padding = PADDING + (half.taxicab_length() >> 16) + (extent.low.taxicab_length() >> 28);
    Bounds::around_local(extent.low + half, half.map(|half| half + padding))
}

/// Calls `visit` with at least all pairs of parts that are within the limit, which it may lower as it goes. Their order
/// depends on the trees. `region` says where a convex piece of the other shape is, in the frame of the shape on a side.
pub fn each_pair<'a>(
    shapes: [&Whole<'a>; 2],
    region: impl Fn(usize, &Core) -> Region,
    mut limit: Fix64,
    mut visit: impl FnMut([&Part<'a>; 2]) -> Fix64,
) {
    let face_count = |side: usize| shapes[side].mesh.map_or(0, |mesh| mesh.faces.len());
    let outer = usize::from(face_count(1) < face_count(0));
    let inner = 1 - outer;
    shapes[outer].each_part(
        || region(outer, &shapes[inner].hull),
        limit,
        |one| {
            shapes[inner].each_part(
                || region(inner, &one.core),
                limit,
                |other| {
                    limit = visit(if outer == 0 { [one, other] } else { [other, one] });
                    limit
                },
            );
            limit
        },
    );
}

/// The result of least cost so far. Among costs that differ only by rounding, it is that of the lowest parts.
pub struct Best<T>(Option<(Fix64, [u32; 2], T)>);

impl<T> Best<T> {
    /// Costs are compared without their lowest bits.
    const NOISE_BITS: u32 = 8;

    pub fn new() -> Self {
        Self(None)
    }

    pub fn offer(&mut self, cost: Fix64, parts: [&Part; 2], found: T) {
        let rank = (cost >> Self::NOISE_BITS, parts.map(Part::index));
        if self.0.as_ref().is_none_or(|best| rank < (best.0, best.1)) {
            self.0 = Some((rank.0, rank.1, found));
        }
    }

    /// No higher cost can win.
    pub fn bound(&self) -> Option<Fix64> {
        self.0.as_ref().map(|best| Fix64((best.0.0 + 1) << Self::NOISE_BITS))
    }

    pub fn finish(self) -> Option<(T, [u32; 2])> {
        self.0.map(|(_, parts, found)| (found, parts))
    }
}
