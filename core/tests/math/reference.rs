//! High-precision reals from `astro-float`, and error bounds measured against them.

use std::cell::RefCell;
use std::fmt::Debug;
use std::ops::{Add, Div, Mul, Neg, Sub};

use astro_float::{BigFloat, Consts, Radix, RoundingMode};
use detent_core::math::Fix128;

/// Enough bits for a product of three values to be exact.
const PRECISION: usize = 512;
/// Correct rounding would not end for results that are exact, and at this precision it does not matter.
const MODE: RoundingMode = RoundingMode::None;

thread_local! {
    static CONSTANTS: RefCell<Consts> = RefCell::new(Consts::new().unwrap());
}

#[derive(Clone, PartialEq, PartialOrd)]
pub struct Real(BigFloat);

pub fn real(value: impl Into<Fix128>) -> Real {
    Real(BigFloat::from_i128(value.into().to_bits(), PRECISION)) * power_of_two(-64)
}

pub fn power_of_two(exponent: i32) -> Real {
    let mut power = BigFloat::from_u8(1, PRECISION);
    power.set_exponent(exponent + 1);
    Real(power)
}

pub fn dot(left: &[Real], right: &[Real]) -> Real {
    left.iter().zip(right).fold(real(0), |sum, (left, right)| sum + left.clone() * right.clone())
}

pub fn cross(left: &[Real], right: &[Real]) -> [Real; 3] {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| left[i].clone() * right[j].clone() - left[j].clone() * right[i].clone())
}

pub fn length(components: &[Real]) -> Real {
    dot(components, components).sqrt()
}

pub fn normalize<const N: usize>(components: [Real; N]) -> [Real; N] {
    let length = length(&components);
    components.map(|component| component / length.clone())
}

macro_rules! functions {
    ($($name:ident)*) => {$(
        pub fn $name(&self) -> Self {
            Self(CONSTANTS.with_borrow_mut(|constants| self.0.$name(PRECISION, MODE, constants)))
        }
    )*};
}

impl Real {
    functions!(sin cos asin acos atan exp ln);

    pub fn pi() -> Self {
        Self(CONSTANTS.with_borrow_mut(|constants| constants.pi(PRECISION, MODE)))
    }

    pub fn parse(text: &str) -> Self {
        Self(CONSTANTS.with_borrow_mut(|constants| BigFloat::parse(text, Radix::Dec, PRECISION, MODE, constants)))
    }

    pub fn from_f64(value: f64) -> Self {
        Self(BigFloat::from_f64(value, PRECISION))
    }

    pub fn sqrt(&self) -> Self {
        Self(self.0.sqrt(PRECISION, MODE))
    }

    pub fn abs(&self) -> Self {
        Self(self.0.abs())
    }

    fn to_f64(&self) -> f64 {
        self.0.to_string().parse().unwrap()
    }

    /// Whether this is a number that rounds into range.
    fn fits(&self) -> bool {
        real(Fix128::MIN) - power_of_two(-65) < *self && *self < real(Fix128::MAX) + power_of_two(-65)
    }
}

macro_rules! operators {
    ($($trait:ident::$method:ident)*) => {$(
        impl $trait for Real {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(BigFloat::$method(&self.0, &other.0, PRECISION, RoundingMode::ToEven))
            }
        }
    )*};
}

operators!(Add::add Sub::sub Mul::mul Div::div);

impl Neg for Real {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// Asserts that `actual` is `exact` rounded to nearest, ties away from zero, and `None` just when that does not fit.
#[track_caller]
pub fn assert_nearest(actual: Option<Fix128>, exact: Real, input: impl Debug) {
    assert_eq!(actual.is_some(), exact.fits(), "{input:?} gave {actual:?}");
    let Some(actual) = actual else { return };
    let (error, half_ulp) = ((real(actual) - exact.clone()).abs(), power_of_two(-65));
    assert!(error < half_ulp || (error == half_ulp && real(actual).abs() > exact.abs()), "{input:?} gave {actual}");
}

/// A documented error bound. It prints the worst error, less any allowance, when dropped.
pub struct Bound {
    name: &'static str,
    limit: Real,
    worst: Real,
}

impl Bound {
    pub fn new(name: &'static str, ulps: f64) -> Self {
        Self { name, limit: Real::from_f64(ulps), worst: real(0) }
    }

    #[track_caller]
    pub fn check(&mut self, actual: Option<Fix128>, exact: Real, input: impl Debug) {
        self.check_relative(actual, exact, real(0), input);
    }

    /// Also allows an error of `relative` times the exact value.
    #[track_caller]
    pub fn check_relative(&mut self, actual: Option<Fix128>, exact: Real, relative: Real, input: impl Debug) {
        self.check_absolute(actual, exact.clone(), relative * exact.abs(), input);
    }

    /// Also allows an error of `allowance`.
    #[track_caller]
    pub fn check_absolute(&mut self, actual: Option<Fix128>, exact: Real, allowance: Real, input: impl Debug) {
        let Some(actual) = actual else {
            return assert!(!(exact.abs() + allowance).fits(), "{}({input:?}) gave None", self.name);
        };
        let error = ((real(actual) - exact).abs() - allowance) * power_of_two(64);
        assert!(error <= self.limit, "{}({input:?}) gave {actual}, {} ulp out", self.name, error.to_f64());
        if error > self.worst {
            self.worst = error;
        }
    }

    #[track_caller]
    pub fn check_all<const N: usize>(&mut self, actual: [Fix128; N], exact: [Real; N], input: impl Debug) {
        for (actual, exact) in actual.into_iter().zip(exact) {
            self.check(Some(actual), exact, &input);
        }
    }
}

impl Drop for Bound {
    fn drop(&mut self) {
        println!("{}: worst {:.4} ulp, bound {:.3}", self.name, self.worst.to_f64(), self.limit.to_f64());
    }
}
