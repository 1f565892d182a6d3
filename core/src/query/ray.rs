//! A ray as users describe it, and as the searches use it.

use crate::error::{Result, check_vector, invalid};
use crate::limits::MAX_POSITION;
use crate::math::narrow::{Fix64, InverseRoot, Product, Vec64};
use crate::math::{Fix128, Vec3};
use alloc::format;

/// More than the world's diagonal, in m. Only a plane could be hit beyond it.
const LONGEST: Fix128 = Fix128::from_int(4_000_000_000_000);

/// A ray, or the path of a shape that is cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ray {
    /// Where it starts, in m.
    pub origin: Vec3,
    /// Where it goes, of any length but 0.
    pub direction: Vec3,
    /// How far it goes, in m. Without end by default.
    pub max_distance: Fix128,
}

impl Ray {
    /// A ray without end.
    pub const fn new(origin: Vec3, direction: Vec3) -> Self {
        Self { origin, direction, max_distance: Fix128::MAX }
    }

    /// The same ray, ending after this many metres.
    pub const fn up_to(self, max_distance: Fix128) -> Self {
        Self { max_distance, ..self }
    }

    /// The ray from one point to another. Between equal points it has no length, and points down the Y axis.
    pub fn between(from: Vec3, to: Vec3) -> Self {
        match to.checked_sub(from) {
            Some(Vec3::ZERO) => Self::new(from, -Vec3::Y).up_to(Fix128::ZERO),
            Some(way) => Self::new(from, way).up_to(way.checked_length().unwrap_or(Fix128::MAX)),
            None => Self::new(from, to),
        }
    }
}

/// A valid ray with a unit direction.
#[derive(Clone, Copy)]
pub struct Line {
    pub origin: Vec3,
    /// Good to 2^-60, so that it stays within microns of the ray across the world.
    pub direction: Vec3,
    pub length: Fix128,
}

impl Line {
    #[inline]
    pub fn new(ray: &Ray) -> Result<Self> {
        check_vector("origin", ray.origin, MAX_POSITION)?;
        let direction = unit_vector(ray.direction).ok_or_else(|| invalid("direction", "must not be zero"))?;
        Ok(Self { origin: ray.origin, direction, length: check_distance("max_distance", ray.max_distance)? })
    }

    #[inline]
    pub fn at(&self, distance: Fix128) -> Vec3 {
        self.origin + self.direction * distance
    }
}

/// A distance that is not negative, cut down to one that is safe to compute with.
#[inline]
pub fn check_distance(field: &str, distance: Fix128) -> Result<Fix128> {
    match distance.is_negative() {
        true => Err(invalid(field, format!("must not be negative, but is {distance}"))),
        false => Ok(distance.min(LONGEST)),
    }
}

/// As [`Vec3::checked_normalize`], to 60 bits and without its divisions, which would take longer than a short ray.
#[inline]
fn unit_vector(vector: Vec3) -> Option<Vec3> {
    let parts = vector.to_array().map(Fix128::to_bits);
    let top = parts.iter().fold(0, |bits, part| bits | part.unsigned_abs()).checked_ilog2()?;
    let scaled = Vec64(parts.map(|part| Fix64(if top > 59 { part >> (top - 59) } else { part << (59 - top) } as i64)));
    let factor = InverseRoot::of(scaled.length_squared()).scale(Fix64(1 << 59));
    // In Q2.62. One step of Newton's method doubles the 31 bits of its length.
    let rough = scaled.map(|part| Fix64((part.times(factor).0 >> 29) as i64));
    let excess = Fix64(((rough.length_squared() - Product(1 << 124)).0 >> 62) as i64);
    Some(Vec3::from_array(
        rough.0.map(|part| Fix128::from_bits((i128::from(part.0) << 2) - (part.times(excess).0 >> 61))),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;

    #[test]
    fn directions_of_any_length_are_normalised_to_57_bits() {
        let mut rng = Rng::new(1);
        let mut random = |shift: u32| Fix128::from_raw(rng.next_u64() as i64, rng.next_u64()).to_bits() >> shift;
        let vectors =
            (0..12_600).map(|round| Vec3::from_array([0, 1, 2].map(|_| Fix128::from_bits(random(round % 126)))));
        for vector in vectors.chain([Vec3::splat(Fix128::MIN), Vec3::splat(Fix128::MAX)]) {
            let error = unit_vector(vector).zip(vector.checked_normalize()).map(|(found, exact)| found.distance(exact));
            assert!(error.map_or(vector == Vec3::ZERO, |error| error.to_bits() < 1 << 7), "{vector:?}");
        }
        assert_eq!(unit_vector(-Vec3::Y), Some(-Vec3::Y));
    }
}
