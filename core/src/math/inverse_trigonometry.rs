//! Arcsine, arccosine and arctangent.

use super::u256::U256;
use super::{Fix128, fine};

/// `atan(n / 16)` at index `n`, in Q1.127.
const ARCTANGENTS: [u128; 17] = [
    0x0000_0000_0000_0000_0000_0000_0000_0000,
    0x07fd_56ed_cb3f_7a71_b659_3c96_e071_706b,
    0x0fea_dd4d_5617_b6e3_2c89_7989_f3e8_88ef,
    0x17b9_7b4b_ce5b_0226_8f61_69f1_0393_8e91,
    0x1f5b_75f9_2c80_dd62_adb8_f3de_bef4_42fd,
    0x26c4_ee6e_0fd7_979a_716a_ed26_349e_bcca,
    0x2dec_3283_c9bd_e11c_e2a8_c848_b73f_9121,
    0x34c9_dd87_9847_f96d_909f_257a_4007_9c4e,
    0x3b58_ce0a_c376_9ed1_5bf9_117b_2f0e_a341,
    0x4195_fa53_6cc3_3f15_25b5_04e5_b0d2_8ae0,
    0x4780_2eaf_7bfa_cfcd_ae41_af0b_32e2_1ba4,
    0x4d17_c073_38de_ed10_2113_7c71_1027_f9de,
    0x525e_3e8c_9a7b_8492_0cd4_3f95_22be_d64f,
    0x5756_261c_5a6c_6040_0a39_2f17_9f29_0385,
    0x5c02_9f15_e118_cf39_e596_d2a9_0852_221f,
    0x6067_42dc_5629_3320_44ee_b162_3749_7d12,
    0x6487_ed51_10b4_611a_6263_3145_c06e_0e69,
];
/// Leaves an error below 2⁻⁸⁸ for arguments up to 1/16.
const SERIES_TERMS: usize = 10;

impl Fix128 {
    /// The arcsine in radians, in [−π/2, π/2], within 0.501 ulp. Panics outside [−1, 1].
    #[track_caller]
    pub fn asin(self) -> Self {
        self.checked_asin().expect("Fix128 arcsine of a number outside [-1, 1]")
    }

    /// [`Self::asin`], or `None` outside [−1, 1].
    pub fn checked_asin(self) -> Option<Self> {
        let (sine, cosine) = unit_triangle_legs(self)?;
        Some(fine::round(self.is_negative(), upper_half_angle(sine, cosine, false), 126))
    }

    /// The arccosine in radians, in [0, π], within 0.501 ulp. Panics outside [−1, 1].
    #[track_caller]
    pub fn acos(self) -> Self {
        self.checked_acos().expect("Fix128 arccosine of a number outside [-1, 1]")
    }

    /// [`Self::acos`], or `None` outside [−1, 1].
    pub fn checked_acos(self) -> Option<Self> {
        let (cosine, sine) = unit_triangle_legs(self)?;
        Some(fine::round(false, upper_half_angle(sine, cosine, self.is_negative()), 126))
    }

    /// The arctangent in radians, in [−π/2, π/2], within 0.501 ulp.
    pub fn atan(self) -> Self {
        self.atan2(Self::ONE)
    }

    /// The angle of the point `(x, self)` in radians, in [−π, π], within 0.501 ulp.
    ///
    /// It is 0 at the origin, and +π on the negative x axis.
    pub fn atan2(self, x: Self) -> Self {
        fine::round(self.is_negative(), upper_half_angle(self.magnitude(), x.magnitude(), x.is_negative()), 126)
    }
}

/// `|leg|` and `√(1 − leg²)` in Q1.127, or `None` if `|leg|` exceeds 1.
fn unit_triangle_legs(leg: Fix128) -> Option<(u128, u128)> {
    let leg = (leg.magnitude() <= 1 << 64).then(|| leg.magnitude() << 63)?;
    // The sum overflows only at 1, where the other factor is zero.
    Some((leg, U256::product(fine::ONE - leg, fine::ONE.saturating_add(leg)).sqrt_nearest()))
}

/// The angle of the point `(±run, rise)`, in Q2.126.
fn upper_half_angle(rise: u128, run: u128, leftwards: bool) -> u128 {
    const PI: u128 = fine::FRAC_PI_2;
    let acute = if rise == 0 {
        0
    } else if rise <= run {
        arctangent(fine::ratio(rise, run))
    } else {
        fine::FRAC_PI_2 - arctangent(fine::ratio(run, rise))
    };
    if leftwards { PI - acute / 2 } else { acute / 2 }
}

/// The arctangent of a slope in [0, 1], both in Q1.127.
fn arctangent(slope: u128) -> u128 {
    // atan s = atan a + atan((s − a) / (1 + s·a)), where a is s rounded down to sixteenths.
    let sixteenths = slope >> 123;
    let anchor = sixteenths << 123;
    let rest = fine::ratio((slope - anchor) / 2, fine::ONE / 2 + fine::multiply(slope, anchor) / 2);
    let series = fine::alternating_series(fine::multiply(rest, rest), fine::INVERSE_ODDS[..SERIES_TERMS].iter());
    ARCTANGENTS[sixteenths as usize] + fine::multiply(rest, series)
}
