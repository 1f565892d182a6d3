//! Directions, areas and bounds that keep their precision for shapes of any size.

use crate::math::Vec3;
use crate::math::narrow::{Fix64, Product, Vec64};

/// The direction of a vector of products, at full precision whatever its size.
#[inline]
pub fn direction_of(vector: [Product; 3]) -> Option<Vec64> {
    let bits = 128 - vector.iter().fold(0, |all, part| all | part.0.unsigned_abs()).leading_zeros();
    let scaled = Vec64(vector.map(|part| Fix64((part.0 >> bits.saturating_sub(48)) as i64)));
    scaled.direction_and_length().map(|(direction, _)| direction)
}

/// Twice a triangle's area, along its normal. It is exact.
pub fn area_vector([a, b, c]: [Vec64; 3]) -> Vec3 {
    (b - a).cross_wide(c - a)
}

/// The middle of some points' bounds, and half the size of those.
pub fn center_and_extents(points: impl Iterator<Item = Vec64>) -> [Vec64; 2] {
    let grow = |[low, high]: [Vec64; 2], [point, _]: [Vec64; 2]| {
        [Vec64::from_fn(|axis| low[axis].min(point[axis])), Vec64::from_fn(|axis| high[axis].max(point[axis]))]
    };
    let [low, high] = points.map(|point| [point; 2]).reduce(grow).unwrap_or_default();
    [high + low, high - low].map(|sum| sum.map(|component| component >> 1))
}
