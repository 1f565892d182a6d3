//! AVX-512. Each lane has 64 bits of a register, so a product is one instruction. A value's upper half means nothing.
//!
//! Sixteen lanes of 32 bits would need two products and two shuffles for twice the work, and leave more lanes empty.

use super::{Column, Lanes, SATURATION_BITS, WIDTH, by_lane, inlined, kernels};
use bytemuck::must_cast;
#[cfg(target_arch = "x86")]
use core::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64::*;
use fearless_simd::{Avx512, Simd};

/// The indices of a permutation of two registers, from the 32-bit slot that each of the sixteen takes.
macro_rules! slots {
    (|$slot:ident| $source:expr) => {
        must_cast::<[i32; 16], __m512i>(by_lane!(|$slot| $source as i32, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15))
    };
}

impl Lanes for Avx512 {
    type Vector = __m512i;
    type Wide = __m512i;

    inlined! {
        fn run<R>(self, code: impl FnOnce() -> R) -> R { self.vectorize(code) }
        fn read(self, column: &Column) -> __m512i { spread(self, must_cast(*column)) }
    }

    kernels! {
        Avx512;
        fn write(vector: __m512i) -> Column { must_cast(_mm512_cvtepi64_epi32(vector)) }
        fn read_across(records: [Column; WIDTH]) -> [__m512i; WIDTH] {
            let pairs: [__m512i; 4] = by_lane!(|pair| {
                let first = _mm512_castsi256_si512(must_cast(records[2 * pair]));
                _mm512_inserti64x4::<1>(first, must_cast(records[2 * pair + 1]))
            }, 0 1 2 3);
            // Four fields of four records each.
            let quarters: [__m512i; 4] = by_lane!(|quarter| {
                let (pair, fields) = (quarter % 2 * 2, quarter / 2 * 4);
                _mm512_permutex2var_epi32(pairs[pair], slots!(|slot| slot / 4 * 8 + fields + slot % 4), pairs[pair + 1])
            }, 0 1 2 3);
            by_lane!(|field| {
                let first = field / 4 * 2;
                _mm512_permutex2var_epi32(quarters[first], slots!(|slot| slot / 2 * 4 + field % 4), quarters[first + 1])
            })
        }
        fn write_across(fields: [__m512i; WIDTH]) -> [Column; WIDTH] {
            let pairs: [__m512i; 4] = by_lane!(|pair| {
                let interleaved = slots!(|slot| slot / 2 * 2 + slot % 2 * 16);
                _mm512_permutex2var_epi32(fields[2 * pair], interleaved, fields[2 * pair + 1])
            }, 0 1 2 3);
            // Four fields of four records each.
            let quarters: [__m512i; 4] = by_lane!(|quarter| {
                let (pair, records) = (quarter % 2 * 2, quarter / 2 * 4);
                let sources = slots!(|slot| (records + slot / 4) * 2 + slot % 2 + slot / 2 % 2 * 16);
                _mm512_permutex2var_epi32(pairs[pair], sources, pairs[pair + 1])
            }, 0 1 2 3);
            let records: [__m512i; 4] = by_lane!(|pair| {
                let first = pair / 2 * 2;
                let sources = slots!(|slot| (pair % 2 * 2 + slot / 8) * 4 + slot % 4 + slot / 4 % 2 * 16);
                _mm512_permutex2var_epi32(quarters[first], sources, quarters[first + 1])
            }, 0 1 2 3);
            by_lane!(|record| must_cast(match record % 2 {
                0 => _mm512_castsi512_si256(records[record / 2]),
                _ => _mm512_extracti64x4_epi64::<1>(records[record / 2]),
            }))
        }
        fn add(a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi32(a, b) }
        fn sub(a: __m512i, b: __m512i) -> __m512i { _mm512_sub_epi32(a, b) }
        fn min(a: __m512i, b: __m512i) -> __m512i { _mm512_min_epi32(a, b) }
        fn max(a: __m512i, b: __m512i) -> __m512i { _mm512_max_epi32(a, b) }
        fn abs(a: __m512i) -> __m512i { _mm512_abs_epi32(a) }
        fn or(a: __m512i, b: __m512i) -> __m512i { _mm512_or_si512(a, b) }
        fn and(a: __m512i, b: __m512i) -> __m512i { _mm512_and_si512(a, b) }
        fn shift_left(a: __m512i, counts: __m512i) -> __m512i { _mm512_sllv_epi32(a, counts) }
        fn shift_right(a: __m512i, counts: __m512i) -> __m512i { _mm512_srav_epi32(a, counts) }
        fn leading_zeros(a: __m512i) -> __m512i { _mm512_lzcnt_epi32(a) }
        fn select(sign: __m512i, a: __m512i, b: __m512i) -> __m512i {
            _mm512_mask_blend_epi32(_mm512_movepi32_mask(sign), b, a)
        }
        fn signs(a: __m512i) -> u32 { _mm512_test_epi64_mask(a, _mm512_set1_epi64(1 << 31)).into() }
        fn multiply(a: __m512i, b: __m512i) -> __m512i { _mm512_mul_epi32(a, b) }
        fn add_wide(a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi64(a, b) }
        fn sub_wide(a: __m512i, b: __m512i) -> __m512i { _mm512_sub_epi64(a, b) }
        fn high(a: __m512i) -> __m512i { _mm512_srli_epi64::<32>(a) }
        fn round(a: __m512i, bits: u32) -> __m512i {
            _mm512_srl_epi64(_mm512_add_epi64(a, _mm512_set1_epi64(1 << (bits - 1))), _mm_cvtsi32_si128(bits as i32))
        }
        fn round_saturating(a: __m512i, bits: u32) -> __m512i {
            let (half, limit) = (_mm512_set1_epi64(1 << (bits - 1)), 1 << SATURATION_BITS);
            let rounded = _mm512_sra_epi64(_mm512_add_epi64(a, half), _mm_cvtsi32_si128(bits as i32));
            _mm512_min_epi64(_mm512_max_epi64(rounded, _mm512_set1_epi64(-limit)), _mm512_set1_epi64(limit))
        }
    }
}

fearless_simd::kernel!(
    #[inline(always)]
    fn spread(token: Avx512, column: __m256i) -> __m512i {
        _mm512_cvtepu32_epi64(column)
    }
);
