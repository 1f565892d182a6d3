//! The plane through three points, with an exact test of which side a fourth is on.

use crate::math::narrow::{Fix64, Vec64};
use crate::shape::measures::direction_of;

/// Where each component of the cross product is cut in two, so that both halves fit 64 bits.
const SPLIT: u32 = 48;
/// The bits that a determinant of 142 drops to fit.
const DROPPED: u32 = 20;

#[derive(Clone, Copy)]
pub struct Plane {
    origin: Vec64,
    /// A unit vector, or zero if the points are in line.
    pub normal: Vec64,
    high: Vec64,
    low: Vec64,
}

impl Plane {
    pub fn new([a, b, c]: [Vec64; 3]) -> Self {
        let cross = (b - a).cross_exact(c - a);
        Self {
            origin: a,
            normal: direction_of(cross).unwrap_or_default(),
            high: Vec64(cross.map(|part| Fix64((part.0 >> SPLIT) as i64))),
            low: Vec64(cross.map(|part| Fix64((part.0 & ((1 << SPLIT) - 1)) as i64))),
        }
    }

    /// A multiple of a point's distance, rounded up: it is positive exactly when the point is in front.
    #[inline]
    pub fn height(&self, point: Vec64) -> i128 {
        let offset = point - self.origin;
        (self.high.dot_exact(offset).0 << (SPLIT - DROPPED)) - (-self.low.dot_exact(offset).0 >> DROPPED)
    }

    /// How far in front a point is, in m.
    #[inline]
    pub fn distance(&self, point: Vec64) -> Fix64 {
        self.normal.dot(point - self.origin)
    }
}
