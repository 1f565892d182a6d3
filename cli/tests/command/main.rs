//! Tests of the `detent` command, run as users run it.

mod controllers;
mod determinism;
mod diffs;
mod events;
mod failures;
mod gltf;
mod promises;
mod recordings;
mod replays;
mod reports;
mod saving;
mod sessions;
mod support;
mod surroundings;
mod timelines;
mod views;
