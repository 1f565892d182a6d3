//! AVX2. It widens four products at a time, so a sum is the even lanes and then the odd ones.

use super::{Column, Lanes, WIDTH, inlined, kernels};
#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use fearless_simd::{Avx2, Simd};

type Wide = [__m256i; 2];
const ODD_LANES: i32 = 0b1010_1010;

impl Lanes for Avx2 {
    type Vector = __m256i;
    type Wide = Wide;

    inlined! {
        fn run<R>(self, code: impl FnOnce() -> R) -> R { self.vectorize(code) }
        fn read(self, column: &Column) -> __m256i { bytemuck::must_cast(*column) }
        fn write(self, vector: __m256i) -> Column { bytemuck::must_cast(vector) }
    }

    kernels! {
        Avx2;
        fn add(a: __m256i, b: __m256i) -> __m256i { _mm256_add_epi32(a, b) }
        fn sub(a: __m256i, b: __m256i) -> __m256i { _mm256_sub_epi32(a, b) }
        fn min(a: __m256i, b: __m256i) -> __m256i { _mm256_min_epi32(a, b) }
        fn max(a: __m256i, b: __m256i) -> __m256i { _mm256_max_epi32(a, b) }
        fn or(a: __m256i, b: __m256i) -> __m256i { _mm256_or_si256(a, b) }
        fn select(sign: __m256i, a: __m256i, b: __m256i) -> __m256i {
            _mm256_blendv_epi8(b, a, _mm256_srai_epi32::<31>(sign))
        }
        fn signs(a: __m256i) -> u32 { _mm256_movemask_ps(_mm256_castsi256_ps(a)) as u32 }
        fn multiply(a: __m256i, b: __m256i) -> Wide {
            [_mm256_mul_epi32(a, b), _mm256_mul_epi32(_mm256_srli_epi64::<32>(a), _mm256_srli_epi64::<32>(b))]
        }
        fn add_wide(a: Wide, b: Wide) -> Wide { [_mm256_add_epi64(a[0], b[0]), _mm256_add_epi64(a[1], b[1])] }
        fn round(a: Wide, bits: u32) -> __m256i {
            let half = _mm256_set1_epi64x(1 << (bits - 1));
            let even = _mm256_srl_epi64(_mm256_add_epi64(a[0], half), _mm_cvtsi32_si128(bits as i32));
            let odd = _mm256_sll_epi64(_mm256_add_epi64(a[1], half), _mm_cvtsi32_si128(32 - bits as i32));
            _mm256_blend_epi32::<ODD_LANES>(even, odd)
        }
        fn round_clamping_high(a: Wide, bits: u32, limit: i32) -> __m256i {
            let half = _mm256_set1_epi64x(1 << (bits - 1));
            let (even, odd) = (_mm256_add_epi64(a[0], half), _mm256_add_epi64(a[1], half));
            let low = _mm256_blend_epi32::<ODD_LANES>(even, _mm256_slli_epi64::<32>(odd));
            let high = _mm256_blend_epi32::<ODD_LANES>(_mm256_srli_epi64::<32>(even), odd);
            let high = _mm256_min_epi32(_mm256_max_epi32(high, _mm256_set1_epi32(-limit)), _mm256_set1_epi32(limit - 1));
            _mm256_or_si256(
                _mm256_sll_epi32(high, _mm_cvtsi32_si128(32 - bits as i32)),
                _mm256_srl_epi32(low, _mm_cvtsi32_si128(bits as i32)),
            )
        }
        fn transpose(rows: [__m256i; WIDTH]) -> [__m256i; WIDTH] {
            let (mut pairs, mut quads, mut columns) = (rows, rows, rows);
            for row in [0, 2, 4, 6] {
                pairs[row] = _mm256_unpacklo_epi32(rows[row], rows[row + 1]);
                pairs[row + 1] = _mm256_unpackhi_epi32(rows[row], rows[row + 1]);
            }
            for (pair, quad) in [(0, 0), (1, 2), (4, 4), (5, 6)] {
                quads[quad] = _mm256_unpacklo_epi64(pairs[pair], pairs[pair + 2]);
                quads[quad + 1] = _mm256_unpackhi_epi64(pairs[pair], pairs[pair + 2]);
            }
            for quad in 0..4 {
                columns[quad] = _mm256_permute2x128_si256::<0x20>(quads[quad], quads[quad + 4]);
                columns[quad + 4] = _mm256_permute2x128_si256::<0x31>(quads[quad], quads[quad + 4]);
            }
            columns
        }
    }
}
