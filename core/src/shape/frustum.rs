//! The cone with its tip cut off. Cylinders and whole cones are cases of it.

use super::solid::{Revolution, Solid};
use crate::math::Fix128;
use crate::math::narrow::{Fix64, Vec64};

pub fn solid(half_height: Fix128, radii: [Fix128; 2]) -> Solid {
    let mut revolution = Revolution::new(half_height, radii[0].max(radii[1]));
    revolution.add_cone([-half_height, half_height], radii);
    revolution.solid()
}

/// A point of a rim; or a cap's centre, if the direction is along the axis.
#[inline]
pub fn support(half_height: Fix64, [bottom, top]: [Fix64; 2], direction: Vec64) -> Vec64 {
    let (outward, _) = direction.flattened().direction_and_length().unwrap_or_default();
    let [lower, upper] = [(bottom, -half_height), (top, half_height)]
        .map(|(radius, height)| Vec64([outward[0] * radius, height, outward[2] * radius]));
    if upper.dot_exact(direction) >= lower.dot_exact(direction) { upper } else { lower }
}

/// The height of the centre of the largest ball inside, and its radius. It sits on the wider cap, or fills the height.
#[inline]
pub fn inner_ball(half_height: Fix64, [bottom, top]: [Fix64; 2]) -> (Fix64, Fix64) {
    if bottom == top {
        return (Fix64::ZERO, half_height.min(top));
    }
    let (height, taper) = (half_height + half_height, (bottom - top).abs());
    let slant = (height.squared() + taper.squared()).sqrt();
    let radius = half_height.min(bottom.max(top) * height.fraction_of(slant + taper));
    ((half_height - radius).negated_if(bottom > top), radius)
}
