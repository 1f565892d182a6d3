//! What players steer: characters, vehicles and ragdolls. `world` keeps them, and runs them in each step.

pub mod character;
pub mod ragdoll;
pub mod vehicle;
