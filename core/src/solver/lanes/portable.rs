//! Plain arrays. They define what the other lanes must compute.

use super::{Column, Lanes, SATURATION_BITS, WIDTH, by_lane, inlined};

#[derive(Clone, Copy)]
pub struct Portable;

type Vector = [i32; WIDTH];
type Wide = [i64; WIDTH];

/// Implements methods by what they do to one lane. They are small enough for the optimiser to inline, and forcing that
/// would give debug builds huge stack frames.
macro_rules! lane_by_lane {
    ($lane:ident; $(fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty { $value:expr })*) => {$(
        #[inline]
        fn $name(self, $($argument: $type),*) -> $output {
            by_lane!(|$lane| $value)
        }
    )*};
}

impl Lanes for Portable {
    type Vector = Vector;
    type Wide = Wide;

    inlined! {
        fn run<R>(self, code: impl FnOnce() -> R) -> R { code() }
        fn read(self, column: &Column) -> Vector { column.0 }
        fn write(self, vector: Vector) -> Column { Column(vector) }
    }

    lane_by_lane! {
        lane;
        fn read_across(records: [Column; WIDTH]) -> [Vector; WIDTH] { by_lane!(|record| records[record].0[lane]) }
        fn write_across(fields: [Vector; WIDTH]) -> [Column; WIDTH] { Column(by_lane!(|field| fields[field][lane])) }
        fn add(a: Vector, b: Vector) -> Vector { a[lane].wrapping_add(b[lane]) }
        fn sub(a: Vector, b: Vector) -> Vector { a[lane].wrapping_sub(b[lane]) }
        fn min(a: Vector, b: Vector) -> Vector { a[lane].min(b[lane]) }
        fn max(a: Vector, b: Vector) -> Vector { a[lane].max(b[lane]) }
        fn abs(a: Vector) -> Vector { a[lane].wrapping_abs() }
        fn or(a: Vector, b: Vector) -> Vector { a[lane] | b[lane] }
        fn and(a: Vector, b: Vector) -> Vector { a[lane] & b[lane] }
        fn shift_left(a: Vector, counts: Vector) -> Vector { a[lane] << counts[lane] }
        fn shift_right(a: Vector, counts: Vector) -> Vector { a[lane] >> counts[lane] }
        fn leading_zeros(a: Vector) -> Vector { a[lane].leading_zeros() as i32 }
        fn select(sign: Vector, a: Vector, b: Vector) -> Vector { if sign[lane] < 0 { a[lane] } else { b[lane] } }
        fn multiply(a: Vector, b: Vector) -> Wide { i64::from(a[lane]) * i64::from(b[lane]) }
        fn add_wide(a: Wide, b: Wide) -> Wide { a[lane].wrapping_add(b[lane]) }
        fn sub_wide(a: Wide, b: Wide) -> Wide { a[lane].wrapping_sub(b[lane]) }
        fn high(a: Wide) -> Vector { (a[lane] >> 32) as i32 }
        fn round(a: Wide, bits: u32) -> Vector { rounded(a[lane], bits) as i32 }
        fn round_saturating(a: Wide, bits: u32) -> Vector {
            rounded(a[lane], bits).clamp(-1 << SATURATION_BITS, 1 << SATURATION_BITS) as i32
        }
    }

    #[inline]
    fn signs(self, a: Vector) -> u32 {
        (0..WIDTH).fold(0, |signs, lane| signs | u32::from(a[lane] < 0) << lane)
    }
}

#[inline(always)]
fn rounded(sum: i64, bits: u32) -> i64 {
    sum.wrapping_add(1 << (bits - 1)) >> bits
}
