//! Square roots without division: a table, then two steps of Newton's method on the inverse root.

use super::{Fix64, Product, shift_rounded};

/// `1 / sqrt(x)` in Q1.15 at the middle of each 512th between 1/4 and 1.
const FIRST_GUESSES: [u16; 384] = {
    let mut table = [0; 384];
    let mut index = 0;
    while index < table.len() {
        table[index] = ((1u64 << 40) / (2 * (index as u64 + 128) + 1)).isqrt() as u16;
        index += 1;
    }
    table
};

#[inline(always)]
fn high_product(a: u64, b: u64) -> u64 {
    ((u128::from(a) * u128::from(b)) >> 64) as u64
}

/// The inverse square root of a squared length, good to one part in 2^33 at any size.
#[derive(Clone, Copy)]
pub struct InverseRoot {
    /// The square, shifted to lie between 1/4 and 1, in Q0.64.
    square: u64,
    /// Its inverse root, in Q3.61.
    inverse: u64,
    /// Half of the shift.
    exponent: u32,
}

impl InverseRoot {
    /// For a square above 0 and below 2^58.
    #[inline(always)]
    pub fn of(square: Product) -> Self {
        debug_assert!(square.0 > 0 && square.0 < 1 << 122);
        let exponent = square.0.leading_zeros() / 2;
        let square = ((square.0 as u128) << (2 * exponent) >> 64) as u64;
        let mut inverse = u64::from(FIRST_GUESSES[(square >> 55) as usize - 128]) << 46;
        for _ in 0..2 {
            let nearly_one = high_product(high_product(square, inverse), inverse);
            inverse = high_product(inverse, (3 << 58) - nearly_one) << 5;
        }
        Self { square, inverse, exponent }
    }

    /// `component / root`, for a component no larger than the root.
    #[inline(always)]
    pub fn scale(self, component: Fix64) -> Fix64 {
        let product = i128::from(component.0 << (self.exponent - 1)) * i128::from(self.inverse as i64);
        Fix64(shift_rounded((product >> 64) as i64, 28))
    }

    #[inline(always)]
    pub fn root(self) -> Fix64 {
        Fix64(shift_rounded(high_product(self.square, self.inverse) as i64, self.exponent - 3))
    }
}

impl Product {
    /// The square root, or 0 for a sum that is not positive.
    #[inline(always)]
    pub fn sqrt(self) -> Fix64 {
        if self.0 > 0 { InverseRoot::of(self).root() } else { Fix64::ZERO }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;

    #[test]
    fn roots_match_the_exact_integer_root_at_every_size() {
        let mut rng = Rng::new(1);
        for _ in 0..100_000 {
            let value = Fix64((rng.next_u64() >> (8 + rng.next_u32() % 56)) as i64 + 1);
            let root = InverseRoot::of(value.squared());
            assert!((root.root() - value).abs().0 <= 1 + (value.0 >> 33), "{value:?}");
            assert!((root.scale(-value) + Fix64::ONE).abs().0 <= 1, "{value:?}");
        }
    }
}
