//! A quick test that rules out most of the planes and triangles near a fast body.

use crate::math::narrow::{Fix64, Vec64};
use crate::proximity::{Core, Extent, Part, Path, Piece, Placed, Support};

/// A mover's hull at both ends of its path, in the frame of an obstacle that does not turn.
pub struct Sieve<'a> {
    ends: [Placed<'a>; 2],
    /// How far above a plane its core must be at both ends, to stay well short of the allowance between them.
    clearance: Fix64,
}

impl<'a> Sieve<'a> {
    pub fn new(hull: &'a Core, [obstacle, mover]: [&Path; 2], allowance: Fix64) -> Option<Self> {
        if obstacle.turn != Vec64::ZERO {
            return None;
        }
        // An arc strays from its chord by at most its radius times the square of its angle, over 8.
        let sag = match mover.turn {
            Vec64::ZERO => Fix64::ZERO,
            turn => (turn.length_squared().round() * Extent::of(hull).reach_from(-mover.offset)) >> 3,
        };
        let ends = [Fix64::ZERO, Fix64::ONE].map(|time| mover.at(time).seen_from(&obstacle.at(time)).place(hull));
        Some(Self { ends, clearance: hull.radius() + sag - allowance + (allowance >> 2) })
    }

    pub fn stays_above(&self, normal: Vec64, on_plane: Vec64) -> bool {
        self.ends.iter().all(|end| (end.support(-normal) - on_plane).dot(normal) > self.clearance)
    }

    /// Whether a part is a triangle that the mover stays above or beside.
    pub fn clears(&self, part: &Part) -> bool {
        let (Some(face), Core::Piece(Piece::Triangle(corners))) = (part.face, part.core) else { return false };
        self.stays_above(face.normal(), corners[0])
            || (0..3).any(|edge| self.stays_above(face.outward(edge), corners[edge]))
    }
}
