//! The engine through its public API. Physics is checked against closed forms, which the tests work out in floats.

mod api;
mod characters;
mod collisions;
mod contacts;
mod determinism;
mod differences;
mod drawing;
mod extremes;
mod fields;
mod forces;
mod friction;
mod impacts;
mod joints;
mod mass;
mod queries;
mod ragdolls;
mod random_calls;
mod resting;
mod rig;
mod rollback;
mod shapes;
mod snapshots;
mod stacks;
mod sweeps;
mod vehicles;
mod xpbd;
