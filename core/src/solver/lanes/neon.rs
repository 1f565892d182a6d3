//! NEON. Eight lanes are two registers, and their sums are four.

use super::{Column, Lanes, WIDTH, inlined, kernels};
use core::arch::aarch64::*;
use fearless_simd::{Neon, Simd};

type Vector = [int32x4_t; 2];
type Wide = [int64x2_t; 4];

impl Lanes for Neon {
    type Vector = Vector;
    type Wide = Wide;

    inlined! {
        fn run<R>(self, code: impl FnOnce() -> R) -> R { self.vectorize(code) }
        fn read(self, column: &Column) -> Vector { bytemuck::must_cast(*column) }
        fn write(self, vector: Vector) -> Column { bytemuck::must_cast(vector) }
    }

    kernels! {
        Neon;
        fn add(a: Vector, b: Vector) -> Vector { [vaddq_s32(a[0], b[0]), vaddq_s32(a[1], b[1])] }
        fn sub(a: Vector, b: Vector) -> Vector { [vsubq_s32(a[0], b[0]), vsubq_s32(a[1], b[1])] }
        fn min(a: Vector, b: Vector) -> Vector { [vminq_s32(a[0], b[0]), vminq_s32(a[1], b[1])] }
        fn max(a: Vector, b: Vector) -> Vector { [vmaxq_s32(a[0], b[0]), vmaxq_s32(a[1], b[1])] }
        fn or(a: Vector, b: Vector) -> Vector { [vorrq_s32(a[0], b[0]), vorrq_s32(a[1], b[1])] }
        fn select(sign: Vector, a: Vector, b: Vector) -> Vector {
            [vbslq_s32(vcltzq_s32(sign[0]), a[0], b[0]), vbslq_s32(vcltzq_s32(sign[1]), a[1], b[1])]
        }
        fn signs(a: Vector) -> u32 {
            let bits: [uint32x4_t; 2] = bytemuck::must_cast([1u32, 2, 4, 8, 16, 32, 64, 128]);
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
        fn round(a: Wide, bits: u32) -> Vector {
            let right = vdupq_n_s64(-i64::from(bits));
            let narrow = |sum: int64x2_t| vmovn_s64(vrshlq_s64(sum, right));
            [vcombine_s32(narrow(a[0]), narrow(a[1])), vcombine_s32(narrow(a[2]), narrow(a[3]))]
        }
        fn round_clamping_high(a: Wide, bits: u32, limit: i32) -> Vector {
            let words = |sum: int64x2_t| vreinterpretq_s32_s64(vaddq_s64(sum, vdupq_n_s64(1 << (bits - 1))));
            let narrow = |first: int32x4_t, second: int32x4_t| {
                let high = vminq_s32(vmaxq_s32(vuzp2q_s32(first, second), vdupq_n_s32(-limit)), vdupq_n_s32(limit - 1));
                let low = vshlq_u32(vreinterpretq_u32_s32(vuzp1q_s32(first, second)), vdupq_n_s32(-(bits as i32)));
                vorrq_s32(vshlq_s32(high, vdupq_n_s32(32 - bits as i32)), vreinterpretq_s32_u32(low))
            };
            [narrow(words(a[0]), words(a[1])), narrow(words(a[2]), words(a[3]))]
        }
        fn transpose(rows: [Vector; WIDTH]) -> [Vector; WIDTH] {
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
    }
}
