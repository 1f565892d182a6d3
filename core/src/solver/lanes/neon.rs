//! NEON. Eight lanes are two registers, and their sums are four.

use super::{Column, Lanes, SATURATION_BITS, WIDTH, inlined, kernels};
use bytemuck::must_cast;
use core::arch::aarch64::*;
use fearless_simd::{Neon, Simd};

type Vector = [int32x4_t; 2];
type Wide = [int64x2_t; 4];

impl Lanes for Neon {
    type Vector = Vector;
    type Wide = Wide;

    inlined! {
        fn run<R>(self, code: impl FnOnce() -> R) -> R { self.vectorize(code) }
        fn read(self, column: &Column) -> Vector { must_cast(*column) }
        fn write(self, vector: Vector) -> Column { must_cast(vector) }
        fn read_across(self, records: [Column; WIDTH]) -> [Vector; WIDTH] { transpose(self, must_cast(records)) }
        fn write_across(self, fields: [Vector; WIDTH]) -> [Column; WIDTH] { must_cast(transpose(self, fields)) }
    }

    kernels! {
        Neon;
        fn add(a: Vector, b: Vector) -> Vector { [vaddq_s32(a[0], b[0]), vaddq_s32(a[1], b[1])] }
        fn sub(a: Vector, b: Vector) -> Vector { [vsubq_s32(a[0], b[0]), vsubq_s32(a[1], b[1])] }
        fn min(a: Vector, b: Vector) -> Vector { [vminq_s32(a[0], b[0]), vminq_s32(a[1], b[1])] }
        fn max(a: Vector, b: Vector) -> Vector { [vmaxq_s32(a[0], b[0]), vmaxq_s32(a[1], b[1])] }
        fn or(a: Vector, b: Vector) -> Vector { [vorrq_s32(a[0], b[0]), vorrq_s32(a[1], b[1])] }
        fn and(a: Vector, b: Vector) -> Vector { [vandq_s32(a[0], b[0]), vandq_s32(a[1], b[1])] }
        fn abs(a: Vector) -> Vector { [vabsq_s32(a[0]), vabsq_s32(a[1])] }
        fn shift_left(a: Vector, counts: Vector) -> Vector { [vshlq_s32(a[0], counts[0]), vshlq_s32(a[1], counts[1])] }
        fn shift_right(a: Vector, counts: Vector) -> Vector {
            [vshlq_s32(a[0], vnegq_s32(counts[0])), vshlq_s32(a[1], vnegq_s32(counts[1]))]
        }
        fn leading_zeros(a: Vector) -> Vector { [vclzq_s32(a[0]), vclzq_s32(a[1])] }
        fn select(sign: Vector, a: Vector, b: Vector) -> Vector {
            [vbslq_s32(vcltzq_s32(sign[0]), a[0], b[0]), vbslq_s32(vcltzq_s32(sign[1]), a[1], b[1])]
        }
        fn signs(a: Vector) -> u32 {
            let bits: [uint32x4_t; 2] = must_cast([1u32, 2, 4, 8, 16, 32, 64, 128]);
            vaddvq_u32(vorrq_u32(vandq_u32(vcltzq_s32(a[0]), bits[0]), vandq_u32(vcltzq_s32(a[1]), bits[1])))
        }
        fn multiply(a: Vector, b: Vector) -> Wide {
            [
                vmull_s32(vget_low_s32(a[0]), vget_low_s32(b[0])),
                vmull_high_s32(a[0], b[0]),
                vmull_s32(vget_low_s32(a[1]), vget_low_s32(b[1])),
                vmull_high_s32(a[1], b[1]),
            ]
        }
        fn add_wide(a: Wide, b: Wide) -> Wide {
            [vaddq_s64(a[0], b[0]), vaddq_s64(a[1], b[1]), vaddq_s64(a[2], b[2]), vaddq_s64(a[3], b[3])]
        }
        fn sub_wide(a: Wide, b: Wide) -> Wide {
            [vsubq_s64(a[0], b[0]), vsubq_s64(a[1], b[1]), vsubq_s64(a[2], b[2]), vsubq_s64(a[3], b[3])]
        }
        fn high(a: Wide) -> Vector {
            let words: [int32x4_t; 4] = must_cast(a);
            [vuzp2q_s32(words[0], words[1]), vuzp2q_s32(words[2], words[3])]
        }
        fn round(a: Wide, bits: u32) -> Vector {
            let right = vdupq_n_s64(-i64::from(bits));
            // A shift that narrows saves a third, but its count is part of the instruction. These two are most counts.
            let narrow = |first: int64x2_t, second: int64x2_t| match bits {
                27 => vrshrn_high_n_s64::<27>(vrshrn_n_s64::<27>(first), second),
                29 => vrshrn_high_n_s64::<29>(vrshrn_n_s64::<29>(first), second),
                _ => vmovn_high_s64(vmovn_s64(vrshlq_s64(first, right)), vrshlq_s64(second, right)),
            };
            [narrow(a[0], a[1]), narrow(a[2], a[3])]
        }
        fn round_saturating(a: Wide, bits: u32) -> Vector {
            let (right, limit) = (vdupq_n_s64(-i64::from(bits)), 1 << SATURATION_BITS);
            let narrow = |first: int64x2_t, second: int64x2_t| {
                let both = vqmovn_high_s64(vqmovn_s64(vrshlq_s64(first, right)), vrshlq_s64(second, right));
                vminq_s32(vmaxq_s32(both, vdupq_n_s32(-limit)), vdupq_n_s32(limit))
            };
            [narrow(a[0], a[1]), narrow(a[2], a[3])]
        }
    }
}

fearless_simd::kernel!(
    #[inline(always)]
    fn transpose(token: Neon, rows: [Vector; WIDTH]) -> [Vector; WIDTH] {
        let mut columns = rows;
        for (row, half) in [(0, 0), (0, 1), (4, 0), (4, 1)] {
            let (a, b, c, d) = (rows[row][half], rows[row + 1][half], rows[row + 2][half], rows[row + 3][half]);
            let (low, high) = ([vzip1q_s32(a, c), vzip1q_s32(b, d)], [vzip2q_s32(a, c), vzip2q_s32(b, d)]);
            columns[4 * half][row / 4] = vzip1q_s32(low[0], low[1]);
            columns[4 * half + 1][row / 4] = vzip2q_s32(low[0], low[1]);
            columns[4 * half + 2][row / 4] = vzip1q_s32(high[0], high[1]);
            columns[4 * half + 3][row / 4] = vzip2q_s32(high[0], high[1]);
        }
        columns
    }
);
