//! Checks of the lists that hulls, meshes and height fields are made from.

use crate::error::{Result, check_vector, invalid};
use crate::limits::MAX_SIZE;
use crate::math::narrow::Vec64;
use crate::math::{Fix128, Vec3};
use alloc::{format, vec::Vec};
use core::array::from_fn;

/// Checks that a list has one item for each of `expected` things.
pub fn check_one_each(field: &str, count: usize, expected: usize, thing: &str) -> Result<()> {
    match count == expected {
        true => Ok(()),
        false => Err(invalid(field, format!("must hold {expected}, one for each {thing}, but holds {count}"))),
    }
}

/// The points rounded to 2^-32 m, unless one is outside the limits.
pub fn narrow_points(field: &str, points: &[Vec3]) -> Result<Vec<Vec64>> {
    for (index, &point) in points.iter().enumerate() {
        check_vector("", point, MAX_SIZE).or_else(|_| check_vector(&format!("{field}[{index}]"), point, MAX_SIZE))?;
    }
    Ok(points.iter().map(|&point| Vec64::narrow(point)).collect())
}

pub fn scale_points(points: impl Iterator<Item = Vec3>, scale: Vec3) -> Result<Vec<Vec3>> {
    let factors = scale.to_array();
    if factors.contains(&Fix128::ZERO) {
        return Err(invalid("scale", "must not be zero along any axis"));
    }
    let scale_point = |point: Vec3| {
        let scaled = Vec3::from_array(from_fn(|axis| point.to_array()[axis].saturating_mul(factors[axis])));
        let too_far = |_| invalid("scale", format!("puts a vertex more than {MAX_SIZE} m from the origin"));
        check_vector("", scaled, MAX_SIZE).map(|()| scaled).map_err(too_far)
    };
    points.map(scale_point).collect()
}
