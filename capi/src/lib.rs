//! Detent's C ABI. `include/detent.h` is its reference, and `docs/c-api.md` its manual.
//!
//! [`api`] defines it, in safe Rust. `cargo run -p detent-codegen` reads that, and writes [`ffi`] and the header. The
//! modules are public for the tests: Rust programs use `detent-core`.
#![deny(unsafe_code)]

pub mod api;
#[allow(unsafe_code)]
pub mod boundary;
pub mod error;
#[allow(unsafe_code)]
pub mod ffi;
pub mod layout;
pub mod registry;
