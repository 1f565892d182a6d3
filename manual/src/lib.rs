//! Compiles and runs every Rust sample in `docs/`.

#[cfg(doctest)]
include!(concat!(env!("OUT_DIR"), "/pages.rs"));
