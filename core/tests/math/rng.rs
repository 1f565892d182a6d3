//! The generator is PCG32, and what it draws is uniform.

use detent_core::math::{Fix128, Rng, Vec3};

use crate::inputs::fix;

/// The first outputs of PCG's `pcg32-demo`, which seeds with 42 on stream 54.
const PUBLISHED: [u32; 6] = [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330, 0x83d2_f293, 0xbfa4_784b, 0xcbed_606e];

#[test]
fn matches_the_published_sequence() {
    let mut rng = Rng::with_stream(42, 54);
    assert_eq!(PUBLISHED.map(|_| rng.next_u32()), PUBLISHED);
}

#[test]
fn derived_draws_use_the_sequence_as_documented() {
    let start = Rng::with_stream(42, 54);
    assert_eq!({ start }.next_u64(), 0x7b47_f409_a15c_02b7);
    assert_eq!({ start }.next_fix(), Fix128::from_raw(0, 0x7b47_f409_a15c_02b7));
    // The low three bits are 7, which is rejected, then 1.
    assert_eq!({ start }.below(6), 1);
    assert_eq!({ start }.range(-100, 156), 0xb7 - 100);
}

#[test]
fn zeroed_bytes_are_a_generator() {
    let (mut zeroed, mut odd) = (Rng { state: 0, increment: 0 }, Rng { state: 0, increment: 1 });
    assert_eq!(zeroed.rotation(), odd.rotation());
    assert_ne!(zeroed.next_u64(), zeroed.next_u64());
}

#[test]
fn ranges_may_be_whole_single_or_empty() {
    let mut rng = Rng::new(1);
    assert!(rng.range(i64::MIN, i64::MAX) < i64::MAX && rng.fix_range(Fix128::MIN, Fix128::MAX) < Fix128::MAX);
    let before = rng;
    assert_eq!((rng.below(1), rng.range(-5, -4)), (0, -5));
    assert_eq!((rng.checked_below(0), rng.checked_range(3, 3)), (None, None));
    assert_eq!(rng.checked_fix_range(Fix128::ONE, Fix128::ZERO), None);
    assert_eq!(rng, before);
}

/// Asserts that `bin` fills six bins equally, within five standard deviations.
#[track_caller]
fn assert_uniform(bin: impl Fn(&mut Rng) -> i64) {
    let (mut rng, mut counts) = (Rng::new(2), [0_i32; 6]);
    (0..60_000).for_each(|_| counts[bin(&mut rng) as usize] += 1);
    assert!(counts.iter().all(|count| (count - 10_000).abs() < 460), "{counts:?}");
}

#[test]
fn draws_are_uniform() {
    assert_uniform(|rng| rng.range(-3, 3) + 3);
    // Taking a remainder would make the first two bins twice as likely.
    assert_uniform(|rng| (rng.below(6 << 61) >> 61) as i64);
    assert_uniform(|rng| rng.fix_range(fix("-2"), fix("4")).to_int() + 2);
    // Archimedes: each coordinate of a uniform point on a sphere is uniform.
    let band = |height: Fix128| (height * fix("3")).to_int() + 3;
    assert_uniform(|rng| band(rng.unit_vector().z));
    assert_uniform(|rng| band(rng.rotation().rotate(Vec3::X).x));
}
