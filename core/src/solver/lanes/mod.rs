//! Eight 32-bit integers at a time, with 64-bit sums of products. Every kind of lanes gives the same bits.
//!
//! All code that is generic over [`Lanes`] must be `inline(always)`, and use no closure: code that is left outside
//! [`Lanes::run`] loses the CPU's vector features, and can be a hundred times slower. Without optimisation, inlined
//! code shares no stack slots, and a pass would need over a megabyte. So the operations here are then left as calls.

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
mod roots;
mod scaling;
mod set;
#[cfg(test)]
mod tests;
mod value;
mod vectors;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;

pub use portable::Portable;
pub use roots::{reciprocal, rough_reciprocal, shortened, square_root};
pub use scaling::{FRACTION_BITS, Magnitude, ONE, Shift};
pub use set::LaneSet;
pub(super) use set::on_lanes;
pub use value::{Sum, Value};
pub use vectors::{Matrix, Vector, cross, dot, rotation_matrix, scaled, taxicab_length, transformed};
pub(super) use vectors::{by_axis, by_side, spelt_out};

use bytemuck::{Pod, Zeroable};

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
    /// From eight numbers for each lane, to one vector for each of those numbers.
    fn read_across(self, records: [Column; WIDTH]) -> [Self::Vector; WIDTH];
    fn write_across(self, fields: [Self::Vector; WIDTH]) -> [Column; WIDTH];
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn abs(self, a: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// For counts from 0 to 31.
    fn shift_left(self, a: Self::Vector, counts: Self::Vector) -> Self::Vector;
    /// For counts from 0 to 31. It keeps the sign.
    fn shift_right(self, a: Self::Vector, counts: Self::Vector) -> Self::Vector;
    fn leading_zeros(self, a: Self::Vector) -> Self::Vector;
    /// `a` where `sign` is negative, and `b` elsewhere.
    fn select(self, sign: Self::Vector, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// A bit for each negative lane.
    fn signs(self, a: Self::Vector) -> u32;
    fn multiply(self, a: Self::Vector, b: Self::Vector) -> Self::Wide;
    fn add_wide(self, a: Self::Wide, b: Self::Wide) -> Self::Wide;
    fn sub_wide(self, a: Self::Wide, b: Self::Wide) -> Self::Wide;
    /// The upper 32 bits.
    fn high(self, a: Self::Wide) -> Self::Vector;
    /// The low 32 bits of `(a + 2^(bits - 1)) >> bits`, for `bits` from 1 to 31.
    fn round(self, a: Self::Wide, bits: u32) -> Self::Vector;
    /// As `round` for `bits` from 5, but held within two to the power of [`SATURATION_BITS`].
    fn round_saturating(self, a: Self::Wide, bits: u32) -> Self::Vector;

    #[cfg_attr(not(unoptimised), inline(always))]
    fn load(self, column: &Column) -> Value<Self> {
        Value(self, self.read(column))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn load3(self, columns: &[Column; 3]) -> Vector<Self> {
        by_axis!(|axis| self.load(&columns[axis]))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn load_across(self, records: [Column; WIDTH]) -> [Value<Self>; WIDTH] {
        let fields = self.read_across(records);
        by_lane!(|field| Value(self, fields[field]))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn store_across(self, fields: [Value<Self>; WIDTH]) -> [Column; WIDTH] {
        self.write_across(by_lane!(|field| fields[field].1))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn splat(self, value: i32) -> Value<Self> {
        self.load(&Column([value; WIDTH]))
    }

    /// All ones in the lanes whose bits are set, and zero in the others.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn mask(self, bits: u32) -> Value<Self> {
        (-(self.splat(bits as i32) & self.load(&Column(by_lane!(|lane| 1 << lane))))).sign_mask()
    }
}

/// An array with one value for each lane. It is spelt out because `array::from_fn` is not always inlined.
macro_rules! by_lane {
    (|$lane:ident| $value:expr) => {
        $crate::solver::lanes::by_lane!(|$lane| $value, 0 1 2 3 4 5 6 7)
    };
    (|$lane:ident| $value:expr, $($index:literal)*) => {
        [$({ let $lane: usize = $index; $value }),*]
    };
}
pub(super) use by_lane;

/// The lanes whose bits are set.
#[inline(always)]
pub fn each_lane(mut bits: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lane = (bits != 0).then_some(bits.trailing_zeros() as usize % WIDTH);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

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
