//! The nearest motion that a few planes allow. Sliding and getting out of overlaps are both this problem.

use crate::math::narrow::{Fix64, Vec64};

/// The sine of the angle within which a plane adds nothing to those that already hold.
const PARALLEL: Fix64 = Fix64(1 << 20);
/// No answer needs a longer step. It keeps sums within range.
const LONGEST: Fix64 = Fix64::from_int(1 << 22);

/// Allows the vectors that go at least `least` along a unit normal.
#[derive(Clone, Copy)]
pub struct Plane {
    pub normal: Vec64,
    pub least: Fix64,
}

impl Plane {
    pub fn touching(normal: Vec64) -> Self {
        Self { normal, least: Fix64::ZERO }
    }
}

/// A vector without its part along a unit axis.
pub fn across(vector: Vec64, axis: Vec64) -> Vec64 {
    vector - axis * vector.dot(axis)
}

/// The allowed vector that is nearest to `wish`, unless the planes leave no room.
///
/// For planes that touch, the answer never goes against the wish, so a character comes to rest in any corner.
pub fn nearest_allowed(wish: Vec64, planes: &[Plane]) -> Option<Vec64> {
    nearest_along(wish, planes, [Vec64::ZERO; 3], 0)
}

/// As in Seidel's linear programming: if the best answer so far breaks a plane, the next one lies on that plane.
/// The first `count` of `held` are the directions, at right angles, in which `wish` may no longer change.
fn nearest_along(wish: Vec64, planes: &[Plane], mut held: [Vec64; 3], count: usize) -> Option<Vec64> {
    let mut best = wish;
    for (index, plane) in planes.iter().enumerate() {
        let (shortfall, size) = (plane.least - plane.normal.dot(best), wish.taxicab_length() + best.taxicab_length());
        if shortfall <= (size >> 24) + Fix64(16) {
            continue;
        }
        let free = held[..count].iter().fold(plane.normal, |free, &axis| across(free, axis));
        match free.direction_and_length().filter(|&(_, sine)| sine > PARALLEL && count < 3) {
            Some((direction, sine)) => {
                let step = (plane.least - plane.normal.dot(wish)).times(sine.reciprocal()).round_within(LONGEST);
                held[count] = direction;
                best = nearest_along(wish + direction * step, &planes[..index], held, count + 1)?;
            }
            None if shortfall <= size * PARALLEL => {}
            None => return None,
        }
    }
    Some(best)
}
