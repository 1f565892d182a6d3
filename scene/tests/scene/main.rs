//! Tests of the scene reader, through its public API.

mod behaviour;
mod errors;
mod fields;
mod files;
mod force_fields;
mod numbers;
mod samples;
mod shapes;
mod snapshots;
mod support;
mod timeline;
