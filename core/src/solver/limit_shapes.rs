//! The nearest impulse within a ball or an ellipse, for one lane at a time.
//!
//! Impulses are under 2^48, and limits from 0 to 2^27.

use super::lanes::SATURATION_BITS;
use super::units::GAIN_BITS;
use crate::math::narrow::{Fix64, InverseRoot, Product, shift_rounded};

/// Newton's method needs this many steps only just off the tip of a needle of an ellipse.
const MAX_NEWTON_STEPS: usize = 24;
/// How near to 1 the length of the direction must come.
const TOLERANCE: Fix64 = Fix64(1 << 12);

/// A grip, which is a gain, times a load.
#[inline(always)]
pub fn limit_of(grip: i32, load: i32) -> i64 {
    shift_rounded(i64::from(grip) * i64::from(load), GAIN_BITS).clamp(0, 1 << SATURATION_BITS)
}

#[inline(always)]
fn length_squared<const N: usize>(vector: [i64; N]) -> Product {
    vector.into_iter().fold(Product::ZERO, |sum, part| sum + Fix64(part).squared())
}

#[inline(always)]
fn is_within<const N: usize>(vector: [i64; N], limit: i64) -> bool {
    length_squared(vector) <= Fix64(limit).squared()
}

/// A vector, shortened to `limit` if it is longer.
#[inline(always)]
pub fn shortened<const N: usize>(mut vector: [i64; N], limit: i64) -> [i64; N] {
    if !is_within(vector, limit) {
        let root = InverseRoot::of(length_squared(vector));
        vector.iter_mut().for_each(|part| *part = shift_rounded(root.scale(Fix64(*part)).0 * limit, 32));
    }
    vector
}

/// Either half axis may be 0.
pub fn is_in_ellipse([x, y]: [i64; 2], [a, b]: [i64; 2]) -> bool {
    x.abs() <= a && y.abs() <= b && is_within([x * b, y * a], a * b)
}

/// The nearest point of an ellipse. Friction that is found so takes the most energy out of the slip.
///
/// That point is `a u`, for the unit vector `u = a p / (a² + t)`. Newton's method on `1 / |u|` finds `t` from below,
/// as in Moré and Sorensen's trust regions.
pub fn nearest_in_ellipse(point: [i64; 2], half_axes: [i64; 2]) -> [i64; 2] {
    if half_axes.contains(&0) || is_in_ellipse(point, half_axes) {
        return [0, 1].map(|axis| point[axis].clamp(-half_axes[axis], half_axes[axis]));
    }
    // Sixteen bits of fraction keep `t` exact enough for an ellipse that is a few units wide.
    let scaled = |axis: usize, factor: i64| (i128::from(half_axes[axis]) * i128::from(factor)) << 16;
    let (pulls, squares) =
        ([0, 1].map(|axis| scaled(axis, point[axis])), [0, 1].map(|axis| scaled(axis, half_axes[axis])));
    let mut t = (pulls[0].abs() - squares[0]).max(pulls[1].abs() - squares[1]).max(0);
    let mut direction = [0; 2];
    for _ in 0..MAX_NEWTON_STEPS {
        let divisors = [squares[0] + t, squares[1] + t];
        direction = [0, 1].map(|axis| ((pulls[axis] << 32) / divisors[axis]) as i64);
        let square = length_squared(direction);
        let excess = square.sqrt() - Fix64::ONE;
        if excess <= TOLERANCE {
            break;
        }
        let least = divisors[0].min(divisors[1]);
        let slope = |axis: usize| (Fix64(direction[axis]).squared().0 >> 32) * least / divisors[axis];
        t += least * i128::from((excess * square.round()).0) / (slope(0) + slope(1)).max(1);
    }
    let direction = shortened(direction.map(|part| part >> 2), 1 << 30);
    [0, 1].map(|axis| shift_rounded(direction[axis] * half_axes[axis], 30))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;

    /// By bisection, in floats.
    #[allow(clippy::float_arithmetic)]
    fn reference(point: [f64; 2], half_axes: [f64; 2]) -> [f64; 2] {
        let at = |t: f64| [0, 1].map(|axis| half_axes[axis] * point[axis] / (half_axes[axis] * half_axes[axis] + t));
        let (mut low, mut high) = (0.0, 1e24);
        for _ in 0..200 {
            let middle = (low + high) / 2.0;
            let [x, y] = at(middle);
            (low, high) = if x * x + y * y > 1.0 { (middle, high) } else { (low, middle) };
        }
        [0, 1].map(|axis| at(high)[axis] * half_axes[axis])
    }

    #[test]
    #[allow(clippy::float_arithmetic)]
    fn the_nearest_point_of_an_ellipse_matches_bisection_at_every_size() {
        let mut rng = Rng::new(7);
        let mut random = |bits: u32| rng.next_u64() as i64 >> (63 - rng.next_u32() % (bits + 1));
        for round in 0..20_000 {
            let half_axes = [random(27).abs(), random(27).abs()];
            let point = [0, 1].map(|axis| if round % 2 == 0 { random(47) } else { half_axes[axis] + random(20) });
            let expected = reference(point.map(|part| part as f64), half_axes.map(|part| part as f64));
            let found = nearest_in_ellipse(point, half_axes);
            for axis in 0..2 {
                let error = (found[axis] as f64 - expected[axis]).abs();
                assert!(error <= 1.0 + 1e-3 * half_axes[axis] as f64, "{point:?} {half_axes:?} {found:?} {expected:?}");
            }
        }
    }
}
