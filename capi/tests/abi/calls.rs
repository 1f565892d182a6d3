//! Calls the ABI as a careful C program would. Each macro adds a function's output arguments.
//!
//! SAFETY: the tests pass references, and arrays with their own lengths.

use bytemuck::{Pod, bytes_of, bytes_of_mut, cast};
use detent::api::*;
use detent::boundary::last_error::detent_last_error_message;
use detent_core::math::{Fix128, Vec3};
use std::ffi::CStr;

pub fn last_message() -> String {
    // SAFETY: the message is never null, and ends with a NUL.
    unsafe { CStr::from_ptr(detent_last_error_message()) }.to_str().unwrap().into()
}

#[track_caller]
pub fn assert_ok(status: DetentStatus) {
    assert_eq!(status, DetentStatus::OK, "{}", last_message());
}

#[track_caller]
pub fn assert_refused(status: DetentStatus, expected: DetentStatus, cause: &str) {
    let message = last_message();
    assert_eq!(status, expected, "{message}");
    assert!(message.contains(cause), "{message:?} should mention {cause:?}");
}

/// Compares a value of the ABI with one of the engine.
#[track_caller]
pub fn assert_same(actual: impl Pod, expected: impl Pod) {
    assert_eq!(bytes_of(&actual), bytes_of(&expected));
}

pub const UNTOUCHED: u8 = 0xa5;

/// A value that shows whether it has been written.
pub fn untouched<T: Pod>() -> T {
    let mut value = T::zeroed();
    bytes_of_mut(&mut value).fill(UNTOUCHED);
    value
}

#[track_caller]
pub fn assert_untouched(value: &impl Pod) {
    assert!(bytes_of(value).iter().all(|&byte| byte == UNTOUCHED), "a refused call wrote its output");
}

/// Asks for the length, and then for the elements.
#[track_caller]
pub fn two_calls<T: Pod>(call: impl Fn(*mut T, usize, usize, *mut usize) -> DetentStatus) -> Vec<T> {
    let (mut needed, mut written) = (0, 0);
    assert_ok(call(std::ptr::null_mut(), 0, size_of::<T>(), &mut needed));
    let mut elements = vec![untouched(); needed];
    assert_ok(call(elements.as_mut_ptr(), needed, size_of::<T>(), &mut written));
    assert_eq!(written, needed);
    elements
}

/// A call that finds nothing must not write its `out`.
#[track_caller]
pub fn if_found<T: Pod>(call: impl Fn(*mut T, usize, *mut DetentBool) -> DetentStatus) -> Option<T> {
    let (mut out, mut found) = (untouched(), untouched());
    assert_ok(call(&mut out, size_of::<T>(), &mut found));
    if found == true.into() {
        return Some(out);
    }
    assert_eq!(found, false.into());
    assert_untouched(&out);
    None
}

#[track_caller]
pub fn assert_near(actual: DetentFix128, expected: f64, tolerance: f64) {
    let actual = cast::<_, Fix128>(actual).to_f64();
    assert!((actual - expected).abs() <= tolerance, "{actual} should be {expected}");
}

pub fn number(text: &str) -> Fix128 {
    text.parse().unwrap()
}

pub fn fix(text: &str) -> DetentFix128 {
    cast(number(text))
}

pub fn vec3(x: i64, y: i64, z: i64) -> DetentVec3 {
    cast(Vec3::from_ints(x, y, z))
}

/// Gives fields of the same names in a struct of the ABI and one of the engine the same values.
macro_rules! set_both {
    ($own:expr, $engine:expr; $($field:ident = $value:expr),*) => {$(
        $engine.$field = $value;
        $own.$field = bytemuck::cast($engine.$field);
    )*};
}

/// Compares fields of the same names in a struct of the ABI and one of the engine.
macro_rules! assert_same_fields {
    ($own:expr, $engine:expr; $($field:ident),*) => {{
        let (own, engine) = ($own, $engine);
        $(assert_eq!(bytemuck::bytes_of(&own.$field), bytemuck::bytes_of(&engine.$field), stringify!($field));)*
    }};
}

/// Gives the status of a call that has all of its arguments.
macro_rules! status {
    ($function:ident($($argument:expr),*)) => {{
        // An argument may itself be a call.
        #[allow(unused_unsafe)]
        let status = unsafe { detent::ffi::$function($($argument),*) };
        status
    }};
}

/// Makes a call that has all of its arguments, and must succeed.
macro_rules! ok {
    ($($call:tt)*) => { crate::calls::assert_ok(status!($($call)*)) };
}

/// Gives a call's `out`.
macro_rules! get {
    ($function:ident($($argument:expr),*)) => {{
        let mut out = crate::calls::untouched();
        ok!($function($($argument,)* &mut out));
        out
    }};
}

/// Gives the `out` of a call that takes `out_size`.
macro_rules! get_sized {
    ($function:ident($($argument:expr),*)) => {{
        let mut out = crate::calls::untouched();
        let size = size_of_val(&out);
        ok!($function($($argument,)* &mut out, size));
        out
    }};
}

/// Gives the `out` of a call that takes `out_found`.
macro_rules! get_optional {
    ($function:ident($($argument:expr),*)) => {
        crate::calls::if_found(|out, size, found| status!($function($($argument,)* out, size, found)))
    };
}

/// Gives a call's array.
macro_rules! get_list {
    ($function:ident($($argument:expr),*)) => {
        crate::calls::two_calls(|out, capacity, size, count| {
            status!($function($($argument,)* out, capacity, size, count))
        })
    };
}

/// Gives a call's bytes.
macro_rules! get_bytes {
    ($function:ident($($argument:expr),*)) => {
        crate::calls::two_calls(|out: *mut u8, capacity, _, count| {
            status!($function($($argument,)* out.cast(), capacity, count))
        })
    };
}

/// Gives a call's text.
macro_rules! get_text {
    ($($call:tt)*) => { std::ffi::CString::from_vec_with_nul(get_bytes!($($call)*)).unwrap().into_string().unwrap() };
}

/// A call must fail with this status and mention this cause. With `-> out`, it is given an `out` and must not write it.
macro_rules! refused {
    ($function:ident($($argument:expr),*) -> out, $status:ident, $cause:expr) => {{
        let mut out = crate::calls::untouched();
        refused!($function($($argument,)* &mut out), $status, $cause);
        crate::calls::assert_untouched(&out);
    }};
    ($function:ident($($argument:expr),*), $status:ident, $cause:expr) => {
        crate::calls::assert_refused(status!($function($($argument),*)), detent::api::DetentStatus::$status, $cause)
    };
}
