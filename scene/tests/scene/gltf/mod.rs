//! Tests of the glTF reader.

mod bodies;
mod buffers;
mod contacts;
mod errors;
mod joints;
mod public;
mod shapes;
pub mod support;
mod whole;
