//! When a convex shape that moves in a straight line first touches another.
//!
//! The distance is a convex function of time, so Newton's method closes in on the touch and never passes it.

use super::Support;
use super::distance::{Pair, Separation};
use crate::math::narrow::{Fix64, Product, Vec64};

/// A graze needs most: each round halves what is left of the way.
const MAX_ROUNDS: u32 = 64;
/// Time counts in 2^-62 of the travel, so that a far cast is as precise as a near one.
const WHOLE: i64 = 1 << 62;

#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// How much of the travel comes before the touch, in m.
    pub distance: Fix64,
    /// A unit vector from the first shape to the second.
    pub normal: Vec64,
    /// On the first shape.
    pub point: Vec64,
    /// How deep the shapes overlap at the start. Otherwise it is 0.
    pub depth: Fix64,
}

impl Hit {
    /// The hit of shapes that overlap at the start.
    pub(super) fn at_start(overlap: &Separation) -> Self {
        let (normal, point, depth) = (overlap.normal, overlap.points[0], -overlap.distance);
        Self { distance: Fix64::ZERO, normal, point, depth }
    }

    /// The hit of a point that is `gap` above a plane, towards which the whole travel takes it by `closing`.
    pub(super) fn on_plane(normal: Vec64, point: Vec64, gap: Fix64, closing: Fix64, travel: Vec64) -> Self {
        let time = time_to_close(gap, closing).max(0);
        Self::at(time, travel.length(), normal, point + travel.map(|component| part_of(component, time)))
    }

    fn at(time: i64, length: Fix64, normal: Vec64, point: Vec64) -> Self {
        Self { distance: part_of(length, time), normal, point, depth: Fix64::ZERO }
    }
}

/// Where `second` first touches `first` as it moves by `travel`, whose components may reach 2^26 m.
///
/// Shapes that overlap at the start hit at once. Those that only touch there hit if they are closing.
pub fn cast(first: &dyn Support, second: &dyn Support, travel: Vec64) -> Option<Hit> {
    let (mut pair, mut simplex) = Pair::new(first, second);
    // A direction is rounded to 2^-32, which counts for more across a huge shape.
    let touching = pair.tolerance + pair.tolerance + (pair.sizes[0].max(pair.sizes[1]) >> 30);
    let length = travel.length();
    let mut time = 0;
    for round in 1.. {
        let left = part_of(length, WHOLE - time);
        let found = pair.separation(&mut simplex, left + touching)?;
        if time == 0 && found.distance < -touching {
            return Some(Hit::at_start(&found));
        }
        let closing = -travel.dot(found.normal);
        let is_past = found.distance < -touching;
        let gap = found.distance - touching - (length >> 30);
        if !is_past && (closing <= touching + (length >> 28) || gap > part_of(closing, WHOLE - time)) {
            return None;
        }
        if found.distance <= touching || time == WHOLE || round == MAX_ROUNDS {
            // The rest of the gap is closed blindly, unless the way there is so long that the shapes might miss.
            let rest = if closing > length >> 6 { time_to_close(found.distance, closing) } else { 0 };
            return Some(Hit::at((time + rest.min(WHOLE - time)).max(0), length, found.normal, found.points[0]));
        }
        let short = found.distance - (touching >> 1) - (found.distance >> 28);
        time += time_to_close(short, closing).max(1).min(WHOLE - time);
        let offset = travel.map(|component| part_of(component, time));
        simplex.translate(offset - pair.offset);
        pair.offset = offset;
    }
    None
}

#[inline(always)]
fn part_of(value: Fix64, time: i64) -> Fix64 {
    Product(value.times(Fix64(time)).0 >> 30).round()
}

/// The time in which a gap closes, if the whole travel closes it by `closing`.
fn time_to_close(gap: Fix64, closing: Fix64) -> i64 {
    ((i128::from(gap.within(closing).0) << 62) / i128::from(closing.0)) as i64
}
