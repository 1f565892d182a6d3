//! Chooses the points of a patch that its manifold keeps.

use super::{MAX_POINTS, Point};
use crate::math::narrow::{Fix64, Product, Vec64};
use arrayvec::ArrayVec;

/// The first point with the most `gain` for its gap, among those that gain more than `least`.
///
/// That is the point which the body would hit first if it tipped that way. By gain alone, a crate on a low summit of a
/// mesh would lose the corner that it rests on, and rock for ever.
#[inline(always)]
fn best(
    points: &[Point],
    gap: impl Fn(&Point) -> Fix64,
    least: Product,
    gain: impl Fn(&Point) -> Product,
) -> Option<Point> {
    let mut best = (None, Fix64::ZERO, Fix64::ONE);
    for point in points {
        let (gain, gap) = (gain(point), gap(point));
        let short_gain = Fix64((gain.0 >> 32).min(i64::MAX.into()) as i64 | 1);
        if gain > least && short_gain.times(best.2) > best.1.times(gap) {
            best = (Some(*point), short_gain, gap);
        }
    }
    best.0
}

/// Whether all the points press, and about as hard. Which is the deepest is then noise, and a stack whose supports
/// followed it would sway for ever.
pub fn is_level(points: &[Point], slop: Fix64) -> bool {
    let even = |point: &Point| (point.separation - points[0].separation).abs() <= slop >> 2;
    points.iter().all(|point| point.separation <= Fix64::ZERO && even(point))
}

/// Keeps the deepest point, and up to three more that span a large area.
///
/// `travel` is how far one shape passes the other in a tick. Lesser gaps hardly count, or each next corner of a finely
/// cut ball would brake it.
pub fn reduce(normal: Vec64, points: &[Point], slop: Fix64, travel: Fix64) -> ArrayVec<Point, MAX_POINTS> {
    // A slight slant makes a corner the deepest point of a level patch, and the same corner at every step.
    const SLANT: Vec64 = Vec64([Fix64::ratio(1, 1_000), Fix64::ratio(1, 1_700), Fix64::ratio(1, 3_100)]);
    let mut kept = ArrayVec::new();
    let is_level = is_level(points, slop);
    let depth = |point: &Point| if is_level { Product::ZERO } else { (-point.separation).into() };
    let Some(&first) = points.iter().min_by_key(|point| -(point.offset.dot_exact(SLANT) + depth(point))) else {
        return kept;
    };
    kept.push(first);
    let nearest = points.iter().map(|point| point.separation).min().unwrap_or_default().max(Fix64::ZERO);
    let gap = |point: &Point| (point.separation - nearest).max(Fix64::ZERO) + travel.max(slop >> 4);
    let Some(second) = best(points, gap, slop.squared(), |point| (point.offset - first.offset).length_squared()) else {
        return kept;
    };
    kept.push(second);
    let side = (second.offset - first.offset).cross(normal);
    let least_area = slop.times(side.taxicab_length() >> 1);
    let area = |point: &Point| (point.offset - first.offset).dot_exact(side);
    let Some(third) = best(points, gap, least_area, |point| Product(area(point).0.abs())) else { return kept };
    kept.push(third);
    let corners = if area(&third) < Product::ZERO { [first, second, third] } else { [first, third, second] };
    let outward = [0, 1, 2].map(|edge| (corners[(edge + 1) % 3].offset - corners[edge].offset).cross(normal));
    kept.extend(best(points, gap, least_area, |point| {
        let beyond = |edge: usize| (point.offset - corners[edge].offset).dot_exact(outward[edge]);
        beyond(0).max(beyond(1)).max(beyond(2))
    }));
    kept
}
