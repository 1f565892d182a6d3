//! Checks `detent_core::math` against known answers and a 512-bit reference. `--nocapture` prints the worst errors.

mod arithmetic;
mod floats;
mod functions;
mod inputs;
mod linear;
mod reference;
mod rng;
mod rotations;
mod text;
