//! Where a shape is, and how it moves.

use super::Support;
use crate::math::narrow::{Fix64, Mat64, Quat64, Vec64};

/// A shape's origin and rotation in another frame. A component of the position may reach 2^26 m.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pose64 {
    pub position: Vec64,
    pub rotation: Quat64,
}

impl Pose64 {
    #[inline]
    pub fn inverse(&self) -> Self {
        let rotation = self.rotation.inverse();
        Self { position: -rotation.rotate(self.position), rotation }
    }

    #[inline]
    pub fn apply(&self, point: Vec64) -> Vec64 {
        self.position + self.rotation.rotate(point)
    }

    /// This pose in the frame of another.
    #[inline]
    pub fn seen_from(&self, frame: &Self) -> Self {
        let back = frame.rotation.inverse();
        Self { position: back.rotate(self.position - frame.position), rotation: (back * self.rotation).renormalized() }
    }

    /// A shape at this pose.
    #[inline]
    pub fn place<'a>(&self, shape: &'a dyn Support) -> Placed<'a> {
        Placed { shape, position: self.position, rotation: self.rotation.to_matrix() }
    }
}

/// Any convex shape in another frame.
pub struct Placed<'a> {
    shape: &'a dyn Support,
    position: Vec64,
    rotation: Mat64,
}

impl Support for Placed<'_> {
    fn support(&self, direction: Vec64) -> Vec64 {
        self.position + &self.rotation * self.shape.support(self.rotation.transpose_mul(direction))
    }

    fn radius(&self) -> Fix64 {
        self.shape.radius()
    }

    fn center(&self) -> Vec64 {
        self.position + &self.rotation * self.shape.center()
    }
}

/// A shape's motion from time 0 to 1: it turns steadily about a pivot that moves in a straight line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Path {
    /// Where the pivot starts. A component may reach 2^20 m, and so may one of the travel.
    pub pivot: Vec64,
    /// How far the pivot moves.
    pub travel: Vec64,
    /// The shape's rotation at the start.
    pub rotation: Quat64,
    /// The axis that it turns about, times the angle: up to 10,000 radians.
    pub turn: Vec64,
    /// From the pivot to the shape's origin, in the shape's axes.
    pub offset: Vec64,
}

impl Path {
    /// The velocity of the shape's point that is at `point` at a time.
    pub fn velocity_at(&self, point: Vec64, time: Fix64) -> Vec64 {
        self.travel + self.turn.cross(point - self.pivot - self.travel * time)
    }

    pub fn at(&self, time: Fix64) -> Pose64 {
        let rotation = match self.turn == Vec64::ZERO || time == Fix64::ZERO {
            true => self.rotation,
            false => (Quat64::from_rotation_vector(self.turn * time) * self.rotation).renormalized(),
        };
        let lever = if self.offset == Vec64::ZERO { self.offset } else { rotation.rotate(self.offset) };
        Pose64 { position: self.pivot + self.travel * time + lever, rotation }
    }
}

/// A box along the axes of its frame.
#[derive(Clone, Copy)]
pub struct Extent {
    pub low: Vec64,
    pub high: Vec64,
}

impl Extent {
    pub fn of(shape: &dyn Support) -> Self {
        let side = |sign: Fix64| Vec64::from_fn(|axis| shape.support(Vec64::along(axis, sign))[axis]);
        Self { low: side(-Fix64::ONE), high: side(Fix64::ONE) }.grown(shape.radius())
    }

    pub fn grown(&self, margin: Fix64) -> Self {
        Self { low: self.low.map(|low| low - margin), high: self.high.map(|high| high + margin) }
    }

    /// How far its furthest corner is from a point.
    pub fn reach_from(&self, point: Vec64) -> Fix64 {
        Vec64::from_fn(|axis| (self.high[axis] - point[axis]).max(point[axis] - self.low[axis])).length()
    }
}
