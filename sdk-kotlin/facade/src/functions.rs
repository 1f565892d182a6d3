//! The exported functions. Generated from `capi/src/api` by `cargo run -p detent-codegen`. Do not edit.
//!
//! The results are the new values of the arguments that were changed, and then the output.

use crate::failure::{Failure, call};
use bytemuck::{bytes_of, cast_slice};
use detent::api::{self, *};
use detent::registry;

#[uniffi::export]
fn detent_get_version(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_get_version", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::get_version();
        Ok(result.into_bytes())
    })
}

#[uniffi::export]
fn detent_get_abi_version(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_get_abi_version", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::get_abi_version();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_get_semantics_id(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_get_semantics_id", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::get_semantics_id();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_get_snapshot_version(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_get_snapshot_version", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::get_snapshot_version();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_get_replay_version(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_get_replay_version", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::get_replay_version();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_get_capabilities(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_get_capabilities", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::get_capabilities()?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_get_limits(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_get_limits", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::get_limits();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_min_value(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_min_value", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::fix128_min_value();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_max_value(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_max_value", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::fix128_max_value();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_epsilon(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_epsilon", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::fix128_epsilon();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_pi(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_pi", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::fix128_pi();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_tau(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_tau", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::fix128_tau();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_half_pi(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_half_pi", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::fix128_half_pi();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_e(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_e", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::fix128_e();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_ln_2(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_ln_2", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::fix128_ln_2();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_add(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_add", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentFix128>()?;
        let right = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_add(left, right)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_sub(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_sub", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentFix128>()?;
        let right = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_sub(left, right)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_mul(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_mul", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentFix128>()?;
        let right = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_mul(left, right)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_div(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_div", arguments, |mut packed_arguments| {
        let dividend = packed_arguments.value::<DetentFix128>()?;
        let divisor = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_div(dividend, divisor)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_rem(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_rem", arguments, |mut packed_arguments| {
        let dividend = packed_arguments.value::<DetentFix128>()?;
        let divisor = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_rem(dividend, divisor)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_neg(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_neg", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_neg(value)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_saturating_add(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_saturating_add", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentFix128>()?;
        let right = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_saturating_add(left, right);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_saturating_sub(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_saturating_sub", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentFix128>()?;
        let right = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_saturating_sub(left, right);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_saturating_mul(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_saturating_mul", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentFix128>()?;
        let right = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_saturating_mul(left, right);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_compare(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_compare", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentFix128>()?;
        let right = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_compare(left, right);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_min(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_min", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentFix128>()?;
        let right = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_min(left, right);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_max(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_max", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentFix128>()?;
        let right = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_max(left, right);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_clamp(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_clamp", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        let low = packed_arguments.value::<DetentFix128>()?;
        let high = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_clamp(value, low, high)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_abs(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_abs", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_abs(value)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_signum(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_signum", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_signum(value);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_floor(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_floor", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_floor(value);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_ceil(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_ceil", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_ceil(value)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_round(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_round", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_round(value)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_trunc(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_trunc", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_trunc(value);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_fract(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_fract", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_fract(value);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_lerp(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_lerp", arguments, |mut packed_arguments| {
        let start = packed_arguments.value::<DetentFix128>()?;
        let end = packed_arguments.value::<DetentFix128>()?;
        let fraction = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_lerp(start, end, fraction)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_from_int(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_from_int", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<i64>()?;
        packed_arguments.finish()?;
        let result = api::fix128_from_int(value);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_to_int(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_to_int", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_to_int(value);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_from_ratio(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_from_ratio", arguments, |mut packed_arguments| {
        let numerator = packed_arguments.value::<i64>()?;
        let denominator = packed_arguments.value::<i64>()?;
        packed_arguments.finish()?;
        let result = api::fix128_from_ratio(numerator, denominator)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_parse(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_parse", arguments, |mut packed_arguments| {
        let text = packed_arguments.text("text")?;
        packed_arguments.finish()?;
        let result = api::fix128_parse(text)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_format(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_format", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_format(value);
        Ok(result.into_bytes())
    })
}

#[uniffi::export]
fn detent_fix128_format_decimals(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_format_decimals", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        let decimals = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = api::fix128_format_decimals(value, decimals)?;
        Ok(result.into_bytes())
    })
}

#[uniffi::export]
fn detent_fix128_from_double(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_from_double", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<f64>()?;
        packed_arguments.finish()?;
        let result = api::fix128_from_double(value)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_from_float(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_from_float", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<f32>()?;
        packed_arguments.finish()?;
        let result = api::fix128_from_float(value)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_to_double(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_to_double", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_to_double(value);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_to_float(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_to_float", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_to_float(value);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_sqrt(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_sqrt", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_sqrt(value)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_exp(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_exp", arguments, |mut packed_arguments| {
        let exponent = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_exp(exponent)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_ln(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_ln", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_ln(value)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_pow(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_pow", arguments, |mut packed_arguments| {
        let base = packed_arguments.value::<DetentFix128>()?;
        let exponent = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_pow(base, exponent)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_pow_int(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_pow_int", arguments, |mut packed_arguments| {
        let base = packed_arguments.value::<DetentFix128>()?;
        let exponent = packed_arguments.value::<i64>()?;
        packed_arguments.finish()?;
        let result = api::fix128_pow_int(base, exponent)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_to_radians(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_to_radians", arguments, |mut packed_arguments| {
        let degrees = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_to_radians(degrees);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_to_degrees(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_to_degrees", arguments, |mut packed_arguments| {
        let radians = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_to_degrees(radians)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_sin(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_sin", arguments, |mut packed_arguments| {
        let angle = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_sin(angle);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_cos(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_cos", arguments, |mut packed_arguments| {
        let angle = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_cos(angle);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_sin_cos(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_sin_cos", arguments, |mut packed_arguments| {
        let angle = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_sin_cos(angle);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_tan(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_tan", arguments, |mut packed_arguments| {
        let angle = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_tan(angle)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_asin(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_asin", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_asin(value)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_acos(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_acos", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_acos(value)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_atan(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_atan", arguments, |mut packed_arguments| {
        let value = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_atan(value);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_fix128_atan2(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_fix128_atan2", arguments, |mut packed_arguments| {
        let y = packed_arguments.value::<DetentFix128>()?;
        let x = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::fix128_atan2(y, x);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_from_ints(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_from_ints", arguments, |mut packed_arguments| {
        let x = packed_arguments.value::<i64>()?;
        let y = packed_arguments.value::<i64>()?;
        let z = packed_arguments.value::<i64>()?;
        packed_arguments.finish()?;
        let result = api::vec3_from_ints(x, y, z);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_add(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_add", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentVec3>()?;
        let right = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::vec3_add(&left, &right)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_sub(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_sub", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentVec3>()?;
        let right = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::vec3_sub(&left, &right)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_neg(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_neg", arguments, |mut packed_arguments| {
        let vector = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::vec3_neg(&vector)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_mul_scalar(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_mul_scalar", arguments, |mut packed_arguments| {
        let vector = packed_arguments.value::<DetentVec3>()?;
        let factor = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::vec3_mul_scalar(&vector, factor)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_div_scalar(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_div_scalar", arguments, |mut packed_arguments| {
        let vector = packed_arguments.value::<DetentVec3>()?;
        let divisor = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::vec3_div_scalar(&vector, divisor)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_dot(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_dot", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentVec3>()?;
        let right = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::vec3_dot(&left, &right)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_cross(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_cross", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentVec3>()?;
        let right = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::vec3_cross(&left, &right)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_length(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_length", arguments, |mut packed_arguments| {
        let vector = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::vec3_length(&vector)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_length_squared(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_length_squared", arguments, |mut packed_arguments| {
        let vector = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::vec3_length_squared(&vector)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_distance(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_distance", arguments, |mut packed_arguments| {
        let start = packed_arguments.value::<DetentVec3>()?;
        let end = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::vec3_distance(&start, &end)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_normalize(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_normalize", arguments, |mut packed_arguments| {
        let vector = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::vec3_normalize(&vector)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_lerp(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_lerp", arguments, |mut packed_arguments| {
        let start = packed_arguments.value::<DetentVec3>()?;
        let end = packed_arguments.value::<DetentVec3>()?;
        let fraction = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::vec3_lerp(&start, &end, fraction)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_abs(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_abs", arguments, |mut packed_arguments| {
        let vector = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::vec3_abs(&vector)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_min(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_min", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentVec3>()?;
        let right = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::vec3_min(&left, &right);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vec3_max(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vec3_max", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentVec3>()?;
        let right = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::vec3_max(&left, &right);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_quat_identity(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_quat_identity", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::quat_identity();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_quat_from_axis_angle(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_quat_from_axis_angle", arguments, |mut packed_arguments| {
        let axis = packed_arguments.value::<DetentVec3>()?;
        let angle = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::quat_from_axis_angle(&axis, angle)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_quat_from_rotation_vector(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_quat_from_rotation_vector", arguments, |mut packed_arguments| {
        let vector = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::quat_from_rotation_vector(&vector);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_quat_from_rotation_arc(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_quat_from_rotation_arc", arguments, |mut packed_arguments| {
        let start = packed_arguments.value::<DetentVec3>()?;
        let end = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::quat_from_rotation_arc(&start, &end)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_quat_from_mat3(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_quat_from_mat3", arguments, |mut packed_arguments| {
        let matrix = packed_arguments.value::<DetentMat3>()?;
        packed_arguments.finish()?;
        let result = api::quat_from_mat3(&matrix)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_quat_to_rotation_vector(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_quat_to_rotation_vector", arguments, |mut packed_arguments| {
        let rotation = packed_arguments.value::<DetentQuat>()?;
        packed_arguments.finish()?;
        let result = api::quat_to_rotation_vector(&rotation);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_quat_mul(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_quat_mul", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentQuat>()?;
        let right = packed_arguments.value::<DetentQuat>()?;
        packed_arguments.finish()?;
        let result = api::quat_mul(&left, &right)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_quat_neg(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_quat_neg", arguments, |mut packed_arguments| {
        let quaternion = packed_arguments.value::<DetentQuat>()?;
        packed_arguments.finish()?;
        let result = api::quat_neg(&quaternion)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_quat_conjugate(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_quat_conjugate", arguments, |mut packed_arguments| {
        let quaternion = packed_arguments.value::<DetentQuat>()?;
        packed_arguments.finish()?;
        let result = api::quat_conjugate(&quaternion)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_quat_dot(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_quat_dot", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentQuat>()?;
        let right = packed_arguments.value::<DetentQuat>()?;
        packed_arguments.finish()?;
        let result = api::quat_dot(&left, &right)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_quat_normalize(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_quat_normalize", arguments, |mut packed_arguments| {
        let quaternion = packed_arguments.value::<DetentQuat>()?;
        packed_arguments.finish()?;
        let result = api::quat_normalize(&quaternion)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_quat_rotate(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_quat_rotate", arguments, |mut packed_arguments| {
        let rotation = packed_arguments.value::<DetentQuat>()?;
        let vector = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::quat_rotate(&rotation, &vector)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_quat_inverse_rotate(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_quat_inverse_rotate", arguments, |mut packed_arguments| {
        let rotation = packed_arguments.value::<DetentQuat>()?;
        let vector = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::quat_inverse_rotate(&rotation, &vector)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_quat_slerp(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_quat_slerp", arguments, |mut packed_arguments| {
        let start = packed_arguments.value::<DetentQuat>()?;
        let end = packed_arguments.value::<DetentQuat>()?;
        let fraction = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::quat_slerp(&start, &end, fraction)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_mat3_identity(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_mat3_identity", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::mat3_identity();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_mat3_from_diagonal(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_mat3_from_diagonal", arguments, |mut packed_arguments| {
        let diagonal = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::mat3_from_diagonal(&diagonal);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_mat3_from_quat(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_mat3_from_quat", arguments, |mut packed_arguments| {
        let rotation = packed_arguments.value::<DetentQuat>()?;
        packed_arguments.finish()?;
        let result = api::mat3_from_quat(&rotation)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_mat3_transpose(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_mat3_transpose", arguments, |mut packed_arguments| {
        let matrix = packed_arguments.value::<DetentMat3>()?;
        packed_arguments.finish()?;
        let result = api::mat3_transpose(&matrix);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_mat3_determinant(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_mat3_determinant", arguments, |mut packed_arguments| {
        let matrix = packed_arguments.value::<DetentMat3>()?;
        packed_arguments.finish()?;
        let result = api::mat3_determinant(&matrix)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_mat3_inverse(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_mat3_inverse", arguments, |mut packed_arguments| {
        let matrix = packed_arguments.value::<DetentMat3>()?;
        packed_arguments.finish()?;
        let result = api::mat3_inverse(&matrix)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_mat3_add(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_mat3_add", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentMat3>()?;
        let right = packed_arguments.value::<DetentMat3>()?;
        packed_arguments.finish()?;
        let result = api::mat3_add(&left, &right)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_mat3_sub(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_mat3_sub", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentMat3>()?;
        let right = packed_arguments.value::<DetentMat3>()?;
        packed_arguments.finish()?;
        let result = api::mat3_sub(&left, &right)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_mat3_mul(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_mat3_mul", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentMat3>()?;
        let right = packed_arguments.value::<DetentMat3>()?;
        packed_arguments.finish()?;
        let result = api::mat3_mul(&left, &right)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_mat3_mul_vec3(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_mat3_mul_vec3", arguments, |mut packed_arguments| {
        let matrix = packed_arguments.value::<DetentMat3>()?;
        let vector = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::mat3_mul_vec3(&matrix, &vector)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_mat3_mul_scalar(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_mat3_mul_scalar", arguments, |mut packed_arguments| {
        let matrix = packed_arguments.value::<DetentMat3>()?;
        let factor = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::mat3_mul_scalar(&matrix, factor)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_pose_identity(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_pose_identity", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::pose_identity();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_pose_transform_point(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_pose_transform_point", arguments, |mut packed_arguments| {
        let pose = packed_arguments.value::<DetentPose>()?;
        let point = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::pose_transform_point(&pose, &point)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_pose_inverse_transform_point(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_pose_inverse_transform_point", arguments, |mut packed_arguments| {
        let pose = packed_arguments.value::<DetentPose>()?;
        let point = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::pose_inverse_transform_point(&pose, &point)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_pose_inverse(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_pose_inverse", arguments, |mut packed_arguments| {
        let pose = packed_arguments.value::<DetentPose>()?;
        packed_arguments.finish()?;
        let result = api::pose_inverse(&pose)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_pose_mul(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_pose_mul", arguments, |mut packed_arguments| {
        let left = packed_arguments.value::<DetentPose>()?;
        let right = packed_arguments.value::<DetentPose>()?;
        packed_arguments.finish()?;
        let result = api::pose_mul(&left, &right)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_rng_from_seed(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_rng_from_seed", arguments, |mut packed_arguments| {
        let seed = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = api::rng_from_seed(seed);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_rng_from_seed_and_stream(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_rng_from_seed_and_stream", arguments, |mut packed_arguments| {
        let seed = packed_arguments.value::<u64>()?;
        let stream = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = api::rng_from_seed_and_stream(seed, stream);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_rng_next_u32(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_rng_next_u32", arguments, |mut packed_arguments| {
        let mut rng = packed_arguments.value::<DetentRng>()?;
        packed_arguments.finish()?;
        let result = api::rng_next_u32(&mut rng);
        Ok([bytes_of(&rng), bytes_of(&result)].concat())
    })
}

#[uniffi::export]
fn detent_rng_next_u64(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_rng_next_u64", arguments, |mut packed_arguments| {
        let mut rng = packed_arguments.value::<DetentRng>()?;
        packed_arguments.finish()?;
        let result = api::rng_next_u64(&mut rng);
        Ok([bytes_of(&rng), bytes_of(&result)].concat())
    })
}

#[uniffi::export]
fn detent_rng_next_below(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_rng_next_below", arguments, |mut packed_arguments| {
        let mut rng = packed_arguments.value::<DetentRng>()?;
        let bound = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = api::rng_next_below(&mut rng, bound)?;
        Ok([bytes_of(&rng), bytes_of(&result)].concat())
    })
}

#[uniffi::export]
fn detent_rng_next_int_range(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_rng_next_int_range", arguments, |mut packed_arguments| {
        let mut rng = packed_arguments.value::<DetentRng>()?;
        let low = packed_arguments.value::<i64>()?;
        let high = packed_arguments.value::<i64>()?;
        packed_arguments.finish()?;
        let result = api::rng_next_int_range(&mut rng, low, high)?;
        Ok([bytes_of(&rng), bytes_of(&result)].concat())
    })
}

#[uniffi::export]
fn detent_rng_next_fix128(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_rng_next_fix128", arguments, |mut packed_arguments| {
        let mut rng = packed_arguments.value::<DetentRng>()?;
        packed_arguments.finish()?;
        let result = api::rng_next_fix128(&mut rng);
        Ok([bytes_of(&rng), bytes_of(&result)].concat())
    })
}

#[uniffi::export]
fn detent_rng_next_fix128_range(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_rng_next_fix128_range", arguments, |mut packed_arguments| {
        let mut rng = packed_arguments.value::<DetentRng>()?;
        let low = packed_arguments.value::<DetentFix128>()?;
        let high = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::rng_next_fix128_range(&mut rng, low, high)?;
        Ok([bytes_of(&rng), bytes_of(&result)].concat())
    })
}

#[uniffi::export]
fn detent_rng_next_unit_vector(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_rng_next_unit_vector", arguments, |mut packed_arguments| {
        let mut rng = packed_arguments.value::<DetentRng>()?;
        packed_arguments.finish()?;
        let result = api::rng_next_unit_vector(&mut rng);
        Ok([bytes_of(&rng), bytes_of(&result)].concat())
    })
}

#[uniffi::export]
fn detent_rng_next_rotation(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_rng_next_rotation", arguments, |mut packed_arguments| {
        let mut rng = packed_arguments.value::<DetentRng>()?;
        packed_arguments.finish()?;
        let result = api::rng_next_rotation(&mut rng);
        Ok([bytes_of(&rng), bytes_of(&result)].concat())
    })
}

#[uniffi::export]
fn detent_settings_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_settings_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::settings_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_warnings_describe(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_warnings_describe", arguments, |mut packed_arguments| {
        let warnings = packed_arguments.value::<DetentWarnings>()?;
        packed_arguments.finish()?;
        let result = api::warnings_describe(warnings)?;
        Ok(result.into_bytes())
    })
}

#[uniffi::export]
fn detent_world_create(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_create", arguments, |mut packed_arguments| {
        let settings = packed_arguments.value::<DetentSettings>()?;
        packed_arguments.finish()?;
        let result = api::world_create(&settings)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_world_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_destroy", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        api::world_destroy(world)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_is_valid", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = api::world_is_valid(world);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_world_reset(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_reset", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| {
            api::world_reset(world);
            Ok(())
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_get_settings(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_settings", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, api::world_get_settings)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_set_settings(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_set_settings", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let settings = packed_arguments.value::<DetentSettings>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::world_set_settings(world, &settings))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_step(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_step", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| Ok(api::world_step(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_step_many(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_step_many", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ticks = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| Ok(api::world_step_many(world, ticks)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_tick(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_tick", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_tick(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_warnings(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_warnings", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_warnings(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_thread_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_thread_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_thread_count(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_set_thread_count(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_set_thread_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let threads = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::world_set_thread_count(world, threads))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_get_lanes(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_lanes", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, api::world_get_lanes)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_set_simd(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_set_simd", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let enabled = packed_arguments.boolean()?;
        packed_arguments.finish()?;
        registry::write(world, |world| {
            api::world_set_simd(world, enabled);
            Ok(())
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_get_checksum(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_checksum", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_checksum(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_law_id(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_law_id", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_law_id(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_describe_differences(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_describe_differences", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let other = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| {
            registry::read(other, |other| Ok(api::world_describe_differences(world, other)))
        })?;
        Ok(result.into_bytes())
    })
}

#[uniffi::export]
fn detent_world_get_rng(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_rng", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_rng(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_set_rng(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_set_rng", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let rng = packed_arguments.value::<DetentRng>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| {
            api::world_set_rng(world, &rng);
            Ok(())
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_random_u32(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_random_u32", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| Ok(api::world_random_u32(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_random_u64(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_random_u64", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| Ok(api::world_random_u64(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_random_below(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_random_below", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let bound = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| api::world_random_below(world, bound))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_random_int_range(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_random_int_range", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let low = packed_arguments.value::<i64>()?;
        let high = packed_arguments.value::<i64>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| api::world_random_int_range(world, low, high))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_random_fix128(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_random_fix128", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| Ok(api::world_random_fix128(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_random_fix128_range(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_random_fix128_range", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let low = packed_arguments.value::<DetentFix128>()?;
        let high = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| api::world_random_fix128_range(world, low, high))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_random_unit_vector(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_random_unit_vector", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| Ok(api::world_random_unit_vector(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_random_rotation(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_random_rotation", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| Ok(api::world_random_rotation(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_sphere(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_sphere", arguments, |mut packed_arguments| {
        let radius = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_sphere(radius)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_capsule(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_capsule", arguments, |mut packed_arguments| {
        let half_height = packed_arguments.value::<DetentFix128>()?;
        let radius = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_capsule(half_height, radius)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_box(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_box", arguments, |mut packed_arguments| {
        let half_extents = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_box(&half_extents)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_plane(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_plane", arguments, |mut packed_arguments| {
        let normal = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_plane(&normal)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_tapered_capsule(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_tapered_capsule", arguments, |mut packed_arguments| {
        let half_height = packed_arguments.value::<DetentFix128>()?;
        let bottom_radius = packed_arguments.value::<DetentFix128>()?;
        let top_radius = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_tapered_capsule(half_height, bottom_radius, top_radius)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_cylinder(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_cylinder", arguments, |mut packed_arguments| {
        let half_height = packed_arguments.value::<DetentFix128>()?;
        let radius = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_cylinder(half_height, radius)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_tapered_cylinder(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_tapered_cylinder", arguments, |mut packed_arguments| {
        let half_height = packed_arguments.value::<DetentFix128>()?;
        let bottom_radius = packed_arguments.value::<DetentFix128>()?;
        let top_radius = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_tapered_cylinder(half_height, bottom_radius, top_radius)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_cone(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_cone", arguments, |mut packed_arguments| {
        let half_height = packed_arguments.value::<DetentFix128>()?;
        let radius = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_cone(half_height, radius)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_ellipsoid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_ellipsoid", arguments, |mut packed_arguments| {
        let radii = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_ellipsoid(&radii)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_wedge(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_wedge", arguments, |mut packed_arguments| {
        let half_extents = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_wedge(&half_extents)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_torus(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_torus", arguments, |mut packed_arguments| {
        let major_radius = packed_arguments.value::<DetentFix128>()?;
        let minor_radius = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_torus(major_radius, minor_radius)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_shape_destroy", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        api::shape_destroy(shape)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_shape_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_is_valid", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = api::shape_is_valid(shape);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_mesh(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_mesh", arguments, |mut packed_arguments| {
        let vertices = packed_arguments.array::<DetentVec3>()?;
        let triangles = packed_arguments.array::<DetentTriangle>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_mesh(&vertices, &triangles)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_mesh_with_materials(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_mesh_with_materials", arguments, |mut packed_arguments| {
        let vertices = packed_arguments.array::<DetentVec3>()?;
        let triangles = packed_arguments.array::<DetentTriangle>()?;
        let materials = packed_arguments.array::<u32>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_mesh_with_materials(&vertices, &triangles, &materials)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_hull(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_hull", arguments, |mut packed_arguments| {
        let points = packed_arguments.array::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_hull(&points)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_height_field(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_height_field", arguments, |mut packed_arguments| {
        let columns = packed_arguments.value::<u32>()?;
        let rows = packed_arguments.value::<u32>()?;
        let heights = packed_arguments.array::<DetentFix128>()?;
        let spacing_x = packed_arguments.value::<DetentFix128>()?;
        let spacing_z = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_height_field(columns, rows, &heights, spacing_x, spacing_z)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_height_field_with_cells(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_height_field_with_cells", arguments, |mut packed_arguments| {
        let columns = packed_arguments.value::<u32>()?;
        let rows = packed_arguments.value::<u32>()?;
        let heights = packed_arguments.array::<DetentFix128>()?;
        let spacing_x = packed_arguments.value::<DetentFix128>()?;
        let spacing_z = packed_arguments.value::<DetentFix128>()?;
        let holes = packed_arguments.array::<u8>()?;
        let materials = packed_arguments.array::<u32>()?;
        packed_arguments.finish()?;
        let result = api::shape_create_height_field_with_cells(
            columns, rows, &heights, spacing_x, spacing_z, &holes, &materials,
        )?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_create_scaled(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_create_scaled", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        let scale = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, |shape| api::shape_create_scaled(shape, &scale))?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_type(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_type", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_type)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_volume(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_volume", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_volume)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_local_bounds(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_local_bounds", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_local_bounds)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_radius(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_radius", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_radius)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_half_height(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_half_height", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_half_height)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_bottom_radius(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_bottom_radius", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_bottom_radius)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_top_radius(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_top_radius", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_top_radius)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_half_extents(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_half_extents", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_half_extents)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_radii(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_radii", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_radii)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_major_radius(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_major_radius", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_major_radius)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_minor_radius(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_minor_radius", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_minor_radius)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_normal(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_normal", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_normal)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_vertices(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_vertices", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_vertices)?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_triangles(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_triangles", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_triangles)?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_face_sizes(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_face_sizes", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_face_sizes)?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_face_corners(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_face_corners", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_face_corners)?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_materials(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_materials", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_materials)?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_is_watertight(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_is_watertight", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_is_watertight)?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_mesh_hash(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_mesh_hash", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_mesh_hash)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_columns(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_columns", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_columns)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_rows(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_rows", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_rows)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_spacing_x(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_spacing_x", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_spacing_x)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_spacing_z(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_spacing_z", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_spacing_z)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_heights(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_heights", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_heights)?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_holes(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_holes", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_holes)?;
        Ok(result)
    })
}

#[uniffi::export]
fn detent_body_def_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_def_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::body_def_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_create_body(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_create_body", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let def = packed_arguments.value::<DetentBodyDef>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| api::world_create_body(world, &def))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_body_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_body_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_body_count(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_bodies(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_bodies", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_bodies(world)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_moving_bodies(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_moving_bodies", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_moving_bodies(world)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_remove(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_remove", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_remove(world, body))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_body_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_is_valid", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::body_is_valid(world, body)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_body_get_def(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_def(world, body))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_set_def(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_set_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let def = packed_arguments.value::<DetentBodyDef>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_set_def(world, body, &def))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_body_get_state(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_state", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_state(world, body))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_get_pose(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_pose", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_pose(world, body))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_set_pose(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_set_pose", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let pose = packed_arguments.value::<DetentPose>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_set_pose(world, body, &pose))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_body_get_velocity(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_velocity", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_velocity(world, body))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_set_velocity(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_set_velocity", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let velocity = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_set_velocity(world, body, &velocity))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_body_get_angular_velocity(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_angular_velocity", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_angular_velocity(world, body))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_set_angular_velocity(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_set_angular_velocity", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let angular_velocity = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_set_angular_velocity(world, body, &angular_velocity))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_body_get_user_data(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_user_data", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_user_data(world, body))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_get_mass_properties(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_mass_properties", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_mass_properties(world, body))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_get_colliders(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_colliders", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_colliders(world, body))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_get_joints(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_joints", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_joints(world, body))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_apply_force(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_apply_force", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let force = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_apply_force(world, body, &force))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_body_apply_force_at_point(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_apply_force_at_point", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let force = packed_arguments.value::<DetentVec3>()?;
        let point = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_apply_force_at_point(world, body, &force, &point))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_body_apply_torque(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_apply_torque", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let torque = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_apply_torque(world, body, &torque))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_body_apply_impulse(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_apply_impulse", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let impulse = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_apply_impulse(world, body, &impulse))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_body_apply_impulse_at_point(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_apply_impulse_at_point", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let impulse = packed_arguments.value::<DetentVec3>()?;
        let point = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_apply_impulse_at_point(world, body, &impulse, &point))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_body_apply_angular_impulse(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_apply_angular_impulse", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let impulse = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_apply_angular_impulse(world, body, &impulse))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_body_get_velocity_at_point(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_velocity_at_point", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let point = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_velocity_at_point(world, body, &point))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_set_kinematic_target(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_set_kinematic_target", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let target = packed_arguments.value::<DetentPose>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_set_kinematic_target(world, body, &target))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_get_body_states(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_body_states", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::world_get_body_states(world, &bodies))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_body_poses(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_body_poses", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::world_get_body_poses(world, &bodies))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_body_user_data(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_body_user_data", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::world_get_body_user_data(world, &bodies))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_set_body_states(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_set_body_states", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let bodies = packed_arguments.array::<DetentBody>()?;
        let states = packed_arguments.array::<DetentBodyState>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::world_set_body_states(world, &bodies, &states))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_set_body_poses(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_set_body_poses", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let bodies = packed_arguments.array::<DetentBody>()?;
        let poses = packed_arguments.array::<DetentPose>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::world_set_body_poses(world, &bodies, &poses))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_set_kinematic_targets(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_set_kinematic_targets", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let bodies = packed_arguments.array::<DetentBody>()?;
        let targets = packed_arguments.array::<DetentPose>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::world_set_kinematic_targets(world, &bodies, &targets))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_collider_def_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_collider_def_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::collider_def_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_create_collider(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_create_collider", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let shape = packed_arguments.value::<DetentShape>()?;
        let def = packed_arguments.value::<DetentColliderDef>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| {
            registry::read(shape, |shape| api::body_create_collider(world, body, shape, &def))
        })?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_collider_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_collider_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_collider_count(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_colliders(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_colliders", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_colliders(world)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_collider_remove(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_collider_remove", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let collider = packed_arguments.value::<DetentCollider>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::collider_remove(world, collider))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_collider_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_collider_is_valid", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let collider = packed_arguments.value::<DetentCollider>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::collider_is_valid(world, collider)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_collider_get_body(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_collider_get_body", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let collider = packed_arguments.value::<DetentCollider>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::collider_get_body(world, collider))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_collider_get_def(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_collider_get_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let collider = packed_arguments.value::<DetentCollider>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::collider_get_def(world, collider))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_collider_set_def(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_collider_set_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let collider = packed_arguments.value::<DetentCollider>()?;
        let def = packed_arguments.value::<DetentColliderDef>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::collider_set_def(world, collider, &def))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_collider_copy_shape(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_collider_copy_shape", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let collider = packed_arguments.value::<DetentCollider>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::collider_copy_shape(world, collider))?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_collider_set_shape(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_collider_set_shape", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let collider = packed_arguments.value::<DetentCollider>()?;
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| registry::read(shape, |shape| api::collider_set_shape(world, collider, shape)))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_collider_get_user_data(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_collider_get_user_data", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let collider = packed_arguments.value::<DetentCollider>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::collider_get_user_data(world, collider))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_material_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_material_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::material_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_set_material(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_set_material", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let number = packed_arguments.value::<u32>()?;
        let material = packed_arguments.value::<DetentMaterial>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::world_set_material(world, number, &material))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_has_material(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_has_material", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let number = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_has_material(world, number)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_material(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_material", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let number = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::world_get_material(world, number))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_remove_material(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_remove_material", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let number = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| {
            api::world_remove_material(world, number);
            Ok(())
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_get_materials(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_materials", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_materials(world)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_material_pair_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_material_pair_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::material_pair_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_set_material_pair(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_set_material_pair", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let first = packed_arguments.value::<u32>()?;
        let second = packed_arguments.value::<u32>()?;
        let pair = packed_arguments.value::<DetentMaterialPair>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::world_set_material_pair(world, first, second, &pair))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_has_material_pair(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_has_material_pair", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let first = packed_arguments.value::<u32>()?;
        let second = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_has_material_pair(world, first, second)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_material_pair(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_material_pair", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let first = packed_arguments.value::<u32>()?;
        let second = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::world_get_material_pair(world, first, second))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_remove_material_pair(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_remove_material_pair", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let first = packed_arguments.value::<u32>()?;
        let second = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| {
            api::world_remove_material_pair(world, first, second);
            Ok(())
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_get_material_pairs(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_material_pairs", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_material_pairs(world)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_set_ignoring(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_set_ignoring", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let other = packed_arguments.value::<DetentBody>()?;
        let ignoring = packed_arguments.boolean()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_set_ignoring(world, body, other, ignoring))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_body_is_ignoring(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_is_ignoring", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let other = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_is_ignoring(world, body, other))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_collider_set_ignoring(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_collider_set_ignoring", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let collider = packed_arguments.value::<DetentCollider>()?;
        let other = packed_arguments.value::<DetentCollider>()?;
        let ignoring = packed_arguments.boolean()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::collider_set_ignoring(world, collider, other, ignoring))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_collider_is_ignoring(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_collider_is_ignoring", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let collider = packed_arguments.value::<DetentCollider>()?;
        let other = packed_arguments.value::<DetentCollider>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::collider_is_ignoring(world, collider, other))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_body_is_sleeping(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_is_sleeping", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_is_sleeping(world, body))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_body_wake(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_wake", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_wake(world, body))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_body_put_to_sleep(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_put_to_sleep", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_put_to_sleep(world, body))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_get_awake_body_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_awake_body_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_awake_body_count(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_events(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_events", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, api::world_get_events)?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_get_contacts(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_contacts", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_contacts(world, body))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_get_contact_force(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_contact_force", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_contact_force(world, body))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_collider_get_trigger_overlaps(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_collider_get_trigger_overlaps", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let trigger = packed_arguments.value::<DetentCollider>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::collider_get_trigger_overlaps(world, trigger))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_begin_step(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_begin_step", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| Ok(api::world_begin_step(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_step_contacts(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_step_contacts", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, api::world_get_step_contacts)?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_set_step_contacts(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_set_step_contacts", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let contacts = packed_arguments.array::<DetentStepContact>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::world_set_step_contacts(world, &contacts))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_field_def_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_field_def_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::field_def_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_create_field(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_create_field", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let def = packed_arguments.value::<DetentFieldDef>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| api::world_create_field(world, &def))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_create_field_for_bodies(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_create_field_for_bodies", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let bodies = packed_arguments.array::<DetentBody>()?;
        let def = packed_arguments.value::<DetentFieldDef>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| api::world_create_field_for_bodies(world, &bodies, &def))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_field_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_field_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_field_count(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_fields(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_fields", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_fields(world)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_field_remove(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_field_remove", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let field = packed_arguments.value::<DetentField>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::field_remove(world, field))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_field_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_field_is_valid", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let field = packed_arguments.value::<DetentField>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::field_is_valid(world, field)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_field_get_def(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_field_get_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let field = packed_arguments.value::<DetentField>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::field_get_def(world, field))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_field_set_def(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_field_set_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let field = packed_arguments.value::<DetentField>()?;
        let def = packed_arguments.value::<DetentFieldDef>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::field_set_def(world, field, &def))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_field_is_limited_to_bodies(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_field_is_limited_to_bodies", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let field = packed_arguments.value::<DetentField>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::field_is_limited_to_bodies(world, field))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_field_get_bodies(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_field_get_bodies", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let field = packed_arguments.value::<DetentField>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::field_get_bodies(world, field))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_field_limit_to_bodies(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_field_limit_to_bodies", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let field = packed_arguments.value::<DetentField>()?;
        let bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::field_limit_to_bodies(world, field, &bodies))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_field_allow_all_bodies(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_field_allow_all_bodies", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let field = packed_arguments.value::<DetentField>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::field_allow_all_bodies(world, field))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_field_get_user_data(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_field_get_user_data", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let field = packed_arguments.value::<DetentField>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::field_get_user_data(world, field))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_spring_from_stiffness(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_spring_from_stiffness", arguments, |mut packed_arguments| {
        let stiffness = packed_arguments.value::<DetentFix128>()?;
        let damping = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::spring_from_stiffness(stiffness, damping);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_spring_from_frequency(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_spring_from_frequency", arguments, |mut packed_arguments| {
        let hertz = packed_arguments.value::<DetentFix128>()?;
        let damping_ratio = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::spring_from_frequency(hertz, damping_ratio);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_joint_limits_hard(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_joint_limits_hard", arguments, |mut packed_arguments| {
        let low = packed_arguments.value::<DetentFix128>()?;
        let high = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::joint_limits_hard(low, high);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_joint_limits_soft(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_joint_limits_soft", arguments, |mut packed_arguments| {
        let low = packed_arguments.value::<DetentFix128>()?;
        let high = packed_arguments.value::<DetentFix128>()?;
        let spring = packed_arguments.value::<DetentSpring>()?;
        packed_arguments.finish()?;
        let result = api::joint_limits_soft(low, high, &spring);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_swing_limits_hard(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_swing_limits_hard", arguments, |mut packed_arguments| {
        let angle_y = packed_arguments.value::<DetentFix128>()?;
        let angle_z = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::swing_limits_hard(angle_y, angle_z);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_swing_limits_soft(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_swing_limits_soft", arguments, |mut packed_arguments| {
        let angle_y = packed_arguments.value::<DetentFix128>()?;
        let angle_z = packed_arguments.value::<DetentFix128>()?;
        let spring = packed_arguments.value::<DetentSpring>()?;
        packed_arguments.finish()?;
        let result = api::swing_limits_soft(angle_y, angle_z, &spring);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_motor_off(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_motor_off", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::motor_off();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_motor_from_force(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_motor_from_force", arguments, |mut packed_arguments| {
        let force = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::motor_from_force(force);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_motor_from_velocity(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_motor_from_velocity", arguments, |mut packed_arguments| {
        let velocity = packed_arguments.value::<DetentFix128>()?;
        let max_force = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::motor_from_velocity(velocity, max_force);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_motor_from_position(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_motor_from_position", arguments, |mut packed_arguments| {
        let position = packed_arguments.value::<DetentFix128>()?;
        let spring = packed_arguments.value::<DetentSpring>()?;
        let max_force = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::motor_from_position(position, &spring, max_force);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_rotation_motor_off(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_rotation_motor_off", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::rotation_motor_off();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_rotation_motor_from_torque(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_rotation_motor_from_torque", arguments, |mut packed_arguments| {
        let torque = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::rotation_motor_from_torque(&torque);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_rotation_motor_from_velocity(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_rotation_motor_from_velocity", arguments, |mut packed_arguments| {
        let velocity = packed_arguments.value::<DetentVec3>()?;
        let max_torque = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::rotation_motor_from_velocity(&velocity, max_torque);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_rotation_motor_from_rotation(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_rotation_motor_from_rotation", arguments, |mut packed_arguments| {
        let rotation = packed_arguments.value::<DetentQuat>()?;
        let spring = packed_arguments.value::<DetentSpring>()?;
        let max_torque = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::rotation_motor_from_rotation(&rotation, &spring, max_torque);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_joint_axis_free(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_joint_axis_free", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::joint_axis_free();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_joint_axis_locked(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_joint_axis_locked", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::joint_axis_locked();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_joint_axis_limited(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_joint_axis_limited", arguments, |mut packed_arguments| {
        let low = packed_arguments.value::<DetentFix128>()?;
        let high = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::joint_axis_limited(low, high);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_joint_axis_driven(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_joint_axis_driven", arguments, |mut packed_arguments| {
        let motor = packed_arguments.value::<DetentMotor>()?;
        packed_arguments.finish()?;
        let result = api::joint_axis_driven(&motor);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_joint_def_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_joint_def_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::joint_def_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_joint_def_from_type(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_joint_def_from_type", arguments, |mut packed_arguments| {
        let joint_type = packed_arguments.value::<DetentJointType>()?;
        packed_arguments.finish()?;
        let result = api::joint_def_from_type(joint_type)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_joint_def_at(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_joint_def_at", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let joint_type = packed_arguments.value::<DetentJointType>()?;
        let body_a = packed_arguments.value::<DetentBody>()?;
        let body_b = packed_arguments.value::<DetentBody>()?;
        let point = packed_arguments.value::<DetentVec3>()?;
        let axis = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| {
            api::world_get_joint_def_at(world, joint_type, body_a, body_b, &point, &axis)
        })?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_create_joint(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_create_joint", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let def = packed_arguments.value::<DetentJointDef>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| api::world_create_joint(world, &def))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_joint_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_joint_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_joint_count(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_joints(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_joints", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_joints(world)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_joint_remove(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_joint_remove", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let joint = packed_arguments.value::<DetentJoint>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::joint_remove(world, joint))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_joint_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_joint_is_valid", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let joint = packed_arguments.value::<DetentJoint>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::joint_is_valid(world, joint)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_joint_get_def(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_joint_get_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let joint = packed_arguments.value::<DetentJoint>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::joint_get_def(world, joint))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_joint_set_def(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_joint_set_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let joint = packed_arguments.value::<DetentJoint>()?;
        let def = packed_arguments.value::<DetentJointDef>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::joint_set_def(world, joint, &def))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_joint_get_state(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_joint_get_state", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let joint = packed_arguments.value::<DetentJoint>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::joint_get_state(world, joint))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_joint_get_motor(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_joint_get_motor", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let joint = packed_arguments.value::<DetentJoint>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::joint_get_motor(world, joint))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_joint_set_motor(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_joint_set_motor", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let joint = packed_arguments.value::<DetentJoint>()?;
        let motor = packed_arguments.value::<DetentMotor>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::joint_set_motor(world, joint, &motor))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_joint_get_rotation_motor(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_joint_get_rotation_motor", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let joint = packed_arguments.value::<DetentJoint>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::joint_get_rotation_motor(world, joint))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_joint_set_rotation_motor(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_joint_set_rotation_motor", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let joint = packed_arguments.value::<DetentJoint>()?;
        let rotation_motor = packed_arguments.value::<DetentRotationMotor>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::joint_set_rotation_motor(world, joint, &rotation_motor))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_joint_set_limits(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_joint_set_limits", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let joint = packed_arguments.value::<DetentJoint>()?;
        let limits = packed_arguments.value::<DetentJointLimits>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::joint_set_limits(world, joint, &limits))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_joint_clear_limits(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_joint_clear_limits", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let joint = packed_arguments.value::<DetentJoint>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::joint_clear_limits(world, joint))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_joint_set_target(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_joint_set_target", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let joint = packed_arguments.value::<DetentJoint>()?;
        let point = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::joint_set_target(world, joint, &point))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_joint_get_user_data(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_joint_get_user_data", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let joint = packed_arguments.value::<DetentJoint>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::joint_get_user_data(world, joint))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_character_def_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_character_def_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::character_def_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_character_input_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_character_input_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::character_input_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_create_character(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_create_character", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let def = packed_arguments.value::<DetentCharacterDef>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| api::world_create_character(world, &def))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_character_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_character_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_character_count(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_characters(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_characters", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_characters(world)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_character_remove(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_character_remove", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::character_remove(world, character))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_character_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_character_is_valid", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::character_is_valid(world, character)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_character_get_body(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_character_get_body", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::character_get_body(world, character))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_character_get_collider(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_character_get_collider", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::character_get_collider(world, character))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_get_character(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_character", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_character(world, body))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_character_get_def(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_character_get_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::character_get_def(world, character))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_character_set_def(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_character_set_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        let def = packed_arguments.value::<DetentCharacterDef>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::character_set_def(world, character, &def))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_character_get_state(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_character_get_state", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::character_get_state(world, character))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_character_get_hits(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_character_get_hits", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::character_get_hits(world, character))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_character_get_input(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_character_get_input", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::character_get_input(world, character))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_character_set_input(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_character_set_input", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        let input = packed_arguments.value::<DetentCharacterInput>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::character_set_input(world, character, &input))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_character_move(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_character_move", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        let displacement = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| api::character_move(world, character, &displacement))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_character_get_pose(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_character_get_pose", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::character_get_pose(world, character))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_character_set_pose(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_character_set_pose", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        let pose = packed_arguments.value::<DetentPose>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::character_set_pose(world, character, &pose))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_character_get_velocity(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_character_get_velocity", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::character_get_velocity(world, character))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_character_set_velocity(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_character_set_velocity", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        let velocity = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::character_set_velocity(world, character, &velocity))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_character_get_user_data(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_character_get_user_data", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let character = packed_arguments.value::<DetentCharacter>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::character_get_user_data(world, character))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_wheel_def_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_wheel_def_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::wheel_def_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_axle_def_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_axle_def_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::axle_def_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_def_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_def_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::vehicle_def_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_input_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_input_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::vehicle_input_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_create_vehicle(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_create_vehicle", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let wheels = packed_arguments.array::<DetentWheelDef>()?;
        let axles = packed_arguments.array::<DetentAxleDef>()?;
        let def = packed_arguments.value::<DetentVehicleDef>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| api::world_create_vehicle(world, &wheels, &axles, &def))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_create_car(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_create_car", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let chassis = packed_arguments.value::<DetentBody>()?;
        let forward = packed_arguments.value::<DetentVec3>()?;
        let up = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| api::world_create_car(world, chassis, &forward, &up))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_vehicle_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_vehicle_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_vehicle_count(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_vehicles(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_vehicles", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_vehicles(world)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_remove(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_vehicle_remove", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::vehicle_remove(world, vehicle))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_vehicle_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_is_valid", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::vehicle_is_valid(world, vehicle)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_get_chassis(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_get_chassis", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::vehicle_get_chassis(world, vehicle))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_get_def(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_get_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::vehicle_get_def(world, vehicle))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_set_def(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_vehicle_set_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        let def = packed_arguments.value::<DetentVehicleDef>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::vehicle_set_def(world, vehicle, &def))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_vehicle_set_wheels(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_vehicle_set_wheels", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        let wheels = packed_arguments.array::<DetentWheelDef>()?;
        let axles = packed_arguments.array::<DetentAxleDef>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::vehicle_set_wheels(world, vehicle, &wheels, &axles))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_vehicle_get_wheel_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_get_wheel_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::vehicle_get_wheel_count(world, vehicle))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_get_wheel_def(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_get_wheel_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        let wheel = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::vehicle_get_wheel_def(world, vehicle, wheel))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_set_wheel_def(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_vehicle_set_wheel_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        let wheel = packed_arguments.value::<u32>()?;
        let def = packed_arguments.value::<DetentWheelDef>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::vehicle_set_wheel_def(world, vehicle, wheel, &def))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_vehicle_get_axle_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_get_axle_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::vehicle_get_axle_count(world, vehicle))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_get_axle_def(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_get_axle_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        let axle = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::vehicle_get_axle_def(world, vehicle, axle))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_set_axle_def(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_vehicle_set_axle_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        let axle = packed_arguments.value::<u32>()?;
        let def = packed_arguments.value::<DetentAxleDef>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::vehicle_set_axle_def(world, vehicle, axle, &def))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_vehicle_get_torque_curve(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_get_torque_curve", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::vehicle_get_torque_curve(world, vehicle))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_set_torque_curve(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_vehicle_set_torque_curve", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        let torque_curve = packed_arguments.array::<DetentTorquePoint>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::vehicle_set_torque_curve(world, vehicle, &torque_curve))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_vehicle_get_gear_ratios(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_get_gear_ratios", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::vehicle_get_gear_ratios(world, vehicle))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_set_gear_ratios(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_vehicle_set_gear_ratios", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        let gear_ratios = packed_arguments.array::<DetentFix128>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::vehicle_set_gear_ratios(world, vehicle, &gear_ratios))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_vehicle_get_input(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_get_input", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::vehicle_get_input(world, vehicle))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_set_input(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_vehicle_set_input", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        let input = packed_arguments.value::<DetentVehicleInput>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::vehicle_set_input(world, vehicle, &input))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_vehicle_get_gear(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_get_gear", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::vehicle_get_gear(world, vehicle))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_set_gear(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_vehicle_set_gear", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        let gear = packed_arguments.value::<i32>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::vehicle_set_gear(world, vehicle, gear))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_vehicle_get_state(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_get_state", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::vehicle_get_state(world, vehicle))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_get_wheel_state(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_get_wheel_state", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        let wheel = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::vehicle_get_wheel_state(world, vehicle, wheel))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_get_wheel_states(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_get_wheel_states", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::vehicle_get_wheel_states(world, vehicle))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_vehicle_get_user_data(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_vehicle_get_user_data", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let vehicle = packed_arguments.value::<DetentVehicle>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::vehicle_get_user_data(world, vehicle))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_muscle_from_stiffness(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_muscle_from_stiffness", arguments, |mut packed_arguments| {
        let stiffness = packed_arguments.value::<DetentFix128>()?;
        let damping = packed_arguments.value::<DetentFix128>()?;
        let max_torque = packed_arguments.value::<DetentFix128>()?;
        let friction = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::muscle_from_stiffness(stiffness, damping, max_torque, friction);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_bone_def_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_bone_def_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::bone_def_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_skeleton_create(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_skeleton_create", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::skeleton_create();
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_skeleton_create_humanoid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_skeleton_create_humanoid", arguments, |mut packed_arguments| {
        let height = packed_arguments.value::<DetentFix128>()?;
        let mass = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::skeleton_create_humanoid(height, mass)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_skeleton_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_skeleton_destroy", arguments, |mut packed_arguments| {
        let skeleton = packed_arguments.value::<DetentSkeleton>()?;
        packed_arguments.finish()?;
        api::skeleton_destroy(skeleton)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_skeleton_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_skeleton_is_valid", arguments, |mut packed_arguments| {
        let skeleton = packed_arguments.value::<DetentSkeleton>()?;
        packed_arguments.finish()?;
        let result = api::skeleton_is_valid(skeleton);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_skeleton_add_bone(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_skeleton_add_bone", arguments, |mut packed_arguments| {
        let skeleton = packed_arguments.value::<DetentSkeleton>()?;
        let def = packed_arguments.value::<DetentBoneDef>()?;
        let shape = packed_arguments.value::<DetentShape>()?;
        let collider_def = packed_arguments.value::<DetentColliderDef>()?;
        packed_arguments.finish()?;
        let result = registry::write(skeleton, |skeleton| {
            registry::read(shape, |shape| api::skeleton_add_bone(skeleton, &def, shape, &collider_def))
        })?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_skeleton_get_bone_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_skeleton_get_bone_count", arguments, |mut packed_arguments| {
        let skeleton = packed_arguments.value::<DetentSkeleton>()?;
        packed_arguments.finish()?;
        let result = registry::read(skeleton, |skeleton| Ok(api::skeleton_get_bone_count(skeleton)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_skeleton_get_bone_def(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_skeleton_get_bone_def", arguments, |mut packed_arguments| {
        let skeleton = packed_arguments.value::<DetentSkeleton>()?;
        let bone = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(skeleton, |skeleton| api::skeleton_get_bone_def(skeleton, bone))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_skeleton_set_bone_def(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_skeleton_set_bone_def", arguments, |mut packed_arguments| {
        let skeleton = packed_arguments.value::<DetentSkeleton>()?;
        let bone = packed_arguments.value::<u32>()?;
        let def = packed_arguments.value::<DetentBoneDef>()?;
        packed_arguments.finish()?;
        registry::write(skeleton, |skeleton| api::skeleton_set_bone_def(skeleton, bone, &def))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_skeleton_get_bone_collider_def(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_skeleton_get_bone_collider_def", arguments, |mut packed_arguments| {
        let skeleton = packed_arguments.value::<DetentSkeleton>()?;
        let bone = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(skeleton, |skeleton| api::skeleton_get_bone_collider_def(skeleton, bone))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_skeleton_copy_bone_shape(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_skeleton_copy_bone_shape", arguments, |mut packed_arguments| {
        let skeleton = packed_arguments.value::<DetentSkeleton>()?;
        let bone = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(skeleton, |skeleton| api::skeleton_copy_bone_shape(skeleton, bone))?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_skeleton_set_bone_collider(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_skeleton_set_bone_collider", arguments, |mut packed_arguments| {
        let skeleton = packed_arguments.value::<DetentSkeleton>()?;
        let bone = packed_arguments.value::<u32>()?;
        let shape = packed_arguments.value::<DetentShape>()?;
        let def = packed_arguments.value::<DetentColliderDef>()?;
        packed_arguments.finish()?;
        registry::write(skeleton, |skeleton| {
            registry::read(shape, |shape| api::skeleton_set_bone_collider(skeleton, bone, shape, &def))
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_skeleton_blend_poses(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_skeleton_blend_poses", arguments, |mut packed_arguments| {
        let from = packed_arguments.array::<DetentPose>()?;
        let to = packed_arguments.array::<DetentPose>()?;
        let fraction = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::skeleton_blend_poses(&from, &to, fraction)?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_def_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_def_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::ragdoll_def_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_create_ragdoll(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_create_ragdoll", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let skeleton = packed_arguments.value::<DetentSkeleton>()?;
        let def = packed_arguments.value::<DetentRagdollDef>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| {
            registry::read(skeleton, |skeleton| api::world_create_ragdoll(world, skeleton, &def))
        })?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_ragdoll_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_ragdoll_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_ragdoll_count(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_ragdolls(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_ragdolls", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_ragdolls(world)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_remove(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_ragdoll_remove", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::ragdoll_remove(world, ragdoll))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_ragdoll_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_is_valid", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::ragdoll_is_valid(world, ragdoll)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_get_bones(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_get_bones", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::ragdoll_get_bones(world, ragdoll))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_get_ragdoll(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_ragdoll", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_ragdoll(world, body))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_find_bone(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_find_bone", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_find_bone(world, body))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_get_pose(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_get_pose", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let space = packed_arguments.value::<DetentPoseSpace>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::ragdoll_get_pose(world, ragdoll, space))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_set_pose(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_ragdoll_set_pose", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let space = packed_arguments.value::<DetentPoseSpace>()?;
        let pose = packed_arguments.array::<DetentPose>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::ragdoll_set_pose(world, ragdoll, space, &pose))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_ragdoll_set_velocity(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_ragdoll_set_velocity", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let velocity = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::ragdoll_set_velocity(world, ragdoll, &velocity))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_ragdoll_get_user_data(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_get_user_data", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::ragdoll_get_user_data(world, ragdoll))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_set_user_data(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_ragdoll_set_user_data", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let user_data = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::ragdoll_set_user_data(world, ragdoll, user_data))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_ragdoll_drive_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_drive_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::ragdoll_drive_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_get_drive(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_get_drive", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::ragdoll_get_drive(world, ragdoll))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_set_drive(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_ragdoll_set_drive", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let drive = packed_arguments.value::<DetentRagdollDrive>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::ragdoll_set_drive(world, ragdoll, &drive))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_ragdoll_get_blend(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_get_blend", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::ragdoll_get_blend(world, ragdoll))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_set_blend(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_ragdoll_set_blend", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let blend = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::ragdoll_set_blend(world, ragdoll, blend))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_ragdoll_get_muscle(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_get_muscle", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let bone = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::ragdoll_get_muscle(world, ragdoll, bone))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_set_muscle(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_ragdoll_set_muscle", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let bone = packed_arguments.value::<u32>()?;
        let muscle = packed_arguments.value::<DetentMuscle>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::ragdoll_set_muscle(world, ragdoll, bone, &muscle))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_clip_def_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_clip_def_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::clip_def_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_create_clip(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_create_clip", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let keyframes = packed_arguments.array::<DetentKeyframe>()?;
        let def = packed_arguments.value::<DetentClipDef>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| api::world_create_clip(world, &keyframes, &def))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_clip_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_clip_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_clip_count(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_clips(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_clips", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_clips(world)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_clip_remove(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_clip_remove", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let clip = packed_arguments.value::<DetentClip>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::clip_remove(world, clip))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_clip_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_clip_is_valid", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let clip = packed_arguments.value::<DetentClip>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::clip_is_valid(world, clip)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_clip_get_def(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_clip_get_def", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let clip = packed_arguments.value::<DetentClip>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::clip_get_def(world, clip))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_clip_get_keyframes(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_clip_get_keyframes", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let clip = packed_arguments.value::<DetentClip>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::clip_get_keyframes(world, clip))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_clip_sample(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_clip_sample", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let clip = packed_arguments.value::<DetentClip>()?;
        let time = packed_arguments.value::<DetentFix128>()?;
        let pose = packed_arguments.array::<DetentPose>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::clip_sample(world, clip, time, &pose))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_clip_get_user_data(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_clip_get_user_data", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let clip = packed_arguments.value::<DetentClip>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::clip_get_user_data(world, clip))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_clip_layer_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_clip_layer_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::clip_layer_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ik_goal_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ik_goal_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::ik_goal_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_get_target(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_get_target", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let space = packed_arguments.value::<DetentPoseSpace>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::ragdoll_get_target(world, ragdoll, space))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_get_base_pose(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_get_base_pose", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let space = packed_arguments.value::<DetentPoseSpace>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::ragdoll_get_base_pose(world, ragdoll, space))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_set_base_pose(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_ragdoll_set_base_pose", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let space = packed_arguments.value::<DetentPoseSpace>()?;
        let pose = packed_arguments.array::<DetentPose>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::ragdoll_set_base_pose(world, ragdoll, space, &pose))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_ragdoll_get_layer_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_get_layer_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::ragdoll_get_layer_count(world, ragdoll))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_get_layer(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_get_layer", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let index = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::ragdoll_get_layer(world, ragdoll, index))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_set_layer(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_ragdoll_set_layer", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let index = packed_arguments.value::<u32>()?;
        let layer = packed_arguments.value::<DetentClipLayer>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::ragdoll_set_layer(world, ragdoll, index, &layer))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_ragdoll_set_layers(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_ragdoll_set_layers", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let layers = packed_arguments.array::<DetentClipLayer>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::ragdoll_set_layers(world, ragdoll, &layers))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_ragdoll_get_ik_goal_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_get_ik_goal_count", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::ragdoll_get_ik_goal_count(world, ragdoll))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_get_ik_goal(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_get_ik_goal", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let index = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::ragdoll_get_ik_goal(world, ragdoll, index))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ragdoll_set_ik_goals(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_ragdoll_set_ik_goals", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let goals = packed_arguments.array::<DetentIkGoal>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::ragdoll_set_ik_goals(world, ragdoll, &goals))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_ragdoll_solve_ik(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ragdoll_solve_ik", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ragdoll = packed_arguments.value::<DetentRagdoll>()?;
        let space = packed_arguments.value::<DetentPoseSpace>()?;
        let pose = packed_arguments.array::<DetentPose>()?;
        let goal = packed_arguments.value::<DetentIkGoal>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::ragdoll_solve_ik(world, ragdoll, space, &pose, &goal))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ray_from_direction(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ray_from_direction", arguments, |mut packed_arguments| {
        let origin = packed_arguments.value::<DetentVec3>()?;
        let direction = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::ray_from_direction(&origin, &direction);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_ray_between(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_ray_between", arguments, |mut packed_arguments| {
        let from = packed_arguments.value::<DetentVec3>()?;
        let to = packed_arguments.value::<DetentVec3>()?;
        packed_arguments.finish()?;
        let result = api::ray_between(&from, &to);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_query_filter_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_query_filter_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::query_filter_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_cast_ray(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_cast_ray", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ray = packed_arguments.value::<DetentRay>()?;
        let filter = packed_arguments.value::<DetentQueryFilter>()?;
        let ignored_bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::world_cast_ray(world, &ray, &filter, &ignored_bodies))?;
        Ok(cast_slice(result.as_slice()).to_vec())
    })
}

#[uniffi::export]
fn detent_world_cast_ray_any(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_cast_ray_any", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ray = packed_arguments.value::<DetentRay>()?;
        let filter = packed_arguments.value::<DetentQueryFilter>()?;
        let ignored_bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::world_cast_ray_any(world, &ray, &filter, &ignored_bodies))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_world_cast_ray_all(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_cast_ray_all", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let ray = packed_arguments.value::<DetentRay>()?;
        let filter = packed_arguments.value::<DetentQueryFilter>()?;
        let ignored_bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::world_cast_ray_all(world, &ray, &filter, &ignored_bodies))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_cast_rays(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_cast_rays", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let rays = packed_arguments.array::<DetentRay>()?;
        let filter = packed_arguments.value::<DetentQueryFilter>()?;
        let ignored_bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::world_cast_rays(world, &rays, &filter, &ignored_bodies))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_cast_shape(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_cast_shape", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let shape = packed_arguments.value::<DetentShape>()?;
        let rotation = packed_arguments.value::<DetentQuat>()?;
        let path = packed_arguments.value::<DetentRay>()?;
        let filter = packed_arguments.value::<DetentQueryFilter>()?;
        let ignored_bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| {
            registry::read(shape, |shape| {
                api::world_cast_shape(world, shape, &rotation, &path, &filter, &ignored_bodies)
            })
        })?;
        Ok(cast_slice(result.as_slice()).to_vec())
    })
}

#[uniffi::export]
fn detent_world_cast_shape_all(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_cast_shape_all", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let shape = packed_arguments.value::<DetentShape>()?;
        let rotation = packed_arguments.value::<DetentQuat>()?;
        let path = packed_arguments.value::<DetentRay>()?;
        let filter = packed_arguments.value::<DetentQueryFilter>()?;
        let ignored_bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| {
            registry::read(shape, |shape| {
                api::world_cast_shape_all(world, shape, &rotation, &path, &filter, &ignored_bodies)
            })
        })?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_overlap_point(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_overlap_point", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let point = packed_arguments.value::<DetentVec3>()?;
        let filter = packed_arguments.value::<DetentQueryFilter>()?;
        let ignored_bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::world_overlap_point(world, &point, &filter, &ignored_bodies))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_overlap_box(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_overlap_box", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let min = packed_arguments.value::<DetentVec3>()?;
        let max = packed_arguments.value::<DetentVec3>()?;
        let filter = packed_arguments.value::<DetentQueryFilter>()?;
        let ignored_bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result =
            registry::read(world, |world| api::world_overlap_box(world, &min, &max, &filter, &ignored_bodies))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_overlap_shape(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_overlap_shape", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let shape = packed_arguments.value::<DetentShape>()?;
        let pose = packed_arguments.value::<DetentPose>()?;
        let filter = packed_arguments.value::<DetentQueryFilter>()?;
        let ignored_bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| {
            registry::read(shape, |shape| api::world_overlap_shape(world, shape, &pose, &filter, &ignored_bodies))
        })?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_closest_point(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_closest_point", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let point = packed_arguments.value::<DetentVec3>()?;
        let max_distance = packed_arguments.value::<DetentFix128>()?;
        let filter = packed_arguments.value::<DetentQueryFilter>()?;
        let ignored_bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| {
            api::world_get_closest_point(world, &point, max_distance, &filter, &ignored_bodies)
        })?;
        Ok(cast_slice(result.as_slice()).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_closest_to_shape(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_closest_to_shape", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let shape = packed_arguments.value::<DetentShape>()?;
        let pose = packed_arguments.value::<DetentPose>()?;
        let max_distance = packed_arguments.value::<DetentFix128>()?;
        let filter = packed_arguments.value::<DetentQueryFilter>()?;
        let ignored_bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| {
            registry::read(shape, |shape| {
                api::world_get_closest_to_shape(world, shape, &pose, max_distance, &filter, &ignored_bodies)
            })
        })?;
        Ok(cast_slice(result.as_slice()).to_vec())
    })
}

#[uniffi::export]
fn detent_collider_get_closest_points(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_collider_get_closest_points", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let first = packed_arguments.value::<DetentCollider>()?;
        let second = packed_arguments.value::<DetentCollider>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::collider_get_closest_points(world, first, second))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_collider_get_closest_points_to_shape(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_collider_get_closest_points_to_shape", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let collider = packed_arguments.value::<DetentCollider>()?;
        let shape = packed_arguments.value::<DetentShape>()?;
        let pose = packed_arguments.value::<DetentPose>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| {
            registry::read(shape, |shape| api::collider_get_closest_points_to_shape(world, collider, shape, &pose))
        })?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_motion_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_motion_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::shape_motion_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_time_of_impact(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_time_of_impact", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        let motion = packed_arguments.value::<DetentShapeMotion>()?;
        let other = packed_arguments.value::<DetentShape>()?;
        let other_motion = packed_arguments.value::<DetentShapeMotion>()?;
        let max_time = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, |shape| {
            registry::read(other, |other| api::shape_get_time_of_impact(shape, &motion, other, &other_motion, max_time))
        })?;
        Ok(cast_slice(result.as_slice()).to_vec())
    })
}

#[uniffi::export]
fn detent_collider_get_time_of_impact(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_collider_get_time_of_impact", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let first = packed_arguments.value::<DetentCollider>()?;
        let second = packed_arguments.value::<DetentCollider>()?;
        let max_time = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::collider_get_time_of_impact(world, first, second, max_time))?;
        Ok(cast_slice(result.as_slice()).to_vec())
    })
}

#[uniffi::export]
fn detent_body_get_time_of_impact(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_time_of_impact", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let first = packed_arguments.value::<DetentBody>()?;
        let second = packed_arguments.value::<DetentBody>()?;
        let max_time = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_time_of_impact(world, first, second, max_time))?;
        Ok(cast_slice(result.as_slice()).to_vec())
    })
}

#[uniffi::export]
fn detent_lidar_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_lidar_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::lidar_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_lidar_fan(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_lidar_fan", arguments, |mut packed_arguments| {
        let columns = packed_arguments.value::<u32>()?;
        let angle = packed_arguments.value::<DetentFix128>()?;
        packed_arguments.finish()?;
        let result = api::lidar_fan(columns, angle);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_lidar_ring(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_lidar_ring", arguments, |mut packed_arguments| {
        let columns = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = api::lidar_ring(columns);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_lidar_get_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_lidar_get_count", arguments, |mut packed_arguments| {
        let lidar = packed_arguments.value::<DetentLidar>()?;
        packed_arguments.finish()?;
        let result = api::lidar_get_count(&lidar);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_scan_lidar(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_scan_lidar", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let lidar = packed_arguments.value::<DetentLidar>()?;
        let filter = packed_arguments.value::<DetentQueryFilter>()?;
        let ignored_bodies = packed_arguments.array::<DetentBody>()?;
        packed_arguments.finish()?;
        let result =
            registry::read(world, |world| api::body_scan_lidar(world, body, &lidar, &filter, &ignored_bodies))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_get_imu_sample(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_imu_sample", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_imu_sample(world, body))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_read_imu(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_read_imu", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let mount = packed_arguments.value::<DetentPose>()?;
        let previous = packed_arguments.value::<DetentImuSample>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_read_imu(world, body, &mount, &previous))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_body_read_contact_sensor(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_read_contact_sensor", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_read_contact_sensor(world, body))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_collider_read_contact_sensor(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_collider_read_contact_sensor", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let collider = packed_arguments.value::<DetentCollider>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::collider_read_contact_sensor(world, collider))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_create_checkpoint(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_create_checkpoint", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_create_checkpoint(world)))?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_world_save_checkpoint(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_save_checkpoint", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let checkpoint = packed_arguments.value::<DetentCheckpoint>()?;
        packed_arguments.finish()?;
        registry::read(world, |world| {
            registry::write(checkpoint, |checkpoint| {
                api::world_save_checkpoint(world, checkpoint);
                Ok(())
            })
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_restore_checkpoint(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_restore_checkpoint", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let checkpoint = packed_arguments.value::<DetentCheckpoint>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| {
            registry::read(checkpoint, |checkpoint| {
                api::world_restore_checkpoint(world, checkpoint);
                Ok(())
            })
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_checkpoint_copy(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_checkpoint_copy", arguments, |mut packed_arguments| {
        let checkpoint = packed_arguments.value::<DetentCheckpoint>()?;
        packed_arguments.finish()?;
        let result = registry::read(checkpoint, |checkpoint| Ok(api::checkpoint_copy(checkpoint)))?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_checkpoint_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_checkpoint_destroy", arguments, |mut packed_arguments| {
        let checkpoint = packed_arguments.value::<DetentCheckpoint>()?;
        packed_arguments.finish()?;
        api::checkpoint_destroy(checkpoint)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_checkpoint_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_checkpoint_is_valid", arguments, |mut packed_arguments| {
        let checkpoint = packed_arguments.value::<DetentCheckpoint>()?;
        packed_arguments.finish()?;
        let result = api::checkpoint_is_valid(checkpoint);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_checkpoint_get_tick(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_checkpoint_get_tick", arguments, |mut packed_arguments| {
        let checkpoint = packed_arguments.value::<DetentCheckpoint>()?;
        packed_arguments.finish()?;
        let result = registry::read(checkpoint, |checkpoint| Ok(api::checkpoint_get_tick(checkpoint)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_checkpoint_get_checksum(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_checkpoint_get_checksum", arguments, |mut packed_arguments| {
        let checkpoint = packed_arguments.value::<DetentCheckpoint>()?;
        packed_arguments.finish()?;
        let result = registry::read(checkpoint, |checkpoint| Ok(api::checkpoint_get_checksum(checkpoint)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_save_snapshot(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_save_snapshot", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, api::world_save_snapshot)?;
        Ok(result)
    })
}

#[uniffi::export]
fn detent_world_save_snapshot_with_attachments(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_save_snapshot_with_attachments", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let attachments = packed_arguments.value::<DetentAttachments>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| {
            registry::read(attachments, |attachments| api::world_save_snapshot_with_attachments(world, attachments))
        })?;
        Ok(result)
    })
}

#[uniffi::export]
fn detent_world_save_snapshot_without_geometry(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_save_snapshot_without_geometry", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, api::world_save_snapshot_without_geometry)?;
        Ok(result)
    })
}

#[uniffi::export]
fn detent_world_save_snapshot_without(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_save_snapshot_without", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let known = packed_arguments.value::<DetentGeometryLibrary>()?;
        let attachments = packed_arguments.value::<DetentAttachments>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| {
            registry::read(known, |known| {
                registry::read(attachments, |attachments| api::world_save_snapshot_without(world, known, attachments))
            })
        })?;
        Ok(result)
    })
}

#[uniffi::export]
fn detent_world_load_snapshot(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_load_snapshot", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let snapshot = packed_arguments.array::<u8>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::world_load_snapshot(world, &snapshot))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_load_snapshot_with_geometry(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_load_snapshot_with_geometry", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let snapshot = packed_arguments.array::<u8>()?;
        let library = packed_arguments.value::<DetentGeometryLibrary>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| {
            registry::read(library, |library| api::world_load_snapshot_with_geometry(world, &snapshot, library))
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_snapshot_has_signature(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_snapshot_has_signature", arguments, |mut packed_arguments| {
        let bytes = packed_arguments.array::<u8>()?;
        packed_arguments.finish()?;
        let result = api::snapshot_has_signature(&bytes);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_snapshot_get_attachment(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_snapshot_get_attachment", arguments, |mut packed_arguments| {
        let snapshot = packed_arguments.array::<u8>()?;
        let name = packed_arguments.text("name")?;
        packed_arguments.finish()?;
        let result = api::snapshot_get_attachment(&snapshot, name)?;
        Ok(result)
    })
}

#[uniffi::export]
fn detent_snapshot_get_omitted_geometry(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_snapshot_get_omitted_geometry", arguments, |mut packed_arguments| {
        let snapshot = packed_arguments.array::<u8>()?;
        packed_arguments.finish()?;
        let result = api::snapshot_get_omitted_geometry(&snapshot)?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_attachments_create(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_attachments_create", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::attachments_create();
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_attachments_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_attachments_destroy", arguments, |mut packed_arguments| {
        let attachments = packed_arguments.value::<DetentAttachments>()?;
        packed_arguments.finish()?;
        api::attachments_destroy(attachments)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_attachments_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_attachments_is_valid", arguments, |mut packed_arguments| {
        let attachments = packed_arguments.value::<DetentAttachments>()?;
        packed_arguments.finish()?;
        let result = api::attachments_is_valid(attachments);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_attachments_set(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_attachments_set", arguments, |mut packed_arguments| {
        let attachments = packed_arguments.value::<DetentAttachments>()?;
        let name = packed_arguments.text("name")?;
        let bytes = packed_arguments.array::<u8>()?;
        packed_arguments.finish()?;
        registry::write(attachments, |attachments| {
            api::attachments_set(attachments, name, &bytes);
            Ok(())
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_save_file(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_save_file", arguments, |mut packed_arguments| {
        let path = packed_arguments.text("path")?;
        let bytes = packed_arguments.array::<u8>()?;
        packed_arguments.finish()?;
        api::save_file(path, &bytes)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_get_game_data(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_game_data", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_game_data(world)))?;
        Ok(result)
    })
}

#[uniffi::export]
fn detent_world_set_game_data(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_set_game_data", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let bytes = packed_arguments.array::<u8>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::world_set_game_data(world, &bytes))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_body_get_game_data(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_body_get_game_data", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::body_get_game_data(world, body))?;
        Ok(result)
    })
}

#[uniffi::export]
fn detent_body_set_game_data(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_body_set_game_data", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let body = packed_arguments.value::<DetentBody>()?;
        let bytes = packed_arguments.array::<u8>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::body_set_game_data(world, body, &bytes))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_checkpoint_ring_create(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_checkpoint_ring_create", arguments, |mut packed_arguments| {
        let capacity = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = api::checkpoint_ring_create(capacity)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_checkpoint_ring_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_checkpoint_ring_destroy", arguments, |mut packed_arguments| {
        let ring = packed_arguments.value::<DetentCheckpointRing>()?;
        packed_arguments.finish()?;
        api::checkpoint_ring_destroy(ring)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_checkpoint_ring_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_checkpoint_ring_is_valid", arguments, |mut packed_arguments| {
        let ring = packed_arguments.value::<DetentCheckpointRing>()?;
        packed_arguments.finish()?;
        let result = api::checkpoint_ring_is_valid(ring);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_checkpoint_ring_save(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_checkpoint_ring_save", arguments, |mut packed_arguments| {
        let ring = packed_arguments.value::<DetentCheckpointRing>()?;
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        registry::write(ring, |ring| {
            registry::read(world, |world| {
                api::checkpoint_ring_save(ring, world);
                Ok(())
            })
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_checkpoint_ring_restore(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_checkpoint_ring_restore", arguments, |mut packed_arguments| {
        let ring = packed_arguments.value::<DetentCheckpointRing>()?;
        let world = packed_arguments.value::<DetentWorld>()?;
        let tick = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        registry::read(ring, |ring| registry::write(world, |world| api::checkpoint_ring_restore(ring, world, tick)))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_checkpoint_ring_contains(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_checkpoint_ring_contains", arguments, |mut packed_arguments| {
        let ring = packed_arguments.value::<DetentCheckpointRing>()?;
        let tick = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::read(ring, |ring| Ok(api::checkpoint_ring_contains(ring, tick)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_checkpoint_ring_get_ticks(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_checkpoint_ring_get_ticks", arguments, |mut packed_arguments| {
        let ring = packed_arguments.value::<DetentCheckpointRing>()?;
        packed_arguments.finish()?;
        let result = registry::read(ring, |ring| Ok(api::checkpoint_ring_get_ticks(ring)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_checkpoint_ring_forget_before(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_checkpoint_ring_forget_before", arguments, |mut packed_arguments| {
        let ring = packed_arguments.value::<DetentCheckpointRing>()?;
        let tick = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        registry::write(ring, |ring| {
            api::checkpoint_ring_forget_before(ring, tick);
            Ok(())
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_checkpoint_ring_get_capacity(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_checkpoint_ring_get_capacity", arguments, |mut packed_arguments| {
        let ring = packed_arguments.value::<DetentCheckpointRing>()?;
        packed_arguments.finish()?;
        let result = registry::read(ring, |ring| Ok(api::checkpoint_ring_get_capacity(ring)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_geometry_library_create(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_geometry_library_create", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::geometry_library_create();
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_world_create_geometry_library(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_create_geometry_library", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_create_geometry_library(world)))?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_geometry_library_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_geometry_library_destroy", arguments, |mut packed_arguments| {
        let library = packed_arguments.value::<DetentGeometryLibrary>()?;
        packed_arguments.finish()?;
        api::geometry_library_destroy(library)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_geometry_library_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_geometry_library_is_valid", arguments, |mut packed_arguments| {
        let library = packed_arguments.value::<DetentGeometryLibrary>()?;
        packed_arguments.finish()?;
        let result = api::geometry_library_is_valid(library);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_geometry_library_insert(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_geometry_library_insert", arguments, |mut packed_arguments| {
        let library = packed_arguments.value::<DetentGeometryLibrary>()?;
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        registry::write(library, |library| {
            registry::read(shape, |shape| {
                api::geometry_library_insert(library, shape);
                Ok(())
            })
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_geometry_library_get_hashes(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_geometry_library_get_hashes", arguments, |mut packed_arguments| {
        let library = packed_arguments.value::<DetentGeometryLibrary>()?;
        packed_arguments.finish()?;
        let result = registry::read(library, |library| Ok(api::geometry_library_get_hashes(library)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_find_body(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_find_body", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let user_data = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_find_body(world, user_data)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_find_collider(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_find_collider", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let user_data = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_find_collider(world, user_data)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_find_joint(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_find_joint", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let user_data = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_find_joint(world, user_data)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_find_field(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_find_field", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let user_data = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_find_field(world, user_data)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_find_character(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_find_character", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let user_data = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_find_character(world, user_data)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_find_vehicle(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_find_vehicle", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let user_data = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_find_vehicle(world, user_data)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_find_ragdoll(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_find_ragdoll", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let user_data = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_find_ragdoll(world, user_data)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_find_clip(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_find_clip", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let user_data = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_find_clip(world, user_data)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_load_options_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_load_options_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::load_options_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_scene_file_create(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_scene_file_create", arguments, |mut packed_arguments| {
        let bytes = packed_arguments.array::<u8>()?;
        packed_arguments.finish()?;
        let result = api::scene_file_create(&bytes)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_scene_file_create_with(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_scene_file_create_with", arguments, |mut packed_arguments| {
        let bytes = packed_arguments.array::<u8>()?;
        let folder = packed_arguments.text("folder")?;
        let options = packed_arguments.value::<DetentLoadOptions>()?;
        packed_arguments.finish()?;
        let result = api::scene_file_create_with(&bytes, folder, &options)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_scene_file_open(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_scene_file_open", arguments, |mut packed_arguments| {
        let path = packed_arguments.text("path")?;
        packed_arguments.finish()?;
        let result = api::scene_file_open(path)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_scene_file_open_with(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_scene_file_open_with", arguments, |mut packed_arguments| {
        let path = packed_arguments.text("path")?;
        let options = packed_arguments.value::<DetentLoadOptions>()?;
        packed_arguments.finish()?;
        let result = api::scene_file_open_with(path, &options)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_scene_file_convert(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_scene_file_convert", arguments, |mut packed_arguments| {
        let path = packed_arguments.text("path")?;
        let options = packed_arguments.value::<DetentLoadOptions>()?;
        packed_arguments.finish()?;
        let result = api::scene_file_convert(path, &options)?;
        Ok(result.into_bytes())
    })
}

#[uniffi::export]
fn detent_scene_file_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_scene_file_destroy", arguments, |mut packed_arguments| {
        let scene_file = packed_arguments.value::<DetentSceneFile>()?;
        packed_arguments.finish()?;
        api::scene_file_destroy(scene_file)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_scene_file_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_scene_file_is_valid", arguments, |mut packed_arguments| {
        let scene_file = packed_arguments.value::<DetentSceneFile>()?;
        packed_arguments.finish()?;
        let result = api::scene_file_is_valid(scene_file);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_scene_file_create_world(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_scene_file_create_world", arguments, |mut packed_arguments| {
        let scene_file = packed_arguments.value::<DetentSceneFile>()?;
        packed_arguments.finish()?;
        let result = registry::read(scene_file, |scene_file| Ok(api::scene_file_create_world(scene_file)))?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_scene_file_get_hash(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_scene_file_get_hash", arguments, |mut packed_arguments| {
        let scene_file = packed_arguments.value::<DetentSceneFile>()?;
        packed_arguments.finish()?;
        let result = registry::read(scene_file, |scene_file| Ok(api::scene_file_get_hash(scene_file)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_scene_file_apply_timeline(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_scene_file_apply_timeline", arguments, |mut packed_arguments| {
        let scene_file = packed_arguments.value::<DetentSceneFile>()?;
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        registry::write(scene_file, |scene_file| {
            registry::write(world, |world| api::scene_file_apply_timeline(scene_file, world))
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_scene_file_get_notes(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_scene_file_get_notes", arguments, |mut packed_arguments| {
        let scene_file = packed_arguments.value::<DetentSceneFile>()?;
        packed_arguments.finish()?;
        let result = registry::read(scene_file, |scene_file| Ok(api::scene_file_get_notes(scene_file)))?;
        Ok(result.into_bytes())
    })
}

#[uniffi::export]
fn detent_scene_file_get_bodies(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_scene_file_get_bodies", arguments, |mut packed_arguments| {
        let scene_file = packed_arguments.value::<DetentSceneFile>()?;
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(scene_file, |scene_file| {
            registry::read(world, |world| Ok(api::scene_file_get_bodies(scene_file, world)))
        })?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_scene_file_get_body_name(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_scene_file_get_body_name", arguments, |mut packed_arguments| {
        let scene_file = packed_arguments.value::<DetentSceneFile>()?;
        let index = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(scene_file, |scene_file| api::scene_file_get_body_name(scene_file, index))?;
        Ok(result.into_bytes())
    })
}

#[uniffi::export]
fn detent_scene_file_find_body(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_scene_file_find_body", arguments, |mut packed_arguments| {
        let scene_file = packed_arguments.value::<DetentSceneFile>()?;
        let world = packed_arguments.value::<DetentWorld>()?;
        let name = packed_arguments.text("name")?;
        packed_arguments.finish()?;
        let result = registry::read(scene_file, |scene_file| {
            registry::read(world, |world| api::scene_file_find_body(scene_file, world, name))
        })?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_scene_file_find_material(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_scene_file_find_material", arguments, |mut packed_arguments| {
        let scene_file = packed_arguments.value::<DetentSceneFile>()?;
        let name = packed_arguments.text("name")?;
        packed_arguments.finish()?;
        let result = registry::read(scene_file, |scene_file| api::scene_file_find_material(scene_file, name))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_prefab_create(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_prefab_create", arguments, |mut packed_arguments| {
        let bytes = packed_arguments.array::<u8>()?;
        let number = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = api::prefab_create(&bytes, number)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_prefab_open(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_prefab_open", arguments, |mut packed_arguments| {
        let path = packed_arguments.text("path")?;
        let number = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = api::prefab_open(path, number)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_prefab_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_prefab_destroy", arguments, |mut packed_arguments| {
        let prefab = packed_arguments.value::<DetentPrefab>()?;
        packed_arguments.finish()?;
        api::prefab_destroy(prefab)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_prefab_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_prefab_is_valid", arguments, |mut packed_arguments| {
        let prefab = packed_arguments.value::<DetentPrefab>()?;
        packed_arguments.finish()?;
        let result = api::prefab_is_valid(prefab);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_prefab_get_number(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_prefab_get_number", arguments, |mut packed_arguments| {
        let prefab = packed_arguments.value::<DetentPrefab>()?;
        packed_arguments.finish()?;
        let result = registry::read(prefab, |prefab| Ok(api::prefab_get_number(prefab)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_prefab_get_hash(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_prefab_get_hash", arguments, |mut packed_arguments| {
        let prefab = packed_arguments.value::<DetentPrefab>()?;
        packed_arguments.finish()?;
        let result = registry::read(prefab, |prefab| Ok(api::prefab_get_hash(prefab)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_prefab_get_key(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_prefab_get_key", arguments, |mut packed_arguments| {
        let prefab = packed_arguments.value::<DetentPrefab>()?;
        let instance = packed_arguments.value::<u64>()?;
        let id = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::read(prefab, |prefab| api::prefab_get_key(prefab, instance, id))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_prefab_find_body(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_prefab_find_body", arguments, |mut packed_arguments| {
        let prefab = packed_arguments.value::<DetentPrefab>()?;
        let world = packed_arguments.value::<DetentWorld>()?;
        let instance = packed_arguments.value::<u64>()?;
        let id = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::read(prefab, |prefab| {
            registry::read(world, |world| api::prefab_find_body(prefab, world, instance, id))
        })?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_prefab_find_material(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_prefab_find_material", arguments, |mut packed_arguments| {
        let prefab = packed_arguments.value::<DetentPrefab>()?;
        let name = packed_arguments.text("name")?;
        packed_arguments.finish()?;
        let result = registry::read(prefab, |prefab| api::prefab_find_material(prefab, name))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_spawn(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_spawn", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let prefab = packed_arguments.value::<DetentPrefab>()?;
        let pose = packed_arguments.value::<DetentPose>()?;
        let cause = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| {
            registry::read(prefab, |prefab| api::world_spawn(world, prefab, &pose, cause))
        })?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_despawn(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_despawn", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let key = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::write(world, |world| Ok(api::world_despawn(world, key)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_instances(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_instances", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_instances(world)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_keys_get_instance(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_keys_get_instance", arguments, |mut packed_arguments| {
        let key = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = api::keys_get_instance(key);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_keys_get_prefab_number(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_keys_get_prefab_number", arguments, |mut packed_arguments| {
        let key = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = api::keys_get_prefab_number(key)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_combine_hashes(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_combine_hashes", arguments, |mut packed_arguments| {
        let first = packed_arguments.value::<u64>()?;
        let second = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = api::combine_hashes(first, second);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_standard_input_aim(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_standard_input_aim", arguments, |mut packed_arguments| {
        let input = packed_arguments.value::<DetentStandardInput>()?;
        packed_arguments.finish()?;
        let result = api::standard_input_aim(&input);
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_tick_create(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_tick_create", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::tick_create();
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_tick_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_tick_destroy", arguments, |mut packed_arguments| {
        let tick = packed_arguments.value::<DetentTick>()?;
        packed_arguments.finish()?;
        api::tick_destroy(tick)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_tick_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_tick_is_valid", arguments, |mut packed_arguments| {
        let tick = packed_arguments.value::<DetentTick>()?;
        packed_arguments.finish()?;
        let result = api::tick_is_valid(tick);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_tick_get_number(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_tick_get_number", arguments, |mut packed_arguments| {
        let tick = packed_arguments.value::<DetentTick>()?;
        packed_arguments.finish()?;
        let result = registry::read(tick, |tick| Ok(api::tick_get_number(tick)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_tick_is_repeat(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_tick_is_repeat", arguments, |mut packed_arguments| {
        let tick = packed_arguments.value::<DetentTick>()?;
        packed_arguments.finish()?;
        let result = registry::read(tick, |tick| Ok(api::tick_is_repeat(tick)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_tick_is_confirmed(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_tick_is_confirmed", arguments, |mut packed_arguments| {
        let tick = packed_arguments.value::<DetentTick>()?;
        packed_arguments.finish()?;
        let result = registry::read(tick, |tick| Ok(api::tick_is_confirmed(tick)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_tick_get_player_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_tick_get_player_count", arguments, |mut packed_arguments| {
        let tick = packed_arguments.value::<DetentTick>()?;
        packed_arguments.finish()?;
        let result = registry::read(tick, |tick| Ok(api::tick_get_player_count(tick)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_tick_is_present(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_tick_is_present", arguments, |mut packed_arguments| {
        let tick = packed_arguments.value::<DetentTick>()?;
        let player = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(tick, |tick| Ok(api::tick_is_present(tick, player)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_tick_is_guessed(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_tick_is_guessed", arguments, |mut packed_arguments| {
        let tick = packed_arguments.value::<DetentTick>()?;
        let player = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(tick, |tick| Ok(api::tick_is_guessed(tick, player)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_tick_get_input(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_tick_get_input", arguments, |mut packed_arguments| {
        let tick = packed_arguments.value::<DetentTick>()?;
        let player = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(tick, |tick| api::tick_get_input(tick, player))?;
        Ok(result)
    })
}

#[uniffi::export]
fn detent_tick_get_standard_input(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_tick_get_standard_input", arguments, |mut packed_arguments| {
        let tick = packed_arguments.value::<DetentTick>()?;
        let player = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(tick, |tick| api::tick_get_standard_input(tick, player))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_get_draw_poses(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_draw_poses", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| {
            registry::read(world, |world| Ok(api::session_get_draw_poses(session, world)))
        })?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_replay_get_draw_poses(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_replay_get_draw_poses", arguments, |mut packed_arguments| {
        let replay = packed_arguments.value::<DetentReplay>()?;
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(replay, |replay| {
            registry::read(world, |world| Ok(api::replay_get_draw_poses(replay, world)))
        })?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_debug_draw_settings_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_debug_draw_settings_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::debug_draw_settings_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_debug_lines(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_debug_lines", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let settings = packed_arguments.value::<DetentDebugDrawSettings>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::world_get_debug_lines(world, &settings))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_debug_points(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_debug_points", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let settings = packed_arguments.value::<DetentDebugDrawSettings>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::world_get_debug_points(world, &settings))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_shape_get_debug_lines(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_shape_get_debug_lines", arguments, |mut packed_arguments| {
        let shape = packed_arguments.value::<DetentShape>()?;
        packed_arguments.finish()?;
        let result = registry::read(shape, api::shape_get_debug_lines)?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_body_loads(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_body_loads", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_body_loads(world)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_energy(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_energy", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_energy(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_counters(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_counters", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_counters(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_memory_usage(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_memory_usage", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_memory_usage(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_is_profiling(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_is_profiling", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_is_profiling(world)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_world_set_profiling(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_set_profiling", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let enabled = packed_arguments.boolean()?;
        packed_arguments.finish()?;
        registry::write(world, |world| api::world_set_profiling(world, enabled))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_world_get_profile(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_profile", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| Ok(api::world_get_profile(world)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_get_phase_times(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_world_get_phase_times", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, api::world_get_phase_times)?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_world_reset_profile(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_world_reset_profile", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        packed_arguments.finish()?;
        registry::write(world, |world| {
            api::world_reset_profile(world);
            Ok(())
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_describe_profile_phase(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_describe_profile_phase", arguments, |mut packed_arguments| {
        let phase = packed_arguments.value::<DetentProfilePhase>()?;
        packed_arguments.finish()?;
        let result = api::describe_profile_phase(phase)?;
        Ok(result.into_bytes())
    })
}

#[uniffi::export]
fn detent_session_settings_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_settings_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::session_settings_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_settings_offline(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_settings_offline", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::session_settings_offline();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_create(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_create", arguments, |mut packed_arguments| {
        let world = packed_arguments.value::<DetentWorld>()?;
        let player_peers = packed_arguments.array::<u32>()?;
        let settings = packed_arguments.value::<DetentSessionSettings>()?;
        packed_arguments.finish()?;
        let result = registry::read(world, |world| api::session_create(world, &player_peers, &settings))?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_session_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_session_destroy", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        api::session_destroy(session)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_session_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_is_valid", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = api::session_is_valid(session);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_session_get_settings(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_settings", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| Ok(api::session_get_settings(session)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_set_input(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_session_set_input", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        let player = packed_arguments.value::<u32>()?;
        let input = packed_arguments.array::<u8>()?;
        packed_arguments.finish()?;
        registry::write(session, |session| api::session_set_input(session, player, &input))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_session_set_standard_input(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_session_set_standard_input", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        let player = packed_arguments.value::<u32>()?;
        let input = packed_arguments.value::<DetentStandardInput>()?;
        packed_arguments.finish()?;
        registry::write(session, |session| api::session_set_standard_input(session, player, &input))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_session_set_input_delay(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_session_set_input_delay", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        let ticks = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        registry::write(session, |session| api::session_set_input_delay(session, ticks))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_session_update(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_update", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        let seconds = packed_arguments.value::<f64>()?;
        packed_arguments.finish()?;
        let result = registry::write(session, |session| api::session_update(session, seconds))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_next_tick(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_next_tick", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        let world = packed_arguments.value::<DetentWorld>()?;
        let tick = packed_arguments.value::<DetentTick>()?;
        packed_arguments.finish()?;
        let result = registry::write(session, |session| {
            registry::write(world, |world| registry::write(tick, |tick| api::session_next_tick(session, world, tick)))
        })?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_session_leave(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_session_leave", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        registry::write(session, |session| {
            api::session_leave(session);
            Ok(())
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_session_get_state(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_state", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, api::session_get_state)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_get_end_reason(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_end_reason", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, api::session_get_end_reason)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_get_end_message(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_end_message", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| Ok(api::session_get_end_message(session)))?;
        Ok(result.into_bytes())
    })
}

#[uniffi::export]
fn detent_session_get_download_progress(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_download_progress", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| Ok(api::session_get_download_progress(session)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_is_waiting(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_is_waiting", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| Ok(api::session_is_waiting(session)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_session_get_confirmed_tick(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_confirmed_tick", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| Ok(api::session_get_confirmed_tick(session)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_get_confirmed_game_data(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_confirmed_game_data", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| Ok(api::session_get_confirmed_game_data(session)))?;
        Ok(result)
    })
}

#[uniffi::export]
fn detent_session_get_checksum_at(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_checksum_at", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        let tick = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| api::session_get_checksum_at(session, tick))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_get_tick_fraction(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_tick_fraction", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| Ok(api::session_get_tick_fraction(session)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_get_player_count(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_player_count", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| Ok(api::session_get_player_count(session)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_get_player(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_player", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        let player = packed_arguments.value::<u32>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| api::session_get_player(session, player))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_get_statistics(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_statistics", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| Ok(api::session_get_statistics(session)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_is_desynced(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_is_desynced", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| Ok(api::session_is_desynced(session)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_session_describe_desync(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_describe_desync", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, api::session_describe_desync)?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_save_desync_snapshot(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_save_desync_snapshot", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, api::session_save_desync_snapshot)?;
        Ok(result)
    })
}

#[uniffi::export]
fn detent_session_save_repeated_snapshot(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_save_repeated_snapshot", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, api::session_save_repeated_snapshot)?;
        Ok(result)
    })
}

#[uniffi::export]
fn detent_session_start_recording_to_file(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_session_start_recording_to_file", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        let path = packed_arguments.text("path")?;
        packed_arguments.finish()?;
        registry::write(session, |session| api::session_start_recording_to_file(session, path))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_session_start_recording_in_memory(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_session_start_recording_in_memory", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        registry::write(session, api::session_start_recording_in_memory)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_session_is_recording(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_is_recording", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| Ok(api::session_is_recording(session)))?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_session_stop_recording(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_session_stop_recording", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        registry::write(session, api::session_stop_recording)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_session_get_recording(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_recording", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, |session| Ok(api::session_get_recording(session)))?;
        Ok(result)
    })
}

#[uniffi::export]
fn detent_replay_create(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_replay_create", arguments, |mut packed_arguments| {
        let bytes = packed_arguments.array::<u8>()?;
        packed_arguments.finish()?;
        let result = api::replay_create(&bytes)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_replay_open(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_replay_open", arguments, |mut packed_arguments| {
        let path = packed_arguments.text("path")?;
        packed_arguments.finish()?;
        let result = api::replay_open(path)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_replay_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_replay_destroy", arguments, |mut packed_arguments| {
        let replay = packed_arguments.value::<DetentReplay>()?;
        packed_arguments.finish()?;
        api::replay_destroy(replay)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_replay_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_replay_is_valid", arguments, |mut packed_arguments| {
        let replay = packed_arguments.value::<DetentReplay>()?;
        packed_arguments.finish()?;
        let result = api::replay_is_valid(replay);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_replay_get_info(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_replay_get_info", arguments, |mut packed_arguments| {
        let replay = packed_arguments.value::<DetentReplay>()?;
        packed_arguments.finish()?;
        let result = registry::read(replay, |replay| Ok(api::replay_get_info(replay)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_replay_get_stints(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_replay_get_stints", arguments, |mut packed_arguments| {
        let replay = packed_arguments.value::<DetentReplay>()?;
        packed_arguments.finish()?;
        let result = registry::read(replay, |replay| Ok(api::replay_get_stints(replay)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_replay_get_snapshot_ticks(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_replay_get_snapshot_ticks", arguments, |mut packed_arguments| {
        let replay = packed_arguments.value::<DetentReplay>()?;
        packed_arguments.finish()?;
        let result = registry::read(replay, |replay| Ok(api::replay_get_snapshot_ticks(replay)))?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_replay_get_checksum_at(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_replay_get_checksum_at", arguments, |mut packed_arguments| {
        let replay = packed_arguments.value::<DetentReplay>()?;
        let tick = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        let result = registry::read(replay, |replay| api::replay_get_checksum_at(replay, tick))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_replay_read_tick(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_replay_read_tick", arguments, |mut packed_arguments| {
        let replay = packed_arguments.value::<DetentReplay>()?;
        let number = packed_arguments.value::<u64>()?;
        let tick = packed_arguments.value::<DetentTick>()?;
        packed_arguments.finish()?;
        registry::read(replay, |replay| registry::write(tick, |tick| api::replay_read_tick(replay, number, tick)))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_replay_seek(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_replay_seek", arguments, |mut packed_arguments| {
        let replay = packed_arguments.value::<DetentReplay>()?;
        let world = packed_arguments.value::<DetentWorld>()?;
        let tick = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        registry::write(replay, |replay| registry::write(world, |world| api::replay_seek(replay, world, tick)))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_replay_play_to(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_replay_play_to", arguments, |mut packed_arguments| {
        let replay = packed_arguments.value::<DetentReplay>()?;
        let tick = packed_arguments.value::<u64>()?;
        packed_arguments.finish()?;
        registry::write(replay, |replay| api::replay_play_to(replay, tick))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_replay_update(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_replay_update", arguments, |mut packed_arguments| {
        let replay = packed_arguments.value::<DetentReplay>()?;
        let seconds = packed_arguments.value::<f64>()?;
        packed_arguments.finish()?;
        registry::write(replay, |replay| api::replay_update(replay, seconds))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_replay_next_tick(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_replay_next_tick", arguments, |mut packed_arguments| {
        let replay = packed_arguments.value::<DetentReplay>()?;
        let world = packed_arguments.value::<DetentWorld>()?;
        let tick = packed_arguments.value::<DetentTick>()?;
        packed_arguments.finish()?;
        let result = registry::write(replay, |replay| {
            registry::read(world, |world| registry::write(tick, |tick| api::replay_next_tick(replay, world, tick)))
        })?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_game_event_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_game_event_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::game_event_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_tick_emit(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_tick_emit", arguments, |mut packed_arguments| {
        let tick = packed_arguments.value::<DetentTick>()?;
        let game_event = packed_arguments.value::<DetentGameEvent>()?;
        let data = packed_arguments.array::<u8>()?;
        packed_arguments.finish()?;
        registry::read(tick, |tick| api::tick_emit(tick, &game_event, &data))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_session_get_effects(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_get_effects", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        let result = registry::read(session, api::session_get_effects)?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_session_set_effect_event_types(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_session_set_effect_event_types", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        let event_types = packed_arguments.array::<DetentEventType>()?;
        packed_arguments.finish()?;
        registry::write(session, |session| api::session_set_effect_event_types(session, &event_types))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_replay_get_effects(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_replay_get_effects", arguments, |mut packed_arguments| {
        let replay = packed_arguments.value::<DetentReplay>()?;
        packed_arguments.finish()?;
        let result = registry::read(replay, api::replay_get_effects)?;
        Ok(cast_slice(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_replay_set_effect_event_types(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_replay_set_effect_event_types", arguments, |mut packed_arguments| {
        let replay = packed_arguments.value::<DetentReplay>()?;
        let event_types = packed_arguments.array::<DetentEventType>()?;
        packed_arguments.finish()?;
        registry::write(replay, |replay| api::replay_set_effect_event_types(replay, &event_types))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_packet_create(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_packet_create", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::packet_create();
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_packet_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_packet_destroy", arguments, |mut packed_arguments| {
        let packet = packed_arguments.value::<DetentPacket>()?;
        packed_arguments.finish()?;
        api::packet_destroy(packet)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_packet_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_packet_is_valid", arguments, |mut packed_arguments| {
        let packet = packed_arguments.value::<DetentPacket>()?;
        packed_arguments.finish()?;
        let result = api::packet_is_valid(packet);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_packet_get_peer(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_packet_get_peer", arguments, |mut packed_arguments| {
        let packet = packed_arguments.value::<DetentPacket>()?;
        packed_arguments.finish()?;
        let result = registry::read(packet, |packet| Ok(api::packet_get_peer(packet)))?;
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_packet_get_bytes(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_packet_get_bytes", arguments, |mut packed_arguments| {
        let packet = packed_arguments.value::<DetentPacket>()?;
        packed_arguments.finish()?;
        let result = registry::read(packet, |packet| Ok(api::packet_get_bytes(packet)))?;
        Ok(result)
    })
}

#[uniffi::export]
fn detent_session_poll_packet(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_session_poll_packet", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        let packet = packed_arguments.value::<DetentPacket>()?;
        packed_arguments.finish()?;
        let result = registry::write(session, |session| {
            registry::write(packet, |packet| Ok(api::session_poll_packet(session, packet)))
        })?;
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_session_push_packet(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_session_push_packet", arguments, |mut packed_arguments| {
        let session = packed_arguments.value::<DetentSession>()?;
        let peer = packed_arguments.value::<u32>()?;
        let bytes = packed_arguments.array::<u8>()?;
        packed_arguments.finish()?;
        registry::write(session, |session| {
            api::session_push_packet(session, peer, &bytes);
            Ok(())
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_link_conditions_default(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_link_conditions_default", arguments, |packed_arguments| {
        packed_arguments.finish()?;
        let result = api::link_conditions_default();
        Ok(bytes_of(&result).to_vec())
    })
}

#[uniffi::export]
fn detent_udp_transport_create(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_udp_transport_create", arguments, |mut packed_arguments| {
        let address = packed_arguments.text("address")?;
        packed_arguments.finish()?;
        let result = api::udp_transport_create(address)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_udp_transport_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_udp_transport_destroy", arguments, |mut packed_arguments| {
        let transport = packed_arguments.value::<DetentUdpTransport>()?;
        packed_arguments.finish()?;
        api::udp_transport_destroy(transport)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_udp_transport_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_udp_transport_is_valid", arguments, |mut packed_arguments| {
        let transport = packed_arguments.value::<DetentUdpTransport>()?;
        packed_arguments.finish()?;
        let result = api::udp_transport_is_valid(transport);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_udp_transport_get_local_address(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_udp_transport_get_local_address", arguments, |mut packed_arguments| {
        let transport = packed_arguments.value::<DetentUdpTransport>()?;
        packed_arguments.finish()?;
        let result = registry::read(transport, api::udp_transport_get_local_address)?;
        Ok(result.into_bytes())
    })
}

#[uniffi::export]
fn detent_udp_transport_set_peer_address(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_udp_transport_set_peer_address", arguments, |mut packed_arguments| {
        let transport = packed_arguments.value::<DetentUdpTransport>()?;
        let peer = packed_arguments.value::<u32>()?;
        let address = packed_arguments.text("address")?;
        packed_arguments.finish()?;
        registry::write(transport, |transport| api::udp_transport_set_peer_address(transport, peer, address))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_udp_transport_set_conditions(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_udp_transport_set_conditions", arguments, |mut packed_arguments| {
        let transport = packed_arguments.value::<DetentUdpTransport>()?;
        let conditions = packed_arguments.value::<DetentLinkConditions>()?;
        packed_arguments.finish()?;
        registry::write(transport, |transport| api::udp_transport_set_conditions(transport, &conditions))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_udp_transport_receive(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_udp_transport_receive", arguments, |mut packed_arguments| {
        let transport = packed_arguments.value::<DetentUdpTransport>()?;
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        registry::write(transport, |transport| {
            registry::write(session, |session| {
                api::udp_transport_receive(transport, session);
                Ok(())
            })
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_udp_transport_send(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_udp_transport_send", arguments, |mut packed_arguments| {
        let transport = packed_arguments.value::<DetentUdpTransport>()?;
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        registry::write(transport, |transport| {
            registry::write(session, |session| {
                api::udp_transport_send(transport, session);
                Ok(())
            })
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_udp_transport_get_last_send_error(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_udp_transport_get_last_send_error", arguments, |mut packed_arguments| {
        let transport = packed_arguments.value::<DetentUdpTransport>()?;
        packed_arguments.finish()?;
        let result = registry::read(transport, |transport| Ok(api::udp_transport_get_last_send_error(transport)))?;
        Ok(result.into_bytes())
    })
}

#[uniffi::export]
fn detent_simulated_link_create(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_simulated_link_create", arguments, |mut packed_arguments| {
        let conditions = packed_arguments.value::<DetentLinkConditions>()?;
        packed_arguments.finish()?;
        let result = api::simulated_link_create(&conditions)?;
        Ok(bytes_of(&registry::insert(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_simulated_link_destroy(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_simulated_link_destroy", arguments, |mut packed_arguments| {
        let link = packed_arguments.value::<DetentSimulatedLink>()?;
        packed_arguments.finish()?;
        api::simulated_link_destroy(link)?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_simulated_link_is_valid(arguments: &[u8]) -> Result<Vec<u8>, Failure> {
    call("detent_simulated_link_is_valid", arguments, |mut packed_arguments| {
        let link = packed_arguments.value::<DetentSimulatedLink>()?;
        packed_arguments.finish()?;
        let result = api::simulated_link_is_valid(link);
        Ok(bytes_of(&DetentBool::from(result)).to_vec())
    })
}

#[uniffi::export]
fn detent_simulated_link_set_conditions(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_simulated_link_set_conditions", arguments, |mut packed_arguments| {
        let link = packed_arguments.value::<DetentSimulatedLink>()?;
        let conditions = packed_arguments.value::<DetentLinkConditions>()?;
        packed_arguments.finish()?;
        registry::write(link, |link| api::simulated_link_set_conditions(link, &conditions))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_simulated_link_stall(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_simulated_link_stall", arguments, |mut packed_arguments| {
        let link = packed_arguments.value::<DetentSimulatedLink>()?;
        let peer = packed_arguments.value::<u32>()?;
        let seconds = packed_arguments.value::<f64>()?;
        packed_arguments.finish()?;
        registry::write(link, |link| api::simulated_link_stall(link, peer, seconds))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_simulated_link_update(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_simulated_link_update", arguments, |mut packed_arguments| {
        let link = packed_arguments.value::<DetentSimulatedLink>()?;
        let seconds = packed_arguments.value::<f64>()?;
        packed_arguments.finish()?;
        registry::write(link, |link| api::simulated_link_update(link, seconds))?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_simulated_link_receive(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_simulated_link_receive", arguments, |mut packed_arguments| {
        let link = packed_arguments.value::<DetentSimulatedLink>()?;
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        registry::write(link, |link| {
            registry::write(session, |session| {
                api::simulated_link_receive(link, session);
                Ok(())
            })
        })?;
        Ok(())
    })
}

#[uniffi::export]
fn detent_simulated_link_send(arguments: &[u8]) -> Result<(), Failure> {
    call("detent_simulated_link_send", arguments, |mut packed_arguments| {
        let link = packed_arguments.value::<DetentSimulatedLink>()?;
        let session = packed_arguments.value::<DetentSession>()?;
        packed_arguments.finish()?;
        registry::write(link, |link| {
            registry::write(session, |session| {
                api::simulated_link_send(link, session);
                Ok(())
            })
        })?;
        Ok(())
    })
}
