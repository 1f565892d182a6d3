//! What players steer: characters, vehicles and ragdolls. `world` keeps them, and runs them before each step.

pub mod character;
pub mod ragdoll;
pub mod vehicle;
