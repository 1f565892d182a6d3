//! Asks for memory before it is needed. A large world does not fit the cache, and its next record is known early.

/// Starts loading a value into the cache. It is only a hint, and stable Rust can give it only on x86-64.
#[inline(always)]
pub fn prefetch<T: ?Sized>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        const LINE: usize = 64;
        fearless_simd::kernel!(
            #[inline(always)]
            fn load_line(sse2: Sse2, address: *const i8) {
                _mm_prefetch::<_MM_HINT_T0>(address);
            }
        );
        let (start, size) = (core::ptr::from_ref(value).cast::<i8>(), size_of_val(value));
        for line in 0..size.div_ceil(LINE) {
            load_line(sse2, start.wrapping_add(line * LINE));
        }
        // A value may straddle one more line than its size needs.
        if size > align_of_val(value) && align_of_val(value) < LINE {
            load_line(sse2, start.wrapping_add(size - 1));
        }
    }
    let _ = value;
}
