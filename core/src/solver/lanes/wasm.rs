//! WebAssembly's 128-bit vectors. Eight lanes are two vectors, and their sums are four.

use super::{Column, Lanes, Portable, SATURATION_BITS, WIDTH, by_lane, by_side, inlined};
use bytemuck::must_cast;
use core::arch::wasm32::*;

/// A build that has the feature `simd128` may use it anywhere.
#[derive(Clone, Copy)]
pub struct Simd128;

type Vector = [v128; 2];
type Wide = [v128; 4];

/// Implements methods that are one instruction on each vector of both arguments.
macro_rules! pairwise {
    ($type:ty, $parts:tt: $($name:ident as $instruction:ident),*) => {$(
        pairwise!(@one $type, $parts, $name, $instruction);
    )*};
    (@one $type:ty, [$($part:literal)*], $name:ident, $instruction:ident) => {
        #[inline(always)]
        fn $name(self, a: $type, b: $type) -> $type {
            [$($instruction(a[$part], b[$part])),*]
        }
    };
}

impl Lanes for Simd128 {
    type Vector = Vector;
    type Wide = Wide;

    pairwise!(Vector, [0 1]: add as i32x4_add, sub as i32x4_sub, min as i32x4_min, max as i32x4_max);
    pairwise!(Vector, [0 1]: or as v128_or, and as v128_and);
    pairwise!(Wide, [0 1 2 3]: add_wide as i64x2_add, sub_wide as i64x2_sub);

    inlined! {
        fn run<R>(self, code: impl FnOnce() -> R) -> R { code() }
        fn read(self, column: &Column) -> Vector { must_cast(*column) }
        fn write(self, vector: Vector) -> Column { must_cast(vector) }
        fn read_across(self, records: [Column; WIDTH]) -> [Vector; WIDTH] { transpose(must_cast(records)) }
        fn write_across(self, fields: [Vector; WIDTH]) -> [Column; WIDTH] { must_cast(transpose(fields)) }
        fn abs(self, a: Vector) -> Vector { by_side!(|half| i32x4_abs(a[half])) }
        // It has no instructions for these three.
        fn shift_left(self, a: Vector, counts: Vector) -> Vector {
            must_cast(Portable.shift_left(must_cast(a), must_cast(counts)))
        }
        fn shift_right(self, a: Vector, counts: Vector) -> Vector {
            must_cast(Portable.shift_right(must_cast(a), must_cast(counts)))
        }
        fn leading_zeros(self, a: Vector) -> Vector { must_cast(Portable.leading_zeros(must_cast(a))) }
        fn select(self, sign: Vector, a: Vector, b: Vector) -> Vector {
            by_side!(|half| v128_bitselect(a[half], b[half], i32x4_shr(sign[half], 31)))
        }
        fn signs(self, a: Vector) -> u32 { (i32x4_bitmask(a[0]) | i32x4_bitmask(a[1]) << 4).into() }
        fn multiply(self, a: Vector, b: Vector) -> Wide {
            let products = |a: v128, b: v128| [i64x2_extmul_low_i32x4(a, b), i64x2_extmul_high_i32x4(a, b)];
            must_cast(by_side!(|half| products(a[half], b[half])))
        }
        fn high(self, a: Wide) -> Vector { by_side!(|half| i32x4_shuffle::<1, 3, 5, 7>(a[2 * half], a[2 * half + 1])) }
        fn round(self, a: Wide, bits: u32) -> Vector {
            self.high(by_lane!(|part| i64x2_shl(i64x2_add(a[part], i64x2_splat(1 << (bits - 1))), 32 - bits), 0 1 2 3))
        }
        fn round_saturating(self, a: Wide, bits: u32) -> Vector {
            // There is no minimum of 64 bits, so the upper halves are first held to twice the limit.
            let high = 2 << (SATURATION_BITS + bits - 32);
            let (least, most) = (i32x4(i32::MIN, -high, i32::MIN, -high), i32x4(i32::MAX, high, i32::MAX, high));
            let near = self.round(by_lane!(|part| i32x4_min(i32x4_max(a[part], least), most), 0 1 2 3), bits);
            let limit = 1 << SATURATION_BITS;
            by_side!(|half| i32x4_min(i32x4_max(near[half], i32x4_splat(-limit)), i32x4_splat(limit)))
        }
    }
}

#[inline(always)]
fn transpose(rows: [Vector; WIDTH]) -> [Vector; WIDTH] {
    let zip = |a: v128, b: v128| [i32x4_shuffle::<0, 4, 1, 5>(a, b), i32x4_shuffle::<2, 6, 3, 7>(a, b)];
    let mut columns = rows;
    for (row, half) in [(0, 0), (0, 1), (4, 0), (4, 1)] {
        let (even, odd) = (zip(rows[row][half], rows[row + 2][half]), zip(rows[row + 1][half], rows[row + 3][half]));
        for (index, column) in [zip(even[0], odd[0]), zip(even[1], odd[1])].into_iter().flatten().enumerate() {
            columns[4 * half + index][row / 4] = column;
        }
    }
    columns
}
