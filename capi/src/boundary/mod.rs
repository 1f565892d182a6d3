//! Where C's pointers become Rust's values, and Rust's errors and panics become statuses. The generated shims are
//! the only other `unsafe` code.
//!
//! A shim checks every argument, calls the API, and only then writes its outputs, from values that it owns and through
//! raw pointers. So a failed call writes nothing, and an output may overlap an input.
//!
//! # Safety
//!
//! Every pointer given to this module must be null, misaligned, or valid for as many bytes as its type and its sizes
//! say. It must stay so, with no other thread writing there, until the shim returns.

pub mod input;
pub mod last_error;
pub mod output;

use crate::api::DetentStatus;
use crate::error::{Error, Result};
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs the body of a shim. No panic leaves it, and a failure is kept as the thread's last error.
pub fn call(function: &str, body: impl FnOnce() -> Result<()>) -> DetentStatus {
    // The registry poisons every object that a panic may have left half changed.
    let error = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return DetentStatus::OK,
        Ok(Err(error)) => error,
        Err(payload) => describe_panic(&*payload),
    };
    last_error::set(function, &error.message);
    error.status
}

fn describe_panic(payload: &dyn Any) -> Error {
    let text = payload.downcast_ref::<String>().map(String::as_str).or_else(|| payload.downcast_ref().copied());
    let text = text.unwrap_or("no message");
    Error::new(DetentStatus::INTERNAL_ERROR, format_args!("Detent has a bug, and panicked: {text}"))
}

fn check_pointer<T>(name: &str, pointer: *const T) -> Result<()> {
    let status = DetentStatus::INVALID_POINTER;
    if pointer.is_null() {
        return Err(Error::new(status, format_args!("{name}: must not be null")));
    }
    if !pointer.is_aligned() {
        return Err(Error::new(status, format_args!("{name}: must be aligned to {} bytes", align_of::<T>())));
    }
    Ok(())
}

/// An array without elements needs no address.
fn check_array<T>(name: &str, pointer: *const T, count: usize, element_size: usize) -> Result<()> {
    if count == 0 && pointer.is_null() {
        return Ok(());
    }
    check_pointer(name, pointer)?;
    match count.checked_mul(element_size) {
        Some(bytes) if isize::try_from(bytes).is_ok() => Ok(()),
        _ => Err(Error::invalid(name, format_args!("{count} elements cannot fit in memory"))),
    }
}

/// Checks a caller's `sizeof`, which may come from any header from the type's first to this library's.
fn check_size<T>(name: &str, size: usize, first_size: usize) -> Result<()> {
    let own_size = size_of::<T>();
    if size < first_size || !size.is_multiple_of(align_of::<T>()) {
        return Err(Error::invalid(name, format_args!("its size is given as {size} bytes, but should be {own_size}")));
    }
    if size > own_size {
        let sizes = format_args!("its size is given as {size} bytes, but this library knows only {own_size}");
        return Err(Error::new(DetentStatus::UNSUPPORTED, format_args!("{name}: {sizes}: is the header newer?")));
    }
    Ok(())
}
