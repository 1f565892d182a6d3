//! Distances and sweeps against brute force in floats.
#![allow(clippy::float_arithmetic)]

mod convex;
mod model;
mod whole;
