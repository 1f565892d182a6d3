//! Vectors and matrices with one for each lane. In each product, one factor is a [fraction](super::FRACTION_BITS).

use super::{FRACTION_BITS, Lanes, ONE, Sum, Value};

pub type Vector<L> = [Value<L>; 3];
/// Three rows.
pub type Matrix<L> = [Vector<L>; 3];

/// An array with one value for each axis.
macro_rules! by_axis {
    (|$axis:ident| $value:expr) => {
        $crate::solver::lanes::by_lane!(|$axis| $value, 0 1 2)
    };
}
pub(in crate::solver) use by_axis;

/// An array with one value for each of two bodies.
macro_rules! by_side {
    (|$side:ident| $value:expr) => {
        $crate::solver::lanes::by_lane!(|$side| $value, 0 1)
    };
}
pub(in crate::solver) use by_side;

/// Repeats a block for each index of a list at which a condition holds. The optimiser leaves a long loop rolled up, and
/// must then keep in memory all that it indexes.
macro_rules! spelt_out {
    ($index:ident in [$($each:literal),*] $(if $condition:expr)? => $block:block) => {
        $crate::solver::lanes::spelt_out!(@each $index, [$($each)*], true $(&& $condition)?, $block)
    };
    (@each $index:ident, [$($each:literal)*], $condition:expr, $block:block) => {$({
        let $index: usize = $each;
        if $condition $block
    })*};
}
pub(in crate::solver) use spelt_out;

#[cfg_attr(not(unoptimised), inline(always))]
pub fn dot<L: Lanes>(a: &Vector<L>, b: &Vector<L>) -> Sum<L> {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[cfg_attr(not(unoptimised), inline(always))]
pub fn cross<L: Lanes>(a: &Vector<L>, b: &Vector<L>) -> [Sum<L>; 3] {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

#[cfg_attr(not(unoptimised), inline(always))]
pub fn scaled<L: Lanes>(vector: &Vector<L>, factor: Value<L>) -> Vector<L> {
    by_axis!(|axis| (vector[axis] * factor).round(FRACTION_BITS))
}

#[cfg_attr(not(unoptimised), inline(always))]
pub fn transformed<L: Lanes>(matrix: &Matrix<L>, vector: &Vector<L>) -> Vector<L> {
    by_axis!(|row| dot(&matrix[row], vector).round(FRACTION_BITS))
}

#[cfg_attr(not(unoptimised), inline(always))]
pub fn taxicab_length<L: Lanes>(vector: &Vector<L>) -> Value<L> {
    vector[0].abs() + vector[1].abs() + vector[2].abs()
}

/// That of a unit quaternion whose parts have 30 bits of fraction.
#[cfg_attr(not(unoptimised), inline(always))]
pub fn rotation_matrix<L: Lanes>([x, y, z, w]: [Value<L>; 4]) -> Matrix<L> {
    /// Dropping these doubles a product, and leaves a fraction.
    const BITS: u32 = 2 * 30 - FRACTION_BITS - 1;
    let (one, [xx, yy, zz]) = (x.0.splat(ONE), [x * x, y * y, z * z]);
    let ([xy, xz, yz], [wx, wy, wz]) = ([x * y, x * z, y * z], [w * x, w * y, w * z]);
    [
        [one - (yy + zz).round(BITS), (xy - wz).round(BITS), (xz + wy).round(BITS)],
        [(xy + wz).round(BITS), one - (xx + zz).round(BITS), (yz - wx).round(BITS)],
        [(xz - wy).round(BITS), (yz + wx).round(BITS), one - (xx + yy).round(BITS)],
    ]
}
