//! Numbers in registers, with their operators.

use super::{Column, Lanes};
use core::ops::{Add, BitAnd, BitOr, Mul, Neg, Shl, Shr, Sub};

/// One number for each lane.
#[derive(Clone, Copy)]
pub struct Value<L: Lanes>(pub L, pub L::Vector);

/// A sum of products for each lane, not yet rounded.
#[derive(Clone, Copy)]
pub struct Sum<L: Lanes>(L, L::Wide);

impl<L: Lanes> Value<L> {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn store(self) -> Column {
        self.0.write(self.1)
    }

    /// Writes the lanes in which `sign` is negative.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn store_where(self, sign: Self, column: &mut Column) {
        *column = sign.if_negative(self, self.0.load(column)).store();
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn min(self, other: Self) -> Self {
        Self(self.0, self.0.min(self.1, other.1))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn max(self, other: Self) -> Self {
        Self(self.0, self.0.max(self.1, other.1))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn abs(self) -> Self {
        Self(self.0, self.0.abs(self.1))
    }

    /// The nearest value between `-limit` and `limit`.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn within(self, limit: Self) -> Self {
        self.max(-limit).min(limit)
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn if_negative(self, then: Self, otherwise: Self) -> Self {
        Self(self.0, self.0.select(self.1, then.1, otherwise.1))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn negated_where(self, sign: Self) -> Self {
        sign.if_negative(-self, self)
    }

    /// A bit for each negative lane.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn signs(self) -> u32 {
        self.0.signs(self.1)
    }

    /// All ones where it is negative, and zero elsewhere.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn sign_mask(self) -> Self {
        self >> self.0.splat(31)
    }

    /// How many bits it has, from its highest one down.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn bit_length(self) -> Self {
        self.0.splat(32) - Self(self.0, self.0.leading_zeros(self.1))
    }
}

impl<L: Lanes> Sum<L> {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn zero(lanes: L) -> Self {
        lanes.splat(0) * lanes.splat(0)
    }

    /// Drops `bits` bits, to the nearest.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn round(self, bits: u32) -> Value<L> {
        Value(self.0, self.0.round(self.1, bits))
    }

    /// As [`Self::round`], for a sum of any size: the result is held within
    /// 2^[`SATURATION_BITS`](super::SATURATION_BITS).
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn round_saturating(self, bits: u32) -> Value<L> {
        Value(self.0, self.0.round_saturating(self.1, bits))
    }

    /// A value that is negative where the sum is.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub fn sign(self) -> Value<L> {
        Value(self.0, self.0.high(self.1))
    }
}

macro_rules! operators {
    ($($operator:ident::$method:ident for $input:ident -> $output:ident as $operation:ident;)*) => {$(
        impl<L: Lanes> $operator for $input<L> {
            type Output = $output<L>;
            #[cfg_attr(not(unoptimised), inline(always))]
            fn $method(self, other: Self) -> $output<L> {
                $output(self.0, self.0.$operation(self.1, other.1))
            }
        }
    )*};
}

operators! {
    Add::add for Value -> Value as add;
    Sub::sub for Value -> Value as sub;
    BitOr::bitor for Value -> Value as or;
    BitAnd::bitand for Value -> Value as and;
    Shl::shl for Value -> Value as shift_left;
    Shr::shr for Value -> Value as shift_right;
    Mul::mul for Value -> Sum as multiply;
    Add::add for Sum -> Sum as add_wide;
    Sub::sub for Sum -> Sum as sub_wide;
}

impl<L: Lanes> Neg for Value<L> {
    type Output = Self;
    #[cfg_attr(not(unoptimised), inline(always))]
    fn neg(self) -> Self {
        self.0.splat(0) - self
    }
}
