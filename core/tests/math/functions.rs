//! The transcendental functions keep their documented bounds.

use detent_core::math::{Fix128, Rng};

use crate::inputs::{any, edges, fix, pairs, uniform, values};
use crate::reference::{Bound, Real, power_of_two, real};

/// Angles of every size, and those nearest to multiples of π/2, where reduction cancels the most.
fn angles() -> impl Iterator<Item = Fix128> {
    let near_axis = values(400, 127).map(|angle| {
        let (sine, cosine) = angle.sin_cos();
        let offset = if sine.abs() < cosine.abs() { sine / cosine } else { -cosine / sine };
        angle.saturating_sub(offset.atan())
    });
    values(1000, 127).chain(uniform(1000, -7, 7)).chain(near_axis)
}

#[test]
fn sine_cosine_and_tangent() {
    let [mut sin, mut cos, mut tan] = ["sin", "cos", "tan"].map(|name| Bound::new(name, 0.501));
    for angle in angles() {
        let (sine, cosine) = (real(angle).sin(), real(angle).cos());
        let tangent = sine.clone() / cosine.clone();
        sin.check(Some(angle.sin()), sine, angle);
        cos.check(Some(angle.cos()), cosine, angle);
        tan.check_relative(angle.checked_tan(), tangent.clone(), tangent.abs() * power_of_two(-123), angle);
        assert_eq!(angle.sin_cos(), (angle.sin(), angle.cos()));
    }
}

#[test]
fn arcsine_and_arccosine() {
    let [mut asin, mut acos] = ["asin", "acos"].map(|name| Bound::new(name, 0.501));
    let near_one = values(300, 60).map(|gap| Fix128::ONE.saturating_sub(gap));
    for value in values(300, 64).chain(uniform(600, -1, 1)).chain(near_one) {
        asin.check(value.checked_asin(), real(value).asin(), value);
        acos.check(value.checked_acos(), real(value).acos(), value);
    }
}

#[test]
fn arctangents() {
    let [mut atan, mut atan2] = ["atan", "atan2"].map(|name| Bound::new(name, 0.501));
    for value in values(500, 127).chain(uniform(1000, -2, 2)) {
        atan.check(Some(value.atan()), real(value).atan(), value);
    }
    for (y, x) in pairs(3000).step_by(5).filter(|&(_, x)| x != Fix128::ZERO) {
        let half_turns = if x.is_negative() { 1 - 2 * i32::from(y.is_negative()) } else { 0 };
        atan2.check(Some(y.atan2(x)), (real(y) / real(x)).atan() + Real::pi() * real(half_turns), (y, x));
    }
    assert_eq!(Fix128::ZERO.atan2(Fix128::ZERO), Fix128::ZERO);
    assert_eq!(Fix128::MIN.atan2(Fix128::ZERO), -Fix128::FRAC_PI_2);
    assert_eq!(Fix128::ZERO.atan2(-Fix128::ONE), Fix128::PI);
}

#[test]
fn angle_units() {
    let (mut radians, mut degrees) = (Bound::new("to_radians", 0.55), Bound::new("to_degrees", 0.5));
    for angle in values(10_000, 127) {
        radians.check(Some(angle.to_radians()), real(angle) * Real::pi() / real(180), angle);
        let exact = real(angle) * real(180) / Real::pi();
        degrees.check_relative(angle.checked_to_degrees(), exact, power_of_two(-126), angle);
    }
    assert_eq!(fix("180").to_radians(), Fix128::PI);
}

/// Clamped where the result is far out of range or far below an ulp.
fn exponential(argument: Real) -> Real {
    if argument.abs() > real(100) { (real(100) * argument.clone() / argument.abs()).exp() } else { argument.exp() }
}

#[test]
fn exponential_and_logarithm() {
    let (mut exp, mut ln) = (Bound::new("exp", 0.5), Bound::new("ln", 0.501));
    for value in values(500, 70).chain(uniform(1500, -47, 45)) {
        exp.check_relative(value.checked_exp(), exponential(real(value)), power_of_two(-120), value);
    }
    for value in values(2000, 127).chain(uniform(500, 0, 3)) {
        ln.check(value.checked_ln(), real(value).ln(), value);
    }
}

/// Bases of every size, and near 1, with exponents that mostly keep the power in range.
fn bases_and_exponents() -> impl Iterator<Item = (Fix128, Fix128)> {
    let mut rng = Rng::new(3);
    let near_one = values(400, 63).map(|gap| Fix128::ONE.saturating_add(gap));
    values(1000, 127).chain(near_one).filter(|&base| base > Fix128::ZERO).map(move |base| {
        let exponent = rng.fix_range(fix("-46"), fix("46")).checked_div(base.ln());
        (base, exponent.unwrap_or_else(|| any(&mut rng, 127)))
    })
}

#[test]
fn powers() {
    let (mut pow, mut powi) = (Bound::new("pow", 0.5), Bound::new("powi", 0.5));
    for input @ (base, exponent) in bases_and_exponents() {
        let (logarithm, growth) = (real(base).ln(), real(1) + real(exponent).abs());
        let exact = exponential(logarithm.clone() * real(exponent));
        pow.check_relative(base.checked_pow(exponent), exact, growth * power_of_two(-118), input);

        let whole = exponent.to_int();
        let exact = exponential(logarithm * real(whole)) * real(if whole % 2 == 0 { 1 } else { -1 });
        let relative = (real(1) + real(whole).abs()) * power_of_two(-126);
        powi.check_relative((-base).checked_powi(whole), exact, relative, input);
    }
}

#[test]
fn powers_have_exact_cases_and_a_domain() {
    assert_eq!(fix("10").pow(fix("18")), fix("1e18"));
    assert_eq!(fix("-2").pow(fix("63")), Fix128::MIN);
    assert_eq!(fix("-0.25").powi(-3), fix("-64"));
    assert_eq!(fix("81").pow(fix("0.25")), fix("3"));
    assert_eq!(Fix128::HALF.powi(i64::MAX), Fix128::ZERO);
    assert_eq!(Fix128::MAX.powi(i64::MIN), Fix128::ZERO);
    assert_eq!(Fix128::ZERO.pow(Fix128::HALF), Fix128::ZERO);
    for base in edges() {
        assert_eq!((base.powi(0), base.powi(1)), (Fix128::ONE, base));
    }
    for (base, exponent) in [("0", "-1"), ("0", "-0.5"), ("-1", "0.5"), ("2", "63"), ("9e18", "1000000000000.5")] {
        assert_eq!(fix(base).checked_pow(fix(exponent)), None);
    }
}
