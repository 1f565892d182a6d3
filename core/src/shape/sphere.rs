//! The sphere.

use super::Solid;
use crate::math::{Fix128, Vec3};

pub fn solid(radius: Fix128) -> Solid {
    let square = radius * radius;
    Solid::centered(
        Fix128::PI * Fix128::from_ratio(4, 3) * square * radius,
        Vec3::splat(Fix128::from_ratio(2, 5) * square),
    )
}
