//! Tests of the scene reader, through its public API.

mod errors;
mod fields;
mod files;
mod numbers;
mod samples;
mod snapshots;
mod support;
mod timeline;
