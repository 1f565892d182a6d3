//! Tests of the ABI through its `extern "C"` functions. They are one program, so that the library is linked once.

#[macro_use]
mod calls;
mod probe;
mod scene;

mod buffers;
mod bulk;
mod coverage;
mod every_argument;
mod growth;
mod layouts;
mod library;
mod maths;
mod objects;
mod panics;
mod refusals;
mod rollback;
mod sessions;
mod threads;
