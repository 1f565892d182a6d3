//! The ellipsoid.

use super::Solid;
use super::measures::direction_of;
use crate::math::narrow::Vec64;
use crate::math::{Fix128, Vec3};
use core::array::from_fn;

pub fn solid(radii: Vec3) -> Solid {
    let [x, y, z] = radii.to_array().map(|radius| radius * radius * Fix128::from_ratio(1, 5));
    let volume = Fix128::PI * Fix128::from_ratio(4, 3) * radii.x * radii.y * radii.z;
    Solid::centered(volume, Vec3::new(y + z, x + z, x + y))
}

/// The support point of the ball that it is stretched from, stretched.
#[inline]
pub fn support(radii: Vec64, direction: Vec64) -> Vec64 {
    let on_ball = direction_of(from_fn(|axis| radii[axis].times(direction[axis]))).unwrap_or(Vec64::Y);
    Vec64::from_fn(|axis| radii[axis] * on_ball[axis])
}
