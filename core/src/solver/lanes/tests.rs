#![allow(clippy::float_arithmetic)]

use super::*;
use crate::math::Rng;
use crate::math::narrow::Fix64;

fn random(rng: &mut Rng, bits: u32) -> Column {
    Column([(); WIDTH].map(|()| rng.next_u32() as i32 >> (31 - rng.next_u32() % (bits + 1))))
}

#[inline(always)]
fn exercise<L: Lanes>(lanes: L, inputs: &[Column; WIDTH]) -> impl PartialEq + core::fmt::Debug + use<L> {
    let [a, b, c] = lanes.load3(&[inputs[0], inputs[1], inputs[2]]);
    let (sum, counts) = (a * b + b * c - c * c, b & lanes.splat(31));
    let plain = [a + b, a - b, a.min(b), a.max(b), a.abs(), a | b, a & b, a.if_negative(b, c)];
    let shifted = [a << counts, a >> counts, a.bit_length(), sum.sign(), lanes.mask(a.signs())];
    let rounded = [sum.round(18), sum.round(27), sum.round(31), sum.round_saturating(18), sum.round_saturating(24)];
    let across = (lanes.load_across(*inputs).map(Value::store), lanes.store_across(plain));
    (plain.map(Value::store), shifted.map(Value::store), rounded.map(Value::store), across)
}

#[test]
fn all_lanes_give_the_portable_bits() {
    let mut rng = Rng::new(5);
    for _ in 0..2_000 {
        let inputs = [(); WIDTH].map(|()| random(&mut rng, 31));
        for set in LaneSet::available() {
            let found = on_lanes!(set, |lanes| alloc::format!("{:?}", exercise(lanes, &inputs)));
            assert_eq!(found, alloc::format!("{:?}", exercise(Portable, &inputs)), "{}", set.name());
        }
    }
}

#[test]
fn rounding_is_to_the_nearest_and_saturates() {
    let product = |a, b| Portable.splat(a) * Portable.splat(b);
    assert_eq!(product(7, 3 << 16).round_saturating(18).store().0[0], 5);
    assert_eq!(product(-7, 3 << 16).round(18).store().0[0], -5);
    assert_eq!(product(i32::MAX, i32::MIN).round_saturating(18).store().0[0], -1 << SATURATION_BITS);
}

fn first(value: Value<Portable>) -> f64 {
    value.store().0[0].into()
}

#[test]
fn shifts_round_to_the_nearest_and_saturate() {
    let mut rng = Rng::new(6);
    for exponent in (-40..40).cycle().take(20_000) {
        let value = Portable.load(&random(&mut rng, 29));
        let exact = (first(value) * 2f64.powi(exponent)).clamp(-f64::from(ONE), ONE.into());
        assert!((first(Shift::by(Portable.splat(exponent)).within(value, ONE)) - exact).abs() <= 0.5);
    }
}

#[test]
fn a_fraction_and_its_exponent_give_the_number_back() {
    for number in [1, -3, 5 << 20, -(7 << 40) + 1, (1 << 61) - 1].map(Fix64) {
        let magnitude = Magnitude::above(number.abs());
        let found = f64::from(magnitude.fraction(number)) * 2f64.powi(magnitude.exponent() + 32 - FRACTION_BITS as i32);
        assert!((found / number.0 as f64 - 1.0).abs() < 2e-9, "{number:?}");
    }
}

#[test]
fn reciprocals_and_roots_are_right_at_every_size() {
    let mut rng = Rng::new(7);
    for _ in 0..20_000 {
        let value = Portable.load(&random(&mut rng, 31)).abs().max(Portable.splat(1));
        for ((length, inverse), error) in [(reciprocal(value), 1e-8), (rough_reciprocal(value), 4e-6)] {
            assert!((first(inverse) * first(value) / 2f64.powf(29.0 + first(length)) - 1.0).abs() < error);
        }
        let root = (first(value) * f64::from(ONE)).sqrt();
        assert!((first(square_root(value)) - root).abs() <= 1.0 + 2e-6 * root);
    }
    assert_eq!(first(square_root(Portable.splat(0))), 0.0);
}

#[test]
fn a_vector_is_shortened_to_its_limit_and_keeps_its_direction() {
    let mut rng = Rng::new(8);
    for _ in 0..20_000 {
        let [x, y, z, limit] = [(); 4].map(|()| Portable.load(&random(&mut rng, 28)));
        let length = [x, y, z].map(|part| first(part).powi(2)).iter().sum::<f64>().sqrt();
        let share = (first(limit.abs()) / length).min(1.0);
        for (found, given) in shortened([x, y, z], limit.abs()).into_iter().zip([x, y, z]) {
            assert!((first(found) - first(given) * share).abs() <= 1.0 + 2e-6 * first(limit.abs()));
        }
    }
}
