//! Convex shapes, as the distance algorithms see them.

use crate::math::narrow::{Fix64, Mat64, Vec64};
use crate::shape::{Convex, Geometry};

/// A convex shape: all the points within a radius of a convex core.
pub trait Support {
    /// The point of the core that is furthest along a unit direction.
    fn support(&self, direction: Vec64) -> Vec64;
    fn radius(&self) -> Fix64;
    /// A point well inside the core.
    fn center(&self) -> Vec64;
}

/// A convex shape, or a convex part of another shape, in that shape's frame.
#[derive(Clone, Copy)]
pub enum Piece<'a> {
    /// Of this radius, around the origin.
    Ball(Fix64),
    Segment {
        ends: [Vec64; 2],
        radius: Fix64,
    },
    /// Of these half extents, around the origin.
    Box(Vec64),
    Convex(&'a Convex),
    Triangle([Vec64; 3]),
}

impl<'a> Piece<'a> {
    /// The whole of a shape, unless it is a plane, a torus or a mesh.
    #[inline]
    pub fn of(geometry: &'a Geometry) -> Option<Self> {
        match *geometry {
            Geometry::Sphere(radius) => Some(Self::Ball(radius)),
            Geometry::Capsule(capsule) => {
                let top = Vec64::along(1, capsule.half_height);
                Some(Self::Segment { ends: [-top, top], radius: capsule.radius })
            }
            Geometry::Box(extents) => Some(Self::Box(extents)),
            Geometry::Convex(ref convex) => Some(Self::Convex(convex)),
            _ => None,
        }
    }
}

impl Support for Piece<'_> {
    #[inline]
    fn support(&self, direction: Vec64) -> Vec64 {
        let further = |a: Vec64, b: Vec64| if (b - a).dot_exact(direction).0 > 0 { b } else { a };
        match *self {
            Self::Ball(_) => Vec64::ZERO,
            Self::Segment { ends: [a, b], .. } => further(a, b),
            Self::Box(extents) => Vec64::from_fn(|axis| extents[axis].negated_if(direction[axis].is_negative())),
            Self::Convex(convex @ Convex::RoundCone { .. }) => convex.support(direction) - direction * self.radius(),
            Self::Convex(convex) => convex.support(direction),
            Self::Triangle([a, b, c]) => further(further(a, b), c),
        }
    }

    #[inline]
    fn radius(&self) -> Fix64 {
        match *self {
            Self::Ball(radius) | Self::Segment { radius, .. } => radius,
            Self::Convex(Convex::RoundCone { radii, .. }) => radii[0].min(radii[1]),
            Self::Box(_) | Self::Convex(_) | Self::Triangle(_) => Fix64::ZERO,
        }
    }

    #[inline]
    fn center(&self) -> Vec64 {
        match *self {
            Self::Ball(_) | Self::Box(_) => Vec64::ZERO,
            Self::Segment { ends: [a, b], .. } => (a + b).map(|sum| sum >> 1),
            Self::Convex(convex) => convex.inner_ball().0,
            Self::Triangle([a, b, c]) => a + ((b - a) + (c - a)) * Fix64::ratio(1, 3),
        }
    }
}

/// A piece in another frame.
#[derive(Clone, Copy)]
pub struct Posed<'a> {
    pub piece: Piece<'a>,
    pub position: Vec64,
    pub rotation: Mat64,
}

impl Support for Posed<'_> {
    #[inline]
    fn support(&self, direction: Vec64) -> Vec64 {
        match self.piece {
            Piece::Ball(_) => self.position,
            _ => self.position + &self.rotation * self.piece.support(self.rotation.transpose_mul(direction)),
        }
    }

    #[inline]
    fn radius(&self) -> Fix64 {
        self.piece.radius()
    }

    #[inline]
    fn center(&self) -> Vec64 {
        self.position + &self.rotation * self.piece.center()
    }
}
