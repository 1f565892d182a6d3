//! Numbers at and around the edges of what Detent accepts.

use crate::dice::Dice;
use std::f64::consts::{FRAC_PI_2, PI};

/// The values that the engine's limits have, and some that are far past them.
const SIZES: [f64; 36] = [
    0.0, 0.0, 6e-20, 1e-15, 2.4e-10, 1e-6, 1e-4, 5e-4, 1e-3, 1.001e-3, 0.01, 0.1, 0.5, 1.0, 1.0, 1.5, 1.554, FRAC_PI_2,
    2.0, PI, 10.0, 64.0, 100.0, 1e3, 5e3, 1e4, 1e4, 2e4, 1e5, 1e6, 1e6, 1e9, 1e12, 1e15, 1e16, 9.2e18,
];

/// A quantity of any unit.
pub fn real(dice: &mut Dice) -> f64 {
    dice.choose(SIZES) * dice.choose([1.0, 1.0, 1.0, 1.0, 0.999, 0.3, -1.0, -1.0])
}

/// A count, an index or a tick: small, or next to a power of two.
pub fn whole(dice: &mut Dice) -> u64 {
    let power = match dice.below(4) {
        0 | 1 => return dice.below(8) as u64,
        2 => dice.below(65),
        _ => dice.choose([8, 16, 31, 32, 51, 52, 63, 64]),
    };
    ((1_u128 << power) as u64).wrapping_sub(dice.choose([0, 1, 1, 2, 5]))
}

/// Changes one number among records whose layout is unknown. Those of 4 bytes and more lie at multiples of 4.
pub fn spoil_number(bytes: &mut [u8], dice: &mut Dice) {
    let width = dice.choose([1, 4, 4, 4, 8, 8, 8, 16]).min(bytes.len());
    let step = if width < 4 || dice.one_in(8) { 1 } else { 4 };
    let places = (bytes.len() - width) / step + 1;
    let [place, other] = [(); 2].map(|()| dice.below(places) * step);
    let read = |place: usize| {
        let mut wide = [0; 16];
        wide[..width].copy_from_slice(&bytes[place..][..width]);
        i128::from_le_bytes(wide)
    };
    let old = read(place);
    let new = match dice.below(8) {
        0 => read(other),
        1 => old.wrapping_add(dice.choose([-2, -1, 1, 2])),
        2 => old ^ 1 << dice.below(8 * width),
        3 => old.wrapping_neg(),
        4 => whole(dice).into(),
        5 => -i128::from(whole(dice)),
        // Half of the bits are the fraction.
        _ => (real(dice) * (4.0 * width as f64).exp2()) as i128,
    };
    bytes[place..][..width].copy_from_slice(&new.to_le_bytes()[..width]);
}
