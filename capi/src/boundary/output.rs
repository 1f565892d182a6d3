//! Places for results. Each is checked before the call, so that a call which changes something cannot fail after it.

use super::{check_array, check_pointer, check_size};
use crate::api::{DetentBool, DetentStatus};
use crate::error::{Error, Result};
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, bytes_of, bytes_of_mut};
use std::ffi::c_char;

/// The place for one value.
pub struct Value<T> {
    /// Valid for writing `size` bytes.
    pointer: *mut T,
    /// At most the size of `T`.
    size: usize,
}

impl<T: Pod> Value<T> {
    /// The place for a whole value.
    ///
    /// # Safety
    ///
    /// The pointer must keep the [boundary's rule](super).
    pub unsafe fn new(name: &str, pointer: *mut T) -> Result<Self> {
        check_pointer(name, pointer)?;
        Ok(Self { pointer, size: size_of::<T>() })
    }

    /// Writes as much of the value as the caller has room for.
    pub fn write(self, value: T) {
        // SAFETY: the pointer is valid for `size` bytes, and `value` is a local with at least as many.
        unsafe { self.pointer.cast::<u8>().copy_from_nonoverlapping(bytes_of(&value).as_ptr(), self.size) }
    }
}

impl<T: Growable> Value<T> {
    /// The place for a struct that may be of an older, shorter version.
    ///
    /// # Safety
    ///
    /// The pointer must keep the [boundary's rule](super).
    pub unsafe fn sized(name: &str, pointer: *mut T, size: usize) -> Result<Self> {
        check_pointer(name, pointer)?;
        check_size::<T>(name, size, T::FIRST_SIZE)?;
        Ok(Self { pointer, size })
    }
}

impl<T: Definition> Value<T> {
    /// Writes a definition, with the caller's size in its `size` field.
    pub fn write_definition(self, mut definition: T) {
        let size = (self.size as u32).to_ne_bytes();
        bytes_of_mut(&mut definition)[..size.len()].copy_from_slice(&size);
        self.write(definition);
    }
}

/// The place for a struct that may not be found, and for whether it was.
pub struct Optional<T> {
    value: Value<T>,
    found: Value<DetentBool>,
}

impl<T: Growable> Optional<T> {
    /// The place for a struct that may be of an older, shorter version.
    ///
    /// # Safety
    ///
    /// The pointers must keep the [boundary's rule](super).
    pub unsafe fn new(pointer: *mut T, size: usize, found: *mut DetentBool) -> Result<Self> {
        // SAFETY: the caller's promise is the same.
        unsafe { Ok(Self { value: Value::sized("out", pointer, size)?, found: Value::new("out_found", found)? }) }
    }

    /// Writes whether there is a value, and the value if there is.
    pub fn write(self, value: Option<T>) {
        self.found.write(value.is_some().into());
        if let Some(value) = value {
            self.value.write(value);
        }
    }
}

/// The place for an array and its length.
pub struct List<T> {
    /// Valid for writing `capacity` elements of `element_size` bytes. Null asks for the length alone.
    pointer: *mut T,
    capacity: usize,
    /// At most the size of `T`.
    element_size: usize,
    count: Value<usize>,
}

impl<T: Pod> List<T> {
    /// The place for elements whose size is at least `first_size`, that of the type's first version.
    ///
    /// # Safety
    ///
    /// The pointers must keep the [boundary's rule](super).
    pub unsafe fn new(
        pointer: *mut T,
        capacity: usize,
        element_size: usize,
        first_size: usize,
        count: *mut usize,
    ) -> Result<Self> {
        check_size::<T>("out_element_size", element_size, first_size)?;
        check_array("out", pointer, capacity, element_size)?;
        // SAFETY: the caller's promise covers `count`.
        Ok(Self { pointer, capacity, element_size, count: unsafe { Value::new("out_count", count) }? })
    }

    /// Writes the length in any case, and the elements if all of them fit.
    pub fn write(self, elements: &[T]) -> Result<()> {
        self.count.write(elements.len());
        if self.pointer.is_null() {
            return Ok(());
        }
        if elements.len() > self.capacity {
            let message = format!("out: has room for {}, but needs room for {}", self.capacity, elements.len());
            return Err(Error::new(DetentStatus::BUFFER_TOO_SMALL, message));
        }
        if self.element_size == size_of::<T>() {
            // SAFETY: the caller's array has room for them all, and the slice is the shim's own memory.
            unsafe { self.pointer.copy_from_nonoverlapping(elements.as_ptr(), elements.len()) };
            return Ok(());
        }
        for (index, &element) in elements.iter().enumerate() {
            // SAFETY: the index is below the capacity, so the element's place is inside the caller's array.
            let pointer = unsafe { self.pointer.byte_add(index * self.element_size) };
            Value { pointer, size: self.element_size }.write(element);
        }
        Ok(())
    }
}

impl List<u8> {
    /// The place for bytes.
    ///
    /// # Safety
    ///
    /// The pointers must keep the [boundary's rule](super).
    pub unsafe fn of_bytes(pointer: *mut u8, capacity: usize, count: *mut usize) -> Result<Self> {
        // SAFETY: the caller's promise is the same.
        unsafe { Self::new(pointer, capacity, 1, 1, count) }
    }

    /// The place for text.
    ///
    /// # Safety
    ///
    /// The pointers must keep the [boundary's rule](super).
    pub unsafe fn of_text(pointer: *mut c_char, capacity: usize, count: *mut usize) -> Result<Self> {
        // SAFETY: the caller's promise is the same.
        unsafe { Self::of_bytes(pointer.cast(), capacity, count) }
    }

    /// Writes text and a NUL, which the length counts.
    pub fn write_text(self, mut text: String) -> Result<()> {
        text.push('\0');
        self.write(text.as_bytes())
    }
}
