//! Conversions to and from floats round to nearest.

use detent_core::math::{Fix128, Rng};

use crate::inputs::values;
use crate::reference::{Real, assert_nearest};

#[test]
fn to_float_matches_the_integer_cast() {
    for value in values(100_000, 127) {
        assert_eq!(value.to_f64().to_bits(), (value.to_bits() as f64 / (1_u128 << 64) as f64).to_bits());
        assert_eq!(value.to_f32().to_bits(), (value.to_bits() as f32 / (1_u128 << 64) as f32).to_bits());
    }
}

#[test]
fn from_float_rounds_to_nearest() {
    let mut rng = Rng::new(1);
    for _ in 0..30_000 {
        let biased_exponent = rng.range(1023 - 70, 1023 + 70) as u64;
        let double = f64::from_bits(rng.next_u64() & !(0x7ff << 52) | biased_exponent << 52);
        assert_nearest(Fix128::from_f64(double), Real::from_f64(double), double);
        let single = f32::from_bits(rng.next_u32());
        assert_eq!(Fix128::from_f32(single), Fix128::from_f64(single.into()));
    }
}

#[test]
fn special_floats() {
    for refused in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, -(i64::MIN as f64)] {
        assert_eq!((Fix128::from_f64(refused), Fix128::from_f32(refused as f32)), (None, None));
    }
    for tiny in [0.0, -0.0, f64::MIN_POSITIVE, f64::from_bits(1)] {
        assert_eq!(Fix128::from_f64(tiny), Some(Fix128::ZERO));
    }
    assert_eq!(Fix128::from_f64(i64::MIN as f64), Some(Fix128::MIN));
}
