//! Angles in Q32.32.

use super::Fix64;

impl Fix64 {
    pub const PI: Self = Self(13_493_037_705);
    const TAU: Self = Self(26_986_075_409);

    /// The angle of the point `(x, self)`, from -π to π and right to 2e-9. It is 0 at the origin.
    #[inline]
    pub fn atan2(self, x: Self) -> Self {
        const TAN_OF_AN_EIGHTH_OF_PI: Fix64 = Fix64(1_779_033_704);
        let (short, long) = (self.abs().min(x.abs()), self.abs().max(x.abs()));
        let is_small = short <= long * TAN_OF_AN_EIGHTH_OF_PI;
        let (part, whole) = if is_small { (short, long) } else { (long - short, long + short) };
        let small = small_arctangent(part.fraction_of(whole));
        let within_octant = if is_small { small } else { (Self::PI >> 2) - small };
        let acute = if self.abs() > x.abs() { (Self::PI >> 1) - within_octant } else { within_octant };
        (if x.is_negative() { Self::PI - acute } else { acute }).negated_if(self.is_negative())
    }

    /// The same angle, from -π to π.
    #[inline]
    pub fn wrapped(self) -> Self {
        if self.abs() <= Self::PI { self } else { Self((self + Self::PI).0.rem_euclid(Self::TAU.0)) - Self::PI }
    }
}

/// For a slope from 0 to tan(π/8). Each product is under 1/2, so 64 bits hold it.
#[inline(always)]
fn small_arctangent(slope: Fix64) -> Fix64 {
    /// `(x - atan x) / x³` as a polynomial in `x²`, through six of Chebyshev's nodes.
    const TERMS: [i64; 6] = [1_431_655_763, -858_992_482, 613_499_622, -475_511_507, 370_427_020, -216_815_898];
    let times = |a: Fix64, b: Fix64| Fix64(a.0 * b.0) >> 32;
    let square = times(slope, slope);
    // In pairs, so that few products wait for another.
    let (fourth, pair) =
        (times(square, square), |first: usize| Fix64(TERMS[first]) + times(square, Fix64(TERMS[first + 1])));
    slope - times(times(slope, square), pair(0) + times(fourth, pair(2) + times(fourth, pair(4))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Fix128, Rng};

    #[test]
    fn angles_match_the_wide_maths() {
        let mut rng = Rng::new(6);
        assert_eq!([Fix64::PI, Fix64::TAU], [Fix128::PI, Fix128::TAU].map(Fix64::narrow));
        for _ in 0..5_000 {
            let [y, x] = [(); 2].map(|()| Fix64(rng.next_u64() as i64 >> (12 + rng.next_u32() % 24)));
            let angle = y.atan2(x);
            assert!((angle - Fix64::narrow(y.widen().atan2(x.widen()))).abs().0 <= 8, "{y:?} {x:?}");
            assert!(((angle - Fix64(3 * Fix64::TAU.0)).wrapped() - angle).wrapped().abs().0 <= 1);
        }
        assert_eq!(Fix64::ZERO.atan2(Fix64::ZERO), Fix64::ZERO);
    }
}
