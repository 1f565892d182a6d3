//! Seeded and edge inputs.

use detent_core::math::{Fix128, Rng, Vec3};

pub fn fix(text: &str) -> Fix128 {
    text.parse().unwrap()
}

/// A value of either sign with up to `width` bits, every size equally likely.
///
/// Many have long runs of equal bits, which is what reaches carries, ties and the corrections in a long division.
pub fn any(rng: &mut Rng, width: u64) -> Fix128 {
    let mut word = || match rng.below(8) {
        0 => u64::MAX << rng.below(64),
        1 => 1 << rng.below(64),
        2 => u64::MAX,
        _ => rng.next_u64(),
    };
    let bits = Fix128::from_raw(word() as i64, word()).to_bits();
    Fix128::from_bits(bits >> (127 - rng.below(width + 1)))
}

/// Components of like size, with up to `width` bits.
pub fn any_components<const N: usize>(rng: &mut Rng, width: u64) -> [Fix128; N] {
    let limit = i128::MAX >> (126 - rng.below(width));
    std::array::from_fn(|_| rng.fix_range(Fix128::from_bits(-limit), Fix128::from_bits(limit)))
}

pub fn any_vector(rng: &mut Rng, width: u64) -> Vec3 {
    Vec3::from_array(any_components(rng, width))
}

/// Landmarks of both signs, with their neighbours.
pub fn edges() -> Vec<Fix128> {
    let constants = [Fix128::MAX, Fix128::PI, Fix128::FRAC_PI_2, Fix128::LN_2];
    let powers = [1, 32, 63, 64, 65, 95, 96, 126].map(|power| Fix128::from_bits(1 << power));
    let landmarks = constants.into_iter().chain(powers).chain([Fix128::ZERO]).flat_map(|value| [value, -value]);
    landmarks.flat_map(|value| [-1, 0, 1].map(|step| value.saturating_add(Fix128::from_bits(step)))).collect()
}

/// The edges, then `count` values of up to `width` bits.
pub fn values(count: usize, width: u64) -> impl Iterator<Item = Fix128> {
    let mut rng = Rng::new(width);
    edges().into_iter().chain((0..count).map(move |_| any(&mut rng, width)))
}

/// `count` values, uniform in `[low, high)`.
pub fn uniform(count: usize, low: i64, high: i64) -> impl Iterator<Item = Fix128> {
    let mut rng = Rng::new(high as u64);
    (0..count).map(move |_| rng.fix_range(low.into(), high.into()))
}

/// Every pair of edges, then `count` pairs of any size.
pub fn pairs(count: usize) -> impl Iterator<Item = (Fix128, Fix128)> {
    let mut rng = Rng::new(2);
    let edge_pairs = edges().into_iter().flat_map(|left| edges().into_iter().map(move |right| (left, right)));
    edge_pairs.chain((0..count).map(move |_| (any(&mut rng, 127), any(&mut rng, 127))))
}
