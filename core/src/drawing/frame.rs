//! A place and three axes to draw in.

use crate::math::narrow::{Quat64, Vec64};
use crate::math::{Fix128, Vec3};

/// It is wide, since a force field may be as large as the world.
#[derive(Clone, Copy)]
pub struct Frame {
    pub origin: Vec3,
    pub axes: [Vec3; 3],
}

impl Frame {
    pub fn new(origin: Vec3, rotation: Quat64) -> Self {
        Self { origin, axes: rotation.to_matrix().transpose().0.map(Vec64::widen) }
    }

    /// A frame whose Y is this unit vector.
    pub fn facing(origin: Vec3, up: Vec3) -> Self {
        let [z, x] = Vec64::narrow(up).tangents().map(Vec64::widen);
        Self { origin, axes: [x, up, z] }
    }

    /// The same axes, further along Y.
    pub fn raised(self, height: Fix128) -> Self {
        Self { origin: self.origin + self.axes[1] * height, ..self }
    }

    /// A vector in the world's axes.
    pub fn turn(&self, local: Vec3) -> Vec3 {
        self.axes[0] * local.x + self.axes[1] * local.y + self.axes[2] * local.z
    }

    /// A point in the world.
    pub fn place(&self, local: Vec3) -> Vec3 {
        self.origin + self.turn(local)
    }

    /// Its axes, each times one of these lengths.
    pub fn stretched(&self, lengths: Vec3) -> [Vec3; 3] {
        [self.axes[0] * lengths.x, self.axes[1] * lengths.y, self.axes[2] * lengths.z]
    }
}
