//! The box.

use super::Solid;
use crate::math::{Fix128, Vec3};

pub fn solid(half_extents: Vec3) -> Solid {
    let [x, y, z] = half_extents.to_array().map(|extent| extent * extent * Fix128::from_ratio(1, 3));
    Solid::centered(
        Fix128::from_int(8) * half_extents.x * half_extents.y * half_extents.z,
        Vec3::new(y + z, x + z, x + y),
    )
}
