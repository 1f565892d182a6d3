//! Conversions to and from IEEE 754 floats. They work on the bits, so no floating-point mode can change them.

use super::Fix128;
use super::scaled::Scaled;

impl Fix128 {
    /// The nearest value, ties away from zero, or `None` for NaN, an infinity or a float out of range.
    pub fn from_f64(value: f64) -> Option<Self> {
        DOUBLE.decode(value.to_bits())
    }

    /// The nearest value, ties away from zero, or `None` for NaN, an infinity or a float out of range.
    pub fn from_f32(value: f32) -> Option<Self> {
        SINGLE.decode(value.to_bits().into())
    }

    /// The nearest `f64`, ties to even as IEEE 754 has it.
    pub fn to_f64(self) -> f64 {
        f64::from_bits(DOUBLE.encode(self))
    }

    /// The nearest `f32`, ties to even as IEEE 754 has it.
    pub fn to_f32(self) -> f32 {
        f32::from_bits(SINGLE.encode(self) as u32)
    }
}

/// The field widths of a binary float.
struct Format {
    exponent_bits: u32,
    fraction_bits: u32,
}

const SINGLE: Format = Format { exponent_bits: 8, fraction_bits: 23 };
const DOUBLE: Format = Format { exponent_bits: 11, fraction_bits: 52 };

impl Format {
    fn bias(&self) -> u32 {
        (1 << (self.exponent_bits - 1)) - 1
    }

    fn sign_bit(&self) -> u64 {
        1 << (self.exponent_bits + self.fraction_bits)
    }

    /// Reads every float as a normal one. Zeros and subnormals then still round to zero, and the exponent of NaN and
    /// the infinities is out of range.
    fn decode(&self, bits: u64) -> Option<Fix128> {
        let leading_one = 1 << self.fraction_bits;
        let significand = leading_one | bits & (leading_one - 1);
        let biased_exponent = (bits & !self.sign_bit()) >> self.fraction_bits;
        let exponent = i128::from(biased_exponent) - i128::from(self.bias() + self.fraction_bits);
        Scaled::new(significand.into(), exponent).round(bits & self.sign_bit() != 0)
    }

    /// Every value but zero is a normal float in both formats.
    fn encode(&self, value: Fix128) -> u64 {
        let Some(top_bit) = value.magnitude().checked_ilog2() else { return 0 };
        let aligned = value.magnitude() << (127 - top_bit);
        let significand = (aligned >> (127 - self.fraction_bits)) as u64;
        let dropped = aligned << (self.fraction_bits + 1);
        let round_up = dropped > 1 << 127 || (dropped == 1 << 127 && significand & 1 == 1);
        // The significand's leading one adds 1 to the exponent field, as does a carry out of the rounding.
        let exponent = u64::from(self.bias() + top_bit - 64 - 1) << self.fraction_bits;
        let sign = if value.is_negative() { self.sign_bit() } else { 0 };
        sign | (exponent + significand + u64::from(round_up))
    }
}
