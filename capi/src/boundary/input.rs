//! Reads what C passes by pointer.

use super::{check_array, check_pointer, check_size};
use crate::error::{Error, Result};
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, bytes_of_mut};
use std::ffi::{CStr, c_char};

/// Copies a value.
///
/// # Safety
///
/// The pointer must keep the [boundary's rule](super).
pub unsafe fn value<T: Pod>(name: &str, pointer: *const T) -> Result<T> {
    check_pointer(name, pointer)?;
    // SAFETY: it is neither null nor misaligned, so it is valid, and any bytes are a `T`.
    Ok(unsafe { pointer.read() })
}

/// Copies as much of a definition as its `size` field says that the caller has.
///
/// # Safety
///
/// The pointer must keep the [boundary's rule](super).
pub unsafe fn definition<T: Definition>(name: &str, pointer: *const T) -> Result<T> {
    check_pointer(name, pointer)?;
    // SAFETY: it is valid, and every version of a definition starts with a `u32`.
    let size = unsafe { pointer.cast::<u32>().read() } as usize;
    check_size::<T>(name, size, T::FIRST_SIZE)?;
    // SAFETY: the caller's struct has `size` bytes.
    Ok(complete(unsafe { std::slice::from_raw_parts(pointer.cast(), size) }))
}

/// Borrows an array.
///
/// # Safety
///
/// The pointer must keep the [boundary's rule](super), and the slice must not be used once an output is written.
pub unsafe fn slice<'a, T: Pod>(name: &str, pointer: *const T, count: usize) -> Result<&'a [T]> {
    check_array(name, pointer, count, size_of::<T>())?;
    // SAFETY: with any elements it is neither null nor misaligned, so it is valid for them, and they fit an `isize`.
    Ok(if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(pointer, count) } })
}

/// Copies an array whose elements may be of an older, shorter version.
///
/// # Safety
///
/// The pointer must keep the [boundary's rule](super).
pub unsafe fn growable_slice<T: Growable>(
    name: &str,
    pointer: *const T,
    count: usize,
    element_size: usize,
) -> Result<Vec<T>> {
    check_size::<T>(name, element_size, T::FIRST_SIZE)?;
    check_array(name, pointer, count, element_size)?;
    // SAFETY: the array has this many bytes, and they are copied before anything is written.
    let bytes = unsafe { slice(name, pointer.cast::<u8>(), count * element_size) }?;
    Ok(bytes.chunks_exact(element_size).map(complete).collect())
}

/// Borrows UTF-8 text that ends with a NUL.
///
/// # Safety
///
/// The pointer must keep the [boundary's rule](super), and the text must not be used once an output is written.
pub unsafe fn text<'a>(name: &str, pointer: *const c_char) -> Result<&'a str> {
    check_pointer(name, pointer)?;
    // SAFETY: it is not null, so it is valid up to its NUL.
    let text = unsafe { CStr::from_ptr(pointer) };
    text.to_str().map_err(|error| Error::invalid(name, format_args!("must be UTF-8: {error}")))
}

/// The value that starts with these bytes, and has its defaults after them.
fn complete<T: Growable>(start: &[u8]) -> T {
    let mut value = T::default();
    bytes_of_mut(&mut value)[..start.len()].copy_from_slice(start);
    value
}
