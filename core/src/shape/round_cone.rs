//! The tapered capsule: the hull of two balls.

use super::solid::{Revolution, Solid};
use super::sphere;
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};

/// A part of each ball, and the cone that touches both.
pub fn solid(half_height: Fix128, [bottom, top]: [Fix128; 2]) -> Solid {
    let (largest, length) = (bottom.max(top), Fix128::TWO * half_height);
    if (bottom - top).abs() >= length {
        return Solid {
            center: Vec3::Y * if top > bottom { half_height } else { -half_height },
            ..sphere::solid(largest)
        };
    }
    let sine = (bottom - top) / length;
    let cosine = (Fix128::ONE - sine * sine).sqrt();
    let [low, high] = [bottom * sine - half_height, top * sine + half_height];
    let mut revolution = Revolution::new(half_height + largest, largest);
    revolution.add([-half_height - bottom, low], |y| bottom * bottom - (y + half_height).powi(2));
    revolution.add_cone([low, high], [bottom * cosine, top * cosine]);
    revolution.add([high, half_height + top], |y| top * top - (y - half_height).powi(2));
    revolution.solid()
}

#[inline]
pub fn support(half_height: Fix64, [bottom, top]: [Fix64; 2], direction: Vec64) -> Vec64 {
    let is_top = direction[1].times(half_height + half_height) >= (bottom - top).into();
    direction * if is_top { top } else { bottom } + Vec64::along(1, half_height.negated_if(!is_top))
}

/// The height of the centre of the largest ball inside, and its radius.
#[inline]
pub fn inner_ball(half_height: Fix64, [bottom, top]: [Fix64; 2]) -> (Fix64, Fix64) {
    (if bottom == top { Fix64::ZERO } else { half_height.negated_if(bottom > top) }, bottom.max(top))
}
