//! AVX2. It widens four products at a time, so a sum is the even lanes and then the odd ones.

use super::{Column, Lanes, SATURATION_BITS, WIDTH, inlined, kernels};
use bytemuck::must_cast;
#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use fearless_simd::{Avx2, Simd};

type Wide = [__m256i; 2];
const ODD_LANES: i32 = 0b1010_1010;
/// The shuffle that copies each odd lane to the even one before it.
const ODD_TO_EVEN: i32 = 0b11_11_01_01;

impl Lanes for Avx2 {
    type Vector = __m256i;
    type Wide = Wide;

    inlined! {
        fn run<R>(self, code: impl FnOnce() -> R) -> R { self.vectorize(code) }
        fn read(self, column: &Column) -> __m256i { must_cast(*column) }
        fn write(self, vector: __m256i) -> Column { must_cast(vector) }
        fn read_across(self, records: [Column; WIDTH]) -> [__m256i; WIDTH] { transpose(self, must_cast(records)) }
        fn write_across(self, fields: [__m256i; WIDTH]) -> [Column; WIDTH] { must_cast(transpose(self, fields)) }
    }

    kernels! {
        Avx2;
        fn add(a: __m256i, b: __m256i) -> __m256i { _mm256_add_epi32(a, b) }
        fn sub(a: __m256i, b: __m256i) -> __m256i { _mm256_sub_epi32(a, b) }
        fn min(a: __m256i, b: __m256i) -> __m256i { _mm256_min_epi32(a, b) }
        fn max(a: __m256i, b: __m256i) -> __m256i { _mm256_max_epi32(a, b) }
        fn abs(a: __m256i) -> __m256i { _mm256_abs_epi32(a) }
        fn or(a: __m256i, b: __m256i) -> __m256i { _mm256_or_si256(a, b) }
        fn and(a: __m256i, b: __m256i) -> __m256i { _mm256_and_si256(a, b) }
        fn shift_left(a: __m256i, counts: __m256i) -> __m256i { _mm256_sllv_epi32(a, counts) }
        fn shift_right(a: __m256i, counts: __m256i) -> __m256i { _mm256_srav_epi32(a, counts) }
        fn leading_zeros(a: __m256i) -> __m256i {
            // Each half of a byte looks up its count, which is 32 if it is empty. The least, with the bits above, wins.
            const LOWER: [[u8; 16]; 2] = [[32, 7, 6, 6, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 4, 4]; 2];
            const UPPER: [[u8; 16]; 2] = [[32, 3, 2, 2, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]; 2];
            let upper_halves = _mm256_and_si256(_mm256_srli_epi16::<4>(a), _mm256_set1_epi8(0x0f));
            let lower = _mm256_shuffle_epi8(must_cast(LOWER), a);
            let upper = _mm256_shuffle_epi8(must_cast(UPPER), upper_halves);
            let bytes = _mm256_add_epi8(_mm256_min_epu8(lower, upper), _mm256_set1_epi32(0x0008_1018));
            let pairs = _mm256_min_epu8(bytes, _mm256_srli_epi32::<16>(bytes));
            _mm256_min_epu8(pairs, _mm256_srli_epi32::<8>(pairs))
        }
        fn select(sign: __m256i, a: __m256i, b: __m256i) -> __m256i {
            _mm256_blendv_epi8(b, a, _mm256_srai_epi32::<31>(sign))
        }
        fn signs(a: __m256i) -> u32 { _mm256_movemask_ps(_mm256_castsi256_ps(a)) as u32 }
        fn multiply(a: __m256i, b: __m256i) -> Wide {
            // With a shift in the place of the shuffle, LLVM builds many of these from three unsigned products.
            let odd = _mm256_mul_epi32(_mm256_shuffle_epi32::<ODD_TO_EVEN>(a), _mm256_shuffle_epi32::<ODD_TO_EVEN>(b));
            [_mm256_mul_epi32(a, b), odd]
        }
        fn add_wide(a: Wide, b: Wide) -> Wide { [_mm256_add_epi64(a[0], b[0]), _mm256_add_epi64(a[1], b[1])] }
        fn sub_wide(a: Wide, b: Wide) -> Wide { [_mm256_sub_epi64(a[0], b[0]), _mm256_sub_epi64(a[1], b[1])] }
        fn high(a: Wide) -> __m256i { _mm256_blend_epi32::<ODD_LANES>(_mm256_srli_epi64::<32>(a[0]), a[1]) }
        fn round(a: Wide, bits: u32) -> __m256i {
            let half = _mm256_set1_epi64x(1 << (bits - 1));
            let even = _mm256_srl_epi64(_mm256_add_epi64(a[0], half), _mm_cvtsi32_si128(bits as i32));
            let odd = _mm256_sll_epi64(_mm256_add_epi64(a[1], half), _mm_cvtsi32_si128(32 - bits as i32));
            _mm256_blend_epi32::<ODD_LANES>(even, odd)
        }
        fn round_saturating(a: Wide, bits: u32) -> __m256i {
            // There is no minimum of 64 bits, so the upper halves are first held to twice the limit.
            let (half, high) = (_mm256_set1_epi64x(1 << (bits - 1)), 2i64 << (SATURATION_BITS + bits - 32));
            let least = _mm256_set1_epi64x(-high << 32 | 1 << 31);
            let most = _mm256_set1_epi64x(high << 32 | i32::MAX as i64);
            let even = _mm256_min_epi32(_mm256_max_epi32(_mm256_add_epi64(a[0], half), least), most);
            let odd = _mm256_min_epi32(_mm256_max_epi32(_mm256_add_epi64(a[1], half), least), most);
            let even = _mm256_srl_epi64(even, _mm_cvtsi32_si128(bits as i32));
            let both = _mm256_blend_epi32::<ODD_LANES>(even, _mm256_sll_epi64(odd, _mm_cvtsi32_si128(32 - bits as i32)));
            let limit = 1 << SATURATION_BITS;
            _mm256_min_epi32(_mm256_max_epi32(both, _mm256_set1_epi32(-limit)), _mm256_set1_epi32(limit))
        }
    }
}

fearless_simd::kernel!(
    #[inline(always)]
    fn transpose(token: Avx2, rows: [__m256i; WIDTH]) -> [__m256i; WIDTH] {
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
);
