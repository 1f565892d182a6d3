//! Scalar arithmetic is exact or correctly rounded, and never wraps.

use std::panic::catch_unwind;

use detent_core::math::{Fix128, Rng};

use crate::inputs::{any, fix, pairs, values};
use crate::reference::{Real, assert_nearest, real};

#[test]
fn the_four_operations_round_to_nearest() {
    for input @ (left, right) in pairs(100_000) {
        assert_nearest(left.checked_add(right), real(left) + real(right), input);
        assert_nearest(left.checked_sub(right), real(left) - real(right), input);
        assert_nearest(left.checked_mul(right), real(left) * real(right), input);
        assert_nearest(left.checked_div(right), real(left) / real(right), input);
        assert_eq!(left.cmp(&right), left.to_bits().cmp(&right.to_bits()));
    }
}

#[test]
fn ties_round_away_from_zero() {
    for (bits, halved) in [(1, 1), (-1, -1), (5, 3), (-5, -3)] {
        assert_eq!((Fix128::from_bits(bits) * Fix128::HALF).to_bits(), halved);
        assert_eq!((Fix128::from_bits(bits) / Fix128::TWO).to_bits(), halved);
    }
}

#[test]
fn square_roots_round_to_nearest() {
    for value in values(50_000, 127) {
        assert_nearest(value.checked_sqrt(), real(value).sqrt(), value);
    }
}

#[test]
fn ratios_round_to_nearest() {
    for (left, right) in pairs(10_000) {
        assert_nearest(Fix128::checked_from_ratio(left.hi, right.hi), real(left.hi) / real(right.hi), (left, right));
    }
}

#[test]
fn interpolation_rounds_once() {
    let mut rng = Rng::new(1);
    for (start, end) in pairs(20_000) {
        let fraction = any(&mut rng, 70);
        let exact = real(start) + (real(end) - real(start)) * real(fraction);
        assert_nearest(start.checked_lerp(end, fraction), exact, (start, end, fraction));
    }
}

#[test]
fn constants_are_nearest() {
    assert_nearest(Some(Fix128::PI), Real::pi(), "PI");
    assert_nearest(Some(Fix128::TAU), Real::pi() * real(2), "TAU");
    assert_nearest(Some(Fix128::FRAC_PI_2), Real::pi() / real(2), "FRAC_PI_2");
    assert_nearest(Some(Fix128::E), real(1).exp(), "E");
    assert_nearest(Some(Fix128::LN_2), real(2).ln(), "LN_2");
}

#[test]
fn integer_parts_and_remainders_match_floats() {
    for float in (-16..=16).map(|quarters| f64::from(quarters) / 4.0) {
        let value = Fix128::from_f64(float).unwrap();
        let actual = [value.floor(), value.ceil(), value.round(), value.trunc(), value.fract(), value.abs()];
        let expected = [float.floor(), float.ceil(), float.round(), float.trunc(), float.fract(), float.abs()];
        assert_eq!(actual.map(Fix128::to_f64), expected);
        assert_eq!(value.to_int(), float.floor() as i64);
        assert_eq!((value % fix("-1.5")).to_f64(), float % -1.5);
        assert_eq!(value.signum() * value.abs(), value);
    }
    assert_eq!(Fix128::MIN % -Fix128::EPSILON, Fix128::ZERO);
    assert_eq!([Fix128::MIN.round(), Fix128::MIN.ceil(), Fix128::MIN.trunc()], [Fix128::MIN; 3]);
}

#[test]
fn saturating_forms_clamp() {
    assert_eq!(Fix128::MAX.saturating_add(Fix128::ONE), Fix128::MAX);
    assert_eq!(Fix128::MIN.saturating_sub(Fix128::ONE), Fix128::MIN);
    assert_eq!(Fix128::MIN.saturating_mul(Fix128::MIN), Fix128::MAX);
    assert_eq!(Fix128::MAX.saturating_mul(-Fix128::TWO), Fix128::MIN);
    assert_eq!(fix("1.5").saturating_mul(fix("-3")), fix("-4.5"));
}

#[test]
fn plain_forms_panic() {
    let cases: [fn() -> Fix128; 13] = [
        || Fix128::MAX + Fix128::EPSILON,
        || Fix128::MIN - Fix128::EPSILON,
        || Fix128::MAX * Fix128::TWO,
        || Fix128::ONE / Fix128::ZERO,
        || Fix128::ONE % Fix128::ZERO,
        || -Fix128::MIN,
        || Fix128::MIN.abs(),
        || Fix128::MAX.ceil(),
        || Fix128::MAX.round(),
        || [Fix128::MAX, Fix128::ONE].iter().sum(),
        || (-Fix128::EPSILON).sqrt(),
        || Fix128::ZERO.ln(),
        || Fix128::FRAC_PI_2.tan(),
    ];
    for (index, case) in cases.into_iter().enumerate() {
        assert!(catch_unwind(case).is_err(), "case {index}");
    }
}
