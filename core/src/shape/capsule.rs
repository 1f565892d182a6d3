//! The capsule.

use super::{Capsule, Solid};
use crate::math::narrow::Vec64;
use crate::math::{Fix128, Vec3};

/// A cylinder and two half balls, each weighted by its share of the volume.
pub fn solid(half_height: Fix128, radius: Fix128) -> Solid {
    let ratio = Fix128::from_ratio;
    let (radius_squared, height_squared) = (radius * radius, half_height * half_height);
    let equivalent_length = Fix128::TWO * half_height + ratio(4, 3) * radius;
    let cylinder = Fix128::TWO * half_height / equivalent_length;
    let caps = Fix128::ONE - cylinder;
    let along = (cylinder * Fix128::HALF + caps * ratio(2, 5)) * radius_squared;
    let across = cylinder * (radius_squared * ratio(1, 4) + height_squared * ratio(1, 3))
        + caps * (radius_squared * ratio(2, 5) + height_squared + half_height * radius * ratio(3, 4));
    Solid::centered(Fix128::PI * radius_squared * equivalent_length, Vec3::new(across, along, across))
}

impl Capsule {
    /// Half the size of its bounds when its segment lies along `axis`.
    #[inline]
    pub fn extents(self, axis: Vec64) -> Vec64 {
        axis.map(|component| component.abs() * self.half_height + self.radius)
    }
}
