//! Eight 32-bit integers at a time, with 64-bit sums of products. Every kind of lanes gives the same bits.
//!
//! All code that is generic over [`Lanes`] must be `inline(always)`, closures too: code that is left outside
//! [`Lanes::run`] loses the CPU's vector features, and can be a hundred times slower.

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;

use bytemuck::{Pod, Zeroable};
use core::ops::{Add, BitOr, Mul, Neg, Sub};
pub use portable::Portable;

pub const WIDTH: usize = 8;

/// One number for each lane, in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Column(pub [i32; WIDTH]);

/// [`Sum::round_saturating`] gives results of at most two to this power.
pub const SATURATION_BITS: u32 = 27;

/// The operations of one instruction set. They wrap; the solver detects values that could make them do so.
pub trait Lanes: Copy {
    type Vector: Copy;
    type Wide: Copy;

    /// Runs code with this instruction set enabled.
    fn run<R>(self, code: impl FnOnce() -> R) -> R;
    fn read(self, column: &Column) -> Self::Vector;
    fn write(self, vector: Self::Vector) -> Column;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// `a` where `sign` is negative, and `b` elsewhere.
    fn select(self, sign: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// A bit for each negative lane.
    fn signs(self, a: Self::Vector) -> u32;
    fn multiply(self, a: Self::Vector, b: Self::Vector) -> Self::Wide;
    fn add_wide(self, a: Self::Wide, b: Self::Wide) -> Self::Wide;
    /// The low 32 bits of `(a + 2^(bits - 1)) >> bits`, for `bits` from 1 to 31.
    fn round(self, a: Self::Wide, bits: u32) -> Self::Vector;
    /// As `round`, but first clamps the upper 32 bits of the sum to `-limit..limit`.
    fn round_clamping_high(self, a: Self::Wide, bits: u32, limit: i32) -> Self::Vector;
    fn transpose(self, rows: [Self::Vector; WIDTH]) -> [Self::Vector; WIDTH];

    #[inline(always)]
    fn load(self, column: &Column) -> Value<Self> {
        Value(self, self.read(column))
    }

    #[inline(always)]
    fn load3(self, columns: &[Column; 3]) -> [Value<Self>; 3] {
        [self.load(&columns[0]), self.load(&columns[1]), self.load(&columns[2])]
    }

    #[inline(always)]
    fn splat(self, value: i32) -> Value<Self> {
        self.load(&Column([value; WIDTH]))
    }
}

/// One number for each lane, in registers.
#[derive(Clone, Copy)]
pub struct Value<L: Lanes>(pub L, pub L::Vector);

/// A sum of products for each lane, not yet rounded.
#[derive(Clone, Copy)]
pub struct Sum<L: Lanes>(L, L::Wide);

impl<L: Lanes> Value<L> {
    #[inline(always)]
    pub fn store(self) -> Column {
        self.0.write(self.1)
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(self.0, self.0.min(self.1, other.1))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(self.0, self.0.max(self.1, other.1))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        self.max(-self)
    }

    /// The nearest value between `-limit` and `limit`.
    #[inline(always)]
    pub fn within(self, limit: Self) -> Self {
        self.max(-limit).min(limit)
    }

    #[inline(always)]
    pub fn if_negative(self, then: Self, otherwise: Self) -> Self {
        Self(self.0, self.0.select(self.1, then.1, otherwise.1))
    }

    /// A bit for each negative lane.
    #[inline(always)]
    pub fn signs(self) -> u32 {
        self.0.signs(self.1)
    }
}

impl<L: Lanes> Sum<L> {
    /// Drops `bits` bits, to the nearest.
    #[inline(always)]
    pub fn round(self, bits: u32) -> Value<L> {
        Value(self.0, self.0.round(self.1, bits))
    }

    /// As [`Self::round`], for a sum of any size: what would pass 2^[`SATURATION_BITS`] ends up just under it.
    #[inline(always)]
    pub fn round_saturating(self, bits: u32) -> Value<L> {
        Value(self.0, self.0.round_clamping_high(self.1, bits, 1 << (SATURATION_BITS + bits - 32)))
    }
}

macro_rules! operators {
    ($($operator:ident::$method:ident for $input:ident -> $output:ident as $operation:ident;)*) => {$(
        impl<L: Lanes> $operator for $input<L> {
            type Output = $output<L>;
            #[inline(always)]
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
    Mul::mul for Value -> Sum as multiply;
    Add::add for Sum -> Sum as add_wide;
}

impl<L: Lanes> Neg for Value<L> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        self.0.splat(0) - self
    }
}

#[inline(always)]
pub fn dot<L: Lanes>(a: &[Value<L>; 3], b: &[Value<L>; 3]) -> Sum<L> {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The lanes whose bits are set.
#[inline(always)]
pub fn each_lane(mut bits: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lane = (bits != 0).then_some(bits.trailing_zeros() as usize % WIDTH);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

/// The lanes that a world runs on.
#[derive(Clone, Copy)]
pub enum LaneSet {
    Portable,
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
}

impl LaneSet {
    /// The fastest that this CPU has; without `std`, the fastest that the build targets.
    pub fn best() -> Self {
        let _level = fearless_simd::Level::try_detect().unwrap_or(fearless_simd::Level::baseline());
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(avx2) = _level.as_avx2() {
            return Self::Avx2(avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(neon) = _level.as_neon() {
            return Self::Neon(neon);
        }
        Self::Portable
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => "neon",
        }
    }
}

/// Compiles `$code` once for each kind of lanes, and runs the one that `$set` names.
macro_rules! on_lanes {
    ($set:expr, |$lanes:ident| $code:expr) => {{
        use $crate::solver::lanes::{LaneSet, Portable};
        match $set {
            LaneSet::Portable => on_lanes!(@run Portable, $lanes, $code),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            LaneSet::Avx2(token) => on_lanes!(@run token, $lanes, $code),
            #[cfg(target_arch = "aarch64")]
            LaneSet::Neon(token) => on_lanes!(@run token, $lanes, $code),
        }
    }};
    (@run $token:expr, $lanes:ident, $code:expr) => {{
        let $lanes = $token;
        $crate::solver::lanes::Lanes::run($lanes, #[inline(always)] || $code)
    }};
}
pub(super) use on_lanes;

/// Marks a list of functions `inline(always)`.
macro_rules! inlined {
    ($($function:item)*) => { $(#[inline(always)] $function)* };
}
use inlined;

/// Implements methods whose bodies call the intrinsics of `$level`, which are safe inside a `kernel!`.
#[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! kernels {
    ($level:ident; $(fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty { $($body:tt)* })*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) -> $output {
            fearless_simd::kernel!(
                #[inline(always)]
                fn $name(token: $level, $($argument: $type),*) -> $output { $($body)* }
            );
            $name(self, $($argument),*)
        }
    )*};
}
#[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
use kernels;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Rng;

    #[inline(always)]
    fn exercise<L: Lanes>(lanes: L, inputs: &[Column; WIDTH]) -> ([Column; 10], u32, [Column; WIDTH]) {
        let [a, b, c] = lanes.load3(&[inputs[0], inputs[1], inputs[2]]);
        let sum = a * b + b * c;
        let rounded = [sum.round(18), sum.round(27), sum.round(30), sum.round_saturating(18)];
        let [p, q, r, s] = rounded;
        let results = [a + b, a - b, a.min(b), a.max(b), a | b, a.if_negative(b, c), p, q, r, s];
        let transposed = lanes.transpose(inputs.map(|column| lanes.read(&column)));
        (results.map(Value::store), a.signs(), transposed.map(|vector| lanes.write(vector)))
    }

    #[test]
    fn the_best_lanes_give_the_portable_bits() {
        let mut rng = Rng::new(5);
        for _ in 0..2_000 {
            let mut random = || rng.next_u32() as i32 >> (rng.next_u32() % 32);
            let inputs = [(); WIDTH].map(|()| Column([(); WIDTH].map(|()| random())));
            assert_eq!(on_lanes!(LaneSet::best(), |lanes| exercise(lanes, &inputs)), exercise(Portable, &inputs));
        }
    }

    #[test]
    fn rounding_is_to_the_nearest_and_saturates() {
        let product = |a, b| Portable.splat(a) * Portable.splat(b);
        assert_eq!(product(7, 3 << 16).round_saturating(18).store().0[0], 5);
        assert_eq!(product(-7, 3 << 16).round(18).store().0[0], -5);
        let saturated = product(i32::MAX, i32::MIN).round_saturating(18).store().0[0];
        assert_eq!(saturated >> 14, -1 << (SATURATION_BITS - 14));
    }
}
