//! Chooses the points of a patch that its manifold keeps.

use super::{MAX_POINTS, Point};
use crate::math::narrow::{Fix64, Product, Vec64};
use arrayvec::ArrayVec;

/// The highest score, and the first point that has it.
fn best(points: &[Point], score: impl Fn(&Point) -> Product) -> (Product, Point) {
    let first = (score(&points[0]), points[0]);
    points[1..].iter().fold(first, |best, point| match score(point) {
        score if score > best.0 => (score, *point),
        _ => best,
    })
}

/// Whether all the points press, and about as hard. Which is the deepest is then noise, and a stack whose supports
/// followed it would sway for ever.
pub fn is_level(points: &[Point], slop: Fix64) -> bool {
    let even = |point: &Point| (point.separation - points[0].separation).abs() <= slop >> 2;
    points.iter().all(|point| point.separation <= Fix64::ZERO && even(point))
}

/// Keeps the deepest point, and up to three more that span the largest area.
pub fn reduce(normal: Vec64, points: &[Point], slop: Fix64) -> ArrayVec<Point, MAX_POINTS> {
    // A slight slant makes a corner the deepest point of a level patch, and the same corner at every step.
    const SLANT: Vec64 = Vec64([Fix64::ratio(1, 1_000), Fix64::ratio(1, 1_700), Fix64::ratio(1, 3_100)]);
    let mut kept = ArrayVec::new();
    let is_level = is_level(points, slop);
    let depth = |point: &Point| if is_level { Product::ZERO } else { (-point.separation).into() };
    let (_, first) = best(points, |point| point.offset.dot_exact(SLANT) + depth(point));
    kept.push(first);
    let (distance_squared, second) = best(points, |point| (point.offset - first.offset).length_squared());
    if distance_squared <= slop.squared() {
        return kept;
    }
    kept.push(second);
    let side = (second.offset - first.offset).cross(normal);
    let least_area = slop.times(side.taxicab_length() >> 1);
    let area = |point: &Point| (point.offset - first.offset).dot_exact(side);
    let (third_area, third) = best(points, |point| Product(area(point).0.abs()));
    if third_area <= least_area {
        return kept;
    }
    kept.push(third);
    let corners = if area(&third) < Product::ZERO { [first, second, third] } else { [first, third, second] };
    let outward = [0, 1, 2].map(|edge| (corners[(edge + 1) % 3].offset - corners[edge].offset).cross(normal));
    let (added_area, fourth) = best(points, |point| {
        let beyond = |edge: usize| (point.offset - corners[edge].offset).dot_exact(outward[edge]);
        beyond(0).max(beyond(1)).max(beyond(2))
    });
    if added_area > least_area {
        kept.push(fourth);
    }
    kept
}
