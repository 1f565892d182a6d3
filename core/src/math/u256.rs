//! Unsigned 256-bit integers, for exact intermediate results.

const WORD_MASK: u128 = u64::MAX as u128;

/// The value `high · 2¹²⁸ + low`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct U256 {
    pub high: u128,
    pub low: u128,
}

impl U256 {
    /// The exact product, from four 64-bit products.
    #[inline]
    pub const fn product(left: u128, right: u128) -> Self {
        let (left_high, left_low) = (left >> 64, left & WORD_MASK);
        let (right_high, right_low) = (right >> 64, right & WORD_MASK);
        let lowest = left_low * right_low;
        let first = left_high * right_low + (lowest >> 64);
        let second = left_low * right_high + (first & WORD_MASK);
        Self { high: left_high * right_high + (first >> 64) + (second >> 64), low: second << 64 | lowest & WORD_MASK }
    }

    /// `value · 2^shift`, for a shift below 128.
    #[inline]
    pub const fn shifted(value: u128, shift: u32) -> Self {
        Self { high: 0, low: value }.shift_left(shift)
    }

    /// Shifts by fewer than 256 bits.
    #[inline]
    const fn shift_left(self, shift: u32) -> Self {
        match shift {
            0 => self,
            1..128 => Self { high: self.high << shift | self.low >> (128 - shift), low: self.low << shift },
            _ => Self { high: self.low << (shift - 128), low: 0 },
        }
    }

    /// The 128 bits that start at bit `first`, which is from 1 to 127.
    #[inline]
    pub const fn bits_from(self, first: u32) -> u128 {
        self.high << (128 - first) | self.low >> first
    }

    #[inline]
    pub fn checked_add(self, other: Self) -> Option<Self> {
        let (low, carry) = self.low.overflowing_add(other.low);
        Some(Self { high: self.high.checked_add(other.high)?.checked_add(u128::from(carry))?, low })
    }

    /// Quotient and remainder, or `None` if the divisor is zero or the quotient needs more than 128 bits.
    ///
    /// This is Knuth's algorithm D with 64-bit digits.
    pub fn div_rem(self, divisor: u128) -> Option<(u128, u128)> {
        if self.high >= divisor {
            return None;
        }
        let shift = divisor.leading_zeros();
        let (dividend, divisor) = (self.shift_left(shift), divisor << shift);
        let (upper, remainder) = divide_step(dividend.high, (dividend.low >> 64) as u64, divisor);
        let (lower, remainder) = divide_step(remainder, dividend.low as u64, divisor);
        Some((upper << 64 | lower, remainder >> shift))
    }

    /// The nearest quotient, ties up. `None` as for [`Self::div_rem`].
    pub fn div_nearest(self, divisor: u128) -> Option<u128> {
        let (quotient, remainder) = self.div_rem(divisor)?;
        quotient.checked_add(u128::from(remainder >= divisor - remainder))
    }

    /// The nearest square root, clamped to 128 bits. An integer's root is never a tie.
    pub fn sqrt_nearest(self) -> u128 {
        let root = self.sqrt_floor();
        // (root + ½)² = root · (root + 1) + ¼
        let next = root.saturating_add(1);
        if self > Self::product(root, next) { next } else { root }
    }

    /// One step of Zimmermann's Karatsuba square root, on top of the 128-bit root.
    fn sqrt_floor(self) -> u128 {
        if self.high == 0 {
            return self.low.isqrt();
        }
        let half_shift = self.high.leading_zeros() / 2;
        let Self { high, low } = self.shift_left(2 * half_shift);
        let upper = high.isqrt();
        let remainder = high - upper * upper;
        let lower = ((remainder << 63 | low >> 65) / upper).min(WORD_MASK);
        // The estimate is exact or one too large.
        let root = (upper << 64 | lower) >> half_shift;
        root - u128::from(Self::product(root, root) > self)
    }
}

/// Divides `remainder · 2⁶⁴ + digit` by a divisor whose top bit is set and which exceeds `remainder`.
#[inline]
fn divide_step(remainder: u128, digit: u64, divisor: u128) -> (u128, u128) {
    let (divisor_high, divisor_low) = (divisor >> 64, divisor & WORD_MASK);
    let mut quotient = (remainder / divisor_high).min(WORD_MASK);
    let mut partial = remainder - quotient * divisor_high;
    // The estimate is at most two too large.
    while partial <= WORD_MASK && quotient * divisor_low > (partial << 64 | u128::from(digit)) {
        quotient -= 1;
        partial += divisor_high;
    }
    // The true remainder fits in 128 bits, so the bits that wrap away cancel.
    (quotient, (partial << 64 | u128::from(digit)).wrapping_sub(quotient * divisor_low))
}
