//! Rays against a torus around the Y axis.
//!
//! Along a ray the torus is a quartic, which is negative inside. Its closed form is badly conditioned, so the ray is cut
//! at the two inflections. In each part Newton's method closes in on the entry from one side, and cannot skip it.

use super::{Crossing, LocalRay};
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};

/// Enough for a fourfold root, where each round leaves three quarters of the way.
const MAX_ROUNDS: u32 = 100;
/// A step below this ends the search. The unit is the torus's outer radius.
const SMALLEST_STEP: Fix128 = Fix128::from_bits(1 << 16);

/// `t⁴ + square t² + linear t + constant`.
struct Quartic {
    square: Fix128,
    linear: Fix128,
    constant: Fix128,
}

impl Quartic {
    /// From `(|p|² + major² - minor²)² - 4 major² (x² + z²)`, with `t` counted from the point `beside` the centre.
    fn new(beside: Vec3, direction: Vec3, major: Fix128, minor: Fix128) -> Self {
        let base = beside.length_squared() + (major - minor) * (major + minor);
        let diameter = major + major;
        let [place, speed] = [beside, direction].map(|vector| flattened(vector) * diameter);
        Self {
            square: base + base - speed.length_squared(),
            linear: -place.dot(speed + speed),
            constant: base * base - place.length_squared(),
        }
    }

    fn value(&self, at: Fix128) -> Fix128 {
        ((at * at + self.square) * at + self.linear) * at + self.constant
    }

    fn slope(&self, at: Fix128) -> Fix128 {
        let half = Fix128::TWO * at * at + self.square;
        (half + half) * at + self.linear
    }

    /// Where it falls through zero: going forwards over a convex part, or backwards over a concave one.
    fn entry(&self, from: Fix128, to: Fix128) -> Option<Fix128> {
        let has_crossed = |value: Fix128| value.is_negative() == (from < to);
        let (mut at, mut value) = (from, self.value(from));
        if from == to || has_crossed(value) {
            return None;
        }
        for _ in 0..MAX_ROUNDS {
            let fall = Some(-self.slope(at)).filter(|&fall| fall > Fix128::ZERO && at != to)?;
            let step = if value.abs() < fall * (to - at).abs() { value / fall } else { to - at };
            at += step;
            value = self.value(at);
            if has_crossed(value) || (step.abs() < SMALLEST_STEP && at != to) {
                break;
            }
        }
        Some(at)
    }
}

fn flattened(vector: Vec3) -> Vec3 {
    Vec3::new(vector.x, Fix128::ZERO, vector.z)
}

/// From the nearest point of the circle in the middle of the tube.
fn from_ring(point: Vec3, major: Fix128) -> Vec3 {
    point - flattened(point).checked_normalize().unwrap_or(Vec3::X) * major
}

pub(super) fn cross(ray: LocalRay, major: Fix64, minor: Fix64) -> Option<Crossing> {
    let (origin, direction, outer) = (ray.origin.widen(), ray.direction.widen().normalize(), (major + minor).widen());
    let closest = -origin.dot(direction);
    let beside = (origin + direction * closest) / outer;
    if beside.length_squared() > Fix128::ONE {
        return None;
    }
    let major = major.widen() / outer;
    let quartic = Quartic::new(beside, direction, major, Fix128::ONE - major);
    let inflection = (-quartic.square / Fix128::from_int(6)).checked_sqrt().unwrap_or_default();
    let start = (-closest / outer).clamp(-Fix128::TWO, Fix128::TWO);
    let [first, second] = [-inflection, inflection].map(|at| at.max(start));
    let parts = [(start, first), (second, first), (second, Fix128::TWO)];
    let at = parts.into_iter().find_map(|(from, to)| quartic.entry(from, to))?;
    let normal = from_ring(beside + direction * at, major).checked_normalize().unwrap_or(-direction);
    Some(Crossing::whole(Fix64::narrow(closest + at * outer).max(Fix64::ZERO), Vec64::narrow(normal)))
}
