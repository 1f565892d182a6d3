//! Plain arrays. They define what the other lanes must compute.

use super::{Column, Lanes, WIDTH, inlined};

#[derive(Clone, Copy)]
pub struct Portable;

/// An array with one value for each lane. It is spelt out because `array::from_fn` is not always inlined.
macro_rules! each {
    (|$lane:ident| $value:expr) => {
        each!(|$lane| $value, 0 1 2 3 4 5 6 7)
    };
    (|$lane:ident| $value:expr, $($index:literal)*) => {
        [$({ let $lane = $index; $value }),*]
    };
}

type Vector = [i32; WIDTH];
type Wide = [i64; WIDTH];

impl Lanes for Portable {
    type Vector = Vector;
    type Wide = Wide;

    inlined! {
        fn run<R>(self, code: impl FnOnce() -> R) -> R { code() }
        fn read(self, column: &Column) -> Vector { column.0 }
        fn write(self, vector: Vector) -> Column { Column(vector) }
    }

    // These are small enough for the optimiser to inline. Forcing it would give debug builds huge stack frames.
    #[inline]
    fn add(self, a: Vector, b: Vector) -> Vector {
        each!(|lane| a[lane].wrapping_add(b[lane]))
    }

    #[inline]
    fn sub(self, a: Vector, b: Vector) -> Vector {
        each!(|lane| a[lane].wrapping_sub(b[lane]))
    }

    #[inline]
    fn min(self, a: Vector, b: Vector) -> Vector {
        each!(|lane| a[lane].min(b[lane]))
    }

    #[inline]
    fn max(self, a: Vector, b: Vector) -> Vector {
        each!(|lane| a[lane].max(b[lane]))
    }

    #[inline]
    fn or(self, a: Vector, b: Vector) -> Vector {
        each!(|lane| a[lane] | b[lane])
    }

    #[inline]
    fn select(self, sign: Vector, a: Vector, b: Vector) -> Vector {
        each!(|lane| if sign[lane] < 0 { a[lane] } else { b[lane] })
    }

    #[inline]
    fn signs(self, a: Vector) -> u32 {
        (0..WIDTH).fold(0, |signs, lane| signs | u32::from(a[lane] < 0) << lane)
    }

    #[inline]
    fn multiply(self, a: Vector, b: Vector) -> Wide {
        each!(|lane| i64::from(a[lane]) * i64::from(b[lane]))
    }

    #[inline]
    fn add_wide(self, a: Wide, b: Wide) -> Wide {
        each!(|lane| a[lane].wrapping_add(b[lane]))
    }

    #[inline]
    fn round(self, a: Wide, bits: u32) -> Vector {
        each!(|lane| (a[lane].wrapping_add(1 << (bits - 1)) >> bits) as i32)
    }

    #[inline]
    fn round_clamping_high(self, a: Wide, bits: u32, limit: i32) -> Vector {
        each!(|lane| {
            let sum = a[lane].wrapping_add(1 << (bits - 1));
            ((sum >> 32) as i32).clamp(-limit, limit - 1) << (32 - bits) | (sum as u32 >> bits) as i32
        })
    }

    #[inline]
    fn transpose(self, rows: [Vector; WIDTH]) -> [Vector; WIDTH] {
        each!(|column| each!(|row| rows[row][column]))
    }
}
