//! Sine, cosine, tangent and angle units.

use super::scaled::Scaled;
use super::u256::U256;
use super::{Fix128, fine};

/// 2/π in units of 2⁻²⁵⁶: enough to leave 128 good bits after reducing the largest angle.
const FRAC_2_PI: U256 =
    U256 { high: 0xa2f9_836e_4e44_1529_fc27_57d1_f534_ddc0, low: 0xdb62_9599_3c43_9041_fe51_63ab_debb_c561 };
const RADIANS_PER_DEGREE: Scaled = Scaled::new(0x8efa_3512_94e9_c8ae_0ec5_f66e_9485_c4d9, -133);
const DEGREES_PER_RADIAN: Scaled = Scaled::new(0xe52e_e0d3_1e0f_bdc3_0a97_537f_40d2_57d7, -122);

impl Fix128 {
    /// Converts degrees to radians, within 0.55 ulp.
    pub fn to_radians(self) -> Self {
        let radians = Scaled::magnitude_of(self).times(RADIANS_PER_DEGREE);
        radians.round(self.is_negative()).expect("an angle is a smaller number in radians")
    }

    /// Converts radians to degrees, within 0.5 ulp plus 2⁻¹²⁶ of the result. Panics on overflow.
    #[track_caller]
    pub fn to_degrees(self) -> Self {
        self.checked_to_degrees().expect("Fix128 conversion to degrees overflowed")
    }

    /// [`Self::to_degrees`], or `None` on overflow.
    pub fn checked_to_degrees(self) -> Option<Self> {
        Scaled::magnitude_of(self).times(DEGREES_PER_RADIAN).round(self.is_negative())
    }

    /// The sine of an angle in radians, within 0.501 ulp over the whole range.
    pub fn sin(self) -> Self {
        ReducedAngle::new(self).sine().round()
    }

    /// The cosine of an angle in radians, within 0.501 ulp over the whole range.
    pub fn cos(self) -> Self {
        ReducedAngle::new(self).cosine().round()
    }

    /// [`Self::sin`] and [`Self::cos`], with the same bits.
    pub fn sin_cos(self) -> (Self, Self) {
        let angle = ReducedAngle::new(self);
        (angle.sine().round(), angle.cosine().round())
    }

    /// The tangent of an angle in radians, within 0.501 ulp plus 2⁻¹²³ of the result's square.
    ///
    /// Panics on overflow, which happens within 2 ulp of a pole, as at [`Self::FRAC_PI_2`].
    #[track_caller]
    pub fn tan(self) -> Self {
        self.checked_tan().expect("Fix128 tangent overflowed")
    }

    /// [`Self::tan`], or `None` on overflow.
    pub fn checked_tan(self) -> Option<Self> {
        let angle = ReducedAngle::new(self);
        let (sine, cosine) = (angle.sine(), angle.cosine());
        let magnitude = U256::shifted(sine.magnitude, 64).div_nearest(cosine.magnitude)?;
        Self::from_magnitude(sine.negative != cosine.negative, magnitude)
    }
}

/// A sign and a Q1.127 magnitude.
#[derive(Clone, Copy)]
struct Signed {
    negative: bool,
    magnitude: u128,
}

impl Signed {
    fn round(self) -> Fix128 {
        fine::round(self.negative, self.magnitude, 127)
    }
}

/// The angle `quarter_turns · π/2 + offset`, modulo a turn, with an offset of at most π/4.
#[derive(Clone, Copy)]
struct ReducedAngle {
    quarter_turns: u8,
    offset: Signed,
}

impl ReducedAngle {
    /// Payne and Hanek's reduction: multiply by 2/π, and keep only the bits around the binary point.
    fn new(angle: Fix128) -> Self {
        let upper = U256::product(angle.magnitude(), FRAC_2_PI.high);
        let lower = U256 { high: 0, low: U256::product(angle.magnitude(), FRAC_2_PI.low).high };
        // In quarter turns, with 192 fraction bits.
        let turns = upper.checked_add(lower).expect("the product is below 2²⁵⁵");
        // Read as signed, the fraction is the distance from the nearest quarter turn.
        let fraction = turns.bits_from(64) as i128;
        let nearest = ((turns.high >> 64) as u8).wrapping_add(u8::from(fraction < 0));
        let magnitude = U256::product(fraction.unsigned_abs(), fine::FRAC_PI_2).high;
        Self {
            quarter_turns: if angle.is_negative() { nearest.wrapping_neg() } else { nearest },
            offset: Signed { negative: (fraction < 0) != angle.is_negative(), magnitude },
        }
    }

    fn sine(self) -> Signed {
        let Signed { negative, magnitude } = self.offset;
        let square = fine::multiply(magnitude, magnitude);
        let taylor =
            |first: usize| fine::alternating_series(square, fine::INVERSE_FACTORIALS[first..].iter().step_by(2));
        let second_half = self.quarter_turns & 2 != 0;
        if self.quarter_turns & 1 == 0 {
            Signed { negative: negative != second_half, magnitude: fine::multiply(magnitude, taylor(1)) }
        } else {
            Signed { negative: second_half, magnitude: taylor(0) }
        }
    }

    fn cosine(self) -> Signed {
        Self { quarter_turns: self.quarter_turns.wrapping_add(1), ..self }.sine()
    }
}
