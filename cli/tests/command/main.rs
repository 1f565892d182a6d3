//! Tests of the `detent` command, run as users run it.

mod determinism;
mod failures;
mod reports;
mod saving;
mod support;
