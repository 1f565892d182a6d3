//! Tests of the scene reader, through its public API.

mod behaviour;
mod characters;
mod errors;
mod fields;
mod files;
mod force_fields;
mod gallery;
mod gltf;
mod joints;
mod limits;
mod numbers;
mod prefabs;
mod ragdolls;
mod samples;
mod shapes;
mod snapshots;
mod support;
mod timeline;
mod vehicles;
