//! Each thread's latest failure, in words.

use std::cell::Cell;
use std::ffi::c_char;

/// In bytes, with the NUL. Only a message that quotes the caller's own text can need more, and it is cut short.
const CAPACITY: usize = 512;

thread_local! {
    // A plain array has no destructor, which could outlive the library when a host unloads it.
    static MESSAGE: Cell<[u8; CAPACITY]> = const { Cell::new([0; CAPACITY]) };
}

pub(super) fn set(function: &str, cause: &str) {
    let mut message = format!("{function}: {cause}");
    message.truncate(message.floor_char_boundary(CAPACITY - 1));
    let mut bytes = [0; CAPACITY];
    bytes[..message.len()].copy_from_slice(message.as_bytes());
    MESSAGE.set(bytes);
}

/// Why the latest failed call on this thread failed, in UTF-8: the function, the argument and the cause.
///
/// It is never null, and is empty until a call fails. The library owns it, and overwrites it at this thread's next
/// failure. The wording may change between releases: a program should act on the status.
#[unsafe(no_mangle)]
pub extern "C" fn detent_last_error_message() -> *const c_char {
    MESSAGE.with(Cell::as_ptr).cast()
}
