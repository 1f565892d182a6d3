//! The exported functions. Generated from `api` by `cargo run -p detent-codegen`. Do not edit.
//!
//! # Safety
//!
//! Every pointer must keep the [boundary's rule](crate::boundary).
// The doc comments become the header's, which states the rule once.
#![allow(clippy::missing_safety_doc)]

use crate::api::{self, *};
use crate::boundary::{call, input, output};
use crate::layout::Growable;
use crate::registry;
use std::ffi::c_char;

/// The library's release, such as "0.1.0".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_get_version(
    out: *mut c_char,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_get_version", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_text(out, out_capacity, out_count) }?;
        let result = api::get_version();
        out.write_text(result)?;
        Ok(())
    })
}

/// The version of the library's ABI. In C, compare it with `DETENT_ABI_VERSION` before any other call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_get_abi_version(out: *mut u32) -> DetentStatus {
    call("detent_get_abi_version", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::get_abi_version();
        out.write(result);
        Ok(())
    })
}

/// A number that changes whenever a release changes the bits of a simulation. Builds that share it give the same
/// results.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_get_semantics_id(out: *mut u32) -> DetentStatus {
    call("detent_get_semantics_id", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::get_semantics_id();
        out.write(result);
        Ok(())
    })
}

/// The version of the snapshot format that this build writes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_get_snapshot_version(out: *mut u32) -> DetentStatus {
    call("detent_get_snapshot_version", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::get_snapshot_version();
        out.write(result);
        Ok(())
    })
}

/// The version of the replay format that this build writes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_get_replay_version(out: *mut u32) -> DetentStatus {
    call("detent_get_replay_version", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::get_replay_version();
        out.write(result);
        Ok(())
    })
}

/// What this build can do on this CPU.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_get_capabilities(out: *mut DetentCapabilities, out_size: usize) -> DetentStatus {
    call("detent_get_capabilities", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::get_capabilities()?;
        out.write(result);
        Ok(())
    })
}

/// The limits of this build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_get_limits(out: *mut DetentLimits, out_size: usize) -> DetentStatus {
    call("detent_get_limits", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::get_limits();
        out.write(result);
        Ok(())
    })
}

/// The least value, -2^63.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_min_value(out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_min_value", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_min_value();
        out.write(result);
        Ok(())
    })
}

/// The greatest value, one ulp below 2^63.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_max_value(out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_max_value", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_max_value();
        out.write(result);
        Ok(())
    })
}

/// One ulp, 2^-64.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_epsilon(out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_epsilon", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_epsilon();
        out.write(result);
        Ok(())
    })
}

/// The value nearest to pi.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_pi(out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_pi", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_pi();
        out.write(result);
        Ok(())
    })
}

/// The value nearest to 2 pi.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_tau(out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_tau", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_tau();
        out.write(result);
        Ok(())
    })
}

/// The value nearest to pi / 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_half_pi(out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_half_pi", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_half_pi();
        out.write(result);
        Ok(())
    })
}

/// The value nearest to Euler's number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_e(out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_e", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_e();
        out.write(result);
        Ok(())
    })
}

/// The value nearest to the natural logarithm of 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_ln_2(out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_ln_2", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_ln_2();
        out.write(result);
        Ok(())
    })
}

/// The exact sum.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_add(
    left: DetentFix128,
    right: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_add", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_add(left, right)?;
        out.write(result);
        Ok(())
    })
}

/// The exact difference.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_sub(
    left: DetentFix128,
    right: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_sub", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_sub(left, right)?;
        out.write(result);
        Ok(())
    })
}

/// The nearest product.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_mul(
    left: DetentFix128,
    right: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_mul", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_mul(left, right)?;
        out.write(result);
        Ok(())
    })
}

/// The nearest quotient. The divisor must not be zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_div(
    dividend: DetentFix128,
    divisor: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_div", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_div(dividend, divisor)?;
        out.write(result);
        Ok(())
    })
}

/// The exact remainder, which has the sign of the dividend. The divisor must not be zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_rem(
    dividend: DetentFix128,
    divisor: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_rem", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_rem(dividend, divisor)?;
        out.write(result);
        Ok(())
    })
}

/// The negation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_neg(value: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_neg", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_neg(value)?;
        out.write(result);
        Ok(())
    })
}

/// The sum, or the end of the range that it passes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_saturating_add(
    left: DetentFix128,
    right: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_saturating_add", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_saturating_add(left, right);
        out.write(result);
        Ok(())
    })
}

/// The difference, or the end of the range that it passes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_saturating_sub(
    left: DetentFix128,
    right: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_saturating_sub", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_saturating_sub(left, right);
        out.write(result);
        Ok(())
    })
}

/// The nearest product, or the end of the range that it passes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_saturating_mul(
    left: DetentFix128,
    right: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_saturating_mul", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_saturating_mul(left, right);
        out.write(result);
        Ok(())
    })
}

/// -1, 0 or 1, as `left` is below, equal to or above `right`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_compare(left: DetentFix128, right: DetentFix128, out: *mut i32) -> DetentStatus {
    call("detent_fix128_compare", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_compare(left, right);
        out.write(result);
        Ok(())
    })
}

/// The lesser of two values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_min(
    left: DetentFix128,
    right: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_min", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_min(left, right);
        out.write(result);
        Ok(())
    })
}

/// The greater of two values.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_max(
    left: DetentFix128,
    right: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_max", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_max(left, right);
        out.write(result);
        Ok(())
    })
}

/// The value held between `low` and `high`, which must be in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_clamp(
    value: DetentFix128,
    low: DetentFix128,
    high: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_clamp", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_clamp(value, low, high)?;
        out.write(result);
        Ok(())
    })
}

/// The absolute value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_abs(value: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_abs", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_abs(value)?;
        out.write(result);
        Ok(())
    })
}

/// -1, 0 or 1, as the value is negative, zero or positive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_signum(value: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_signum", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_signum(value);
        out.write(result);
        Ok(())
    })
}

/// Rounds down to an integer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_floor(value: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_floor", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_floor(value);
        out.write(result);
        Ok(())
    })
}

/// Rounds up to an integer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_ceil(value: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_ceil", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_ceil(value)?;
        out.write(result);
        Ok(())
    })
}

/// Rounds to the nearest integer, ties away from zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_round(value: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_round", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_round(value)?;
        out.write(result);
        Ok(())
    })
}

/// Rounds towards zero to an integer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_trunc(value: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_trunc", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_trunc(value);
        out.write(result);
        Ok(())
    })
}

/// What `detent_fix128_trunc` drops, which has the sign of the value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_fract(value: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_fract", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_fract(value);
        out.write(result);
        Ok(())
    })
}

/// `start + (end - start) * fraction`, rounded once. The fraction is not clamped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_lerp(
    start: DetentFix128,
    end: DetentFix128,
    fraction: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_lerp", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_lerp(start, end, fraction)?;
        out.write(result);
        Ok(())
    })
}

/// The integer, exactly.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_from_int(value: i64, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_from_int", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_from_int(value);
        out.write(result);
        Ok(())
    })
}

/// The greatest integer that is not above the value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_to_int(value: DetentFix128, out: *mut i64) -> DetentStatus {
    call("detent_fix128_to_int", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_to_int(value);
        out.write(result);
        Ok(())
    })
}

/// The value nearest to a ratio. The denominator must not be zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_from_ratio(
    numerator: i64,
    denominator: i64,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_from_ratio", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_from_ratio(numerator, denominator)?;
        out.write(result);
        Ok(())
    })
}

/// The value nearest to a decimal such as "-12.5" or "2.5E+10", with any number of digits, in any locale.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_parse(text: *const c_char, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_parse", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let text = unsafe { input::text("text", text) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_parse(text)?;
        out.write(result);
        Ok(())
    })
}

/// The shortest decimal that parses back to the same bits. In C, it takes at most 42 bytes with its NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_format(
    value: DetentFix128,
    out: *mut c_char,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_fix128_format", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_text(out, out_capacity, out_count) }?;
        let result = api::fix128_format(value);
        out.write_text(result)?;
        Ok(())
    })
}

/// The value rounded to a number of decimals, from 0 to 64. In C, it takes at most `22 + decimals` bytes with its
/// NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_format_decimals(
    value: DetentFix128,
    decimals: u32,
    out: *mut c_char,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_fix128_format_decimals", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_text(out, out_capacity, out_count) }?;
        let result = api::fix128_format_decimals(value, decimals)?;
        out.write_text(result)?;
        Ok(())
    })
}

/// The value nearest to a double, which must be finite.
///
/// The conversion is the same everywhere, but a double that a program computed may not be: keep doubles for authoring.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_from_double(value: f64, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_from_double", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_from_double(value)?;
        out.write(result);
        Ok(())
    })
}

/// The value nearest to a float, which must be finite. Keep floats for authoring, as with doubles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_from_float(value: f32, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_from_float", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_from_float(value)?;
        out.write(result);
        Ok(())
    })
}

/// The nearest double, ties to even.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_to_double(value: DetentFix128, out: *mut f64) -> DetentStatus {
    call("detent_fix128_to_double", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_to_double(value);
        out.write(result);
        Ok(())
    })
}

/// The nearest float, ties to even.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_to_float(value: DetentFix128, out: *mut f32) -> DetentStatus {
    call("detent_fix128_to_float", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_to_float(value);
        out.write(result);
        Ok(())
    })
}

/// The square root of a value that is not negative.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_sqrt(value: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_sqrt", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_sqrt(value)?;
        out.write(result);
        Ok(())
    })
}

/// Euler's number to a power. It overflows above about 43.668.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_exp(exponent: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_exp", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_exp(exponent)?;
        out.write(result);
        Ok(())
    })
}

/// The natural logarithm of a positive value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_ln(value: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_ln", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_ln(value)?;
        out.write(result);
        Ok(())
    })
}

/// A value to a power. A negative base needs an integer exponent, and a zero base one that is not negative.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_pow(
    base: DetentFix128,
    exponent: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_pow", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_pow(base, exponent)?;
        out.write(result);
        Ok(())
    })
}

/// A value to an integer power, exactly if the result can be held. Zero to the power of zero is 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_pow_int(
    base: DetentFix128,
    exponent: i64,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_fix128_pow_int", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_pow_int(base, exponent)?;
        out.write(result);
        Ok(())
    })
}

/// Converts degrees to radians.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_to_radians(degrees: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_to_radians", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_to_radians(degrees);
        out.write(result);
        Ok(())
    })
}

/// Converts radians to degrees.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_to_degrees(radians: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_to_degrees", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_to_degrees(radians)?;
        out.write(result);
        Ok(())
    })
}

/// The sine of any angle in radians.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_sin(angle: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_sin", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_sin(angle);
        out.write(result);
        Ok(())
    })
}

/// The cosine of any angle in radians.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_cos(angle: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_cos", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_cos(angle);
        out.write(result);
        Ok(())
    })
}

/// The sine and the cosine of any angle in radians, with the bits of the separate calls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_sin_cos(angle: DetentFix128, out: *mut DetentSinCos) -> DetentStatus {
    call("detent_fix128_sin_cos", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_sin_cos(angle);
        out.write(result);
        Ok(())
    })
}

/// The tangent of an angle in radians. It overflows within 2 ulp of a pole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_tan(angle: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_tan", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_tan(angle)?;
        out.write(result);
        Ok(())
    })
}

/// The arcsine of a value from -1 to 1, in radians from -pi / 2 to pi / 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_asin(value: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_asin", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_asin(value)?;
        out.write(result);
        Ok(())
    })
}

/// The arccosine of a value from -1 to 1, in radians from 0 to pi.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_acos(value: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_acos", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_acos(value)?;
        out.write(result);
        Ok(())
    })
}

/// The arctangent, in radians from -pi / 2 to pi / 2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_atan(value: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_atan", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_atan(value);
        out.write(result);
        Ok(())
    })
}

/// The angle of the point (x, y), in radians from -pi to pi. It is 0 at the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_fix128_atan2(y: DetentFix128, x: DetentFix128, out: *mut DetentFix128) -> DetentStatus {
    call("detent_fix128_atan2", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::fix128_atan2(y, x);
        out.write(result);
        Ok(())
    })
}

/// The vector with these integer components.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_from_ints(x: i64, y: i64, z: i64, out: *mut DetentVec3) -> DetentStatus {
    call("detent_vec3_from_ints", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_from_ints(x, y, z);
        out.write(result);
        Ok(())
    })
}

/// The exact sum.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_add(
    left: *const DetentVec3,
    right: *const DetentVec3,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_vec3_add", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let left = unsafe { input::value("left", left) }?;
        let right = unsafe { input::value("right", right) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_add(&left, &right)?;
        out.write(result);
        Ok(())
    })
}

/// The exact difference.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_sub(
    left: *const DetentVec3,
    right: *const DetentVec3,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_vec3_sub", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let left = unsafe { input::value("left", left) }?;
        let right = unsafe { input::value("right", right) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_sub(&left, &right)?;
        out.write(result);
        Ok(())
    })
}

/// The opposite vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_neg(vector: *const DetentVec3, out: *mut DetentVec3) -> DetentStatus {
    call("detent_vec3_neg", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let vector = unsafe { input::value("vector", vector) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_neg(&vector)?;
        out.write(result);
        Ok(())
    })
}

/// Each component times a number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_mul_scalar(
    vector: *const DetentVec3,
    factor: DetentFix128,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_vec3_mul_scalar", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let vector = unsafe { input::value("vector", vector) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_mul_scalar(&vector, factor)?;
        out.write(result);
        Ok(())
    })
}

/// Each component over a number, which must not be zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_div_scalar(
    vector: *const DetentVec3,
    divisor: DetentFix128,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_vec3_div_scalar", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let vector = unsafe { input::value("vector", vector) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_div_scalar(&vector, divisor)?;
        out.write(result);
        Ok(())
    })
}

/// The dot product, rounded once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_dot(
    left: *const DetentVec3,
    right: *const DetentVec3,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_vec3_dot", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let left = unsafe { input::value("left", left) }?;
        let right = unsafe { input::value("right", right) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_dot(&left, &right)?;
        out.write(result);
        Ok(())
    })
}

/// The cross product, each component rounded once. X cross Y is Z.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_cross(
    left: *const DetentVec3,
    right: *const DetentVec3,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_vec3_cross", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let left = unsafe { input::value("left", left) }?;
        let right = unsafe { input::value("right", right) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_cross(&left, &right)?;
        out.write(result);
        Ok(())
    })
}

/// The length, accurate at any scale.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_length(vector: *const DetentVec3, out: *mut DetentFix128) -> DetentStatus {
    call("detent_vec3_length", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let vector = unsafe { input::value("vector", vector) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_length(&vector)?;
        out.write(result);
        Ok(())
    })
}

/// The squared length. It overflows for a length above about 3e9.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_length_squared(vector: *const DetentVec3, out: *mut DetentFix128) -> DetentStatus {
    call("detent_vec3_length_squared", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let vector = unsafe { input::value("vector", vector) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_length_squared(&vector)?;
        out.write(result);
        Ok(())
    })
}

/// The distance between two points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_distance(
    start: *const DetentVec3,
    end: *const DetentVec3,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_vec3_distance", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let start = unsafe { input::value("start", start) }?;
        let end = unsafe { input::value("end", end) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_distance(&start, &end)?;
        out.write(result);
        Ok(())
    })
}

/// The unit vector in the direction of one that is not zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_normalize(vector: *const DetentVec3, out: *mut DetentVec3) -> DetentStatus {
    call("detent_vec3_normalize", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let vector = unsafe { input::value("vector", vector) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_normalize(&vector)?;
        out.write(result);
        Ok(())
    })
}

/// `detent_fix128_lerp` of each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_lerp(
    start: *const DetentVec3,
    end: *const DetentVec3,
    fraction: DetentFix128,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_vec3_lerp", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let start = unsafe { input::value("start", start) }?;
        let end = unsafe { input::value("end", end) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_lerp(&start, &end, fraction)?;
        out.write(result);
        Ok(())
    })
}

/// The absolute value of each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_abs(vector: *const DetentVec3, out: *mut DetentVec3) -> DetentStatus {
    call("detent_vec3_abs", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let vector = unsafe { input::value("vector", vector) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_abs(&vector)?;
        out.write(result);
        Ok(())
    })
}

/// The lesser of each pair of components.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_min(
    left: *const DetentVec3,
    right: *const DetentVec3,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_vec3_min", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let left = unsafe { input::value("left", left) }?;
        let right = unsafe { input::value("right", right) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_min(&left, &right);
        out.write(result);
        Ok(())
    })
}

/// The greater of each pair of components.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vec3_max(
    left: *const DetentVec3,
    right: *const DetentVec3,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_vec3_max", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let left = unsafe { input::value("left", left) }?;
        let right = unsafe { input::value("right", right) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::vec3_max(&left, &right);
        out.write(result);
        Ok(())
    })
}

/// No rotation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_quat_identity(out: *mut DetentQuat) -> DetentStatus {
    call("detent_quat_identity", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::quat_identity();
        out.write(result);
        Ok(())
    })
}

/// The rotation by an angle in radians about an axis of any length but zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_quat_from_axis_angle(
    axis: *const DetentVec3,
    angle: DetentFix128,
    out: *mut DetentQuat,
) -> DetentStatus {
    call("detent_quat_from_axis_angle", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let axis = unsafe { input::value("axis", axis) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::quat_from_axis_angle(&axis, angle)?;
        out.write(result);
        Ok(())
    })
}

/// The rotation about a vector by its length in radians.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_quat_from_rotation_vector(
    vector: *const DetentVec3,
    out: *mut DetentQuat,
) -> DetentStatus {
    call("detent_quat_from_rotation_vector", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let vector = unsafe { input::value("vector", vector) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::quat_from_rotation_vector(&vector);
        out.write(result);
        Ok(())
    })
}

/// The least rotation that turns one direction into another. They may have any length but zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_quat_from_rotation_arc(
    start: *const DetentVec3,
    end: *const DetentVec3,
    out: *mut DetentQuat,
) -> DetentStatus {
    call("detent_quat_from_rotation_arc", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let start = unsafe { input::value("start", start) }?;
        let end = unsafe { input::value("end", end) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::quat_from_rotation_arc(&start, &end)?;
        out.write(result);
        Ok(())
    })
}

/// The unit quaternion of a rotation matrix, with a `w` that is not negative.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_quat_from_mat3(matrix: *const DetentMat3, out: *mut DetentQuat) -> DetentStatus {
    call("detent_quat_from_mat3", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let matrix = unsafe { input::value("matrix", matrix) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::quat_from_mat3(&matrix)?;
        out.write(result);
        Ok(())
    })
}

/// The axis times the angle in radians, the short way round.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_quat_to_rotation_vector(
    rotation: *const DetentQuat,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_quat_to_rotation_vector", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rotation = unsafe { input::value("rotation", rotation) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::quat_to_rotation_vector(&rotation);
        out.write(result);
        Ok(())
    })
}

/// The product, which as a rotation applies `right` first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_quat_mul(
    left: *const DetentQuat,
    right: *const DetentQuat,
    out: *mut DetentQuat,
) -> DetentStatus {
    call("detent_quat_mul", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let left = unsafe { input::value("left", left) }?;
        let right = unsafe { input::value("right", right) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::quat_mul(&left, &right)?;
        out.write(result);
        Ok(())
    })
}

/// The negation, which is the same rotation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_quat_neg(quaternion: *const DetentQuat, out: *mut DetentQuat) -> DetentStatus {
    call("detent_quat_neg", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let quaternion = unsafe { input::value("quaternion", quaternion) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::quat_neg(&quaternion)?;
        out.write(result);
        Ok(())
    })
}

/// The conjugate, which is the inverse of a rotation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_quat_conjugate(quaternion: *const DetentQuat, out: *mut DetentQuat) -> DetentStatus {
    call("detent_quat_conjugate", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let quaternion = unsafe { input::value("quaternion", quaternion) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::quat_conjugate(&quaternion)?;
        out.write(result);
        Ok(())
    })
}

/// The dot product, rounded once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_quat_dot(
    left: *const DetentQuat,
    right: *const DetentQuat,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_quat_dot", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let left = unsafe { input::value("left", left) }?;
        let right = unsafe { input::value("right", right) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::quat_dot(&left, &right)?;
        out.write(result);
        Ok(())
    })
}

/// The unit quaternion in the direction of one that is not zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_quat_normalize(quaternion: *const DetentQuat, out: *mut DetentQuat) -> DetentStatus {
    call("detent_quat_normalize", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let quaternion = unsafe { input::value("quaternion", quaternion) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::quat_normalize(&quaternion)?;
        out.write(result);
        Ok(())
    })
}

/// Turns a vector by a unit quaternion.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_quat_rotate(
    rotation: *const DetentQuat,
    vector: *const DetentVec3,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_quat_rotate", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rotation = unsafe { input::value("rotation", rotation) }?;
        let vector = unsafe { input::value("vector", vector) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::quat_rotate(&rotation, &vector)?;
        out.write(result);
        Ok(())
    })
}

/// Turns a vector back by a unit quaternion.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_quat_inverse_rotate(
    rotation: *const DetentQuat,
    vector: *const DetentVec3,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_quat_inverse_rotate", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rotation = unsafe { input::value("rotation", rotation) }?;
        let vector = unsafe { input::value("vector", vector) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::quat_inverse_rotate(&rotation, &vector)?;
        out.write(result);
        Ok(())
    })
}

/// Turns from one unit quaternion towards another at constant speed, the short way round. The fraction is not clamped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_quat_slerp(
    start: *const DetentQuat,
    end: *const DetentQuat,
    fraction: DetentFix128,
    out: *mut DetentQuat,
) -> DetentStatus {
    call("detent_quat_slerp", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let start = unsafe { input::value("start", start) }?;
        let end = unsafe { input::value("end", end) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::quat_slerp(&start, &end, fraction)?;
        out.write(result);
        Ok(())
    })
}

/// The matrix that changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_mat3_identity(out: *mut DetentMat3) -> DetentStatus {
    call("detent_mat3_identity", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::mat3_identity();
        out.write(result);
        Ok(())
    })
}

/// The matrix with this diagonal, and zeros elsewhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_mat3_from_diagonal(diagonal: *const DetentVec3, out: *mut DetentMat3) -> DetentStatus {
    call("detent_mat3_from_diagonal", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let diagonal = unsafe { input::value("diagonal", diagonal) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::mat3_from_diagonal(&diagonal);
        out.write(result);
        Ok(())
    })
}

/// The rotation matrix of a unit quaternion.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_mat3_from_quat(rotation: *const DetentQuat, out: *mut DetentMat3) -> DetentStatus {
    call("detent_mat3_from_quat", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rotation = unsafe { input::value("rotation", rotation) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::mat3_from_quat(&rotation)?;
        out.write(result);
        Ok(())
    })
}

/// The matrix with rows and columns exchanged.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_mat3_transpose(matrix: *const DetentMat3, out: *mut DetentMat3) -> DetentStatus {
    call("detent_mat3_transpose", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let matrix = unsafe { input::value("matrix", matrix) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::mat3_transpose(&matrix);
        out.write(result);
        Ok(())
    })
}

/// The determinant, rounded once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_mat3_determinant(matrix: *const DetentMat3, out: *mut DetentFix128) -> DetentStatus {
    call("detent_mat3_determinant", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let matrix = unsafe { input::value("matrix", matrix) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::mat3_determinant(&matrix)?;
        out.write(result);
        Ok(())
    })
}

/// The inverse. A matrix that is singular, or so nearly that its inverse overflows, is an invalid value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_mat3_inverse(matrix: *const DetentMat3, out: *mut DetentMat3) -> DetentStatus {
    call("detent_mat3_inverse", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let matrix = unsafe { input::value("matrix", matrix) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::mat3_inverse(&matrix)?;
        out.write(result);
        Ok(())
    })
}

/// The exact sum.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_mat3_add(
    left: *const DetentMat3,
    right: *const DetentMat3,
    out: *mut DetentMat3,
) -> DetentStatus {
    call("detent_mat3_add", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let left = unsafe { input::value("left", left) }?;
        let right = unsafe { input::value("right", right) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::mat3_add(&left, &right)?;
        out.write(result);
        Ok(())
    })
}

/// The exact difference.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_mat3_sub(
    left: *const DetentMat3,
    right: *const DetentMat3,
    out: *mut DetentMat3,
) -> DetentStatus {
    call("detent_mat3_sub", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let left = unsafe { input::value("left", left) }?;
        let right = unsafe { input::value("right", right) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::mat3_sub(&left, &right)?;
        out.write(result);
        Ok(())
    })
}

/// The product, which applies `right` first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_mat3_mul(
    left: *const DetentMat3,
    right: *const DetentMat3,
    out: *mut DetentMat3,
) -> DetentStatus {
    call("detent_mat3_mul", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let left = unsafe { input::value("left", left) }?;
        let right = unsafe { input::value("right", right) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::mat3_mul(&left, &right)?;
        out.write(result);
        Ok(())
    })
}

/// The matrix applied to a vector.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_mat3_mul_vec3(
    matrix: *const DetentMat3,
    vector: *const DetentVec3,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_mat3_mul_vec3", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let matrix = unsafe { input::value("matrix", matrix) }?;
        let vector = unsafe { input::value("vector", vector) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::mat3_mul_vec3(&matrix, &vector)?;
        out.write(result);
        Ok(())
    })
}

/// Each entry times a number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_mat3_mul_scalar(
    matrix: *const DetentMat3,
    factor: DetentFix128,
    out: *mut DetentMat3,
) -> DetentStatus {
    call("detent_mat3_mul_scalar", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let matrix = unsafe { input::value("matrix", matrix) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::mat3_mul_scalar(&matrix, factor)?;
        out.write(result);
        Ok(())
    })
}

/// The pose that changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_pose_identity(out: *mut DetentPose) -> DetentStatus {
    call("detent_pose_identity", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::pose_identity();
        out.write(result);
        Ok(())
    })
}

/// Takes a local point to the parent's frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_pose_transform_point(
    pose: *const DetentPose,
    point: *const DetentVec3,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_pose_transform_point", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let pose = unsafe { input::value("pose", pose) }?;
        let point = unsafe { input::value("point", point) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::pose_transform_point(&pose, &point)?;
        out.write(result);
        Ok(())
    })
}

/// Takes a point in the parent's frame to the local one. Far from the origin, it is more precise than the inverse pose.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_pose_inverse_transform_point(
    pose: *const DetentPose,
    point: *const DetentVec3,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_pose_inverse_transform_point", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let pose = unsafe { input::value("pose", pose) }?;
        let point = unsafe { input::value("point", point) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::pose_inverse_transform_point(&pose, &point)?;
        out.write(result);
        Ok(())
    })
}

/// The pose that undoes this one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_pose_inverse(pose: *const DetentPose, out: *mut DetentPose) -> DetentStatus {
    call("detent_pose_inverse", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let pose = unsafe { input::value("pose", pose) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::pose_inverse(&pose)?;
        out.write(result);
        Ok(())
    })
}

/// The product, which applies `right` first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_pose_mul(
    left: *const DetentPose,
    right: *const DetentPose,
    out: *mut DetentPose,
) -> DetentStatus {
    call("detent_pose_mul", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let left = unsafe { input::value("left", left) }?;
        let right = unsafe { input::value("right", right) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::pose_mul(&left, &right)?;
        out.write(result);
        Ok(())
    })
}

/// The generator with this seed, on stream 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_rng_from_seed(seed: u64, out: *mut DetentRng) -> DetentStatus {
    call("detent_rng_from_seed", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::rng_from_seed(seed);
        out.write(result);
        Ok(())
    })
}

/// The generator with this seed on one of 2^63 streams. The top bit of `stream` is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_rng_from_seed_and_stream(seed: u64, stream: u64, out: *mut DetentRng) -> DetentStatus {
    call("detent_rng_from_seed_and_stream", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::rng_from_seed_and_stream(seed, stream);
        out.write(result);
        Ok(())
    })
}

/// Draws 32 bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_rng_next_u32(rng: *mut DetentRng, out: *mut u32) -> DetentStatus {
    call("detent_rng_next_u32", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rng_place = unsafe { output::Value::new("rng", rng) }?;
        let mut rng = unsafe { input::value("rng", rng) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::rng_next_u32(&mut rng);
        rng_place.write(rng);
        out.write(result);
        Ok(())
    })
}

/// Draws 64 bits: two draws of 32, the low half first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_rng_next_u64(rng: *mut DetentRng, out: *mut u64) -> DetentStatus {
    call("detent_rng_next_u64", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rng_place = unsafe { output::Value::new("rng", rng) }?;
        let mut rng = unsafe { input::value("rng", rng) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::rng_next_u64(&mut rng);
        rng_place.write(rng);
        out.write(result);
        Ok(())
    })
}

/// Draws a uniform integer below `bound`, which must not be zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_rng_next_below(rng: *mut DetentRng, bound: u64, out: *mut u64) -> DetentStatus {
    call("detent_rng_next_below", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rng_place = unsafe { output::Value::new("rng", rng) }?;
        let mut rng = unsafe { input::value("rng", rng) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::rng_next_below(&mut rng, bound)?;
        rng_place.write(rng);
        out.write(result);
        Ok(())
    })
}

/// Draws a uniform integer that is at least `low`, and below `high`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_rng_next_int_range(
    rng: *mut DetentRng,
    low: i64,
    high: i64,
    out: *mut i64,
) -> DetentStatus {
    call("detent_rng_next_int_range", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rng_place = unsafe { output::Value::new("rng", rng) }?;
        let mut rng = unsafe { input::value("rng", rng) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::rng_next_int_range(&mut rng, low, high)?;
        rng_place.write(rng);
        out.write(result);
        Ok(())
    })
}

/// Draws a uniform value that is at least 0, and below 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_rng_next_fix128(rng: *mut DetentRng, out: *mut DetentFix128) -> DetentStatus {
    call("detent_rng_next_fix128", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rng_place = unsafe { output::Value::new("rng", rng) }?;
        let mut rng = unsafe { input::value("rng", rng) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::rng_next_fix128(&mut rng);
        rng_place.write(rng);
        out.write(result);
        Ok(())
    })
}

/// Draws a uniform value that is at least `low`, and below `high`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_rng_next_fix128_range(
    rng: *mut DetentRng,
    low: DetentFix128,
    high: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_rng_next_fix128_range", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rng_place = unsafe { output::Value::new("rng", rng) }?;
        let mut rng = unsafe { input::value("rng", rng) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::rng_next_fix128_range(&mut rng, low, high)?;
        rng_place.write(rng);
        out.write(result);
        Ok(())
    })
}

/// Draws a unit vector, uniform over the sphere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_rng_next_unit_vector(rng: *mut DetentRng, out: *mut DetentVec3) -> DetentStatus {
    call("detent_rng_next_unit_vector", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rng_place = unsafe { output::Value::new("rng", rng) }?;
        let mut rng = unsafe { input::value("rng", rng) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::rng_next_unit_vector(&mut rng);
        rng_place.write(rng);
        out.write(result);
        Ok(())
    })
}

/// Draws a unit quaternion, uniform over all rotations.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_rng_next_rotation(rng: *mut DetentRng, out: *mut DetentQuat) -> DetentStatus {
    call("detent_rng_next_rotation", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rng_place = unsafe { output::Value::new("rng", rng) }?;
        let mut rng = unsafe { input::value("rng", rng) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::rng_next_rotation(&mut rng);
        rng_place.write(rng);
        out.write(result);
        Ok(())
    })
}

/// The default settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_settings_default(out: *mut DetentSettings, out_size: usize) -> DetentStatus {
    call("detent_settings_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::settings_default();
        out.write_definition(result);
        Ok(())
    })
}

/// A sentence for each warning, with a line feed between each two.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_warnings_describe(
    warnings: DetentWarnings,
    out: *mut c_char,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_warnings_describe", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_text(out, out_capacity, out_count) }?;
        let result = api::warnings_describe(warnings)?;
        out.write_text(result)?;
        Ok(())
    })
}

/// Creates an empty world at tick 0. It steps on the calling thread, and on the best lanes that the CPU has.
///
/// Destroy the result with `detent_world_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_create(settings: *const DetentSettings, out: *mut DetentWorld) -> DetentStatus {
    call("detent_world_create", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let settings = unsafe { input::definition("settings", settings) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::world_create(&settings)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Destroys a world and all that is in it, from any thread. A call that is still using it finishes first, undisturbed,
/// and this one does not wait for it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_destroy(world: DetentWorld) -> DetentStatus {
    call("detent_world_destroy", || {
        api::world_destroy(world)?;
        Ok(())
    })
}

/// Whether the world exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_is_valid(world: DetentWorld, out: *mut DetentBool) -> DetentStatus {
    call("detent_world_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::world_is_valid(world);
        out.write(result.into());
        Ok(())
    })
}

/// Empties a world and returns it to tick 0, with the same settings, threads and lanes. The handles of its bodies,
/// colliders, joints and force fields start again too, so drop the old ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_reset(world: DetentWorld) -> DetentStatus {
    call("detent_world_reset", || {
        registry::write(world, |world| {
            api::world_reset(world);
            Ok(())
        })?;
        Ok(())
    })
}

/// The world's settings.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_settings(
    world: DetentWorld,
    out: *mut DetentSettings,
    out_size: usize,
) -> DetentStatus {
    call("detent_world_get_settings", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, api::world_get_settings)?;
        out.write_definition(result);
        Ok(())
    })
}

/// Changes the world's settings, from the next step on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_set_settings(
    world: DetentWorld,
    settings: *const DetentSettings,
) -> DetentStatus {
    call("detent_world_set_settings", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let settings = unsafe { input::definition("settings", settings) }?;
        registry::write(world, |world| api::world_set_settings(world, &settings))?;
        Ok(())
    })
}

/// Advances one tick, and gives the limits that it reached. After `detent_world_begin_step`, it finishes that step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_step(world: DetentWorld, out: *mut DetentWarnings) -> DetentStatus {
    call("detent_world_step", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| Ok(api::world_step(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Advances several ticks, exactly as that many single steps would, and gives the limits that any of them reached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_step_many(
    world: DetentWorld,
    ticks: u32,
    out: *mut DetentWarnings,
) -> DetentStatus {
    call("detent_world_step_many", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| Ok(api::world_step_many(world, ticks)))?;
        out.write(result);
        Ok(())
    })
}

/// How many ticks the world has advanced.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_tick(world: DetentWorld, out: *mut u64) -> DetentStatus {
    call("detent_world_get_tick", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_tick(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Every limit that the world has reached since tick 0. They rewind with the rest of the state.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_warnings(world: DetentWorld, out: *mut DetentWarnings) -> DetentStatus {
    call("detent_world_get_warnings", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_warnings(world)))?;
        out.write(result);
        Ok(())
    })
}

/// How many threads a step uses.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_thread_count(world: DetentWorld, out: *mut u32) -> DetentStatus {
    call("detent_world_get_thread_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_thread_count(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Starts that many threads for this world's steps. With 1, the default, it has none, and steps on the calling thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_set_thread_count(world: DetentWorld, threads: u32) -> DetentStatus {
    call("detent_world_set_thread_count", || {
        registry::write(world, |world| api::world_set_thread_count(world, threads))?;
        Ok(())
    })
}

/// The lanes that the world runs on.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_lanes(world: DetentWorld, out: *mut DetentLanes) -> DetentStatus {
    call("detent_world_get_lanes", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, api::world_get_lanes)?;
        out.write(result);
        Ok(())
    })
}

/// Chooses between the CPU's best lanes, the default, and the portable ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_set_simd(world: DetentWorld, enabled: DetentBool) -> DetentStatus {
    call("detent_world_set_simd", || {
        let enabled = enabled.to_bool("enabled")?;
        registry::write(world, |world| {
            api::world_set_simd(world, enabled);
            Ok(())
        })?;
        Ok(())
    })
}

/// A hash of the whole state, the same on every target. Peers compare it to spot a desync.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_checksum(world: DetentWorld, out: *mut u64) -> DetentStatus {
    call("detent_world_get_checksum", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_checksum(world)))?;
        out.write(result);
        Ok(())
    })
}

/// A hash of the semantics id and the settings. Peers compare it before they play.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_law_id(world: DetentWorld, out: *mut DetentSha256) -> DetentStatus {
    call("detent_world_get_law_id", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_law_id(world)))?;
        out.write(result);
        Ok(())
    })
}

/// A line for each field in which another world differs, with the body's handle and both values. It is empty only if
/// their checksums agree.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_describe_differences(
    world: DetentWorld,
    other: DetentWorld,
    out: *mut c_char,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_describe_differences", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_text(out, out_capacity, out_count) }?;
        let result = registry::read(world, |world| {
            registry::read(other, |other| Ok(api::world_describe_differences(world, other)))
        })?;
        out.write_text(result)?;
        Ok(())
    })
}

/// A copy of the world's generator. That is the game's own: it is saved, restored and checksummed with the rest of the
/// state, and the engine never draws on it.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_rng(world: DetentWorld, out: *mut DetentRng) -> DetentStatus {
    call("detent_world_get_rng", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_rng(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Replaces the world's generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_set_rng(world: DetentWorld, rng: *const DetentRng) -> DetentStatus {
    call("detent_world_set_rng", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rng = unsafe { input::value("rng", rng) }?;
        registry::write(world, |world| {
            api::world_set_rng(world, &rng);
            Ok(())
        })?;
        Ok(())
    })
}

/// `detent_rng_next_u32` on the world's generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_random_u32(world: DetentWorld, out: *mut u32) -> DetentStatus {
    call("detent_world_random_u32", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| Ok(api::world_random_u32(world)))?;
        out.write(result);
        Ok(())
    })
}

/// `detent_rng_next_u64` on the world's generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_random_u64(world: DetentWorld, out: *mut u64) -> DetentStatus {
    call("detent_world_random_u64", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| Ok(api::world_random_u64(world)))?;
        out.write(result);
        Ok(())
    })
}

/// `detent_rng_next_below` on the world's generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_random_below(world: DetentWorld, bound: u64, out: *mut u64) -> DetentStatus {
    call("detent_world_random_below", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| api::world_random_below(world, bound))?;
        out.write(result);
        Ok(())
    })
}

/// `detent_rng_next_int_range` on the world's generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_random_int_range(
    world: DetentWorld,
    low: i64,
    high: i64,
    out: *mut i64,
) -> DetentStatus {
    call("detent_world_random_int_range", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| api::world_random_int_range(world, low, high))?;
        out.write(result);
        Ok(())
    })
}

/// `detent_rng_next_fix128` on the world's generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_random_fix128(world: DetentWorld, out: *mut DetentFix128) -> DetentStatus {
    call("detent_world_random_fix128", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| Ok(api::world_random_fix128(world)))?;
        out.write(result);
        Ok(())
    })
}

/// `detent_rng_next_fix128_range` on the world's generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_random_fix128_range(
    world: DetentWorld,
    low: DetentFix128,
    high: DetentFix128,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_world_random_fix128_range", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| api::world_random_fix128_range(world, low, high))?;
        out.write(result);
        Ok(())
    })
}

/// `detent_rng_next_unit_vector` on the world's generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_random_unit_vector(world: DetentWorld, out: *mut DetentVec3) -> DetentStatus {
    call("detent_world_random_unit_vector", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| Ok(api::world_random_unit_vector(world)))?;
        out.write(result);
        Ok(())
    })
}

/// `detent_rng_next_rotation` on the world's generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_random_rotation(world: DetentWorld, out: *mut DetentQuat) -> DetentStatus {
    call("detent_world_random_rotation", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| Ok(api::world_random_rotation(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Creates a ball around the origin.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_sphere(radius: DetentFix128, out: *mut DetentShape) -> DetentStatus {
    call("detent_shape_create_sphere", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_sphere(radius)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates a capsule along Y. `half_height` leaves out the caps, and may be 0.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_capsule(
    half_height: DetentFix128,
    radius: DetentFix128,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_capsule", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_capsule(half_height, radius)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates a box around the origin, from half its size along each axis.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_box(
    half_extents: *const DetentVec3,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_box", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let half_extents = unsafe { input::value("half_extents", half_extents) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_box(&half_extents)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates a plane through the origin, for static bodies. Its normal may have any length but zero.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_plane(normal: *const DetentVec3, out: *mut DetentShape) -> DetentStatus {
    call("detent_shape_create_plane", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let normal = unsafe { input::value("normal", normal) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_plane(&normal)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates the hull of two balls on Y, whose centres are `half_height` below and above the origin. That may be 0.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_tapered_capsule(
    half_height: DetentFix128,
    bottom_radius: DetentFix128,
    top_radius: DetentFix128,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_tapered_capsule", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_tapered_capsule(half_height, bottom_radius, top_radius)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates a cylinder along Y, around the origin.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_cylinder(
    half_height: DetentFix128,
    radius: DetentFix128,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_cylinder", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_cylinder(half_height, radius)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates a cylinder along Y whose ends differ, with the origin at half its height. One radius may be 0.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_tapered_cylinder(
    half_height: DetentFix128,
    bottom_radius: DetentFix128,
    top_radius: DetentFix128,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_tapered_cylinder", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_tapered_cylinder(half_height, bottom_radius, top_radius)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates a cone with its tip at +Y, and the origin at half its height.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_cone(
    half_height: DetentFix128,
    radius: DetentFix128,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_cone", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_cone(half_height, radius)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates a stretched ball around the origin, from its radius along each axis.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_ellipsoid(
    radii: *const DetentVec3,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_ellipsoid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let radii = unsafe { input::value("radii", radii) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_ellipsoid(&radii)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates half of a box around the origin: a ramp with its base at -Y that rises towards -Z.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_wedge(
    half_extents: *const DetentVec3,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_wedge", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let half_extents = unsafe { input::value("half_extents", half_extents) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_wedge(&half_extents)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates all points within `minor_radius` of a ring of `major_radius` around Y. The minor is at most the major.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_torus(
    major_radius: DetentFix128,
    minor_radius: DetentFix128,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_torus", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_torus(major_radius, minor_radius)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Destroys a shape. Colliders that were made from it stay as they are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_destroy(shape: DetentShape) -> DetentStatus {
    call("detent_shape_destroy", || {
        api::shape_destroy(shape)?;
        Ok(())
    })
}

/// Whether the shape exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_is_valid(shape: DetentShape, out: *mut DetentBool) -> DetentStatus {
    call("detent_shape_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_is_valid(shape);
        out.write(result.into());
        Ok(())
    })
}

/// Creates a mesh whose triangles collide on their front. On a dynamic body, a watertight one has the mass of what it
/// encloses, and any other that of a thin sheet.
///
/// Vertices are rounded to 2^-32 m. Equal ones are joined, and triangles without area or repeated are ignored.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_mesh(
    vertices: *const DetentVec3,
    vertices_count: usize,
    triangles: *const DetentTriangle,
    triangles_count: usize,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_mesh", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let vertices = unsafe { input::slice("vertices", vertices, vertices_count) }?;
        let triangles = unsafe { input::slice("triangles", triangles, triangles_count) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_mesh(vertices, triangles)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// As `detent_shape_create_mesh`, with the number of each triangle's material: 0 for the collider's own. An empty list
/// means all 0.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_mesh_with_materials(
    vertices: *const DetentVec3,
    vertices_count: usize,
    triangles: *const DetentTriangle,
    triangles_count: usize,
    materials: *const u32,
    materials_count: usize,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_mesh_with_materials", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let vertices = unsafe { input::slice("vertices", vertices, vertices_count) }?;
        let triangles = unsafe { input::slice("triangles", triangles, triangles_count) }?;
        let materials = unsafe { input::slice("materials", materials, materials_count) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_mesh_with_materials(vertices, triangles, materials)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates the convex hull of a cloud of points, in any order and with any repeats.
///
/// It keeps at most `max_hull_vertices`, those that stick out furthest first. A cloud under 0.5 mm thick becomes a
/// plate of 2 mm, and one within 1 mm of a line is refused.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_hull(
    points: *const DetentVec3,
    points_count: usize,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_hull", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let points = unsafe { input::slice("points", points, points_count) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_hull(points)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates a grid that collides from above, for static bodies: `rows` rows along Z, each of `columns` heights along X.
/// It is centred on the origin in X and Z. Lengths are rounded to 2^-32 m.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_height_field(
    columns: u32,
    rows: u32,
    heights: *const DetentFix128,
    heights_count: usize,
    spacing_x: DetentFix128,
    spacing_z: DetentFix128,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_height_field", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let heights = unsafe { input::slice("heights", heights, heights_count) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::shape_create_height_field(columns, rows, heights, spacing_x, spacing_z)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// As `detent_shape_create_height_field`, with 1 in `holes` for each cell that is a hole and 0 for any other, and with
/// the number of each cell's material: 0 for the collider's own. Either list may be empty.
///
/// A cell is the square between four heights. Cells are numbered as the heights are, with one fewer each way. Each is
/// cut into two triangles, whose parts are `2 * cell` at its -X, -Z corner and `2 * cell + 1` at its +X, +Z corner.
///
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_height_field_with_cells(
    columns: u32,
    rows: u32,
    heights: *const DetentFix128,
    heights_count: usize,
    spacing_x: DetentFix128,
    spacing_z: DetentFix128,
    holes: *const u8,
    holes_count: usize,
    materials: *const u32,
    materials_count: usize,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_height_field_with_cells", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let heights = unsafe { input::slice("heights", heights, heights_count) }?;
        let holes = unsafe { input::slice("holes", holes, holes_count) }?;
        let materials = unsafe { input::slice("materials", materials, materials_count) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result =
            api::shape_create_height_field_with_cells(columns, rows, heights, spacing_x, spacing_z, holes, materials)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates a copy of a mesh or a hull that is stretched along each axis. A negative factor mirrors it, with its outside
/// still outside, and zero is refused. A mesh's triangles keep their numbers and materials.
///
/// Read-only.
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_create_scaled(
    shape: DetentShape,
    scale: *const DetentVec3,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_shape_create_scaled", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let scale = unsafe { input::value("scale", scale) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, |shape| api::shape_create_scaled(shape, &scale))?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// What kind of shape it is.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_type(shape: DetentShape, out: *mut DetentShapeType) -> DetentStatus {
    call("detent_shape_get_type", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_type)?;
        out.write(result);
        Ok(())
    })
}

/// The volume that gives a shape its mass, in m^3. It is 0 for a plane and a height field.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_volume(shape: DetentShape, out: *mut DetentFix128) -> DetentStatus {
    call("detent_shape_get_volume", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_volume)?;
        out.write(result);
        Ok(())
    })
}

/// The box around any shape but a plane, in its own frame.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_local_bounds(shape: DetentShape, out: *mut DetentBounds) -> DetentStatus {
    call("detent_shape_get_local_bounds", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_local_bounds)?;
        out.write(result);
        Ok(())
    })
}

/// The radius of a sphere, a capsule or a cylinder, or that of the base of a cone.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_radius(shape: DetentShape, out: *mut DetentFix128) -> DetentStatus {
    call("detent_shape_get_radius", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_radius)?;
        out.write(result);
        Ok(())
    })
}

/// Half the height of a capsule without its caps, or of a cylinder or a cone. They may be tapered.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_half_height(shape: DetentShape, out: *mut DetentFix128) -> DetentStatus {
    call("detent_shape_get_half_height", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_half_height)?;
        out.write(result);
        Ok(())
    })
}

/// The radius at -Y of a tapered capsule or cylinder.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_bottom_radius(shape: DetentShape, out: *mut DetentFix128) -> DetentStatus {
    call("detent_shape_get_bottom_radius", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_bottom_radius)?;
        out.write(result);
        Ok(())
    })
}

/// The radius at +Y of a tapered capsule or cylinder.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_top_radius(shape: DetentShape, out: *mut DetentFix128) -> DetentStatus {
    call("detent_shape_get_top_radius", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_top_radius)?;
        out.write(result);
        Ok(())
    })
}

/// Half the size of a box or a wedge along each axis.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_half_extents(shape: DetentShape, out: *mut DetentVec3) -> DetentStatus {
    call("detent_shape_get_half_extents", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_half_extents)?;
        out.write(result);
        Ok(())
    })
}

/// The radius of an ellipsoid along each axis.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_radii(shape: DetentShape, out: *mut DetentVec3) -> DetentStatus {
    call("detent_shape_get_radii", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_radii)?;
        out.write(result);
        Ok(())
    })
}

/// The radius of a torus's ring.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_major_radius(shape: DetentShape, out: *mut DetentFix128) -> DetentStatus {
    call("detent_shape_get_major_radius", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_major_radius)?;
        out.write(result);
        Ok(())
    })
}

/// The radius of a torus's tube.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_minor_radius(shape: DetentShape, out: *mut DetentFix128) -> DetentStatus {
    call("detent_shape_get_minor_radius", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_minor_radius)?;
        out.write(result);
        Ok(())
    })
}

/// The normal of a plane, as it was given.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_normal(shape: DetentShape, out: *mut DetentVec3) -> DetentStatus {
    call("detent_shape_get_normal", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_normal)?;
        out.write(result);
        Ok(())
    })
}

/// The vertices of a mesh, or the points that a hull kept, as they were rounded.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_vertices(
    shape: DetentShape,
    out: *mut DetentVec3,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_shape_get_vertices", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentVec3>(), out_count) }?;
        let result = registry::read(shape, api::shape_get_vertices)?;
        out.write(&result)?;
        Ok(())
    })
}

/// The triangles of a mesh as they were given, or the surface of a hull for drawing.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_triangles(
    shape: DetentShape,
    out: *mut DetentTriangle,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_shape_get_triangles", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentTriangle>(), out_count) }?;
        let result = registry::read(shape, api::shape_get_triangles)?;
        out.write(&result)?;
        Ok(())
    })
}

/// How many corners each flat face of a hull has.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_face_sizes(
    shape: DetentShape,
    out: *mut u32,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_shape_get_face_sizes", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<u32>(), out_count) }?;
        let result = registry::read(shape, api::shape_get_face_sizes)?;
        out.write(&result)?;
        Ok(())
    })
}

/// The indices of the vertices of a hull's flat faces, face after face, counter-clockwise when seen from outside.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_face_corners(
    shape: DetentShape,
    out: *mut u32,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_shape_get_face_corners", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<u32>(), out_count) }?;
        let result = registry::read(shape, api::shape_get_face_corners)?;
        out.write(&result)?;
        Ok(())
    })
}

/// The material of each triangle of a mesh, or of each cell of a height field. It is empty if all are 0.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_materials(
    shape: DetentShape,
    out: *mut u32,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_shape_get_materials", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<u32>(), out_count) }?;
        let result = registry::read(shape, api::shape_get_materials)?;
        out.write(&result)?;
        Ok(())
    })
}

/// Whether a mesh is the watertight surface of a solid, and faces out.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_is_watertight(shape: DetentShape, out: *mut DetentBool) -> DetentStatus {
    call("detent_shape_is_watertight", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_is_watertight)?;
        out.write(result.into());
        Ok(())
    })
}

/// The hash of the contents of a mesh, a hull or a height field, which names it in checksums and snapshots.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_mesh_hash(shape: DetentShape, out: *mut DetentSha256) -> DetentStatus {
    call("detent_shape_get_mesh_hash", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_mesh_hash)?;
        out.write(result);
        Ok(())
    })
}

/// How many heights of a height field lie along X.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_columns(shape: DetentShape, out: *mut u32) -> DetentStatus {
    call("detent_shape_get_columns", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_columns)?;
        out.write(result);
        Ok(())
    })
}

/// How many heights of a height field lie along Z.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_rows(shape: DetentShape, out: *mut u32) -> DetentStatus {
    call("detent_shape_get_rows", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_rows)?;
        out.write(result);
        Ok(())
    })
}

/// The distance between the heights of a height field along X, as it was rounded.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_spacing_x(shape: DetentShape, out: *mut DetentFix128) -> DetentStatus {
    call("detent_shape_get_spacing_x", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_spacing_x)?;
        out.write(result);
        Ok(())
    })
}

/// The distance between the heights of a height field along Z, as it was rounded.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_spacing_z(shape: DetentShape, out: *mut DetentFix128) -> DetentStatus {
    call("detent_shape_get_spacing_z", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(shape, api::shape_get_spacing_z)?;
        out.write(result);
        Ok(())
    })
}

/// The heights of a height field, as they were rounded.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_heights(
    shape: DetentShape,
    out: *mut DetentFix128,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_shape_get_heights", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentFix128>(), out_count) }?;
        let result = registry::read(shape, api::shape_get_heights)?;
        out.write(&result)?;
        Ok(())
    })
}

/// For each cell of a height field, 1 if it is a hole and 0 if not. It is empty if none is.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_holes(
    shape: DetentShape,
    out: *mut u8,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_shape_get_holes", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_bytes(out, out_capacity, out_count) }?;
        let result = registry::read(shape, api::shape_get_holes)?;
        out.write(&result)?;
        Ok(())
    })
}

/// Describes a dynamic body at rest at the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_def_default(out: *mut DetentBodyDef, out_size: usize) -> DetentStatus {
    call("detent_body_def_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::body_def_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Adds a body. It collides once it has colliders.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_create_body(
    world: DetentWorld,
    def: *const DetentBodyDef,
    out: *mut DetentBody,
) -> DetentStatus {
    call("detent_world_create_body", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| api::world_create_body(world, &def))?;
        out.write(result);
        Ok(())
    })
}

/// How many bodies the world has.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_body_count(world: DetentWorld, out: *mut u32) -> DetentStatus {
    call("detent_world_get_body_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_body_count(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Every body, in an order that is the same on every peer.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_bodies(
    world: DetentWorld,
    out: *mut DetentBody,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_bodies", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentBody>(), out_count) }?;
        let result = registry::read(world, |world| Ok(api::world_get_bodies(world)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Every dynamic or kinematic body, in an order that is the same on every peer. Static bodies add nothing to its cost.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_moving_bodies(
    world: DetentWorld,
    out: *mut DetentBody,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_moving_bodies", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentBody>(), out_count) }?;
        let result = registry::read(world, |world| Ok(api::world_get_moving_bodies(world)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Removes a body, with its colliders and its joints.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_remove(world: DetentWorld, body: DetentBody) -> DetentStatus {
    call("detent_body_remove", || {
        registry::write(world, |world| api::body_remove(world, body))?;
        Ok(())
    })
}

/// Whether the body exists in its world: it was created, and has not been removed.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_is_valid(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_body_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::body_is_valid(world, body)))?;
        out.write(result.into());
        Ok(())
    })
}

/// All of a body as it is now. Change fields and pass it to `detent_body_set_def`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_def(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentBodyDef,
    out_size: usize,
) -> DetentStatus {
    call("detent_body_get_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::body_get_def(world, body))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Changes anything about a body, even its type. A change of type drops its pending forces or target.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_set_def(
    world: DetentWorld,
    body: DetentBody,
    def: *const DetentBodyDef,
) -> DetentStatus {
    call("detent_body_set_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        registry::write(world, |world| api::body_set_def(world, body, &def))?;
        Ok(())
    })
}

/// Where a body is and how it moves.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_state(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentBodyState,
    out_size: usize,
) -> DetentStatus {
    call("detent_body_get_state", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::body_get_state(world, body))?;
        out.write(result);
        Ok(())
    })
}

/// Where a body's origin is, and how it is turned.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_pose(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentPose,
) -> DetentStatus {
    call("detent_body_get_pose", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::body_get_pose(world, body))?;
        out.write(result);
        Ok(())
    })
}

/// Puts a body somewhere at once, without pushing anything on the way. Its velocities stay as they are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_set_pose(
    world: DetentWorld,
    body: DetentBody,
    pose: *const DetentPose,
) -> DetentStatus {
    call("detent_body_set_pose", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let pose = unsafe { input::value("pose", pose) }?;
        registry::write(world, |world| api::body_set_pose(world, body, &pose))?;
        Ok(())
    })
}

/// The velocity of a body's centre of mass, in m/s.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_velocity(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_body_get_velocity", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::body_get_velocity(world, body))?;
        out.write(result);
        Ok(())
    })
}

/// Sets the velocity of the centre of mass of a dynamic or kinematic body, in m/s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_set_velocity(
    world: DetentWorld,
    body: DetentBody,
    velocity: *const DetentVec3,
) -> DetentStatus {
    call("detent_body_set_velocity", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let velocity = unsafe { input::value("velocity", velocity) }?;
        registry::write(world, |world| api::body_set_velocity(world, body, &velocity))?;
        Ok(())
    })
}

/// A body's angular velocity, in rad/s about the world's axes.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_angular_velocity(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_body_get_angular_velocity", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::body_get_angular_velocity(world, body))?;
        out.write(result);
        Ok(())
    })
}

/// Sets the angular velocity of a dynamic or kinematic body, in rad/s about the world's axes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_set_angular_velocity(
    world: DetentWorld,
    body: DetentBody,
    angular_velocity: *const DetentVec3,
) -> DetentStatus {
    call("detent_body_set_angular_velocity", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let angular_velocity = unsafe { input::value("angular_velocity", angular_velocity) }?;
        registry::write(world, |world| api::body_set_angular_velocity(world, body, &angular_velocity))?;
        Ok(())
    })
}

/// A body's `user_data`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_user_data(
    world: DetentWorld,
    body: DetentBody,
    out: *mut u64,
) -> DetentStatus {
    call("detent_body_get_user_data", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::body_get_user_data(world, body))?;
        out.write(result);
        Ok(())
    })
}

/// A dynamic body's mass, centre of mass and inertia. Without any mass of its own it has 1 kg and 1 kg m^2.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_mass_properties(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentMassProperties,
    out_size: usize,
) -> DetentStatus {
    call("detent_body_get_mass_properties", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::body_get_mass_properties(world, body))?;
        out.write(result);
        Ok(())
    })
}

/// A body's colliders, in an order that is the same on every peer.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_colliders(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentCollider,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_body_get_colliders", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentCollider>(), out_count) }?;
        let result = registry::read(world, |world| api::body_get_colliders(world, body))?;
        out.write(&result)?;
        Ok(())
    })
}

/// A body's joints, in an order that is the same on every peer.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_joints(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentJoint,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_body_get_joints", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentJoint>(), out_count) }?;
        let result = registry::read(world, |world| api::body_get_joints(world, body))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Pushes a dynamic body at its centre of mass throughout the next tick, in N along the world's axes. Forces add up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_apply_force(
    world: DetentWorld,
    body: DetentBody,
    force: *const DetentVec3,
) -> DetentStatus {
    call("detent_body_apply_force", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let force = unsafe { input::value("force", force) }?;
        registry::write(world, |world| api::body_apply_force(world, body, &force))?;
        Ok(())
    })
}

/// Pushes a dynamic body at a point throughout the next tick, in N. Both vectors are in the world's frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_apply_force_at_point(
    world: DetentWorld,
    body: DetentBody,
    force: *const DetentVec3,
    point: *const DetentVec3,
) -> DetentStatus {
    call("detent_body_apply_force_at_point", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let force = unsafe { input::value("force", force) }?;
        let point = unsafe { input::value("point", point) }?;
        registry::write(world, |world| api::body_apply_force_at_point(world, body, &force, &point))?;
        Ok(())
    })
}

/// Twists a dynamic body throughout the next tick, in N m about the world's axes. Torques add up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_apply_torque(
    world: DetentWorld,
    body: DetentBody,
    torque: *const DetentVec3,
) -> DetentStatus {
    call("detent_body_apply_torque", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let torque = unsafe { input::value("torque", torque) }?;
        registry::write(world, |world| api::body_apply_torque(world, body, &torque))?;
        Ok(())
    })
}

/// Changes a dynamic body's momentum at once, in N s along the world's axes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_apply_impulse(
    world: DetentWorld,
    body: DetentBody,
    impulse: *const DetentVec3,
) -> DetentStatus {
    call("detent_body_apply_impulse", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let impulse = unsafe { input::value("impulse", impulse) }?;
        registry::write(world, |world| api::body_apply_impulse(world, body, &impulse))?;
        Ok(())
    })
}

/// Strikes a dynamic body at a point, in N s. Both vectors are in the world's frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_apply_impulse_at_point(
    world: DetentWorld,
    body: DetentBody,
    impulse: *const DetentVec3,
    point: *const DetentVec3,
) -> DetentStatus {
    call("detent_body_apply_impulse_at_point", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let impulse = unsafe { input::value("impulse", impulse) }?;
        let point = unsafe { input::value("point", point) }?;
        registry::write(world, |world| api::body_apply_impulse_at_point(world, body, &impulse, &point))?;
        Ok(())
    })
}

/// Changes a dynamic body's angular momentum at once, in N m s about the world's axes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_apply_angular_impulse(
    world: DetentWorld,
    body: DetentBody,
    impulse: *const DetentVec3,
) -> DetentStatus {
    call("detent_body_apply_angular_impulse", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let impulse = unsafe { input::value("impulse", impulse) }?;
        registry::write(world, |world| api::body_apply_angular_impulse(world, body, &impulse))?;
        Ok(())
    })
}

/// How fast a point in the world's frame moves if it is fixed to a body, in m/s.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_velocity_at_point(
    world: DetentWorld,
    body: DetentBody,
    point: *const DetentVec3,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_body_get_velocity_at_point", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let point = unsafe { input::value("point", point) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::body_get_velocity_at_point(world, body, &point))?;
        out.write(result);
        Ok(())
    })
}

/// Moves a kinematic body to a pose over the next tick, pushing and carrying what it touches.
///
/// It arrives exactly, and stays there until it is given another target or a velocity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_set_kinematic_target(
    world: DetentWorld,
    body: DetentBody,
    target: *const DetentPose,
) -> DetentStatus {
    call("detent_body_set_kinematic_target", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let target = unsafe { input::value("target", target) }?;
        registry::write(world, |world| api::body_set_kinematic_target(world, body, &target))?;
        Ok(())
    })
}

/// The state of each of these bodies.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_body_states(
    world: DetentWorld,
    bodies: *const DetentBody,
    bodies_count: usize,
    out: *mut DetentBodyState,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_body_states", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bodies = unsafe { input::slice("bodies", bodies, bodies_count) }?;
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentBodyState::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| api::world_get_body_states(world, bodies))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The pose of each of these bodies.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_body_poses(
    world: DetentWorld,
    bodies: *const DetentBody,
    bodies_count: usize,
    out: *mut DetentPose,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_body_poses", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bodies = unsafe { input::slice("bodies", bodies, bodies_count) }?;
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentPose>(), out_count) }?;
        let result = registry::read(world, |world| api::world_get_body_poses(world, bodies))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The `user_data` of each of these bodies.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_body_user_data(
    world: DetentWorld,
    bodies: *const DetentBody,
    bodies_count: usize,
    out: *mut u64,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_body_user_data", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bodies = unsafe { input::slice("bodies", bodies, bodies_count) }?;
        let out = unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<u64>(), out_count) }?;
        let result = registry::read(world, |world| api::world_get_body_user_data(world, bodies))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Sets each body's pose and velocities, in order. A static body ignores the velocities. If any is refused, none is
/// set. A sleeper that is given the state that it has sleeps on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_set_body_states(
    world: DetentWorld,
    bodies: *const DetentBody,
    bodies_count: usize,
    states: *const DetentBodyState,
    states_count: usize,
    states_element_size: usize,
) -> DetentStatus {
    call("detent_world_set_body_states", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bodies = unsafe { input::slice("bodies", bodies, bodies_count) }?;
        let states = unsafe { input::growable_slice("states", states, states_count, states_element_size) }?;
        registry::write(world, |world| api::world_set_body_states(world, bodies, &states))?;
        Ok(())
    })
}

/// `detent_body_set_pose` for each body, in order. If any is refused, none is set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_set_body_poses(
    world: DetentWorld,
    bodies: *const DetentBody,
    bodies_count: usize,
    poses: *const DetentPose,
    poses_count: usize,
) -> DetentStatus {
    call("detent_world_set_body_poses", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bodies = unsafe { input::slice("bodies", bodies, bodies_count) }?;
        let poses = unsafe { input::slice("poses", poses, poses_count) }?;
        registry::write(world, |world| api::world_set_body_poses(world, bodies, poses))?;
        Ok(())
    })
}

/// `detent_body_set_kinematic_target` for each body, in order. If any is refused, none is set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_set_kinematic_targets(
    world: DetentWorld,
    bodies: *const DetentBody,
    bodies_count: usize,
    targets: *const DetentPose,
    targets_count: usize,
) -> DetentStatus {
    call("detent_world_set_kinematic_targets", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bodies = unsafe { input::slice("bodies", bodies, bodies_count) }?;
        let targets = unsafe { input::slice("targets", targets, targets_count) }?;
        registry::write(world, |world| api::world_set_kinematic_targets(world, bodies, targets))?;
        Ok(())
    })
}

/// Describes a collider at its body's origin, as dense as water.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_def_default(out: *mut DetentColliderDef, out_size: usize) -> DetentStatus {
    call("detent_collider_def_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::collider_def_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Fixes a copy of a shape to a body. A dynamic body's mass grows by it; its origin and its velocities stay as they
/// are.
///
/// Read-only for `shape`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_create_collider(
    world: DetentWorld,
    body: DetentBody,
    shape: DetentShape,
    def: *const DetentColliderDef,
    out: *mut DetentCollider,
) -> DetentStatus {
    call("detent_body_create_collider", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| {
            registry::read(shape, |shape| api::body_create_collider(world, body, shape, &def))
        })?;
        out.write(result);
        Ok(())
    })
}

/// How many colliders the world has.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_collider_count(world: DetentWorld, out: *mut u32) -> DetentStatus {
    call("detent_world_get_collider_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_collider_count(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Every collider, body by body, in an order that is the same on every peer.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_colliders(
    world: DetentWorld,
    out: *mut DetentCollider,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_colliders", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentCollider>(), out_count) }?;
        let result = registry::read(world, |world| Ok(api::world_get_colliders(world)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Removes a collider from its body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_remove(world: DetentWorld, collider: DetentCollider) -> DetentStatus {
    call("detent_collider_remove", || {
        registry::write(world, |world| api::collider_remove(world, collider))?;
        Ok(())
    })
}

/// Whether the collider exists in its world: it was created, and has not been removed.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_is_valid(
    world: DetentWorld,
    collider: DetentCollider,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_collider_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::collider_is_valid(world, collider)))?;
        out.write(result.into());
        Ok(())
    })
}

/// The body that a collider is fixed to.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_get_body(
    world: DetentWorld,
    collider: DetentCollider,
    out: *mut DetentBody,
) -> DetentStatus {
    call("detent_collider_get_body", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::collider_get_body(world, collider))?;
        out.write(result);
        Ok(())
    })
}

/// All of a collider but its shape. Change fields and pass it to `detent_collider_set_def`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_get_def(
    world: DetentWorld,
    collider: DetentCollider,
    out: *mut DetentColliderDef,
    out_size: usize,
) -> DetentStatus {
    call("detent_collider_get_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::collider_get_def(world, collider))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Changes anything about a collider but its shape.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_set_def(
    world: DetentWorld,
    collider: DetentCollider,
    def: *const DetentColliderDef,
) -> DetentStatus {
    call("detent_collider_set_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        registry::write(world, |world| api::collider_set_def(world, collider, &def))?;
        Ok(())
    })
}

/// Creates a copy of a collider's shape.
///
/// Read-only.
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_copy_shape(
    world: DetentWorld,
    collider: DetentCollider,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_collider_copy_shape", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::collider_copy_shape(world, collider))?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Gives a collider a copy of another shape.
///
/// Read-only for `shape`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_set_shape(
    world: DetentWorld,
    collider: DetentCollider,
    shape: DetentShape,
) -> DetentStatus {
    call("detent_collider_set_shape", || {
        registry::write(world, |world| registry::read(shape, |shape| api::collider_set_shape(world, collider, shape)))?;
        Ok(())
    })
}

/// A collider's `user_data`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_get_user_data(
    world: DetentWorld,
    collider: DetentCollider,
    out: *mut u64,
) -> DetentStatus {
    call("detent_collider_get_user_data", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::collider_get_user_data(world, collider))?;
        out.write(result);
        Ok(())
    })
}

/// A material with a friction of 0.6 that does not bounce.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_material_default(out: *mut DetentMaterial, out_size: usize) -> DetentStatus {
    call("detent_material_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::material_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Defines or changes the material with a number, which may be any but 0. It wakes what rests on that material.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_set_material(
    world: DetentWorld,
    number: u32,
    material: *const DetentMaterial,
) -> DetentStatus {
    call("detent_world_set_material", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let material = unsafe { input::definition("material", material) }?;
        registry::write(world, |world| api::world_set_material(world, number, &material))?;
        Ok(())
    })
}

/// Whether the material with a number is defined.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_has_material(
    world: DetentWorld,
    number: u32,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_world_has_material", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_has_material(world, number)))?;
        out.write(result.into());
        Ok(())
    })
}

/// The material with a number, or `DETENT_STATUS_NOT_FOUND`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_material(
    world: DetentWorld,
    number: u32,
    out: *mut DetentMaterial,
    out_size: usize,
) -> DetentStatus {
    call("detent_world_get_material", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::world_get_material(world, number))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Forgets a material, if it is defined. Its colliders go back to their own friction and restitution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_remove_material(world: DetentWorld, number: u32) -> DetentStatus {
    call("detent_world_remove_material", || {
        registry::write(world, |world| {
            api::world_remove_material(world, number);
            Ok(())
        })?;
        Ok(())
    })
}

/// The numbers of the defined materials, in order.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_materials(
    world: DetentWorld,
    out: *mut u32,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_materials", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<u32>(), out_count) }?;
        let result = registry::read(world, |world| Ok(api::world_get_materials(world)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// A pair with a friction of 0.6 that does not bounce.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_material_pair_default(out: *mut DetentMaterialPair, out_size: usize) -> DetentStatus {
    call("detent_material_pair_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::material_pair_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Sets what contacts between two material numbers have, in either order and whether those are defined or not. One of
/// them may be 0, for colliders without a material.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_set_material_pair(
    world: DetentWorld,
    first: u32,
    second: u32,
    pair: *const DetentMaterialPair,
) -> DetentStatus {
    call("detent_world_set_material_pair", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let pair = unsafe { input::definition("pair", pair) }?;
        registry::write(world, |world| api::world_set_material_pair(world, first, second, &pair))?;
        Ok(())
    })
}

/// Whether anything has been set for two material numbers.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_has_material_pair(
    world: DetentWorld,
    first: u32,
    second: u32,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_world_has_material_pair", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_has_material_pair(world, first, second)))?;
        out.write(result.into());
        Ok(())
    })
}

/// What has been set for two material numbers, or `DETENT_STATUS_NOT_FOUND`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_material_pair(
    world: DetentWorld,
    first: u32,
    second: u32,
    out: *mut DetentMaterialPair,
    out_size: usize,
) -> DetentStatus {
    call("detent_world_get_material_pair", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::world_get_material_pair(world, first, second))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Lets two materials combine by their rules again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_remove_material_pair(
    world: DetentWorld,
    first: u32,
    second: u32,
) -> DetentStatus {
    call("detent_world_remove_material_pair", || {
        registry::write(world, |world| {
            api::world_remove_material_pair(world, first, second);
            Ok(())
        })?;
        Ok(())
    })
}

/// The pairs of numbers that have values of their own, in order.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_material_pairs(
    world: DetentWorld,
    out: *mut DetentMaterialNumbers,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_material_pairs", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe {
            output::List::new(out, out_capacity, out_element_size, size_of::<DetentMaterialNumbers>(), out_count)
        }?;
        let result = registry::read(world, |world| Ok(api::world_get_material_pairs(world)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Makes two bodies ignore each other, or meet again, from the next step on. It lasts until one is removed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_set_ignoring(
    world: DetentWorld,
    body: DetentBody,
    other: DetentBody,
    ignoring: DetentBool,
) -> DetentStatus {
    call("detent_body_set_ignoring", || {
        let ignoring = ignoring.to_bool("ignoring")?;
        registry::write(world, |world| api::body_set_ignoring(world, body, other, ignoring))?;
        Ok(())
    })
}

/// Whether two bodies have been set to ignore each other.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_is_ignoring(
    world: DetentWorld,
    body: DetentBody,
    other: DetentBody,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_body_is_ignoring", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::body_is_ignoring(world, body, other))?;
        out.write(result.into());
        Ok(())
    })
}

/// Makes two colliders ignore each other, or meet again, from the next step on. It lasts until one is removed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_set_ignoring(
    world: DetentWorld,
    collider: DetentCollider,
    other: DetentCollider,
    ignoring: DetentBool,
) -> DetentStatus {
    call("detent_collider_set_ignoring", || {
        let ignoring = ignoring.to_bool("ignoring")?;
        registry::write(world, |world| api::collider_set_ignoring(world, collider, other, ignoring))?;
        Ok(())
    })
}

/// Whether two colliders have been set to ignore each other.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_is_ignoring(
    world: DetentWorld,
    collider: DetentCollider,
    other: DetentCollider,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_collider_is_ignoring", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::collider_is_ignoring(world, collider, other))?;
        out.write(result.into());
        Ok(())
    })
}

/// Whether a body sleeps, or has been put to sleep for the next step. Only a dynamic body can.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_is_sleeping(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_body_is_sleeping", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::body_is_sleeping(world, body))?;
        out.write(result.into());
        Ok(())
    })
}

/// Wakes a dynamic body with its island, and starts its wait for sleep again. It does nothing to another body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_wake(world: DetentWorld, body: DetentBody) -> DetentStatus {
    call("detent_body_wake", || {
        registry::write(world, |world| api::body_wake(world, body))?;
        Ok(())
    })
}

/// Stops a dynamic body, and drops its pending forces. Before the next step moves anything, the body falls asleep with
/// all that it touches or is joined to, unless one of those cannot sleep or has just been made or woken.
///
/// Changing the body wakes it, so call this last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_put_to_sleep(world: DetentWorld, body: DetentBody) -> DetentStatus {
    call("detent_body_put_to_sleep", || {
        registry::write(world, |world| api::body_put_to_sleep(world, body))?;
        Ok(())
    })
}

/// How many bodies a step moves: the kinematic ones, and the dynamic ones that are not asleep.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_awake_body_count(world: DetentWorld, out: *mut u32) -> DetentStatus {
    call("detent_world_get_awake_body_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_awake_body_count(world)))?;
        out.write(result);
        Ok(())
    })
}

/// What happened in the last step, in an order that is the same on every peer. They are part of the state, so they
/// come back with a restore.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_events(
    world: DetentWorld,
    out: *mut DetentEvent,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_events", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentEvent::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, api::world_get_events)?;
        out.write(&result)?;
        Ok(())
    })
}

/// Where a body touches others, awake or asleep, in the order of its colliders and then of theirs.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_contacts(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentContact,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_body_get_contacts", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentContact::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| api::body_get_contacts(world, body))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The sum of the forces of a body's contacts on it, in N.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_contact_force(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_body_get_contact_force", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::body_get_contact_force(world, body))?;
        out.write(result);
        Ok(())
    })
}

/// The colliders that were in a trigger after the last step and still exist, in order.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_get_trigger_overlaps(
    world: DetentWorld,
    trigger: DetentCollider,
    out: *mut DetentCollider,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_collider_get_trigger_overlaps", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentCollider>(), out_count) }?;
        let result = registry::read(world, |world| api::collider_get_trigger_overlaps(world, trigger))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Finds the contacts of the next step, and pauses. `detent_world_step` finishes it; a restore, a load or another call
/// of this one abandons it.
///
/// Meanwhile the world reads as it did before. It may even be changed: the contacts are then found again, and those
/// that still exist keep what was set for them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_begin_step(
    world: DetentWorld,
    out: *mut DetentStepPause,
    out_size: usize,
) -> DetentStatus {
    call("detent_world_begin_step", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::write(world, |world| Ok(api::world_begin_step(world)))?;
        out.write(result);
        Ok(())
    })
}

/// The contacts of the step that was begun, in an order that is the same on every peer. If none was, it fails with
/// `DETENT_STATUS_WRONG_STATE`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_step_contacts(
    world: DetentWorld,
    out: *mut DetentStepContact,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_step_contacts", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe {
            output::List::new(out, out_capacity, out_element_size, DetentStepContact::FIRST_SIZE, out_count)
        }?;
        let result = registry::read(world, api::world_get_step_contacts)?;
        out.write(&result)?;
        Ok(())
    })
}

/// Writes back any of the contacts that `detent_world_get_step_contacts` gave, in any order. If any is refused, none is
/// set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_set_step_contacts(
    world: DetentWorld,
    contacts: *const DetentStepContact,
    contacts_count: usize,
    contacts_element_size: usize,
) -> DetentStatus {
    call("detent_world_set_step_contacts", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let contacts = unsafe { input::growable_slice("contacts", contacts, contacts_count, contacts_element_size) }?;
        registry::write(world, |world| api::world_set_step_contacts(world, &contacts))?;
        Ok(())
    })
}

/// Describes a field at the world's origin that does nothing yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_field_def_default(out: *mut DetentFieldDef, out_size: usize) -> DetentStatus {
    call("detent_field_def_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::field_def_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Adds a force field, and wakes the bodies that it reaches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_create_field(
    world: DetentWorld,
    def: *const DetentFieldDef,
    out: *mut DetentField,
) -> DetentStatus {
    call("detent_world_create_field", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| api::world_create_field(world, &def))?;
        out.write(result);
        Ok(())
    })
}

/// Adds a force field that acts on no other bodies than these, and wakes those that it reaches. Stale handles are
/// ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_create_field_for_bodies(
    world: DetentWorld,
    bodies: *const DetentBody,
    bodies_count: usize,
    def: *const DetentFieldDef,
    out: *mut DetentField,
) -> DetentStatus {
    call("detent_world_create_field_for_bodies", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bodies = unsafe { input::slice("bodies", bodies, bodies_count) }?;
        let def = unsafe { input::definition("def", def) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| api::world_create_field_for_bodies(world, bodies, &def))?;
        out.write(result);
        Ok(())
    })
}

/// How many force fields the world has.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_field_count(world: DetentWorld, out: *mut u32) -> DetentStatus {
    call("detent_world_get_field_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_field_count(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Every force field, in an order that is the same on every peer.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_fields(
    world: DetentWorld,
    out: *mut DetentField,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_fields", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentField>(), out_count) }?;
        let result = registry::read(world, |world| Ok(api::world_get_fields(world)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Removes a force field, and wakes the bodies that it reached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_field_remove(world: DetentWorld, field: DetentField) -> DetentStatus {
    call("detent_field_remove", || {
        registry::write(world, |world| api::field_remove(world, field))?;
        Ok(())
    })
}

/// Whether the force field exists in its world: it was created, and has neither been removed nor exploded.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_field_is_valid(
    world: DetentWorld,
    field: DetentField,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_field_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::field_is_valid(world, field)))?;
        out.write(result.into());
        Ok(())
    })
}

/// All of a force field but its list of bodies. Change fields and pass it to `detent_field_set_def`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_field_get_def(
    world: DetentWorld,
    field: DetentField,
    out: *mut DetentFieldDef,
    out_size: usize,
) -> DetentStatus {
    call("detent_field_get_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::field_get_def(world, field))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Changes anything about a force field but its list of bodies, even its type. If anything did change, it wakes the
/// bodies that the field reached before or reaches now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_field_set_def(
    world: DetentWorld,
    field: DetentField,
    def: *const DetentFieldDef,
) -> DetentStatus {
    call("detent_field_set_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        registry::write(world, |world| api::field_set_def(world, field, &def))?;
        Ok(())
    })
}

/// Whether a force field acts only on a list of bodies.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_field_is_limited_to_bodies(
    world: DetentWorld,
    field: DetentField,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_field_is_limited_to_bodies", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::field_is_limited_to_bodies(world, field))?;
        out.write(result.into());
        Ok(())
    })
}

/// The bodies that a force field is limited to. It is also empty for one without a list.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_field_get_bodies(
    world: DetentWorld,
    field: DetentField,
    out: *mut DetentBody,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_field_get_bodies", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentBody>(), out_count) }?;
        let result = registry::read(world, |world| api::field_get_bodies(world, field))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Makes a force field act on no other bodies than these. Stale handles are ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_field_limit_to_bodies(
    world: DetentWorld,
    field: DetentField,
    bodies: *const DetentBody,
    bodies_count: usize,
) -> DetentStatus {
    call("detent_field_limit_to_bodies", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bodies = unsafe { input::slice("bodies", bodies, bodies_count) }?;
        registry::write(world, |world| api::field_limit_to_bodies(world, field, bodies))?;
        Ok(())
    })
}

/// Drops a force field's list of bodies, so that only its region and its mask limit it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_field_allow_all_bodies(world: DetentWorld, field: DetentField) -> DetentStatus {
    call("detent_field_allow_all_bodies", || {
        registry::write(world, |world| api::field_allow_all_bodies(world, field))?;
        Ok(())
    })
}

/// A force field's `user_data`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_field_get_user_data(
    world: DetentWorld,
    field: DetentField,
    out: *mut u64,
) -> DetentStatus {
    call("detent_field_get_user_data", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::field_get_user_data(world, field))?;
        out.write(result);
        Ok(())
    })
}

/// A spring whose force does not depend on the bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_spring_from_stiffness(
    stiffness: DetentFix128,
    damping: DetentFix128,
    out: *mut DetentSpring,
) -> DetentStatus {
    call("detent_spring_from_stiffness", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::spring_from_stiffness(stiffness, damping);
        out.write(result);
        Ok(())
    })
}

/// A spring that swings `hertz` times a second on any bodies. A damping ratio of 1 just stops it overshooting. A joint
/// refuses the spring if either is negative or too large.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_spring_from_frequency(
    hertz: DetentFix128,
    damping_ratio: DetentFix128,
    out: *mut DetentSpring,
) -> DetentStatus {
    call("detent_spring_from_frequency", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::spring_from_frequency(hertz, damping_ratio);
        out.write(result);
        Ok(())
    })
}

/// Limits that do not give way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_limits_hard(
    low: DetentFix128,
    high: DetentFix128,
    out: *mut DetentJointLimits,
) -> DetentStatus {
    call("detent_joint_limits_hard", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::joint_limits_hard(low, high);
        out.write(result);
        Ok(())
    })
}

/// Limits that give way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_limits_soft(
    low: DetentFix128,
    high: DetentFix128,
    spring: *const DetentSpring,
    out: *mut DetentJointLimits,
) -> DetentStatus {
    call("detent_joint_limits_soft", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let spring = unsafe { input::value("spring", spring) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::joint_limits_soft(low, high, &spring);
        out.write(result);
        Ok(())
    })
}

/// A cone that does not give way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_swing_limits_hard(
    angle_y: DetentFix128,
    angle_z: DetentFix128,
    out: *mut DetentSwingLimits,
) -> DetentStatus {
    call("detent_swing_limits_hard", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::swing_limits_hard(angle_y, angle_z);
        out.write(result);
        Ok(())
    })
}

/// A cone that gives way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_swing_limits_soft(
    angle_y: DetentFix128,
    angle_z: DetentFix128,
    spring: *const DetentSpring,
    out: *mut DetentSwingLimits,
) -> DetentStatus {
    call("detent_swing_limits_soft", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let spring = unsafe { input::value("spring", spring) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::swing_limits_soft(angle_y, angle_z, &spring);
        out.write(result);
        Ok(())
    })
}

/// No motor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_motor_off(out: *mut DetentMotor) -> DetentStatus {
    call("detent_motor_off", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::motor_off();
        out.write(result);
        Ok(())
    })
}

/// A motor that gives a steady force or torque.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_motor_from_force(force: DetentFix128, out: *mut DetentMotor) -> DetentStatus {
    call("detent_motor_from_force", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::motor_from_force(force);
        out.write(result);
        Ok(())
    })
}

/// A motor that keeps a velocity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_motor_from_velocity(
    velocity: DetentFix128,
    max_force: DetentFix128,
    out: *mut DetentMotor,
) -> DetentStatus {
    call("detent_motor_from_velocity", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::motor_from_velocity(velocity, max_force);
        out.write(result);
        Ok(())
    })
}

/// A motor that pulls toward a position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_motor_from_position(
    position: DetentFix128,
    spring: *const DetentSpring,
    max_force: DetentFix128,
    out: *mut DetentMotor,
) -> DetentStatus {
    call("detent_motor_from_position", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let spring = unsafe { input::value("spring", spring) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::motor_from_position(position, &spring, max_force);
        out.write(result);
        Ok(())
    })
}

/// No motor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_rotation_motor_off(out: *mut DetentRotationMotor) -> DetentStatus {
    call("detent_rotation_motor_off", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::rotation_motor_off();
        out.write(result);
        Ok(())
    })
}

/// A motor that gives a steady torque.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_rotation_motor_from_torque(
    torque: *const DetentVec3,
    out: *mut DetentRotationMotor,
) -> DetentStatus {
    call("detent_rotation_motor_from_torque", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let torque = unsafe { input::value("torque", torque) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::rotation_motor_from_torque(&torque);
        out.write(result);
        Ok(())
    })
}

/// A motor that keeps an angular velocity.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_rotation_motor_from_velocity(
    velocity: *const DetentVec3,
    max_torque: DetentFix128,
    out: *mut DetentRotationMotor,
) -> DetentStatus {
    call("detent_rotation_motor_from_velocity", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let velocity = unsafe { input::value("velocity", velocity) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::rotation_motor_from_velocity(&velocity, max_torque);
        out.write(result);
        Ok(())
    })
}

/// A motor that pulls toward a rotation, the shorter way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_rotation_motor_from_rotation(
    rotation: *const DetentQuat,
    spring: *const DetentSpring,
    max_torque: DetentFix128,
    out: *mut DetentRotationMotor,
) -> DetentStatus {
    call("detent_rotation_motor_from_rotation", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rotation = unsafe { input::value("rotation", rotation) }?;
        let spring = unsafe { input::value("spring", spring) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::rotation_motor_from_rotation(&rotation, &spring, max_torque);
        out.write(result);
        Ok(())
    })
}

/// An axis that moves without limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_axis_free(out: *mut DetentJointAxis) -> DetentStatus {
    call("detent_joint_axis_free", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::joint_axis_free();
        out.write(result);
        Ok(())
    })
}

/// An axis that does not move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_axis_locked(out: *mut DetentJointAxis) -> DetentStatus {
    call("detent_joint_axis_locked", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::joint_axis_locked();
        out.write(result);
        Ok(())
    })
}

/// An axis that moves between hard limits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_axis_limited(
    low: DetentFix128,
    high: DetentFix128,
    out: *mut DetentJointAxis,
) -> DetentStatus {
    call("detent_joint_axis_limited", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::joint_axis_limited(low, high);
        out.write(result);
        Ok(())
    })
}

/// An axis that is driven, without limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_axis_driven(
    motor: *const DetentMotor,
    out: *mut DetentJointAxis,
) -> DetentStatus {
    call("detent_joint_axis_driven", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let motor = unsafe { input::value("motor", motor) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::joint_axis_driven(&motor);
        out.write(result);
        Ok(())
    })
}

/// Describes a ball joint between the origins of two bodies that are still to be set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_def_default(out: *mut DetentJointDef, out_size: usize) -> DetentStatus {
    call("detent_joint_def_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::joint_def_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Describes a joint of any type, with that type's defaults, between the origins of two bodies that are still to be
/// set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_def_from_type(
    joint_type: DetentJointType,
    out: *mut DetentJointDef,
    out_size: usize,
) -> DetentStatus {
    call("detent_joint_def_from_type", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::joint_def_from_type(joint_type)?;
        out.write_definition(result);
        Ok(())
    })
}

/// Describes a joint at a point of the world, along a direction of the world, between two bodies as they stand. All
/// else has the type's defaults.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_joint_def_at(
    world: DetentWorld,
    joint_type: DetentJointType,
    body_a: DetentBody,
    body_b: DetentBody,
    point: *const DetentVec3,
    axis: *const DetentVec3,
    out: *mut DetentJointDef,
    out_size: usize,
) -> DetentStatus {
    call("detent_world_get_joint_def_at", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let point = unsafe { input::value("point", point) }?;
        let axis = unsafe { input::value("axis", axis) }?;
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| {
            api::world_get_joint_def_at(world, joint_type, body_a, body_b, &point, &axis)
        })?;
        out.write_definition(result);
        Ok(())
    })
}

/// Joins two bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_create_joint(
    world: DetentWorld,
    def: *const DetentJointDef,
    out: *mut DetentJoint,
) -> DetentStatus {
    call("detent_world_create_joint", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| api::world_create_joint(world, &def))?;
        out.write(result);
        Ok(())
    })
}

/// How many joints the world has.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_joint_count(world: DetentWorld, out: *mut u32) -> DetentStatus {
    call("detent_world_get_joint_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_joint_count(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Every joint, in an order that is the same on every peer.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_joints(
    world: DetentWorld,
    out: *mut DetentJoint,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_joints", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentJoint>(), out_count) }?;
        let result = registry::read(world, |world| Ok(api::world_get_joints(world)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Removes a joint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_remove(world: DetentWorld, joint: DetentJoint) -> DetentStatus {
    call("detent_joint_remove", || {
        registry::write(world, |world| api::joint_remove(world, joint))?;
        Ok(())
    })
}

/// Whether the joint exists in its world: it was created, and has not been removed. A broken one counts.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_is_valid(
    world: DetentWorld,
    joint: DetentJoint,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_joint_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::joint_is_valid(world, joint)))?;
        out.write(result.into());
        Ok(())
    })
}

/// All of a joint as it is now. Change fields and pass it to `detent_joint_set_def`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_get_def(
    world: DetentWorld,
    joint: DetentJoint,
    out: *mut DetentJointDef,
    out_size: usize,
) -> DetentStatus {
    call("detent_joint_get_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::joint_get_def(world, joint))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Changes anything about a joint, even its type or its bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_set_def(
    world: DetentWorld,
    joint: DetentJoint,
    def: *const DetentJointDef,
) -> DetentStatus {
    call("detent_joint_set_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        registry::write(world, |world| api::joint_set_def(world, joint, &def))?;
        Ok(())
    })
}

/// A joint's position, its speed, and the force that it carried in the last step.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_get_state(
    world: DetentWorld,
    joint: DetentJoint,
    out: *mut DetentJointState,
    out_size: usize,
) -> DetentStatus {
    call("detent_joint_get_state", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::joint_get_state(world, joint))?;
        out.write(result);
        Ok(())
    })
}

/// A joint's `motor`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_get_motor(
    world: DetentWorld,
    joint: DetentJoint,
    out: *mut DetentMotor,
) -> DetentStatus {
    call("detent_joint_get_motor", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::joint_get_motor(world, joint))?;
        out.write(result);
        Ok(())
    })
}

/// Changes a joint's `motor`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_set_motor(
    world: DetentWorld,
    joint: DetentJoint,
    motor: *const DetentMotor,
) -> DetentStatus {
    call("detent_joint_set_motor", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let motor = unsafe { input::value("motor", motor) }?;
        registry::write(world, |world| api::joint_set_motor(world, joint, &motor))?;
        Ok(())
    })
}

/// A joint's `rotation_motor`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_get_rotation_motor(
    world: DetentWorld,
    joint: DetentJoint,
    out: *mut DetentRotationMotor,
) -> DetentStatus {
    call("detent_joint_get_rotation_motor", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::joint_get_rotation_motor(world, joint))?;
        out.write(result);
        Ok(())
    })
}

/// Changes a joint's `rotation_motor`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_set_rotation_motor(
    world: DetentWorld,
    joint: DetentJoint,
    rotation_motor: *const DetentRotationMotor,
) -> DetentStatus {
    call("detent_joint_set_rotation_motor", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rotation_motor = unsafe { input::value("rotation_motor", rotation_motor) }?;
        registry::write(world, |world| api::joint_set_rotation_motor(world, joint, &rotation_motor))?;
        Ok(())
    })
}

/// Gives a joint `limits`, or changes them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_set_limits(
    world: DetentWorld,
    joint: DetentJoint,
    limits: *const DetentJointLimits,
) -> DetentStatus {
    call("detent_joint_set_limits", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let limits = unsafe { input::value("limits", limits) }?;
        registry::write(world, |world| api::joint_set_limits(world, joint, &limits))?;
        Ok(())
    })
}

/// Takes a joint's `limits` away.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_clear_limits(world: DetentWorld, joint: DetentJoint) -> DetentStatus {
    call("detent_joint_clear_limits", || {
        registry::write(world, |world| api::joint_clear_limits(world, joint))?;
        Ok(())
    })
}

/// Moves a mouse joint's first anchor to a point of the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_set_target(
    world: DetentWorld,
    joint: DetentJoint,
    point: *const DetentVec3,
) -> DetentStatus {
    call("detent_joint_set_target", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let point = unsafe { input::value("point", point) }?;
        registry::write(world, |world| api::joint_set_target(world, joint, &point))?;
        Ok(())
    })
}

/// A joint's `user_data`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_joint_get_user_data(
    world: DetentWorld,
    joint: DetentJoint,
    out: *mut u64,
) -> DetentStatus {
    call("detent_joint_get_user_data", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::joint_get_user_data(world, joint))?;
        out.write(result);
        Ok(())
    })
}

/// Describes a person at rest with their feet at the world's origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_def_default(out: *mut DetentCharacterDef, out_size: usize) -> DetentStatus {
    call("detent_character_def_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::character_def_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Standing still, with no button held.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_input_default(
    out: *mut DetentCharacterInput,
    out_size: usize,
) -> DetentStatus {
    call("detent_character_input_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::character_input_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Adds a character, with a kinematic body and a capsule collider of its own. If it overlaps something, the next step
/// or move gets it out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_create_character(
    world: DetentWorld,
    def: *const DetentCharacterDef,
    out: *mut DetentCharacter,
) -> DetentStatus {
    call("detent_world_create_character", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| api::world_create_character(world, &def))?;
        out.write(result);
        Ok(())
    })
}

/// How many characters the world has.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_character_count(world: DetentWorld, out: *mut u32) -> DetentStatus {
    call("detent_world_get_character_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_character_count(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Every character, in an order that is the same on every peer.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_characters(
    world: DetentWorld,
    out: *mut DetentCharacter,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_characters", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentCharacter>(), out_count) }?;
        let result = registry::read(world, |world| Ok(api::world_get_characters(world)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Removes a character with its body. Removing that body does the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_remove(world: DetentWorld, character: DetentCharacter) -> DetentStatus {
    call("detent_character_remove", || {
        registry::write(world, |world| api::character_remove(world, character))?;
        Ok(())
    })
}

/// Whether the character exists in its world: it was created, and has not been removed.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_is_valid(
    world: DetentWorld,
    character: DetentCharacter,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_character_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::character_is_valid(world, character)))?;
        out.write(result.into());
        Ok(())
    })
}

/// A character's kinematic body, which hits and events name. Its origin is at the feet. Its type cannot change, and
/// velocities and targets that are given to it are ignored.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_get_body(
    world: DetentWorld,
    character: DetentCharacter,
    out: *mut DetentBody,
) -> DetentStatus {
    call("detent_character_get_body", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::character_get_body(world, character))?;
        out.write(result);
        Ok(())
    })
}

/// A character's capsule collider. It lies a sixteenth of the radius inside the character, and cannot be removed.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_get_collider(
    world: DetentWorld,
    character: DetentCharacter,
    out: *mut DetentCollider,
) -> DetentStatus {
    call("detent_character_get_collider", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::character_get_collider(world, character))?;
        out.write(result);
        Ok(())
    })
}

/// The character that a body belongs to. If there is none, the handle is zero, and so not valid.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_character(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentCharacter,
) -> DetentStatus {
    call("detent_body_get_character", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::body_get_character(world, body))?;
        out.write(result);
        Ok(())
    })
}

/// All of a character as it is now. Change fields and pass it to `detent_character_set_def`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_get_def(
    world: DetentWorld,
    character: DetentCharacter,
    out: *mut DetentCharacterDef,
    out_size: usize,
) -> DetentStatus {
    call("detent_character_get_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::character_get_def(world, character))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Changes anything about a character. Its feet stay where they are when its size changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_set_def(
    world: DetentWorld,
    character: DetentCharacter,
    def: *const DetentCharacterDef,
) -> DetentStatus {
    call("detent_character_set_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        registry::write(world, |world| api::character_set_def(world, character, &def))?;
        Ok(())
    })
}

/// Where a character is, how it moves and what it stands on.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_get_state(
    world: DetentWorld,
    character: DetentCharacter,
    out: *mut DetentCharacterState,
    out_size: usize,
) -> DetentStatus {
    call("detent_character_get_state", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::character_get_state(world, character))?;
        out.write(result);
        Ok(())
    })
}

/// What a character has run into since the last step began, in order: walls, ceilings, bodies and the ground that it
/// landed on. Their `distance` and `depth` are 0.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_get_hits(
    world: DetentWorld,
    character: DetentCharacter,
    out: *mut DetentHit,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_character_get_hits", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::new(out, out_capacity, out_element_size, DetentHit::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| api::character_get_hits(world, character))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The input that a character was last given.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_get_input(
    world: DetentWorld,
    character: DetentCharacter,
    out: *mut DetentCharacterInput,
    out_size: usize,
) -> DetentStatus {
    call("detent_character_get_input", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::character_get_input(world, character))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Sets what a character's player holds down, for the next step and all after it. A character under
/// `DETENT_CHARACTER_CONTROL_MANUAL` heeds only `crouch`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_set_input(
    world: DetentWorld,
    character: DetentCharacter,
    input: *const DetentCharacterInput,
) -> DetentStatus {
    call("detent_character_set_input", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let input = unsafe { input::definition("input", input) }?;
        registry::write(world, |world| api::character_set_input(world, character, &input))?;
        Ok(())
    })
}

/// Moves a character at once, in m. It slides along what is in its way, climbs steps, and stays on the ground unless
/// `displacement` goes up. The bodies that it runs into are pushed in the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_move(
    world: DetentWorld,
    character: DetentCharacter,
    displacement: *const DetentVec3,
    out: *mut DetentCharacterMove,
    out_size: usize,
) -> DetentStatus {
    call("detent_character_move", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let displacement = unsafe { input::value("displacement", displacement) }?;
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::write(world, |world| api::character_move(world, character, &displacement))?;
        out.write(result);
        Ok(())
    })
}

/// Where a character's feet are, and how it is turned.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_get_pose(
    world: DetentWorld,
    character: DetentCharacter,
    out: *mut DetentPose,
) -> DetentStatus {
    call("detent_character_get_pose", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::character_get_pose(world, character))?;
        out.write(result);
        Ok(())
    })
}

/// Puts a character's feet somewhere at once, through whatever is between, or turns it. Its velocity stays as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_set_pose(
    world: DetentWorld,
    character: DetentCharacter,
    pose: *const DetentPose,
) -> DetentStatus {
    call("detent_character_set_pose", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let pose = unsafe { input::value("pose", pose) }?;
        registry::write(world, |world| api::character_set_pose(world, character, &pose))?;
        Ok(())
    })
}

/// A character's velocity in the world, in m/s.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_get_velocity(
    world: DetentWorld,
    character: DetentCharacter,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_character_get_velocity", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::character_get_velocity(world, character))?;
        out.write(result);
        Ok(())
    })
}

/// Sets a character's velocity. One that goes up takes it off the ground, as a spring would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_set_velocity(
    world: DetentWorld,
    character: DetentCharacter,
    velocity: *const DetentVec3,
) -> DetentStatus {
    call("detent_character_set_velocity", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let velocity = unsafe { input::value("velocity", velocity) }?;
        registry::write(world, |world| api::character_set_velocity(world, character, &velocity))?;
        Ok(())
    })
}

/// A character's `user_data`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_character_get_user_data(
    world: DetentWorld,
    character: DetentCharacter,
    out: *mut u64,
) -> DetentStatus {
    call("detent_character_get_user_data", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::character_get_user_data(world, character))?;
        out.write(result);
        Ok(())
    })
}

/// Describes a wheel at the chassis's origin that does not steer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_wheel_def_default(out: *mut DetentWheelDef, out_size: usize) -> DetentStatus {
    call("detent_wheel_def_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::wheel_def_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Describes an axle between the first two wheels, with no bar and no drive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_axle_def_default(out: *mut DetentAxleDef, out_size: usize) -> DetentStatus {
    call("detent_axle_def_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::axle_def_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Describes a car whose chassis is still to be set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_def_default(out: *mut DetentVehicleDef, out_size: usize) -> DetentStatus {
    call("detent_vehicle_def_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::vehicle_def_default();
        out.write_definition(result);
        Ok(())
    })
}

/// No pedal, and the steering straight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_input_default(out: *mut DetentVehicleInput, out_size: usize) -> DetentStatus {
    call("detent_vehicle_input_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::vehicle_input_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Puts at least one wheel under a dynamic body, and wakes it. A wheel that is on no axle rolls freely. The vehicle
/// starts in first gear, with the default torque curve and gears, and its wheels roll as fast as the body moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_create_vehicle(
    world: DetentWorld,
    wheels: *const DetentWheelDef,
    wheels_count: usize,
    wheels_element_size: usize,
    axles: *const DetentAxleDef,
    axles_count: usize,
    axles_element_size: usize,
    def: *const DetentVehicleDef,
    out: *mut DetentVehicle,
) -> DetentStatus {
    call("detent_world_create_vehicle", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let wheels = unsafe { input::growable_slice("wheels", wheels, wheels_count, wheels_element_size) }?;
        let axles = unsafe { input::growable_slice("axles", axles, axles_count, axles_element_size) }?;
        let def = unsafe { input::definition("def", def) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| api::world_create_vehicle(world, &wheels, &axles, &def))?;
        out.write(result);
        Ok(())
    })
}

/// Makes a whole car of a dynamic body that has its colliders: four driven wheels under the corners of the box around
/// them, tuned to the body's mass and size and to the world's gravity.
///
/// `forward` and `up` are in the body's frame; the usual ones are -Z and Y. The wheels are front left, front right,
/// rear left and rear right.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_create_car(
    world: DetentWorld,
    chassis: DetentBody,
    forward: *const DetentVec3,
    up: *const DetentVec3,
    out: *mut DetentVehicle,
) -> DetentStatus {
    call("detent_world_create_car", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let forward = unsafe { input::value("forward", forward) }?;
        let up = unsafe { input::value("up", up) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| api::world_create_car(world, chassis, &forward, &up))?;
        out.write(result);
        Ok(())
    })
}

/// How many vehicles the world has.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_vehicle_count(world: DetentWorld, out: *mut u32) -> DetentStatus {
    call("detent_world_get_vehicle_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_vehicle_count(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Every vehicle, in an order that is the same on every peer.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_vehicles(
    world: DetentWorld,
    out: *mut DetentVehicle,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_vehicles", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentVehicle>(), out_count) }?;
        let result = registry::read(world, |world| Ok(api::world_get_vehicles(world)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Removes a vehicle, and wakes its chassis, which stays. Removing the chassis removes the vehicle too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_remove(world: DetentWorld, vehicle: DetentVehicle) -> DetentStatus {
    call("detent_vehicle_remove", || {
        registry::write(world, |world| api::vehicle_remove(world, vehicle))?;
        Ok(())
    })
}

/// Whether the vehicle exists in its world: it was created, and has not been removed.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_is_valid(
    world: DetentWorld,
    vehicle: DetentVehicle,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_vehicle_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::vehicle_is_valid(world, vehicle)))?;
        out.write(result.into());
        Ok(())
    })
}

/// The body that the wheels carry.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_get_chassis(
    world: DetentWorld,
    vehicle: DetentVehicle,
    out: *mut DetentBody,
) -> DetentStatus {
    call("detent_vehicle_get_chassis", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::vehicle_get_chassis(world, vehicle))?;
        out.write(result);
        Ok(())
    })
}

/// A vehicle's settings. Change fields and pass them to `detent_vehicle_set_def`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_get_def(
    world: DetentWorld,
    vehicle: DetentVehicle,
    out: *mut DetentVehicleDef,
    out_size: usize,
) -> DetentStatus {
    call("detent_vehicle_get_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::vehicle_get_def(world, vehicle))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Changes any of a vehicle's settings but its chassis. This and every other change to its parts wakes the chassis, if
/// anything did change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_set_def(
    world: DetentWorld,
    vehicle: DetentVehicle,
    def: *const DetentVehicleDef,
) -> DetentStatus {
    call("detent_vehicle_set_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        registry::write(world, |world| api::vehicle_set_def(world, vehicle, &def))?;
        Ok(())
    })
}

/// Replaces all of a vehicle's wheels and axles. Each wheel keeps the spin of the one that had its index.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_set_wheels(
    world: DetentWorld,
    vehicle: DetentVehicle,
    wheels: *const DetentWheelDef,
    wheels_count: usize,
    wheels_element_size: usize,
    axles: *const DetentAxleDef,
    axles_count: usize,
    axles_element_size: usize,
) -> DetentStatus {
    call("detent_vehicle_set_wheels", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let wheels = unsafe { input::growable_slice("wheels", wheels, wheels_count, wheels_element_size) }?;
        let axles = unsafe { input::growable_slice("axles", axles, axles_count, axles_element_size) }?;
        registry::write(world, |world| api::vehicle_set_wheels(world, vehicle, &wheels, &axles))?;
        Ok(())
    })
}

/// How many wheels a vehicle has.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_get_wheel_count(
    world: DetentWorld,
    vehicle: DetentVehicle,
    out: *mut u32,
) -> DetentStatus {
    call("detent_vehicle_get_wheel_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::vehicle_get_wheel_count(world, vehicle))?;
        out.write(result);
        Ok(())
    })
}

/// One of a vehicle's wheels, by its index.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_get_wheel_def(
    world: DetentWorld,
    vehicle: DetentVehicle,
    wheel: u32,
    out: *mut DetentWheelDef,
    out_size: usize,
) -> DetentStatus {
    call("detent_vehicle_get_wheel_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::vehicle_get_wheel_def(world, vehicle, wheel))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Changes one of a vehicle's wheels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_set_wheel_def(
    world: DetentWorld,
    vehicle: DetentVehicle,
    wheel: u32,
    def: *const DetentWheelDef,
) -> DetentStatus {
    call("detent_vehicle_set_wheel_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        registry::write(world, |world| api::vehicle_set_wheel_def(world, vehicle, wheel, &def))?;
        Ok(())
    })
}

/// How many axles a vehicle has.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_get_axle_count(
    world: DetentWorld,
    vehicle: DetentVehicle,
    out: *mut u32,
) -> DetentStatus {
    call("detent_vehicle_get_axle_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::vehicle_get_axle_count(world, vehicle))?;
        out.write(result);
        Ok(())
    })
}

/// One of a vehicle's axles, by its index.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_get_axle_def(
    world: DetentWorld,
    vehicle: DetentVehicle,
    axle: u32,
    out: *mut DetentAxleDef,
    out_size: usize,
) -> DetentStatus {
    call("detent_vehicle_get_axle_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::vehicle_get_axle_def(world, vehicle, axle))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Changes one of a vehicle's axles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_set_axle_def(
    world: DetentWorld,
    vehicle: DetentVehicle,
    axle: u32,
    def: *const DetentAxleDef,
) -> DetentStatus {
    call("detent_vehicle_set_axle_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        registry::write(world, |world| api::vehicle_set_axle_def(world, vehicle, axle, &def))?;
        Ok(())
    })
}

/// The torque of a vehicle's engine, by rising speed. By default it peaks at 300 N m.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_get_torque_curve(
    world: DetentWorld,
    vehicle: DetentVehicle,
    out: *mut DetentTorquePoint,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_vehicle_get_torque_curve", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe {
            output::List::new(out, out_capacity, out_element_size, size_of::<DetentTorquePoint>(), out_count)
        }?;
        let result = registry::read(world, |world| api::vehicle_get_torque_curve(world, vehicle))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Sets the torque of a vehicle's engine, by rising speed. It is straight between points and level beyond them. Without
/// any, there is no engine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_set_torque_curve(
    world: DetentWorld,
    vehicle: DetentVehicle,
    torque_curve: *const DetentTorquePoint,
    torque_curve_count: usize,
) -> DetentStatus {
    call("detent_vehicle_set_torque_curve", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let torque_curve = unsafe { input::slice("torque_curve", torque_curve, torque_curve_count) }?;
        registry::write(world, |world| api::vehicle_set_torque_curve(world, vehicle, torque_curve))?;
        Ok(())
    })
}

/// A vehicle's forward gears, from first: turns of the engine for each of the gearbox. Five by default, from 3.2 to
/// 0.92.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_get_gear_ratios(
    world: DetentWorld,
    vehicle: DetentVehicle,
    out: *mut DetentFix128,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_vehicle_get_gear_ratios", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentFix128>(), out_count) }?;
        let result = registry::read(world, |world| api::vehicle_get_gear_ratios(world, vehicle))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Replaces a vehicle's forward gears.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_set_gear_ratios(
    world: DetentWorld,
    vehicle: DetentVehicle,
    gear_ratios: *const DetentFix128,
    gear_ratios_count: usize,
) -> DetentStatus {
    call("detent_vehicle_set_gear_ratios", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let gear_ratios = unsafe { input::slice("gear_ratios", gear_ratios, gear_ratios_count) }?;
        registry::write(world, |world| api::vehicle_set_gear_ratios(world, vehicle, gear_ratios))?;
        Ok(())
    })
}

/// What the driver of a vehicle does.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_get_input(
    world: DetentWorld,
    vehicle: DetentVehicle,
    out: *mut DetentVehicleInput,
    out_size: usize,
) -> DetentStatus {
    call("detent_vehicle_get_input", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::vehicle_get_input(world, vehicle))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Sets what the driver does from now on. It wakes the chassis if the input is new.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_set_input(
    world: DetentWorld,
    vehicle: DetentVehicle,
    input: *const DetentVehicleInput,
) -> DetentStatus {
    call("detent_vehicle_set_input", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let input = unsafe { input::definition("input", input) }?;
        registry::write(world, |world| api::vehicle_set_input(world, vehicle, &input))?;
        Ok(())
    })
}

/// A vehicle's gear: -1 is reverse, 0 is neutral, and 1 is first.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_get_gear(
    world: DetentWorld,
    vehicle: DetentVehicle,
    out: *mut i32,
) -> DetentStatus {
    call("detent_vehicle_get_gear", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::vehicle_get_gear(world, vehicle))?;
        out.write(result);
        Ok(())
    })
}

/// Starts a shift to another gear. Automatic gears go on from there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_set_gear(
    world: DetentWorld,
    vehicle: DetentVehicle,
    gear: i32,
) -> DetentStatus {
    call("detent_vehicle_set_gear", || {
        registry::write(world, |world| api::vehicle_set_gear(world, vehicle, gear))?;
        Ok(())
    })
}

/// A vehicle's speed, engine and gear.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_get_state(
    world: DetentWorld,
    vehicle: DetentVehicle,
    out: *mut DetentVehicleState,
    out_size: usize,
) -> DetentStatus {
    call("detent_vehicle_get_state", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::vehicle_get_state(world, vehicle))?;
        out.write(result);
        Ok(())
    })
}

/// One wheel of a vehicle, by its index.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_get_wheel_state(
    world: DetentWorld,
    vehicle: DetentVehicle,
    wheel: u32,
    out: *mut DetentWheelState,
    out_size: usize,
) -> DetentStatus {
    call("detent_vehicle_get_wheel_state", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::vehicle_get_wheel_state(world, vehicle, wheel))?;
        out.write(result);
        Ok(())
    })
}

/// Every wheel of a vehicle, in order.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_get_wheel_states(
    world: DetentWorld,
    vehicle: DetentVehicle,
    out: *mut DetentWheelState,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_vehicle_get_wheel_states", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentWheelState::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| api::vehicle_get_wheel_states(world, vehicle))?;
        out.write(&result)?;
        Ok(())
    })
}

/// A vehicle's `user_data`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_vehicle_get_user_data(
    world: DetentWorld,
    vehicle: DetentVehicle,
    out: *mut u64,
) -> DetentStatus {
    call("detent_vehicle_get_user_data", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::vehicle_get_user_data(world, vehicle))?;
        out.write(result);
        Ok(())
    })
}

/// A muscle that takes the whole of the ragdoll's blend.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_muscle_from_stiffness(
    stiffness: DetentFix128,
    damping: DetentFix128,
    max_torque: DetentFix128,
    friction: DetentFix128,
    out: *mut DetentMuscle,
) -> DetentStatus {
    call("detent_muscle_from_stiffness", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::muscle_from_stiffness(stiffness, damping, max_torque, friction);
        out.write(result);
        Ok(())
    })
}

/// Describes a root that is not turned. With a parent, it is on a cone-twist joint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_bone_def_default(out: *mut DetentBoneDef, out_size: usize) -> DetentStatus {
    call("detent_bone_def_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::bone_def_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Creates a skeleton without bones.
///
/// Destroy the result with `detent_skeleton_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_skeleton_create(out: *mut DetentSkeleton) -> DetentStatus {
    call("detent_skeleton_create", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::skeleton_create();
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates a human of a height in m and a mass in kg, with the bones of `DetentHumanoidBone`. It stands on its frame's
/// origin with Y up, faces -Z, and holds its arms out along X. No bone is turned at rest.
///
/// Destroy the result with `detent_skeleton_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_skeleton_create_humanoid(
    height: DetentFix128,
    mass: DetentFix128,
    out: *mut DetentSkeleton,
) -> DetentStatus {
    call("detent_skeleton_create_humanoid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::skeleton_create_humanoid(height, mass)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Destroys a skeleton. The ragdolls that were made from it stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_skeleton_destroy(skeleton: DetentSkeleton) -> DetentStatus {
    call("detent_skeleton_destroy", || {
        api::skeleton_destroy(skeleton)?;
        Ok(())
    })
}

/// Whether the skeleton exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_skeleton_is_valid(skeleton: DetentSkeleton, out: *mut DetentBool) -> DetentStatus {
    call("detent_skeleton_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::skeleton_is_valid(skeleton);
        out.write(result.into());
        Ok(())
    })
}

/// Adds a bone with a copy of a shape, and gives its index. The first is the root, and each parent comes before its
/// children.
///
/// Read-only for `shape`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_skeleton_add_bone(
    skeleton: DetentSkeleton,
    def: *const DetentBoneDef,
    shape: DetentShape,
    collider_def: *const DetentColliderDef,
    out: *mut u32,
) -> DetentStatus {
    call("detent_skeleton_add_bone", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        let collider_def = unsafe { input::definition("collider_def", collider_def) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(skeleton, |skeleton| {
            registry::read(shape, |shape| api::skeleton_add_bone(skeleton, &def, shape, &collider_def))
        })?;
        out.write(result);
        Ok(())
    })
}

/// How many bones a skeleton has.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_skeleton_get_bone_count(skeleton: DetentSkeleton, out: *mut u32) -> DetentStatus {
    call("detent_skeleton_get_bone_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(skeleton, |skeleton| Ok(api::skeleton_get_bone_count(skeleton)))?;
        out.write(result);
        Ok(())
    })
}

/// All of a bone but its collider. Change fields and pass it to `detent_skeleton_set_bone_def`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_skeleton_get_bone_def(
    skeleton: DetentSkeleton,
    bone: u32,
    out: *mut DetentBoneDef,
    out_size: usize,
) -> DetentStatus {
    call("detent_skeleton_get_bone_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(skeleton, |skeleton| api::skeleton_get_bone_def(skeleton, bone))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Changes anything about a bone but its collider.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_skeleton_set_bone_def(
    skeleton: DetentSkeleton,
    bone: u32,
    def: *const DetentBoneDef,
) -> DetentStatus {
    call("detent_skeleton_set_bone_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        registry::write(skeleton, |skeleton| api::skeleton_set_bone_def(skeleton, bone, &def))?;
        Ok(())
    })
}

/// All of a bone's collider but its shape.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_skeleton_get_bone_collider_def(
    skeleton: DetentSkeleton,
    bone: u32,
    out: *mut DetentColliderDef,
    out_size: usize,
) -> DetentStatus {
    call("detent_skeleton_get_bone_collider_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(skeleton, |skeleton| api::skeleton_get_bone_collider_def(skeleton, bone))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Creates a copy of the shape of a bone's collider.
///
/// Read-only.
/// Destroy the result with `detent_shape_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_skeleton_copy_bone_shape(
    skeleton: DetentSkeleton,
    bone: u32,
    out: *mut DetentShape,
) -> DetentStatus {
    call("detent_skeleton_copy_bone_shape", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(skeleton, |skeleton| api::skeleton_copy_bone_shape(skeleton, bone))?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Replaces a bone's collider.
///
/// Read-only for `shape`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_skeleton_set_bone_collider(
    skeleton: DetentSkeleton,
    bone: u32,
    shape: DetentShape,
    def: *const DetentColliderDef,
) -> DetentStatus {
    call("detent_skeleton_set_bone_collider", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        registry::write(skeleton, |skeleton| {
            registry::read(shape, |shape| api::skeleton_set_bone_collider(skeleton, bone, shape, &def))
        })?;
        Ok(())
    })
}

/// The pose of a skeleton that is a `fraction` of the way from one to another, from 0 to 1. Each bone turns at a steady
/// rate, the short way round. Blend poses in `DETENT_POSE_SPACE_LOCAL`, so that bones keep their lengths.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_skeleton_blend_poses(
    from: *const DetentPose,
    from_count: usize,
    to: *const DetentPose,
    to_count: usize,
    fraction: DetentFix128,
    out: *mut DetentPose,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_skeleton_blend_poses", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let from = unsafe { input::slice("from", from, from_count) }?;
        let to = unsafe { input::slice("to", to, to_count) }?;
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentPose>(), out_count) }?;
        let result = api::skeleton_blend_poses(from, to, fraction)?;
        out.write(&result)?;
        Ok(())
    })
}

/// Describes a ragdoll at rest at the world's origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_def_default(out: *mut DetentRagdollDef, out_size: usize) -> DetentStatus {
    call("detent_ragdoll_def_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::ragdoll_def_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Adds a limp ragdoll in its pose of rest: a body and a collider for each bone, and a joint for each but the root.
///
/// Its bones collide with each other, apart from those that are joined or that overlap at rest.
///
/// Read-only for `skeleton`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_create_ragdoll(
    world: DetentWorld,
    skeleton: DetentSkeleton,
    def: *const DetentRagdollDef,
    out: *mut DetentRagdoll,
) -> DetentStatus {
    call("detent_world_create_ragdoll", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let def = unsafe { input::definition("def", def) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| {
            registry::read(skeleton, |skeleton| api::world_create_ragdoll(world, skeleton, &def))
        })?;
        out.write(result);
        Ok(())
    })
}

/// How many ragdolls the world has.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_ragdoll_count(world: DetentWorld, out: *mut u32) -> DetentStatus {
    call("detent_world_get_ragdoll_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_ragdoll_count(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Every ragdoll, in an order that is the same on every peer.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_ragdolls(
    world: DetentWorld,
    out: *mut DetentRagdoll,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_ragdolls", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentRagdoll>(), out_count) }?;
        let result = registry::read(world, |world| Ok(api::world_get_ragdolls(world)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Removes a ragdoll with its bodies, their colliders and their joints. Removing the last of its bodies does the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_remove(world: DetentWorld, ragdoll: DetentRagdoll) -> DetentStatus {
    call("detent_ragdoll_remove", || {
        registry::write(world, |world| api::ragdoll_remove(world, ragdoll))?;
        Ok(())
    })
}

/// Whether the ragdoll exists in its world: it was created, and has not been removed.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_is_valid(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_ragdoll_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::ragdoll_is_valid(world, ragdoll)))?;
        out.write(result.into());
        Ok(())
    })
}

/// A ragdoll's bones, with their bodies and joints. Those are ordinary ones, which can be changed and removed.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_get_bones(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    out: *mut DetentRagdollBone,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_ragdoll_get_bones", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe {
            output::List::new(out, out_capacity, out_element_size, DetentRagdollBone::FIRST_SIZE, out_count)
        }?;
        let result = registry::read(world, |world| api::ragdoll_get_bones(world, ragdoll))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The ragdoll that a body belongs to. If there is none, the handle is zero, and so not valid.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_ragdoll(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentRagdoll,
) -> DetentStatus {
    call("detent_body_get_ragdoll", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::body_get_ragdoll(world, body))?;
        out.write(result);
        Ok(())
    })
}

/// The index of a body's bone in its ragdoll. If it belongs to none, that is `DETENT_STATUS_NOT_FOUND`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_find_bone(world: DetentWorld, body: DetentBody, out: *mut u32) -> DetentStatus {
    call("detent_body_find_bone", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::body_find_bone(world, body))?;
        out.write(result);
        Ok(())
    })
}

/// Where the body of each of a ragdoll's bones is. A bone whose body was removed reads as at rest on its parent.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_get_pose(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    space: DetentPoseSpace,
    out: *mut DetentPose,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_ragdoll_get_pose", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentPose>(), out_count) }?;
        let result = registry::read(world, |world| api::ragdoll_get_pose(world, ragdoll, space))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Puts a ragdoll in a pose at once, with one element for each bone. Of the positions only the root's counts, and
/// rotations are held to the limits. Velocities stay as they are, and so do bones that are not attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_set_pose(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    space: DetentPoseSpace,
    pose: *const DetentPose,
    pose_count: usize,
) -> DetentStatus {
    call("detent_ragdoll_set_pose", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let pose = unsafe { input::slice("pose", pose, pose_count) }?;
        registry::write(world, |world| api::ragdoll_set_pose(world, ragdoll, space, pose))?;
        Ok(())
    })
}

/// Gives each attached bone of a ragdoll one velocity in m/s, and stops it turning. A static root stays still.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_set_velocity(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    velocity: *const DetentVec3,
) -> DetentStatus {
    call("detent_ragdoll_set_velocity", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let velocity = unsafe { input::value("velocity", velocity) }?;
        registry::write(world, |world| api::ragdoll_set_velocity(world, ragdoll, &velocity))?;
        Ok(())
    })
}

/// A ragdoll's `user_data`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_get_user_data(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    out: *mut u64,
) -> DetentStatus {
    call("detent_ragdoll_get_user_data", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::ragdoll_get_user_data(world, ragdoll))?;
        out.write(result);
        Ok(())
    })
}

/// Changes a ragdoll's `user_data`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_set_user_data(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    user_data: u64,
) -> DetentStatus {
    call("detent_ragdoll_set_user_data", || {
        registry::write(world, |world| api::ragdoll_set_user_data(world, ragdoll, user_data))?;
        Ok(())
    })
}

/// That of a limp ragdoll whose frame is at the world's origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_drive_default(out: *mut DetentRagdollDrive, out_size: usize) -> DetentStatus {
    call("detent_ragdoll_drive_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::ragdoll_drive_default();
        out.write_definition(result);
        Ok(())
    })
}

/// How strongly a ragdoll follows its target now, and where its frame is.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_get_drive(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    out: *mut DetentRagdollDrive,
    out_size: usize,
) -> DetentStatus {
    call("detent_ragdoll_get_drive", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::ragdoll_get_drive(world, ragdoll))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Changes how strongly a ragdoll follows its target, and where its frame is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_set_drive(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    drive: *const DetentRagdollDrive,
) -> DetentStatus {
    call("detent_ragdoll_set_drive", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let drive = unsafe { input::definition("drive", drive) }?;
        registry::write(world, |world| api::ragdoll_set_drive(world, ragdoll, &drive))?;
        Ok(())
    })
}

/// A ragdoll's blend, from 0 for limp to 1 for fully animated.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_get_blend(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    out: *mut DetentFix128,
) -> DetentStatus {
    call("detent_ragdoll_get_blend", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::ragdoll_get_blend(world, ragdoll))?;
        out.write(result);
        Ok(())
    })
}

/// Sets a ragdoll's blend, and stops it fading.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_set_blend(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    blend: DetentFix128,
) -> DetentStatus {
    call("detent_ragdoll_set_blend", || {
        registry::write(world, |world| api::ragdoll_set_blend(world, ragdoll, blend))?;
        Ok(())
    })
}

/// A bone's muscle. Of the root's, only the `weight` counts.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_get_muscle(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    bone: u32,
    out: *mut DetentMuscle,
) -> DetentStatus {
    call("detent_ragdoll_get_muscle", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::ragdoll_get_muscle(world, ragdoll, bone))?;
        out.write(result);
        Ok(())
    })
}

/// Changes a bone's muscle. A `weight` of 0 lets that bone alone go limp.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_set_muscle(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    bone: u32,
    muscle: *const DetentMuscle,
) -> DetentStatus {
    call("detent_ragdoll_set_muscle", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let muscle = unsafe { input::value("muscle", muscle) }?;
        registry::write(world, |world| api::ragdoll_set_muscle(world, ragdoll, bone, &muscle))?;
        Ok(())
    })
}

/// Describes a clip that plays once, for a second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_clip_def_default(out: *mut DetentClipDef, out_size: usize) -> DetentStatus {
    call("detent_clip_def_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::clip_def_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Adds a clip, which any number of ragdolls can play with `detent_ragdoll_set_layers`. The keyframes may be in any
/// order. A bone without any is left as it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_create_clip(
    world: DetentWorld,
    keyframes: *const DetentKeyframe,
    keyframes_count: usize,
    keyframes_element_size: usize,
    def: *const DetentClipDef,
    out: *mut DetentClip,
) -> DetentStatus {
    call("detent_world_create_clip", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let keyframes =
            unsafe { input::growable_slice("keyframes", keyframes, keyframes_count, keyframes_element_size) }?;
        let def = unsafe { input::definition("def", def) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| api::world_create_clip(world, &keyframes, &def))?;
        out.write(result);
        Ok(())
    })
}

/// How many clips the world has.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_clip_count(world: DetentWorld, out: *mut u32) -> DetentStatus {
    call("detent_world_get_clip_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_get_clip_count(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Every clip, in an order that is the same on every peer.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_clips(
    world: DetentWorld,
    out: *mut DetentClip,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_clips", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentClip>(), out_count) }?;
        let result = registry::read(world, |world| Ok(api::world_get_clips(world)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Removes a clip. The layers that play it become empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_clip_remove(world: DetentWorld, clip: DetentClip) -> DetentStatus {
    call("detent_clip_remove", || {
        registry::write(world, |world| api::clip_remove(world, clip))?;
        Ok(())
    })
}

/// Whether the clip exists in its world: it was created, and has not been removed.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_clip_is_valid(
    world: DetentWorld,
    clip: DetentClip,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_clip_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::clip_is_valid(world, clip)))?;
        out.write(result.into());
        Ok(())
    })
}

/// All of a clip but its keyframes.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_clip_get_def(
    world: DetentWorld,
    clip: DetentClip,
    out: *mut DetentClipDef,
    out_size: usize,
) -> DetentStatus {
    call("detent_clip_get_def", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::clip_get_def(world, clip))?;
        out.write_definition(result);
        Ok(())
    })
}

/// A clip's keyframes, in order of bone and then of time.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_clip_get_keyframes(
    world: DetentWorld,
    clip: DetentClip,
    out: *mut DetentKeyframe,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_clip_get_keyframes", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentKeyframe::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| api::clip_get_keyframes(world, clip))?;
        out.write(&result)?;
        Ok(())
    })
}

/// A pose in `DETENT_POSE_SPACE_LOCAL`, with the bones that a clip moves as it has them at a time in s.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_clip_sample(
    world: DetentWorld,
    clip: DetentClip,
    time: DetentFix128,
    pose: *const DetentPose,
    pose_count: usize,
    out: *mut DetentPose,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_clip_sample", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let pose = unsafe { input::slice("pose", pose, pose_count) }?;
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentPose>(), out_count) }?;
        let result = registry::read(world, |world| api::clip_sample(world, clip, time, pose))?;
        out.write(&result)?;
        Ok(())
    })
}

/// A clip's `user_data`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_clip_get_user_data(
    world: DetentWorld,
    clip: DetentClip,
    out: *mut u64,
) -> DetentStatus {
    call("detent_clip_get_user_data", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::clip_get_user_data(world, clip))?;
        out.write(result);
        Ok(())
    })
}

/// Plays a clip, which is still to be set, from its start on the whole skeleton.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_clip_layer_default(out: *mut DetentClipLayer, out_size: usize) -> DetentStatus {
    call("detent_clip_layer_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::clip_layer_default();
        out.write_definition(result);
        Ok(())
    })
}

/// A goal that leaves the last bone's rotation free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ik_goal_default(out: *mut DetentIkGoal, out_size: usize) -> DetentStatus {
    call("detent_ik_goal_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::ik_goal_default();
        out.write_definition(result);
        Ok(())
    })
}

/// The pose that a ragdoll is driven toward now: its base pose under its layers, held to its limits and bent to its
/// goals. Unless it is anchored by a root that can move, the root is where its body is.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_get_target(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    space: DetentPoseSpace,
    out: *mut DetentPose,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_ragdoll_get_target", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentPose>(), out_count) }?;
        let result = registry::read(world, |world| api::ragdoll_get_target(world, ragdoll, space))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The pose that a ragdoll is driven toward where no layer or goal moves it. It starts as the pose of rest.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_get_base_pose(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    space: DetentPoseSpace,
    out: *mut DetentPose,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_ragdoll_get_base_pose", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentPose>(), out_count) }?;
        let result = registry::read(world, |world| api::ragdoll_get_base_pose(world, ragdoll, space))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Sets a ragdoll's base pose, with one element for each bone. Of the positions, only the root's counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_set_base_pose(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    space: DetentPoseSpace,
    pose: *const DetentPose,
    pose_count: usize,
) -> DetentStatus {
    call("detent_ragdoll_set_base_pose", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let pose = unsafe { input::slice("pose", pose, pose_count) }?;
        registry::write(world, |world| api::ragdoll_set_base_pose(world, ragdoll, space, pose))?;
        Ok(())
    })
}

/// How many layers a ragdoll has.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_get_layer_count(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    out: *mut u32,
) -> DetentStatus {
    call("detent_ragdoll_get_layer_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::ragdoll_get_layer_count(world, ragdoll))?;
        out.write(result);
        Ok(())
    })
}

/// One of a ragdoll's layers, with its time and weight as they are now.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_get_layer(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    index: u32,
    out: *mut DetentClipLayer,
    out_size: usize,
) -> DetentStatus {
    call("detent_ragdoll_get_layer", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::ragdoll_get_layer(world, ragdoll, index))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Changes one of a ragdoll's layers, and leaves the others playing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_set_layer(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    index: u32,
    layer: *const DetentClipLayer,
) -> DetentStatus {
    call("detent_ragdoll_set_layer", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let layer = unsafe { input::definition("layer", layer) }?;
        registry::write(world, |world| api::ragdoll_set_layer(world, ragdoll, index, &layer))?;
        Ok(())
    })
}

/// Replaces the clips that a ragdoll plays. Each layer lies over those before it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_set_layers(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    layers: *const DetentClipLayer,
    layers_count: usize,
    layers_element_size: usize,
) -> DetentStatus {
    call("detent_ragdoll_set_layers", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let layers = unsafe { input::growable_slice("layers", layers, layers_count, layers_element_size) }?;
        registry::write(world, |world| api::ragdoll_set_layers(world, ragdoll, &layers))?;
        Ok(())
    })
}

/// How many goals of inverse kinematics a ragdoll has.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_get_ik_goal_count(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    out: *mut u32,
) -> DetentStatus {
    call("detent_ragdoll_get_ik_goal_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::ragdoll_get_ik_goal_count(world, ragdoll))?;
        out.write(result);
        Ok(())
    })
}

/// One of a ragdoll's goals.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_get_ik_goal(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    index: u32,
    out: *mut DetentIkGoal,
    out_size: usize,
) -> DetentStatus {
    call("detent_ragdoll_get_ik_goal", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::ragdoll_get_ik_goal(world, ragdoll, index))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Replaces the goals that bend a ragdoll's target in every tick, one after another and after its layers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_set_ik_goals(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    goals: *const DetentIkGoal,
    goals_count: usize,
    goals_element_size: usize,
) -> DetentStatus {
    call("detent_ragdoll_set_ik_goals", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let goals = unsafe { input::growable_slice("goals", goals, goals_count, goals_element_size) }?;
        registry::write(world, |world| api::ragdoll_set_ik_goals(world, ragdoll, &goals))?;
        Ok(())
    })
}

/// A pose of a ragdoll's skeleton with one chain bent to a goal, or as near to it as its length and limits allow. It
/// changes nothing in the world.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ragdoll_solve_ik(
    world: DetentWorld,
    ragdoll: DetentRagdoll,
    space: DetentPoseSpace,
    pose: *const DetentPose,
    pose_count: usize,
    goal: *const DetentIkGoal,
    out: *mut DetentPose,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_ragdoll_solve_ik", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let pose = unsafe { input::slice("pose", pose, pose_count) }?;
        let goal = unsafe { input::definition("goal", goal) }?;
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentPose>(), out_count) }?;
        let result = registry::read(world, |world| api::ragdoll_solve_ik(world, ragdoll, space, pose, &goal))?;
        out.write(&result)?;
        Ok(())
    })
}

/// A ray without end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ray_from_direction(
    origin: *const DetentVec3,
    direction: *const DetentVec3,
    out: *mut DetentRay,
) -> DetentStatus {
    call("detent_ray_from_direction", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let origin = unsafe { input::value("origin", origin) }?;
        let direction = unsafe { input::value("direction", direction) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::ray_from_direction(&origin, &direction);
        out.write(result);
        Ok(())
    })
}

/// The ray from one point to another. Between equal points it has no length, and points down the Y axis.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_ray_between(
    from: *const DetentVec3,
    to: *const DetentVec3,
    out: *mut DetentRay,
) -> DetentStatus {
    call("detent_ray_between", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let from = unsafe { input::value("from", from) }?;
        let to = unsafe { input::value("to", to) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::ray_between(&from, &to);
        out.write(result);
        Ok(())
    })
}

/// A filter that sees all but sensors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_query_filter_default(out: *mut DetentQueryFilter, out_size: usize) -> DetentStatus {
    call("detent_query_filter_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::query_filter_default();
        out.write_definition(result);
        Ok(())
    })
}

/// The first place where a ray enters a collider, if there is one. So it does not hit a solid that it starts in, on its
/// way out.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_cast_ray(
    world: DetentWorld,
    ray: *const DetentRay,
    filter: *const DetentQueryFilter,
    ignored_bodies: *const DetentBody,
    ignored_bodies_count: usize,
    out: *mut DetentHit,
    out_size: usize,
    out_found: *mut DetentBool,
) -> DetentStatus {
    call("detent_world_cast_ray", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let ray = unsafe { input::value("ray", ray) }?;
        let filter = unsafe { input::definition("filter", filter) }?;
        let ignored_bodies = unsafe { input::slice("ignored_bodies", ignored_bodies, ignored_bodies_count) }?;
        let out = unsafe { output::Optional::new(out, out_size, out_found) }?;
        let result = registry::read(world, |world| api::world_cast_ray(world, &ray, &filter, ignored_bodies))?;
        out.write(result);
        Ok(())
    })
}

/// Whether `detent_world_cast_ray` would hit anything. It is quicker, since it stops at whatever it finds first.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_cast_ray_any(
    world: DetentWorld,
    ray: *const DetentRay,
    filter: *const DetentQueryFilter,
    ignored_bodies: *const DetentBody,
    ignored_bodies_count: usize,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_world_cast_ray_any", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let ray = unsafe { input::value("ray", ray) }?;
        let filter = unsafe { input::definition("filter", filter) }?;
        let ignored_bodies = unsafe { input::slice("ignored_bodies", ignored_bodies, ignored_bodies_count) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::world_cast_ray_any(world, &ray, &filter, ignored_bodies))?;
        out.write(result.into());
        Ok(())
    })
}

/// Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and part.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_cast_ray_all(
    world: DetentWorld,
    ray: *const DetentRay,
    filter: *const DetentQueryFilter,
    ignored_bodies: *const DetentBody,
    ignored_bodies_count: usize,
    out: *mut DetentHit,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_cast_ray_all", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let ray = unsafe { input::value("ray", ray) }?;
        let filter = unsafe { input::definition("filter", filter) }?;
        let ignored_bodies = unsafe { input::slice("ignored_bodies", ignored_bodies, ignored_bodies_count) }?;
        let out = unsafe { output::List::new(out, out_capacity, out_element_size, DetentHit::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| api::world_cast_ray_all(world, &ray, &filter, ignored_bodies))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The first hit of each ray. That of one which misses has `is_hit` off.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_cast_rays(
    world: DetentWorld,
    rays: *const DetentRay,
    rays_count: usize,
    filter: *const DetentQueryFilter,
    ignored_bodies: *const DetentBody,
    ignored_bodies_count: usize,
    out: *mut DetentHit,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_cast_rays", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rays = unsafe { input::slice("rays", rays, rays_count) }?;
        let filter = unsafe { input::definition("filter", filter) }?;
        let ignored_bodies = unsafe { input::slice("ignored_bodies", ignored_bodies, ignored_bodies_count) }?;
        let out = unsafe { output::List::new(out, out_capacity, out_element_size, DetentHit::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| api::world_cast_rays(world, rays, &filter, ignored_bodies))?;
        out.write(&result)?;
        Ok(())
    })
}

/// What a shape first touches, if anything, as its origin moves along `path` without turning. It may be any shape but a
/// plane.
///
/// An overlap at the start is a hit at distance 0, with a `depth`. A shape that only touches something there hits it if
/// it moves towards it.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_cast_shape(
    world: DetentWorld,
    shape: DetentShape,
    rotation: *const DetentQuat,
    path: *const DetentRay,
    filter: *const DetentQueryFilter,
    ignored_bodies: *const DetentBody,
    ignored_bodies_count: usize,
    out: *mut DetentHit,
    out_size: usize,
    out_found: *mut DetentBool,
) -> DetentStatus {
    call("detent_world_cast_shape", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rotation = unsafe { input::value("rotation", rotation) }?;
        let path = unsafe { input::value("path", path) }?;
        let filter = unsafe { input::definition("filter", filter) }?;
        let ignored_bodies = unsafe { input::slice("ignored_bodies", ignored_bodies, ignored_bodies_count) }?;
        let out = unsafe { output::Optional::new(out, out_size, out_found) }?;
        let result = registry::read(world, |world| {
            registry::read(shape, |shape| {
                api::world_cast_shape(world, shape, &rotation, &path, &filter, ignored_bodies)
            })
        })?;
        out.write(result);
        Ok(())
    })
}

/// As `detent_world_cast_shape`, with the first touch of every collider on the path: by depth, distance and collider.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_cast_shape_all(
    world: DetentWorld,
    shape: DetentShape,
    rotation: *const DetentQuat,
    path: *const DetentRay,
    filter: *const DetentQueryFilter,
    ignored_bodies: *const DetentBody,
    ignored_bodies_count: usize,
    out: *mut DetentHit,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_cast_shape_all", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let rotation = unsafe { input::value("rotation", rotation) }?;
        let path = unsafe { input::value("path", path) }?;
        let filter = unsafe { input::definition("filter", filter) }?;
        let ignored_bodies = unsafe { input::slice("ignored_bodies", ignored_bodies, ignored_bodies_count) }?;
        let out = unsafe { output::List::new(out, out_capacity, out_element_size, DetentHit::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| {
            registry::read(shape, |shape| {
                api::world_cast_shape_all(world, shape, &rotation, &path, &filter, ignored_bodies)
            })
        })?;
        out.write(&result)?;
        Ok(())
    })
}

/// The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_overlap_point(
    world: DetentWorld,
    point: *const DetentVec3,
    filter: *const DetentQueryFilter,
    ignored_bodies: *const DetentBody,
    ignored_bodies_count: usize,
    out: *mut DetentOverlap,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_overlap_point", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let point = unsafe { input::value("point", point) }?;
        let filter = unsafe { input::definition("filter", filter) }?;
        let ignored_bodies = unsafe { input::slice("ignored_bodies", ignored_bodies, ignored_bodies_count) }?;
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentOverlap::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| api::world_overlap_point(world, &point, &filter, ignored_bodies))?;
        out.write(&result)?;
        Ok(())
    })
}

/// As `detent_world_overlap_shape`, for a box of any size along the world's axes.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_overlap_box(
    world: DetentWorld,
    min: *const DetentVec3,
    max: *const DetentVec3,
    filter: *const DetentQueryFilter,
    ignored_bodies: *const DetentBody,
    ignored_bodies_count: usize,
    out: *mut DetentOverlap,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_overlap_box", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let min = unsafe { input::value("min", min) }?;
        let max = unsafe { input::value("max", max) }?;
        let filter = unsafe { input::definition("filter", filter) }?;
        let ignored_bodies = unsafe { input::slice("ignored_bodies", ignored_bodies, ignored_bodies_count) }?;
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentOverlap::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| api::world_overlap_box(world, &min, &max, &filter, ignored_bodies))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it encloses.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_overlap_shape(
    world: DetentWorld,
    shape: DetentShape,
    pose: *const DetentPose,
    filter: *const DetentQueryFilter,
    ignored_bodies: *const DetentBody,
    ignored_bodies_count: usize,
    out: *mut DetentOverlap,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_overlap_shape", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let pose = unsafe { input::value("pose", pose) }?;
        let filter = unsafe { input::definition("filter", filter) }?;
        let ignored_bodies = unsafe { input::slice("ignored_bodies", ignored_bodies, ignored_bodies_count) }?;
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentOverlap::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| {
            registry::read(shape, |shape| api::world_overlap_shape(world, shape, &pose, &filter, ignored_bodies))
        })?;
        out.write(&result)?;
        Ok(())
    })
}

/// The nearest point of any collider's surface, if one is within `max_distance`. From inside a solid it has a `depth`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_closest_point(
    world: DetentWorld,
    point: *const DetentVec3,
    max_distance: DetentFix128,
    filter: *const DetentQueryFilter,
    ignored_bodies: *const DetentBody,
    ignored_bodies_count: usize,
    out: *mut DetentHit,
    out_size: usize,
    out_found: *mut DetentBool,
) -> DetentStatus {
    call("detent_world_get_closest_point", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let point = unsafe { input::value("point", point) }?;
        let filter = unsafe { input::definition("filter", filter) }?;
        let ignored_bodies = unsafe { input::slice("ignored_bodies", ignored_bodies, ignored_bodies_count) }?;
        let out = unsafe { output::Optional::new(out, out_size, out_found) }?;
        let result = registry::read(world, |world| {
            api::world_get_closest_point(world, &point, max_distance, &filter, ignored_bodies)
        })?;
        out.write(result);
        Ok(())
    })
}

/// As `detent_world_get_closest_point`, from a shape. Its own nearest point is along the hit's normal, by the distance
/// less the depth.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_closest_to_shape(
    world: DetentWorld,
    shape: DetentShape,
    pose: *const DetentPose,
    max_distance: DetentFix128,
    filter: *const DetentQueryFilter,
    ignored_bodies: *const DetentBody,
    ignored_bodies_count: usize,
    out: *mut DetentHit,
    out_size: usize,
    out_found: *mut DetentBool,
) -> DetentStatus {
    call("detent_world_get_closest_to_shape", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let pose = unsafe { input::value("pose", pose) }?;
        let filter = unsafe { input::definition("filter", filter) }?;
        let ignored_bodies = unsafe { input::slice("ignored_bodies", ignored_bodies, ignored_bodies_count) }?;
        let out = unsafe { output::Optional::new(out, out_size, out_found) }?;
        let result = registry::read(world, |world| {
            registry::read(shape, |shape| {
                api::world_get_closest_to_shape(world, shape, &pose, max_distance, &filter, ignored_bodies)
            })
        })?;
        out.write(result);
        Ok(())
    })
}

/// Where two colliders are nearest to each other, whatever their layers.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_get_closest_points(
    world: DetentWorld,
    first: DetentCollider,
    second: DetentCollider,
    out: *mut DetentClosestPoints,
    out_size: usize,
) -> DetentStatus {
    call("detent_collider_get_closest_points", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::collider_get_closest_points(world, first, second))?;
        out.write(result);
        Ok(())
    })
}

/// Where a collider and a shape are nearest to each other. The collider is the first of the two.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_get_closest_points_to_shape(
    world: DetentWorld,
    collider: DetentCollider,
    shape: DetentShape,
    pose: *const DetentPose,
    out: *mut DetentClosestPoints,
    out_size: usize,
) -> DetentStatus {
    call("detent_collider_get_closest_points_to_shape", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let pose = unsafe { input::value("pose", pose) }?;
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| {
            registry::read(shape, |shape| api::collider_get_closest_points_to_shape(world, collider, shape, &pose))
        })?;
        out.write(result);
        Ok(())
    })
}

/// Rest at the origin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_motion_default(out: *mut DetentShapeMotion, out_size: usize) -> DetentStatus {
    call("detent_shape_motion_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::shape_motion_default();
        out.write_definition(result);
        Ok(())
    })
}

/// When two shapes first touch within `max_time` seconds, if they do. Neither may be a plane.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_time_of_impact(
    shape: DetentShape,
    motion: *const DetentShapeMotion,
    other: DetentShape,
    other_motion: *const DetentShapeMotion,
    max_time: DetentFix128,
    out: *mut DetentImpact,
    out_size: usize,
    out_found: *mut DetentBool,
) -> DetentStatus {
    call("detent_shape_get_time_of_impact", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let motion = unsafe { input::definition("motion", motion) }?;
        let other_motion = unsafe { input::definition("other_motion", other_motion) }?;
        let out = unsafe { output::Optional::new(out, out_size, out_found) }?;
        let result = registry::read(shape, |shape| {
            registry::read(other, |other| api::shape_get_time_of_impact(shape, &motion, other, &other_motion, max_time))
        })?;
        out.write(result);
        Ok(())
    })
}

/// When two colliders first touch within `max_time` seconds, if they do while their bodies keep their velocities.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_get_time_of_impact(
    world: DetentWorld,
    first: DetentCollider,
    second: DetentCollider,
    max_time: DetentFix128,
    out: *mut DetentImpact,
    out_size: usize,
    out_found: *mut DetentBool,
) -> DetentStatus {
    call("detent_collider_get_time_of_impact", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Optional::new(out, out_size, out_found) }?;
        let result = registry::read(world, |world| api::collider_get_time_of_impact(world, first, second, max_time))?;
        out.write(result);
        Ok(())
    })
}

/// The earliest `detent_collider_get_time_of_impact` between the colliders of two bodies, without their sensors.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_time_of_impact(
    world: DetentWorld,
    first: DetentBody,
    second: DetentBody,
    max_time: DetentFix128,
    out: *mut DetentImpact,
    out_size: usize,
    out_found: *mut DetentBool,
) -> DetentStatus {
    call("detent_body_get_time_of_impact", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Optional::new(out, out_size, out_found) }?;
        let result = registry::read(world, |world| api::body_get_time_of_impact(world, first, second, max_time))?;
        out.write(result);
        Ok(())
    })
}

/// A lidar with one beam, straight ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_lidar_default(out: *mut DetentLidar, out_size: usize) -> DetentStatus {
    call("detent_lidar_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::lidar_default();
        out.write_definition(result);
        Ok(())
    })
}

/// One level row that spans an angle in radians, half of it to each side.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_lidar_fan(
    columns: u32,
    angle: DetentFix128,
    out: *mut DetentLidar,
    out_size: usize,
) -> DetentStatus {
    call("detent_lidar_fan", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::lidar_fan(columns, angle);
        out.write_definition(result);
        Ok(())
    })
}

/// One level row all the way round, whose first beam points ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_lidar_ring(columns: u32, out: *mut DetentLidar, out_size: usize) -> DetentStatus {
    call("detent_lidar_ring", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::lidar_ring(columns);
        out.write_definition(result);
        Ok(())
    })
}

/// How many beams a lidar has, which is the length of a scan. It is 0 if they are more than `max_rays`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_lidar_get_count(lidar: *const DetentLidar, out: *mut u32) -> DetentStatus {
    call("detent_lidar_get_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let lidar = unsafe { input::definition("lidar", lidar) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::lidar_get_count(&lidar);
        out.write(result);
        Ok(())
    })
}

/// The first hit of each beam of a lidar on a body, row by row. That of one which misses has `is_hit` off. It does not
/// see that body.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_scan_lidar(
    world: DetentWorld,
    body: DetentBody,
    lidar: *const DetentLidar,
    filter: *const DetentQueryFilter,
    ignored_bodies: *const DetentBody,
    ignored_bodies_count: usize,
    out: *mut DetentHit,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_body_scan_lidar", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let lidar = unsafe { input::definition("lidar", lidar) }?;
        let filter = unsafe { input::definition("filter", filter) }?;
        let ignored_bodies = unsafe { input::slice("ignored_bodies", ignored_bodies, ignored_bodies_count) }?;
        let out = unsafe { output::List::new(out, out_capacity, out_element_size, DetentHit::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| api::body_scan_lidar(world, body, &lidar, &filter, ignored_bodies))?;
        out.write(&result)?;
        Ok(())
    })
}

/// What `detent_body_read_imu` will need to know of this tick.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_imu_sample(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentImuSample,
) -> DetentStatus {
    call("detent_body_get_imu_sample", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::body_get_imu_sample(world, body))?;
        out.write(result);
        Ok(())
    })
}

/// What an inertial sensor at `mount`, in a body's frame, has felt since a sample of an earlier tick.
///
/// It does not feel the world's gravity, as scaled for a dynamic body. It feels everything else, force fields too.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_read_imu(
    world: DetentWorld,
    body: DetentBody,
    mount: *const DetentPose,
    previous: *const DetentImuSample,
    out: *mut DetentImuReading,
    out_size: usize,
) -> DetentStatus {
    call("detent_body_read_imu", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let mount = unsafe { input::value("mount", mount) }?;
        let previous = unsafe { input::value("previous", previous) }?;
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::body_read_imu(world, body, &mount, &previous))?;
        out.write(result);
        Ok(())
    })
}

/// What touched a body in the last step, or when it fell asleep.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_read_contact_sensor(
    world: DetentWorld,
    body: DetentBody,
    out: *mut DetentContactReading,
    out_size: usize,
) -> DetentStatus {
    call("detent_body_read_contact_sensor", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::body_read_contact_sensor(world, body))?;
        out.write(result);
        Ok(())
    })
}

/// What touched one collider, such as a foot, in the last step or when its body fell asleep.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_collider_read_contact_sensor(
    world: DetentWorld,
    collider: DetentCollider,
    out: *mut DetentContactReading,
    out_size: usize,
) -> DetentStatus {
    call("detent_collider_read_contact_sensor", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| api::collider_read_contact_sensor(world, collider))?;
        out.write(result);
        Ok(())
    })
}

/// Saves the world's state in a new checkpoint.
///
/// Read-only.
/// Destroy the result with `detent_checkpoint_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_create_checkpoint(
    world: DetentWorld,
    out: *mut DetentCheckpoint,
) -> DetentStatus {
    call("detent_world_create_checkpoint", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_create_checkpoint(world)))?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Saves the world's state over an old checkpoint, and reuses its memory.
///
/// Read-only for `world`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_save_checkpoint(
    world: DetentWorld,
    checkpoint: DetentCheckpoint,
) -> DetentStatus {
    call("detent_world_save_checkpoint", || {
        registry::read(world, |world| {
            registry::write(checkpoint, |checkpoint| {
                api::world_save_checkpoint(world, checkpoint);
                Ok(())
            })
        })?;
        Ok(())
    })
}

/// Returns to a checkpoint: bodies, contacts, settings, handles, the generator and the game's bytes. Threads and lanes
/// stay as set.
///
/// Read-only for `checkpoint`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_restore_checkpoint(
    world: DetentWorld,
    checkpoint: DetentCheckpoint,
) -> DetentStatus {
    call("detent_world_restore_checkpoint", || {
        registry::write(world, |world| {
            registry::read(checkpoint, |checkpoint| {
                api::world_restore_checkpoint(world, checkpoint);
                Ok(())
            })
        })?;
        Ok(())
    })
}

/// Creates a copy of a checkpoint.
///
/// Read-only.
/// Destroy the result with `detent_checkpoint_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_checkpoint_copy(
    checkpoint: DetentCheckpoint,
    out: *mut DetentCheckpoint,
) -> DetentStatus {
    call("detent_checkpoint_copy", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(checkpoint, |checkpoint| Ok(api::checkpoint_copy(checkpoint)))?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Destroys a checkpoint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_checkpoint_destroy(checkpoint: DetentCheckpoint) -> DetentStatus {
    call("detent_checkpoint_destroy", || {
        api::checkpoint_destroy(checkpoint)?;
        Ok(())
    })
}

/// Whether the checkpoint exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_checkpoint_is_valid(
    checkpoint: DetentCheckpoint,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_checkpoint_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::checkpoint_is_valid(checkpoint);
        out.write(result.into());
        Ok(())
    })
}

/// The tick at which a checkpoint was saved.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_checkpoint_get_tick(checkpoint: DetentCheckpoint, out: *mut u64) -> DetentStatus {
    call("detent_checkpoint_get_tick", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(checkpoint, |checkpoint| Ok(api::checkpoint_get_tick(checkpoint)))?;
        out.write(result);
        Ok(())
    })
}

/// The checksum that the world had when a checkpoint was saved.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_checkpoint_get_checksum(checkpoint: DetentCheckpoint, out: *mut u64) -> DetentStatus {
    call("detent_checkpoint_get_checksum", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(checkpoint, |checkpoint| Ok(api::checkpoint_get_checksum(checkpoint)))?;
        out.write(result);
        Ok(())
    })
}

/// The world's whole state as bytes, meshes included. In C, asking for the size costs as much as saving, so keep
/// the buffer.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_save_snapshot(
    world: DetentWorld,
    out: *mut u8,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_save_snapshot", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_bytes(out, out_capacity, out_count) }?;
        let result = registry::read(world, api::world_save_snapshot)?;
        out.write(&result)?;
        Ok(())
    })
}

/// A snapshot that also carries attachments, which `detent_snapshot_get_attachment` reads back.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_save_snapshot_with_attachments(
    world: DetentWorld,
    attachments: DetentAttachments,
    out: *mut u8,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_save_snapshot_with_attachments", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_bytes(out, out_capacity, out_count) }?;
        let result = registry::read(world, |world| {
            registry::read(attachments, |attachments| api::world_save_snapshot_with_attachments(world, attachments))
        })?;
        out.write(&result)?;
        Ok(())
    })
}

/// A snapshot that leaves every mesh to its hash. It loads where those meshes are at hand.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_save_snapshot_without_geometry(
    world: DetentWorld,
    out: *mut u8,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_save_snapshot_without_geometry", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_bytes(out, out_capacity, out_count) }?;
        let result = registry::read(world, api::world_save_snapshot_without_geometry)?;
        out.write(&result)?;
        Ok(())
    })
}

/// A snapshot with attachments that leaves the `known` geometry to its hashes, and embeds the rest.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_save_snapshot_without(
    world: DetentWorld,
    known: DetentGeometryLibrary,
    attachments: DetentAttachments,
    out: *mut u8,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_save_snapshot_without", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_bytes(out, out_capacity, out_count) }?;
        let result = registry::read(world, |world| {
            registry::read(known, |known| {
                registry::read(attachments, |attachments| api::world_save_snapshot_without(world, known, attachments))
            })
        })?;
        out.write(&result)?;
        Ok(())
    })
}

/// Replaces the world's state with a snapshot's, once all of that has been checked. Threads and lanes stay as set.
///
/// A snapshot from a build with another semantics id loads without its cached contacts, so it goes on plausibly, but
/// not with the bits that it would have had.
///
/// Geometry that the snapshot leaves out is taken from the world as it is now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_load_snapshot(
    world: DetentWorld,
    snapshot: *const u8,
    snapshot_count: usize,
) -> DetentStatus {
    call("detent_world_load_snapshot", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let snapshot = unsafe { input::slice("snapshot", snapshot, snapshot_count) }?;
        registry::write(world, |world| api::world_load_snapshot(world, snapshot))?;
        Ok(())
    })
}

/// As `detent_world_load_snapshot`, but it also takes geometry from a library.
///
/// Read-only for `library`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_load_snapshot_with_geometry(
    world: DetentWorld,
    snapshot: *const u8,
    snapshot_count: usize,
    library: DetentGeometryLibrary,
) -> DetentStatus {
    call("detent_world_load_snapshot_with_geometry", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let snapshot = unsafe { input::slice("snapshot", snapshot, snapshot_count) }?;
        registry::write(world, |world| {
            registry::read(library, |library| api::world_load_snapshot_with_geometry(world, snapshot, library))
        })?;
        Ok(())
    })
}

/// Whether bytes start as a snapshot does. It says nothing of the rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_snapshot_has_signature(
    bytes: *const u8,
    bytes_count: usize,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_snapshot_has_signature", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bytes = unsafe { input::slice("bytes", bytes, bytes_count) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::snapshot_has_signature(bytes);
        out.write(result.into());
        Ok(())
    })
}

/// The bytes that a snapshot carries under a name, or `DETENT_STATUS_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_snapshot_get_attachment(
    snapshot: *const u8,
    snapshot_count: usize,
    name: *const c_char,
    out: *mut u8,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_snapshot_get_attachment", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let snapshot = unsafe { input::slice("snapshot", snapshot, snapshot_count) }?;
        let name = unsafe { input::text("name", name) }?;
        let out = unsafe { output::List::of_bytes(out, out_capacity, out_count) }?;
        let result = api::snapshot_get_attachment(snapshot, name)?;
        out.write(&result)?;
        Ok(())
    })
}

/// The hashes of the geometry that a snapshot leaves out, which must be at hand to load it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_snapshot_get_omitted_geometry(
    snapshot: *const u8,
    snapshot_count: usize,
    out: *mut DetentSha256,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_snapshot_get_omitted_geometry", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let snapshot = unsafe { input::slice("snapshot", snapshot, snapshot_count) }?;
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentSha256>(), out_count) }?;
        let result = api::snapshot_get_omitted_geometry(snapshot)?;
        out.write(&result)?;
        Ok(())
    })
}

/// Creates an empty list of attachments.
///
/// Destroy the result with `detent_attachments_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_attachments_create(out: *mut DetentAttachments) -> DetentStatus {
    call("detent_attachments_create", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::attachments_create();
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Destroys a list of attachments.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_attachments_destroy(attachments: DetentAttachments) -> DetentStatus {
    call("detent_attachments_destroy", || {
        api::attachments_destroy(attachments)?;
        Ok(())
    })
}

/// Whether the list of attachments exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_attachments_is_valid(
    attachments: DetentAttachments,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_attachments_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::attachments_is_valid(attachments);
        out.write(result.into());
        Ok(())
    })
}

/// Copies bytes into the list under a name, in place of any that had it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_attachments_set(
    attachments: DetentAttachments,
    name: *const c_char,
    bytes: *const u8,
    bytes_count: usize,
) -> DetentStatus {
    call("detent_attachments_set", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let name = unsafe { input::text("name", name) }?;
        let bytes = unsafe { input::slice("bytes", bytes, bytes_count) }?;
        registry::write(attachments, |attachments| {
            api::attachments_set(attachments, name, bytes);
            Ok(())
        })?;
        Ok(())
    })
}

/// Makes these bytes, such as a snapshot, the whole of a file. A save that fails or is interrupted leaves the earlier
/// file as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_save_file(path: *const c_char, bytes: *const u8, bytes_count: usize) -> DetentStatus {
    call("detent_save_file", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let path = unsafe { input::text("path", path) }?;
        let bytes = unsafe { input::slice("bytes", bytes, bytes_count) }?;
        api::save_file(path, bytes)?;
        Ok(())
    })
}

/// The game's own bytes, such as scores. A new world has none.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_game_data(
    world: DetentWorld,
    out: *mut u8,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_game_data", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_bytes(out, out_capacity, out_count) }?;
        let result = registry::read(world, |world| Ok(api::world_get_game_data(world)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Replaces the game's own bytes. They are saved, restored and checksummed, so they must hold no pointer, no
/// uninitialised padding, and nothing else that differs between peers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_set_game_data(
    world: DetentWorld,
    bytes: *const u8,
    bytes_count: usize,
) -> DetentStatus {
    call("detent_world_set_game_data", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bytes = unsafe { input::slice("bytes", bytes, bytes_count) }?;
        registry::write(world, |world| api::world_set_game_data(world, bytes))?;
        Ok(())
    })
}

/// The game's own bytes on a body, such as its health. A new body has none.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_get_game_data(
    world: DetentWorld,
    body: DetentBody,
    out: *mut u8,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_body_get_game_data", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_bytes(out, out_capacity, out_count) }?;
        let result = registry::read(world, |world| api::body_get_game_data(world, body))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Replaces the game's own bytes on a body, by the rules of `detent_world_set_game_data`. They go when the body does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_body_set_game_data(
    world: DetentWorld,
    body: DetentBody,
    bytes: *const u8,
    bytes_count: usize,
) -> DetentStatus {
    call("detent_body_set_game_data", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bytes = unsafe { input::slice("bytes", bytes, bytes_count) }?;
        registry::write(world, |world| api::body_set_game_data(world, body, bytes))?;
        Ok(())
    })
}

/// Creates an empty ring that keeps up to `capacity` ticks. Going back K ticks takes K + 1.
///
/// Destroy the result with `detent_checkpoint_ring_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_checkpoint_ring_create(capacity: u32, out: *mut DetentCheckpointRing) -> DetentStatus {
    call("detent_checkpoint_ring_create", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::checkpoint_ring_create(capacity)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Destroys a ring.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_checkpoint_ring_destroy(ring: DetentCheckpointRing) -> DetentStatus {
    call("detent_checkpoint_ring_destroy", || {
        api::checkpoint_ring_destroy(ring)?;
        Ok(())
    })
}

/// Whether the ring exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_checkpoint_ring_is_valid(
    ring: DetentCheckpointRing,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_checkpoint_ring_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::checkpoint_ring_is_valid(ring);
        out.write(result.into());
        Ok(())
    })
}

/// Keeps the world's state under its tick. Later ticks belong to an abandoned future, so they are forgotten, and so is
/// the oldest if the ring is full.
///
/// Read-only for `world`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_checkpoint_ring_save(ring: DetentCheckpointRing, world: DetentWorld) -> DetentStatus {
    call("detent_checkpoint_ring_save", || {
        registry::write(ring, |ring| {
            registry::read(world, |world| {
                api::checkpoint_ring_save(ring, world);
                Ok(())
            })
        })?;
        Ok(())
    })
}

/// Returns a world to a kept tick, or fails with `DETENT_STATUS_NOT_FOUND`. Every tick stays kept until the next save.
///
/// Read-only for `ring`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_checkpoint_ring_restore(
    ring: DetentCheckpointRing,
    world: DetentWorld,
    tick: u64,
) -> DetentStatus {
    call("detent_checkpoint_ring_restore", || {
        registry::read(ring, |ring| registry::write(world, |world| api::checkpoint_ring_restore(ring, world, tick)))?;
        Ok(())
    })
}

/// Whether a tick is kept.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_checkpoint_ring_contains(
    ring: DetentCheckpointRing,
    tick: u64,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_checkpoint_ring_contains", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(ring, |ring| Ok(api::checkpoint_ring_contains(ring, tick)))?;
        out.write(result.into());
        Ok(())
    })
}

/// The kept ticks, oldest first.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_checkpoint_ring_get_ticks(
    ring: DetentCheckpointRing,
    out: *mut u64,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_checkpoint_ring_get_ticks", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<u64>(), out_count) }?;
        let result = registry::read(ring, |ring| Ok(api::checkpoint_ring_get_ticks(ring)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Forgets the ticks before this one, so that their memory is reused before the ring grows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_checkpoint_ring_forget_before(ring: DetentCheckpointRing, tick: u64) -> DetentStatus {
    call("detent_checkpoint_ring_forget_before", || {
        registry::write(ring, |ring| {
            api::checkpoint_ring_forget_before(ring, tick);
            Ok(())
        })?;
        Ok(())
    })
}

/// The most ticks that a ring keeps.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_checkpoint_ring_get_capacity(
    ring: DetentCheckpointRing,
    out: *mut u32,
) -> DetentStatus {
    call("detent_checkpoint_ring_get_capacity", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(ring, |ring| Ok(api::checkpoint_ring_get_capacity(ring)))?;
        out.write(result);
        Ok(())
    })
}

/// Creates an empty library.
///
/// Destroy the result with `detent_geometry_library_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_geometry_library_create(out: *mut DetentGeometryLibrary) -> DetentStatus {
    call("detent_geometry_library_create", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::geometry_library_create();
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Creates a library of the geometry that the world's colliders use. It is shared, not copied.
///
/// Read-only.
/// Destroy the result with `detent_geometry_library_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_create_geometry_library(
    world: DetentWorld,
    out: *mut DetentGeometryLibrary,
) -> DetentStatus {
    call("detent_world_create_geometry_library", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_create_geometry_library(world)))?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Destroys a library.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_geometry_library_destroy(library: DetentGeometryLibrary) -> DetentStatus {
    call("detent_geometry_library_destroy", || {
        api::geometry_library_destroy(library)?;
        Ok(())
    })
}

/// Whether the library exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_geometry_library_is_valid(
    library: DetentGeometryLibrary,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_geometry_library_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::geometry_library_is_valid(library);
        out.write(result.into());
        Ok(())
    })
}

/// Adds a shape's geometry. A shape that is only a few numbers, such as a box, has none.
///
/// Read-only for `shape`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_geometry_library_insert(
    library: DetentGeometryLibrary,
    shape: DetentShape,
) -> DetentStatus {
    call("detent_geometry_library_insert", || {
        registry::write(library, |library| {
            registry::read(shape, |shape| {
                api::geometry_library_insert(library, shape);
                Ok(())
            })
        })?;
        Ok(())
    })
}

/// The hashes of all that a library holds, in order.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_geometry_library_get_hashes(
    library: DetentGeometryLibrary,
    out: *mut DetentSha256,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_geometry_library_get_hashes", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<DetentSha256>(), out_count) }?;
        let result = registry::read(library, |library| Ok(api::geometry_library_get_hashes(library)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The first body with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_find_body(
    world: DetentWorld,
    user_data: u64,
    out: *mut DetentBody,
) -> DetentStatus {
    call("detent_world_find_body", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_find_body(world, user_data)))?;
        out.write(result);
        Ok(())
    })
}

/// The first collider with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_find_collider(
    world: DetentWorld,
    user_data: u64,
    out: *mut DetentCollider,
) -> DetentStatus {
    call("detent_world_find_collider", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_find_collider(world, user_data)))?;
        out.write(result);
        Ok(())
    })
}

/// The first joint with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_find_joint(
    world: DetentWorld,
    user_data: u64,
    out: *mut DetentJoint,
) -> DetentStatus {
    call("detent_world_find_joint", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_find_joint(world, user_data)))?;
        out.write(result);
        Ok(())
    })
}

/// The first force field with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_find_field(
    world: DetentWorld,
    user_data: u64,
    out: *mut DetentField,
) -> DetentStatus {
    call("detent_world_find_field", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_find_field(world, user_data)))?;
        out.write(result);
        Ok(())
    })
}

/// The first character with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_find_character(
    world: DetentWorld,
    user_data: u64,
    out: *mut DetentCharacter,
) -> DetentStatus {
    call("detent_world_find_character", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_find_character(world, user_data)))?;
        out.write(result);
        Ok(())
    })
}

/// The first vehicle with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_find_vehicle(
    world: DetentWorld,
    user_data: u64,
    out: *mut DetentVehicle,
) -> DetentStatus {
    call("detent_world_find_vehicle", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_find_vehicle(world, user_data)))?;
        out.write(result);
        Ok(())
    })
}

/// The first ragdoll with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_find_ragdoll(
    world: DetentWorld,
    user_data: u64,
    out: *mut DetentRagdoll,
) -> DetentStatus {
    call("detent_world_find_ragdoll", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_find_ragdoll(world, user_data)))?;
        out.write(result);
        Ok(())
    })
}

/// The first clip with this `user_data`. If there is none, the handle is zero, and so not valid. It looks through them
/// all, so keep the handle.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_find_clip(
    world: DetentWorld,
    user_data: u64,
    out: *mut DetentClip,
) -> DetentStatus {
    call("detent_world_find_clip", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_find_clip(world, user_data)))?;
        out.write(result);
        Ok(())
    })
}

/// Options that keep a file's axes, and refuse one without physics.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_load_options_default(out: *mut DetentLoadOptions, out_size: usize) -> DetentStatus {
    call("detent_load_options_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::load_options_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Reads a scene file, a snapshot, or a glTF file that holds its own buffers, from its bytes. An error names the place,
/// such as `bodies[3].mass`.
///
/// Destroy the result with `detent_scene_file_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_create(
    bytes: *const u8,
    bytes_count: usize,
    out: *mut DetentSceneFile,
) -> DetentStatus {
    call("detent_scene_file_create", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bytes = unsafe { input::slice("bytes", bytes, bytes_count) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::scene_file_create(bytes)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Reads a file from its bytes, with options for glTF. Its buffers are in `folder` or below it. Where that is empty, the
/// file must hold them.
///
/// Destroy the result with `detent_scene_file_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_create_with(
    bytes: *const u8,
    bytes_count: usize,
    folder: *const c_char,
    options: *const DetentLoadOptions,
    out: *mut DetentSceneFile,
) -> DetentStatus {
    call("detent_scene_file_create_with", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bytes = unsafe { input::slice("bytes", bytes, bytes_count) }?;
        let folder = unsafe { input::text("folder", folder) }?;
        let options = unsafe { input::definition("options", options) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::scene_file_create_with(bytes, folder, &options)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Reads a scene file, a snapshot or a glTF file from a path.
///
/// Destroy the result with `detent_scene_file_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_open(path: *const c_char, out: *mut DetentSceneFile) -> DetentStatus {
    call("detent_scene_file_open", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let path = unsafe { input::text("path", path) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::scene_file_open(path)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Reads a file from a path, with options for glTF.
///
/// Destroy the result with `detent_scene_file_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_open_with(
    path: *const c_char,
    options: *const DetentLoadOptions,
    out: *mut DetentSceneFile,
) -> DetentStatus {
    call("detent_scene_file_open_with", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let path = unsafe { input::text("path", path) }?;
        let options = unsafe { input::definition("options", options) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::scene_file_open_with(path, &options)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// The text of a scene file that loads to the same bits as the glTF file at a path. It can be edited, or be a prefab.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_convert(
    path: *const c_char,
    options: *const DetentLoadOptions,
    out: *mut c_char,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_scene_file_convert", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let path = unsafe { input::text("path", path) }?;
        let options = unsafe { input::definition("options", options) }?;
        let out = unsafe { output::List::of_text(out, out_capacity, out_count) }?;
        let result = api::scene_file_convert(path, &options)?;
        out.write_text(result)?;
        Ok(())
    })
}

/// Destroys a scene file. The worlds that it has created stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_destroy(scene_file: DetentSceneFile) -> DetentStatus {
    call("detent_scene_file_destroy", || {
        api::scene_file_destroy(scene_file)?;
        Ok(())
    })
}

/// Whether the scene file exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_is_valid(scene_file: DetentSceneFile, out: *mut DetentBool) -> DetentStatus {
    call("detent_scene_file_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::scene_file_is_valid(scene_file);
        out.write(result.into());
        Ok(())
    })
}

/// Creates a world as the file describes it.
///
/// Read-only.
/// Destroy the result with `detent_world_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_create_world(
    scene_file: DetentSceneFile,
    out: *mut DetentWorld,
) -> DetentStatus {
    call("detent_scene_file_create_world", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(scene_file, |scene_file| Ok(api::scene_file_create_world(scene_file)))?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// The level's hash: the checksum of a world that it has just created. Names and the timeline do not count.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_get_hash(scene_file: DetentSceneFile, out: *mut u64) -> DetentStatus {
    call("detent_scene_file_get_hash", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(scene_file, |scene_file| Ok(api::scene_file_get_hash(scene_file)))?;
        out.write(result);
        Ok(())
    })
}

/// Applies all the entries of its timeline for the world's tick, or none. Call it once before each step, on a world
/// that it has created.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_apply_timeline(
    scene_file: DetentSceneFile,
    world: DetentWorld,
) -> DetentStatus {
    call("detent_scene_file_apply_timeline", || {
        registry::write(scene_file, |scene_file| {
            registry::write(world, |world| api::scene_file_apply_timeline(scene_file, world))
        })?;
        Ok(())
    })
}

/// What a glTF file has that Detent left out, or only comes near: a line for each, or no text.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_get_notes(
    scene_file: DetentSceneFile,
    out: *mut c_char,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_scene_file_get_notes", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_text(out, out_capacity, out_count) }?;
        let result = registry::read(scene_file, |scene_file| Ok(api::scene_file_get_notes(scene_file)))?;
        out.write_text(result)?;
        Ok(())
    })
}

/// Its bodies in index order, as they are in a world which it has created. Those that the timeline adds are left out.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_get_bodies(
    scene_file: DetentSceneFile,
    world: DetentWorld,
    out: *mut DetentSceneBody,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_scene_file_get_bodies", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentSceneBody::FIRST_SIZE, out_count) }?;
        let result = registry::read(scene_file, |scene_file| {
            registry::read(world, |world| Ok(api::scene_file_get_bodies(scene_file, world)))
        })?;
        out.write(&result)?;
        Ok(())
    })
}

/// The `name` of the body with this index, or no text if it has none.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_get_body_name(
    scene_file: DetentSceneFile,
    index: u32,
    out: *mut c_char,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_scene_file_get_body_name", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_text(out, out_capacity, out_count) }?;
        let result = registry::read(scene_file, |scene_file| api::scene_file_get_body_name(scene_file, index))?;
        out.write_text(result)?;
        Ok(())
    })
}

/// The first body with this `name` that is still in a world which the file has created, or `DETENT_STATUS_NOT_FOUND`.
/// Those that the timeline adds are left out.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_find_body(
    scene_file: DetentSceneFile,
    world: DetentWorld,
    name: *const c_char,
    out: *mut DetentBody,
) -> DetentStatus {
    call("detent_scene_file_find_body", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let name = unsafe { input::text("name", name) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(scene_file, |scene_file| {
            registry::read(world, |world| api::scene_file_find_body(scene_file, world, name))
        })?;
        out.write(result);
        Ok(())
    })
}

/// The number of the material with this `name`, or `DETENT_STATUS_NOT_FOUND`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_scene_file_find_material(
    scene_file: DetentSceneFile,
    name: *const c_char,
    out: *mut u32,
) -> DetentStatus {
    call("detent_scene_file_find_material", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let name = unsafe { input::text("name", name) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(scene_file, |scene_file| api::scene_file_find_material(scene_file, name))?;
        out.write(result);
        Ok(())
    })
}

/// Reads a scene file without a timeline. Each prefab of a game needs its own number, below 4096.
///
/// Destroy the result with `detent_prefab_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_prefab_create(
    bytes: *const u8,
    bytes_count: usize,
    number: u32,
    out: *mut DetentPrefab,
) -> DetentStatus {
    call("detent_prefab_create", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bytes = unsafe { input::slice("bytes", bytes, bytes_count) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::prefab_create(bytes, number)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Reads a prefab from a path, as `detent_prefab_create` does from bytes.
///
/// Destroy the result with `detent_prefab_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_prefab_open(path: *const c_char, number: u32, out: *mut DetentPrefab) -> DetentStatus {
    call("detent_prefab_open", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let path = unsafe { input::text("path", path) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::prefab_open(path, number)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Destroys a prefab. What it has spawned stays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_prefab_destroy(prefab: DetentPrefab) -> DetentStatus {
    call("detent_prefab_destroy", || {
        api::prefab_destroy(prefab)?;
        Ok(())
    })
}

/// Whether the prefab exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_prefab_is_valid(prefab: DetentPrefab, out: *mut DetentBool) -> DetentStatus {
    call("detent_prefab_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::prefab_is_valid(prefab);
        out.write(result.into());
        Ok(())
    })
}

/// The number that it was created with.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_prefab_get_number(prefab: DetentPrefab, out: *mut u32) -> DetentStatus {
    call("detent_prefab_get_number", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(prefab, |prefab| Ok(api::prefab_get_number(prefab)))?;
        out.write(result);
        Ok(())
    })
}

/// A hash of its contents and its number, for peers to compare as part of their game's hash.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_prefab_get_hash(prefab: DetentPrefab, out: *mut u64) -> DetentStatus {
    call("detent_prefab_get_hash", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(prefab, |prefab| Ok(api::prefab_get_hash(prefab)))?;
        out.write(result);
        Ok(())
    })
}

/// The key of the part with an id, in an instance of this prefab. It fails with `DETENT_STATUS_NOT_FOUND` if the file
/// has no such id.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_prefab_get_key(
    prefab: DetentPrefab,
    instance: u64,
    id: u64,
    out: *mut u64,
) -> DetentStatus {
    call("detent_prefab_get_key", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(prefab, |prefab| api::prefab_get_key(prefab, instance, id))?;
        out.write(result);
        Ok(())
    })
}

/// The body with an id in an instance of this prefab. If it has been removed, the handle is zero, and so not valid. It
/// fails as `detent_prefab_get_key` does.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_prefab_find_body(
    prefab: DetentPrefab,
    world: DetentWorld,
    instance: u64,
    id: u64,
    out: *mut DetentBody,
) -> DetentStatus {
    call("detent_prefab_find_body", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(prefab, |prefab| {
            registry::read(world, |world| api::prefab_find_body(prefab, world, instance, id))
        })?;
        out.write(result);
        Ok(())
    })
}

/// The number that the material with this `name` has in a world, or `DETENT_STATUS_NOT_FOUND`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_prefab_find_material(
    prefab: DetentPrefab,
    name: *const c_char,
    out: *mut u32,
) -> DetentStatus {
    call("detent_prefab_find_material", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let name = unsafe { input::text("name", name) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(prefab, |prefab| api::prefab_find_material(prefab, name))?;
        out.write(result);
        Ok(())
    })
}

/// Adds a prefab's contents, with the file's origin at a pose, and gives the key of the new instance. `cause` says who
/// spawns it, such as a player's number or another key. One cause can spawn several in a tick.
///
/// Read-only for `prefab`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_spawn(
    world: DetentWorld,
    prefab: DetentPrefab,
    pose: *const DetentPose,
    cause: u64,
    out: *mut u64,
) -> DetentStatus {
    call("detent_world_spawn", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let pose = unsafe { input::value("pose", pose) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| {
            registry::read(prefab, |prefab| api::world_spawn(world, prefab, &pose, cause))
        })?;
        out.write(result);
        Ok(())
    })
}

/// Removes all that is left of the instance that a key belongs to, and tells whether there was anything.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_despawn(world: DetentWorld, key: u64, out: *mut DetentBool) -> DetentStatus {
    call("detent_world_despawn", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(world, |world| Ok(api::world_despawn(world, key)))?;
        out.write(result.into());
        Ok(())
    })
}

/// The instances that have a body or a force field in the world, in rising order. Make and destroy views by this list,
/// since a rollback or a snapshot may change it.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_instances(
    world: DetentWorld,
    out: *mut u64,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_instances", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<u64>(), out_count) }?;
        let result = registry::read(world, |world| Ok(api::world_get_instances(world)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The instance that a key belongs to, or 0 if this `user_data` is not from a spawn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_keys_get_instance(key: u64, out: *mut u64) -> DetentStatus {
    call("detent_keys_get_instance", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::keys_get_instance(key);
        out.write(result);
        Ok(())
    })
}

/// The number of the prefab that a key comes from. For any other `user_data` it fails with `DETENT_STATUS_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_keys_get_prefab_number(key: u64, out: *mut u32) -> DetentStatus {
    call("detent_keys_get_prefab_number", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::keys_get_prefab_number(key)?;
        out.write(result);
        Ok(())
    })
}

/// One hash for two, in which their order counts. Use it to make a `game_hash` of a level's and its prefabs'.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_combine_hashes(first: u64, second: u64, out: *mut u64) -> DetentStatus {
    call("detent_combine_hashes", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::combine_hashes(first, second);
        out.write(result);
        Ok(())
    })
}

/// The unit vector along the aim. With no yaw or pitch it is -Z, and Y is up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_standard_input_aim(
    input: *const DetentStandardInput,
    out: *mut DetentVec3,
) -> DetentStatus {
    call("detent_standard_input_aim", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let input = unsafe { input::value("input", input) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::standard_input_aim(&input);
        out.write(result);
        Ok(())
    })
}

/// Creates a tick without players, to be filled.
///
/// Destroy the result with `detent_tick_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_tick_create(out: *mut DetentTick) -> DetentStatus {
    call("detent_tick_create", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::tick_create();
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Destroys a tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_tick_destroy(tick: DetentTick) -> DetentStatus {
    call("detent_tick_destroy", || {
        api::tick_destroy(tick)?;
        Ok(())
    })
}

/// Whether the tick exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_tick_is_valid(tick: DetentTick, out: *mut DetentBool) -> DetentStatus {
    call("detent_tick_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::tick_is_valid(tick);
        out.write(result.into());
        Ok(())
    })
}

/// The world's tick before the step.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_tick_get_number(tick: DetentTick, out: *mut u64) -> DetentStatus {
    call("detent_tick_get_number", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(tick, |tick| Ok(api::tick_get_number(tick)))?;
        out.write(result);
        Ok(())
    })
}

/// Whether this tick has been simulated before, and is repeated after a rollback.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_tick_is_repeat(tick: DetentTick, out: *mut DetentBool) -> DetentStatus {
    call("detent_tick_is_repeat", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(tick, |tick| Ok(api::tick_is_repeat(tick)))?;
        out.write(result.into());
        Ok(())
    })
}

/// Whether no guess went into this tick or any before it. A predicted tick whose guesses prove right is not simulated
/// again, so watch `detent_session_get_confirmed_tick` for that.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_tick_is_confirmed(tick: DetentTick, out: *mut DetentBool) -> DetentStatus {
    call("detent_tick_is_confirmed", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(tick, |tick| Ok(api::tick_is_confirmed(tick)))?;
        out.write(result.into());
        Ok(())
    })
}

/// How many players the match has room for.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_tick_get_player_count(tick: DetentTick, out: *mut u32) -> DetentStatus {
    call("detent_tick_get_player_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(tick, |tick| Ok(api::tick_get_player_count(tick)))?;
        out.write(result);
        Ok(())
    })
}

/// Whether a player is in the game at this tick, and so has an input.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_tick_is_present(tick: DetentTick, player: u32, out: *mut DetentBool) -> DetentStatus {
    call("detent_tick_is_present", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(tick, |tick| Ok(api::tick_is_present(tick, player)))?;
        out.write(result.into());
        Ok(())
    })
}

/// Whether a player's input, and whether the player is present at all, is a guess.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_tick_is_guessed(tick: DetentTick, player: u32, out: *mut DetentBool) -> DetentStatus {
    call("detent_tick_is_guessed", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(tick, |tick| Ok(api::tick_is_guessed(tick, player)))?;
        out.write(result.into());
        Ok(())
    })
}

/// The input of a player who is present. For any other it fails with `DETENT_STATUS_NOT_FOUND`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_tick_get_input(
    tick: DetentTick,
    player: u32,
    out: *mut u8,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_tick_get_input", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_bytes(out, out_capacity, out_count) }?;
        let result = registry::read(tick, |tick| api::tick_get_input(tick, player))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The input of a player who is present, in a game that uses `DetentStandardInput`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_tick_get_standard_input(
    tick: DetentTick,
    player: u32,
    out: *mut DetentStandardInput,
) -> DetentStatus {
    call("detent_tick_get_standard_input", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(tick, |tick| api::tick_get_standard_input(tick, player))?;
        out.write(result);
        Ok(())
    })
}

/// Where to draw every dynamic and kinematic body now: between the last two ticks, and with what a rollback changed
/// spread over a few frames. Nothing of it reaches the world.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_draw_poses(
    session: DetentSession,
    world: DetentWorld,
    out: *mut DetentDrawPose,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_session_get_draw_poses", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentDrawPose::FIRST_SIZE, out_count) }?;
        let result = registry::read(session, |session| {
            registry::read(world, |world| Ok(api::session_get_draw_poses(session, world)))
        })?;
        out.write(&result)?;
        Ok(())
    })
}

/// Where to draw every dynamic and kinematic body at the time that `detent_replay_update` has reached.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_get_draw_poses(
    replay: DetentReplay,
    world: DetentWorld,
    out: *mut DetentDrawPose,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_replay_get_draw_poses", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentDrawPose::FIRST_SIZE, out_count) }?;
        let result = registry::read(replay, |replay| {
            registry::read(world, |world| Ok(api::replay_get_draw_poses(replay, world)))
        })?;
        out.write(&result)?;
        Ok(())
    })
}

/// Settings that draw the usual layers of the whole world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_debug_draw_settings_default(
    out: *mut DetentDebugDrawSettings,
    out_size: usize,
) -> DetentStatus {
    call("detent_debug_draw_settings_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::debug_draw_settings_default();
        out.write_definition(result);
        Ok(())
    })
}

/// The lines that show a world as it is now. Equal worlds give equal lines.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_debug_lines(
    world: DetentWorld,
    settings: *const DetentDebugDrawSettings,
    out: *mut DetentDebugLine,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_debug_lines", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let settings = unsafe { input::definition("settings", settings) }?;
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentDebugLine::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| api::world_get_debug_lines(world, &settings))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The points that go with those lines, such as contacts, anchors and centres of mass.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_debug_points(
    world: DetentWorld,
    settings: *const DetentDebugDrawSettings,
    out: *mut DetentDebugPoint,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_debug_points", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let settings = unsafe { input::definition("settings", settings) }?;
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentDebugPoint::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| api::world_get_debug_points(world, &settings))?;
        out.write(&result)?;
        Ok(())
    })
}

/// A shape's outline in its own frame, as the default settings draw it: in at most 1,048,576 lines.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_shape_get_debug_lines(
    shape: DetentShape,
    out: *mut DetentDebugLine,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_shape_get_debug_lines", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentDebugLine::FIRST_SIZE, out_count) }?;
        let result = registry::read(shape, api::shape_get_debug_lines)?;
        out.write(&result)?;
        Ok(())
    })
}

/// The load on every dynamic body in the last step, or when it fell asleep, in an order that is the same on every peer.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_body_loads(
    world: DetentWorld,
    out: *mut DetentBodyLoad,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_body_loads", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentBodyLoad::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, |world| Ok(api::world_get_body_loads(world)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The energy of the dynamic bodies, awake or asleep. Springs, force fields and the spin of wheels do not count.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_energy(
    world: DetentWorld,
    out: *mut DetentEnergy,
    out_size: usize,
) -> DetentStatus {
    call("detent_world_get_energy", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| Ok(api::world_get_energy(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Counts what the world holds, in one pass over its bodies, pairs and joints.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_counters(
    world: DetentWorld,
    out: *mut DetentCounters,
    out_size: usize,
) -> DetentStatus {
    call("detent_world_get_counters", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| Ok(api::world_get_counters(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Measures the world's memory, in one pass over all that it holds.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_memory_usage(
    world: DetentWorld,
    out: *mut DetentMemoryUsage,
    out_size: usize,
) -> DetentStatus {
    call("detent_world_get_memory_usage", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| Ok(api::world_get_memory_usage(world)))?;
        out.write(result);
        Ok(())
    })
}

/// Whether the world's steps are being timed.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_is_profiling(world: DetentWorld, out: *mut DetentBool) -> DetentStatus {
    call("detent_world_is_profiling", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| Ok(api::world_is_profiling(world)))?;
        out.write(result.into());
        Ok(())
    })
}

/// Starts or stops timing the phases of each step. It is off by default, and is no part of the state. Stopping keeps
/// the profile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_set_profiling(world: DetentWorld, enabled: DetentBool) -> DetentStatus {
    call("detent_world_set_profiling", || {
        let enabled = enabled.to_bool("enabled")?;
        registry::write(world, |world| api::world_set_profiling(world, enabled))?;
        Ok(())
    })
}

/// The time of all the steps that were timed since the last `detent_world_reset_profile`, repeats after a restore too.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_profile(
    world: DetentWorld,
    out: *mut DetentProfile,
    out_size: usize,
) -> DetentStatus {
    call("detent_world_get_profile", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(world, |world| Ok(api::world_get_profile(world)))?;
        out.write(result);
        Ok(())
    })
}

/// The time of each phase in those steps, roughly in the order in which a step takes them.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_get_phase_times(
    world: DetentWorld,
    out: *mut DetentPhaseTime,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_world_get_phase_times", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentPhaseTime::FIRST_SIZE, out_count) }?;
        let result = registry::read(world, api::world_get_phase_times)?;
        out.write(&result)?;
        Ok(())
    })
}

/// Sets the profile back to zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_world_reset_profile(world: DetentWorld) -> DetentStatus {
    call("detent_world_reset_profile", || {
        registry::write(world, |world| {
            api::world_reset_profile(world);
            Ok(())
        })?;
        Ok(())
    })
}

/// A phase's name in snake case, such as "broad_phase". It names the phases of later versions too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_describe_profile_phase(
    phase: DetentProfilePhase,
    out: *mut c_char,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_describe_profile_phase", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_text(out, out_capacity, out_count) }?;
        let result = api::describe_profile_phase(phase)?;
        out.write_text(result)?;
        Ok(())
    })
}

/// The default settings of a session.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_settings_default(
    out: *mut DetentSessionSettings,
    out_size: usize,
) -> DetentStatus {
    call("detent_session_settings_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::session_settings_default();
        out.write_definition(result);
        Ok(())
    })
}

/// The defaults without input delay, for players who are all on this machine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_settings_offline(
    out: *mut DetentSessionSettings,
    out_size: usize,
) -> DetentStatus {
    call("detent_session_settings_offline", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::session_settings_offline();
        out.write_definition(result);
        Ok(())
    })
}

/// Starts a match from the world as it is, or joins one that is under way. Every peer builds the same world first, a
/// late one too. From then on, change the world only while simulating a tick.
///
/// A peer is a machine, and the game gives each a number below 64. `player_peers` has, for each of up to 8 players,
/// the peer that they play on. Several may share one. If all are on this peer, the session is offline.
///
/// Read-only.
/// Destroy the result with `detent_session_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_create(
    world: DetentWorld,
    player_peers: *const u32,
    player_peers_count: usize,
    settings: *const DetentSessionSettings,
    out: *mut DetentSession,
) -> DetentStatus {
    call("detent_session_create", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let player_peers = unsafe { input::slice("player_peers", player_peers, player_peers_count) }?;
        let settings = unsafe { input::definition("settings", settings) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(world, |world| api::session_create(world, player_peers, &settings))?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Destroys a session, and finishes its recording. Unless it has left, the others wait for their timeout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_destroy(session: DetentSession) -> DetentStatus {
    call("detent_session_destroy", || {
        api::session_destroy(session)?;
        Ok(())
    })
}

/// Whether the session exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_is_valid(session: DetentSession, out: *mut DetentBool) -> DetentStatus {
    call("detent_session_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::session_is_valid(session);
        out.write(result.into());
        Ok(())
    })
}

/// The settings that a session has now.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_settings(
    session: DetentSession,
    out: *mut DetentSessionSettings,
    out_size: usize,
) -> DetentStatus {
    call("detent_session_get_settings", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(session, |session| Ok(api::session_get_settings(session)))?;
        out.write_definition(result);
        Ok(())
    })
}

/// Sets a local player's input, of `input_size` bytes. It holds until the next is set, and starts as zeros.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_set_input(
    session: DetentSession,
    player: u32,
    input: *const u8,
    input_count: usize,
) -> DetentStatus {
    call("detent_session_set_input", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let input = unsafe { input::slice("input", input, input_count) }?;
        registry::write(session, |session| api::session_set_input(session, player, input))?;
        Ok(())
    })
}

/// Sets a local player's input, in a game that uses `DetentStandardInput`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_set_standard_input(
    session: DetentSession,
    player: u32,
    input: *const DetentStandardInput,
) -> DetentStatus {
    call("detent_session_set_standard_input", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let input = unsafe { input::value("input", input) }?;
        registry::write(session, |session| api::session_set_standard_input(session, player, &input))?;
        Ok(())
    })
}

/// Changes the input delay. A longer one repeats an input, and a shorter one skips some.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_set_input_delay(session: DetentSession, ticks: u32) -> DetentStatus {
    call("detent_session_set_input_delay", || {
        registry::write(session, |session| api::session_set_input_delay(session, ticks))?;
        Ok(())
    })
}

/// Once a frame: reads the packets that came, lets some seconds pass, takes the local inputs for the ticks that fall
/// due, and queues packets. Gives for how many ticks it took the inputs; at 0, keep a button press for the next frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_update(session: DetentSession, seconds: f64, out: *mut u32) -> DetentStatus {
    call("detent_session_update", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(session, |session| api::session_update(session, seconds))?;
        out.write(result);
        Ok(())
    })
}

/// Fills `tick` with the next to simulate, and tells whether there is one. Call it after each `detent_session_update`
/// until there is none, and step the world once for each.
///
/// It rewinds the world itself when a guess was wrong, and replaces its state when this peer joins late.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_next_tick(
    session: DetentSession,
    world: DetentWorld,
    tick: DetentTick,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_session_next_tick", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(session, |session| {
            registry::write(world, |world| registry::write(tick, |tick| api::session_next_tick(session, world, tick)))
        })?;
        out.write(result.into());
        Ok(())
    })
}

/// Leaves the match, which goes on without this peer's players. Send the session's last packets before destroying it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_leave(session: DetentSession) -> DetentStatus {
    call("detent_session_leave", || {
        registry::write(session, |session| {
            api::session_leave(session);
            Ok(())
        })?;
        Ok(())
    })
}

/// How far a session has come.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_state(
    session: DetentSession,
    out: *mut DetentSessionState,
) -> DetentStatus {
    call("detent_session_get_state", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(session, api::session_get_state)?;
        out.write(result);
        Ok(())
    })
}

/// Why a session ended.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_end_reason(
    session: DetentSession,
    out: *mut DetentEndReason,
) -> DetentStatus {
    call("detent_session_get_end_reason", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(session, api::session_get_end_reason)?;
        out.write(result);
        Ok(())
    })
}

/// Why a session ended, for people, with the peer and the values where it has them. It is empty until then.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_end_message(
    session: DetentSession,
    out: *mut c_char,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_session_get_end_message", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_text(out, out_capacity, out_count) }?;
        let result = registry::read(session, |session| Ok(api::session_get_end_message(session)))?;
        out.write_text(result)?;
        Ok(())
    })
}

/// The share of the match's state that this peer has, from 0 to 1, for a late joiner's progress bar.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_download_progress(session: DetentSession, out: *mut f64) -> DetentStatus {
    call("detent_session_get_download_progress", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(session, |session| Ok(api::session_get_download_progress(session)))?;
        out.write(result);
        Ok(())
    })
}

/// Whether the last update had to hold the game back for want of inputs.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_is_waiting(session: DetentSession, out: *mut DetentBool) -> DetentStatus {
    call("detent_session_is_waiting", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(session, |session| Ok(api::session_is_waiting(session)))?;
        out.write(result.into());
        Ok(())
    })
}

/// The world's tick at the latest state that no guess went into. No rollback goes behind it.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_confirmed_tick(session: DetentSession, out: *mut u64) -> DetentStatus {
    call("detent_session_get_confirmed_tick", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(session, |session| Ok(api::session_get_confirmed_tick(session)))?;
        out.write(result);
        Ok(())
    })
}

/// The game's own bytes on the world at the confirmed tick: a score that no rollback takes back.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_confirmed_game_data(
    session: DetentSession,
    out: *mut u8,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_session_get_confirmed_game_data", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_bytes(out, out_capacity, out_count) }?;
        let result = registry::read(session, |session| Ok(api::session_get_confirmed_game_data(session)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The checksum of one of the last 16,384 confirmed ticks. For any other it fails with `DETENT_STATUS_NOT_FOUND`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_checksum_at(
    session: DetentSession,
    tick: u64,
    out: *mut u64,
) -> DetentStatus {
    call("detent_session_get_checksum_at", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(session, |session| api::session_get_checksum_at(session, tick))?;
        out.write(result);
        Ok(())
    })
}

/// How far the drawn moment is from the tick before the world's to the world's own, from 0 to 1.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_tick_fraction(session: DetentSession, out: *mut f64) -> DetentStatus {
    call("detent_session_get_tick_fraction", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(session, |session| Ok(api::session_get_tick_fraction(session)))?;
        out.write(result);
        Ok(())
    })
}

/// How many players the match has room for.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_player_count(session: DetentSession, out: *mut u32) -> DetentStatus {
    call("detent_session_get_player_count", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(session, |session| Ok(api::session_get_player_count(session)))?;
        out.write(result);
        Ok(())
    })
}

/// A player's state, ping and clock. A spectator has a ping only to the peer that it follows.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_player(
    session: DetentSession,
    player: u32,
    out: *mut DetentPlayerInfo,
    out_size: usize,
) -> DetentStatus {
    call("detent_session_get_player", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(session, |session| api::session_get_player(session, player))?;
        out.write(result);
        Ok(())
    })
}

/// What a session has done so far.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_statistics(
    session: DetentSession,
    out: *mut DetentSessionStatistics,
    out_size: usize,
) -> DetentStatus {
    call("detent_session_get_statistics", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(session, |session| Ok(api::session_get_statistics(session)))?;
        out.write(result);
        Ok(())
    })
}

/// Whether a desync has been found. The session goes on after one, and leaves it to the game to stop.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_is_desynced(session: DetentSession, out: *mut DetentBool) -> DetentStatus {
    call("detent_session_is_desynced", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(session, |session| Ok(api::session_is_desynced(session)))?;
        out.write(result.into());
        Ok(())
    })
}

/// The earliest desync so far. Without one it fails with `DETENT_STATUS_NOT_FOUND`.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_describe_desync(
    session: DetentSession,
    out: *mut DetentDesync,
    out_size: usize,
) -> DetentStatus {
    call("detent_session_describe_desync", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(session, api::session_describe_desync)?;
        out.write(result);
        Ok(())
    })
}

/// This peer's state at the desync's tick, as a self-contained snapshot. Give `detent diff` this and the other peer's.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_save_desync_snapshot(
    session: DetentSession,
    out: *mut u8,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_session_save_desync_snapshot", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_bytes(out, out_capacity, out_count) }?;
        let result = registry::read(session, api::session_save_desync_snapshot)?;
        out.write(&result)?;
        Ok(())
    })
}

/// After a sync test has found a desync, the state that the repeat gave.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_save_repeated_snapshot(
    session: DetentSession,
    out: *mut u8,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_session_save_repeated_snapshot", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_bytes(out, out_capacity, out_count) }?;
        let result = registry::read(session, api::session_save_repeated_snapshot)?;
        out.write(&result)?;
        Ok(())
    })
}

/// Records a replay into a file, which it replaces, from the confirmed tick on. Each tick is written as it is
/// confirmed, so the file survives a crash.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_start_recording_to_file(
    session: DetentSession,
    path: *const c_char,
) -> DetentStatus {
    call("detent_session_start_recording_to_file", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let path = unsafe { input::text("path", path) }?;
        registry::write(session, |session| api::session_start_recording_to_file(session, path))?;
        Ok(())
    })
}

/// Records a replay into memory, for `detent_session_get_recording`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_start_recording_in_memory(session: DetentSession) -> DetentStatus {
    call("detent_session_start_recording_in_memory", || {
        registry::write(session, api::session_start_recording_in_memory)?;
        Ok(())
    })
}

/// Whether it is recording. That ends by itself if writing fails, and `detent_session_stop_recording` then says why.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_is_recording(session: DetentSession, out: *mut DetentBool) -> DetentStatus {
    call("detent_session_is_recording", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(session, |session| Ok(api::session_is_recording(session)))?;
        out.write(result.into());
        Ok(())
    })
}

/// Marks the replay as complete, or fails with the error that ended it early.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_stop_recording(session: DetentSession) -> DetentStatus {
    call("detent_session_stop_recording", || {
        registry::write(session, api::session_stop_recording)?;
        Ok(())
    })
}

/// What has been recorded into memory, until the next recording starts.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_recording(
    session: DetentSession,
    out: *mut u8,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_session_get_recording", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_bytes(out, out_capacity, out_count) }?;
        let result = registry::read(session, |session| Ok(api::session_get_recording(session)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Opens a replay from a copy of its bytes. One that was cut off by a crash opens up to its last whole tick.
///
/// Destroy the result with `detent_replay_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_create(
    bytes: *const u8,
    bytes_count: usize,
    out: *mut DetentReplay,
) -> DetentStatus {
    call("detent_replay_create", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bytes = unsafe { input::slice("bytes", bytes, bytes_count) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::replay_create(bytes)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Reads a replay's file, and opens it.
///
/// Destroy the result with `detent_replay_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_open(path: *const c_char, out: *mut DetentReplay) -> DetentStatus {
    call("detent_replay_open", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let path = unsafe { input::text("path", path) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::replay_open(path)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Destroys a replay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_destroy(replay: DetentReplay) -> DetentStatus {
    call("detent_replay_destroy", || {
        api::replay_destroy(replay)?;
        Ok(())
    })
}

/// Whether the replay exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_is_valid(replay: DetentReplay, out: *mut DetentBool) -> DetentStatus {
    call("detent_replay_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::replay_is_valid(replay);
        out.write(result.into());
        Ok(())
    })
}

/// What a replay holds.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_get_info(
    replay: DetentReplay,
    out: *mut DetentReplayInfo,
    out_size: usize,
) -> DetentStatus {
    call("detent_replay_get_info", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = registry::read(replay, |replay| Ok(api::replay_get_info(replay)))?;
        out.write(result);
        Ok(())
    })
}

/// Who played when, in the order in which they came.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_get_stints(
    replay: DetentReplay,
    out: *mut DetentStint,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_replay_get_stints", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentStint::FIRST_SIZE, out_count) }?;
        let result = registry::read(replay, |replay| Ok(api::replay_get_stints(replay)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The ticks that have a snapshot, in order. Seeking to one simulates nothing, and works under any semantics id.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_get_snapshot_ticks(
    replay: DetentReplay,
    out: *mut u64,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_replay_get_snapshot_ticks", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::new(out, out_capacity, out_element_size, size_of::<u64>(), out_count) }?;
        let result = registry::read(replay, |replay| Ok(api::replay_get_snapshot_ticks(replay)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// The checksum that the world had at a tick, from the first to the last.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_get_checksum_at(replay: DetentReplay, tick: u64, out: *mut u64) -> DetentStatus {
    call("detent_replay_get_checksum_at", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(replay, |replay| api::replay_get_checksum_at(replay, tick))?;
        out.write(result);
        Ok(())
    })
}

/// Fills `tick` with the inputs of the step from the tick `number` to the next, without playing it.
///
/// Read-only for `replay`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_read_tick(replay: DetentReplay, number: u64, tick: DetentTick) -> DetentStatus {
    call("detent_replay_read_tick", || {
        registry::read(replay, |replay| registry::write(tick, |tick| api::replay_read_tick(replay, number, tick)))?;
        Ok(())
    })
}

/// Goes to any tick. It loads the nearest snapshot before that into the world, unless the world is nearer already, and
/// `detent_replay_next_tick` then hands out the ticks between as repeats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_seek(replay: DetentReplay, world: DetentWorld, tick: u64) -> DetentStatus {
    call("detent_replay_seek", || {
        registry::write(replay, |replay| registry::write(world, |world| api::replay_seek(replay, world, tick)))?;
        Ok(())
    })
}

/// Has `detent_replay_next_tick` hand out every tick up to this one. From the first to the last, that verifies it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_play_to(replay: DetentReplay, tick: u64) -> DetentStatus {
    call("detent_replay_play_to", || {
        registry::write(replay, |replay| api::replay_play_to(replay, tick))?;
        Ok(())
    })
}

/// Plays on by some seconds. Scale them for slow or fast motion.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_update(replay: DetentReplay, seconds: f64) -> DetentStatus {
    call("detent_replay_update", || {
        registry::write(replay, |replay| api::replay_update(replay, seconds))?;
        Ok(())
    })
}

/// Fills `tick` with the next to simulate, and tells whether there is one. It first checks the world against the
/// recording, and fails with `DETENT_STATUS_DESYNC` if they differ. After that, seek to go on.
///
/// Read-only for `world`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_next_tick(
    replay: DetentReplay,
    world: DetentWorld,
    tick: DetentTick,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_replay_next_tick", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(replay, |replay| {
            registry::read(world, |world| registry::write(tick, |tick| api::replay_next_tick(replay, world, tick)))
        })?;
        out.write(result.into());
        Ok(())
    })
}

/// An event of type 0, without a body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_game_event_default(out: *mut DetentGameEvent, out_size: usize) -> DetentStatus {
    call("detent_game_event_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::game_event_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Adds an event of the game's own to the effects, with at most `max_event_data_size` bytes of data. Call it in every
/// simulation of the tick, repeats too, before the step or after it. It never reaches the world.
///
/// Once the next tick has been asked for, or on a tick that nothing handed out, the event is dropped.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_tick_emit(
    tick: DetentTick,
    game_event: *const DetentGameEvent,
    data: *const u8,
    data_count: usize,
) -> DetentStatus {
    call("detent_tick_emit", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let game_event = unsafe { input::definition("game_event", game_event) }?;
        let data = unsafe { input::slice("data", data, data_count) }?;
        registry::read(tick, |tick| api::tick_emit(tick, &game_event, data))?;
        Ok(())
    })
}

/// The news of events since the last `detent_session_update`, for sounds and scores. Read it once a frame, after
/// `detent_session_next_tick` has given none.
///
/// Each event is predicted once, however often its tick is simulated, and then confirmed or cancelled once. The
/// confirmations are the same, and in the same order, on every peer.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_get_effects(
    session: DetentSession,
    out: *mut DetentEffect,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_session_get_effects", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentEffect::FIRST_SIZE, out_count) }?;
        let result = registry::read(session, api::session_get_effects)?;
        out.write(&result)?;
        Ok(())
    })
}

/// Chooses which of the engine's events become effects. By default all do but `DETENT_EVENT_TYPE_CONTACT_PERSIST`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_set_effect_event_types(
    session: DetentSession,
    event_types: *const DetentEventType,
    event_types_count: usize,
) -> DetentStatus {
    call("detent_session_set_effect_event_types", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let event_types = unsafe { input::slice("event_types", event_types, event_types_count) }?;
        registry::write(session, |session| api::session_set_effect_event_types(session, event_types))?;
        Ok(())
    })
}

/// The effects of the ticks played since the last `detent_replay_update` or `detent_replay_play_to`, each predicted and
/// confirmed. The ticks that lead up to a seek's goal give none, and nor do those more than `max_replay_effect_ticks`
/// before any other goal.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_get_effects(
    replay: DetentReplay,
    out: *mut DetentEffect,
    out_capacity: usize,
    out_element_size: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_replay_get_effects", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out =
            unsafe { output::List::new(out, out_capacity, out_element_size, DetentEffect::FIRST_SIZE, out_count) }?;
        let result = registry::read(replay, api::replay_get_effects)?;
        out.write(&result)?;
        Ok(())
    })
}

/// Chooses which of the engine's events become effects. By default all do but `DETENT_EVENT_TYPE_CONTACT_PERSIST`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_replay_set_effect_event_types(
    replay: DetentReplay,
    event_types: *const DetentEventType,
    event_types_count: usize,
) -> DetentStatus {
    call("detent_replay_set_effect_event_types", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let event_types = unsafe { input::slice("event_types", event_types, event_types_count) }?;
        registry::write(replay, |replay| api::replay_set_effect_event_types(replay, event_types))?;
        Ok(())
    })
}

/// Creates an empty packet, to be filled.
///
/// Destroy the result with `detent_packet_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_packet_create(out: *mut DetentPacket) -> DetentStatus {
    call("detent_packet_create", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::packet_create();
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Destroys a packet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_packet_destroy(packet: DetentPacket) -> DetentStatus {
    call("detent_packet_destroy", || {
        api::packet_destroy(packet)?;
        Ok(())
    })
}

/// Whether the packet exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_packet_is_valid(packet: DetentPacket, out: *mut DetentBool) -> DetentStatus {
    call("detent_packet_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::packet_is_valid(packet);
        out.write(result.into());
        Ok(())
    })
}

/// The peer to send a packet to.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_packet_get_peer(packet: DetentPacket, out: *mut u32) -> DetentStatus {
    call("detent_packet_get_peer", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::read(packet, |packet| Ok(api::packet_get_peer(packet)))?;
        out.write(result);
        Ok(())
    })
}

/// A packet's bytes: at most 1,200.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_packet_get_bytes(
    packet: DetentPacket,
    out: *mut u8,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_packet_get_bytes", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_bytes(out, out_capacity, out_count) }?;
        let result = registry::read(packet, |packet| Ok(api::packet_get_bytes(packet)))?;
        out.write(&result)?;
        Ok(())
    })
}

/// Fills `packet` with the next to send, and tells whether there is one. Call it after each `detent_session_update`
/// until there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_poll_packet(
    session: DetentSession,
    packet: DetentPacket,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_session_poll_packet", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = registry::write(session, |session| {
            registry::write(packet, |packet| Ok(api::session_poll_packet(session, packet)))
        })?;
        out.write(result.into());
        Ok(())
    })
}

/// Gives a session bytes that came from a peer, for its next update. An unsound packet is no error: it is dropped and
/// counted. The session trusts the transport on who sent it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_session_push_packet(
    session: DetentSession,
    peer: u32,
    bytes: *const u8,
    bytes_count: usize,
) -> DetentStatus {
    call("detent_session_push_packet", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let bytes = unsafe { input::slice("bytes", bytes, bytes_count) }?;
        registry::write(session, |session| {
            api::session_push_packet(session, peer, bytes);
            Ok(())
        })?;
        Ok(())
    })
}

/// The conditions of a perfect link.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_link_conditions_default(
    out: *mut DetentLinkConditions,
    out_size: usize,
) -> DetentStatus {
    call("detent_link_conditions_default", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::sized("out", out, out_size) }?;
        let result = api::link_conditions_default();
        out.write_definition(result);
        Ok(())
    })
}

/// Opens a socket at an address such as "0.0.0.0:7000". With port 0 the system picks one.
///
/// Destroy the result with `detent_udp_transport_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_udp_transport_create(
    address: *const c_char,
    out: *mut DetentUdpTransport,
) -> DetentStatus {
    call("detent_udp_transport_create", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let address = unsafe { input::text("address", address) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::udp_transport_create(address)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Closes the socket, and destroys the transport.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_udp_transport_destroy(transport: DetentUdpTransport) -> DetentStatus {
    call("detent_udp_transport_destroy", || {
        api::udp_transport_destroy(transport)?;
        Ok(())
    })
}

/// Whether the transport exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_udp_transport_is_valid(
    transport: DetentUdpTransport,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_udp_transport_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::udp_transport_is_valid(transport);
        out.write(result.into());
        Ok(())
    })
}

/// The address that a transport listens at.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_udp_transport_get_local_address(
    transport: DetentUdpTransport,
    out: *mut c_char,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_udp_transport_get_local_address", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_text(out, out_capacity, out_count) }?;
        let result = registry::read(transport, api::udp_transport_get_local_address)?;
        out.write_text(result)?;
        Ok(())
    })
}

/// Says where a peer is. Packets in its name from anywhere else are foreign. Looking up a host's name may block.
///
/// A peer without an address, such as a spectator, is answered wherever it connects from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_udp_transport_set_peer_address(
    transport: DetentUdpTransport,
    peer: u32,
    address: *const c_char,
) -> DetentStatus {
    call("detent_udp_transport_set_peer_address", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let address = unsafe { input::text("address", address) }?;
        registry::write(transport, |transport| api::udp_transport_set_peer_address(transport, peer, address))?;
        Ok(())
    })
}

/// Makes what a transport sends suffer a bad link too, for testing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_udp_transport_set_conditions(
    transport: DetentUdpTransport,
    conditions: *const DetentLinkConditions,
) -> DetentStatus {
    call("detent_udp_transport_set_conditions", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let conditions = unsafe { input::definition("conditions", conditions) }?;
        registry::write(transport, |transport| api::udp_transport_set_conditions(transport, &conditions))?;
        Ok(())
    })
}

/// Gives a session the packets that have come. It never blocks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_udp_transport_receive(
    transport: DetentUdpTransport,
    session: DetentSession,
) -> DetentStatus {
    call("detent_udp_transport_receive", || {
        registry::write(transport, |transport| {
            registry::write(session, |session| {
                api::udp_transport_receive(transport, session);
                Ok(())
            })
        })?;
        Ok(())
    })
}

/// Sends a session's packets. One that cannot be sent is lost, as it could be on the way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_udp_transport_send(
    transport: DetentUdpTransport,
    session: DetentSession,
) -> DetentStatus {
    call("detent_udp_transport_send", || {
        registry::write(transport, |transport| {
            registry::write(session, |session| {
                api::udp_transport_send(transport, session);
                Ok(())
            })
        })?;
        Ok(())
    })
}

/// Why the latest packet that could not be sent was lost, or nothing. It may explain a timeout, as when a phone denies
/// the game its network.
///
/// Read-only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_udp_transport_get_last_send_error(
    transport: DetentUdpTransport,
    out: *mut c_char,
    out_capacity: usize,
    out_count: *mut usize,
) -> DetentStatus {
    call("detent_udp_transport_get_last_send_error", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::List::of_text(out, out_capacity, out_count) }?;
        let result = registry::read(transport, |transport| Ok(api::udp_transport_get_last_send_error(transport)))?;
        out.write_text(result)?;
        Ok(())
    })
}

/// Creates a link between any peers.
///
/// Destroy the result with `detent_simulated_link_destroy`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_simulated_link_create(
    conditions: *const DetentLinkConditions,
    out: *mut DetentSimulatedLink,
) -> DetentStatus {
    call("detent_simulated_link_create", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let conditions = unsafe { input::definition("conditions", conditions) }?;
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::simulated_link_create(&conditions)?;
        out.write(registry::insert(result));
        Ok(())
    })
}

/// Destroys a link.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_simulated_link_destroy(link: DetentSimulatedLink) -> DetentStatus {
    call("detent_simulated_link_destroy", || {
        api::simulated_link_destroy(link)?;
        Ok(())
    })
}

/// Whether the link exists: it was created, and has not been destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_simulated_link_is_valid(
    link: DetentSimulatedLink,
    out: *mut DetentBool,
) -> DetentStatus {
    call("detent_simulated_link_is_valid", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let out = unsafe { output::Value::new("out", out) }?;
        let result = api::simulated_link_is_valid(link);
        out.write(result.into());
        Ok(())
    })
}

/// Changes how a link treats packets from now on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_simulated_link_set_conditions(
    link: DetentSimulatedLink,
    conditions: *const DetentLinkConditions,
) -> DetentStatus {
    call("detent_simulated_link_set_conditions", || {
        // SAFETY: the caller keeps the boundary's rule, and no input is used once an output is written.
        let conditions = unsafe { input::definition("conditions", conditions) }?;
        registry::write(link, |link| api::simulated_link_set_conditions(link, &conditions))?;
        Ok(())
    })
}

/// Loses all that a peer sends or is sent, for some seconds from now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_simulated_link_stall(
    link: DetentSimulatedLink,
    peer: u32,
    seconds: f64,
) -> DetentStatus {
    call("detent_simulated_link_stall", || {
        registry::write(link, |link| api::simulated_link_stall(link, peer, seconds))?;
        Ok(())
    })
}

/// Lets some seconds pass. Call it once a frame, however many sessions there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_simulated_link_update(link: DetentSimulatedLink, seconds: f64) -> DetentStatus {
    call("detent_simulated_link_update", || {
        registry::write(link, |link| api::simulated_link_update(link, seconds))?;
        Ok(())
    })
}

/// Gives a session the packets that have reached its peer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_simulated_link_receive(
    link: DetentSimulatedLink,
    session: DetentSession,
) -> DetentStatus {
    call("detent_simulated_link_receive", || {
        registry::write(link, |link| {
            registry::write(session, |session| {
                api::simulated_link_receive(link, session);
                Ok(())
            })
        })?;
        Ok(())
    })
}

/// Takes a session's packets, and puts them on their way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn detent_simulated_link_send(link: DetentSimulatedLink, session: DetentSession) -> DetentStatus {
    call("detent_simulated_link_send", || {
        registry::write(link, |link| {
            registry::write(session, |session| {
                api::simulated_link_send(link, session);
                Ok(())
            })
        })?;
        Ok(())
    })
}
