//! Reciprocals and square roots, which no lanes have: a polynomial for a first guess, then Newton's method.

use super::{Lanes, Sum, Value};

/// Polynomials from the constant term up. The first is in Q5.27, and within 1/577 of `1 / x` from 1/2 to 1. The second
/// is in Q4.28, and within 2.4% of `1 / √x` from 1/4 to 1.
const RECIPROCAL_GUESS: [i32; 4] =
    [q28(3_264, 2 * 577), q28(-6_784, 2 * 577), q28(6_144, 2 * 577), q28(-2_048, 2 * 577)];
const INVERSE_ROOT_GUESS: [i32; 3] = [q28(26_708, 10_000), q28(-32_853, 10_000), q28(16_385, 10_000)];

const fn q28(numerator: i64, denominator: i64) -> i32 {
    ((numerator << 28) / denominator) as i32
}

/// From Q1.31 to Q4.28.
#[cfg_attr(not(unoptimised), inline(always))]
fn parabola<L: Lanes>([constant, linear, square]: [i32; 3], at: Value<L>) -> Value<L> {
    let lanes = at.0;
    lanes.splat(constant) + (at * (lanes.splat(linear) + (at * lanes.splat(square)).round(31))).round(31)
}

/// For a positive value: its bit length, and two to that power over the value, in Q3.29 and right to 4e-6.
#[cfg_attr(not(unoptimised), inline(always))]
pub fn rough_reciprocal<L: Lanes>(value: Value<L>) -> (Value<L>, Value<L>) {
    let (lanes, length) = (value.0, value.bit_length());
    let (normal, [a, b, c, d]) = (normalized(value, length), RECIPROCAL_GUESS);
    // In two halves, so that few products wait for another.
    let (square, tail) = ((normal * normal).round(31), lanes.splat(c) + (normal * lanes.splat(d)).round(31));
    let guess = lanes.splat(a) + (normal * lanes.splat(b) + square * tail).round(31);
    (length, (guess * (lanes.splat(2 << 29) - (normal * guess).round(29))).round(27))
}

/// The same, right to 1e-8.
#[cfg_attr(not(unoptimised), inline(always))]
pub fn reciprocal<L: Lanes>(value: Value<L>) -> (Value<L>, Value<L>) {
    let (length, rough) = rough_reciprocal(value);
    (length, (rough * (value.0.splat(2 << 29) - (normalized(value, length) * rough).round(31))).round(29))
}

/// In Q1.31, from 1/2 to 1.
#[cfg_attr(not(unoptimised), inline(always))]
fn normalized<L: Lanes>(value: Value<L>, length: Value<L>) -> Value<L> {
    value << (value.0.splat(31) - length).max(value.0.splat(0))
}

/// From Q1.31, of at least 1/4, to Q4.28. It is right to 2e-6.
#[cfg_attr(not(unoptimised), inline(always))]
fn inverse_root<L: Lanes>(square: Value<L>) -> Value<L> {
    let mut inverse = parabola(INVERSE_ROOT_GUESS, square);
    for _ in 0..2 {
        let nearly_one = ((square * inverse).round(30) * inverse).round(28);
        inverse = (inverse * (square.0.splat(3 << 29) - nearly_one)).round(30);
    }
    inverse
}

/// The root of a [fraction](super::FRACTION_BITS) that is not negative.
#[cfg_attr(not(unoptimised), inline(always))]
pub fn square_root<L: Lanes>(square: Value<L>) -> Value<L> {
    let lanes = square.0;
    let halvings = (lanes.splat(31) - square.bit_length()).max(lanes.splat(0)) >> lanes.splat(1);
    let normal = square << (halvings + halvings);
    (normal * inverse_root(normal)).round(29) >> halvings
}

/// Two or three values under 2^29, shortened where their vector is longer than `limit`, which is from 0 to 2^29.
#[cfg_attr(not(unoptimised), inline(always))]
pub fn shortened<L: Lanes, const N: usize>(mut vector: [Value<L>; N], limit: Value<L>) -> [Value<L>; N] {
    let (lanes, mut room, mut size) = (limit.0, limit * limit, limit.0.splat(0));
    for &part in &vector {
        (room, size) = (room - part * part, size | part.abs());
    }
    let is_longer = room.sign();
    if is_longer.signs() == 0 {
        return vector;
    }
    let doublings = (lanes.splat(29) - size.bit_length()).max(lanes.splat(0));
    let (mut normal, mut square) = (vector, Sum::zero(lanes));
    for part in &mut normal {
        *part = *part << doublings;
        square = square + *part * *part;
    }
    // The square is now at least 1/16, so it takes at most one more doubling of the length.
    let square = square.round(29);
    let extra = (square - lanes.splat(1 << 29)).sign_mask() & lanes.splat(1);
    let factor = (limit * inverse_root(square << (extra + extra))).round(28);
    for (part, &normal) in vector.iter_mut().zip(&normal) {
        *part = is_longer.if_negative(((normal << extra) * factor).round(30), *part);
    }
    vector
}
