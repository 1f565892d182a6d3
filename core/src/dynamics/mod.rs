//! Bodies, colliders, contacts and joints: what is kept of each, and the phases of a step that work on them.

pub mod aftermath;
pub mod alarms;
pub mod body;
pub mod broad_phase;
pub mod collider;
pub mod constraints;
pub mod contact;
mod continuity;
pub mod continuous;
mod crowd;
pub mod drowsiness;
pub mod event;
pub mod fields;
pub mod filter;
mod gyroscope;
mod handle;
pub mod hook;
pub mod integrate;
pub mod joint;
pub mod mass;
pub mod material;
mod mixing;
pub mod motion;
pub mod narrow_phase;
pub mod one_way;
pub mod placement;
mod principal_axes;
pub mod reading;
mod sifting;
pub mod sleepers;
pub mod space;
mod stress;
mod touch;

pub use handle::{
    BodyHandle, CharacterHandle, ClipHandle, ColliderHandle, FieldHandle, JointHandle, ObjectKind, RagdollHandle,
    VehicleHandle,
};

use crate::support::Pool;
use alloc::vec::Vec;

pub type Bodies = Pool<body::BodyRecord, body::BodyDerived>;
pub type Colliders = Pool<collider::ColliderRecord, collider::ColliderDerived>;
pub type Joints = Pool<joint::JointRecord, joint::Recipe>;

/// How many bodies, colliders or pairs a thread takes at a time. No result depends on it.
pub const CHUNK: usize = 128;

/// All that the user made, apart from how it moves.
#[derive(Clone, Copy)]
pub struct Catalog<'a> {
    pub bodies: &'a Bodies,
    pub colliders: &'a Colliders,
    pub joints: &'a Joints,
    /// In the order of their numbers.
    pub materials: &'a Vec<material::MaterialRecord>,
    /// In the order of their numbers.
    pub material_pairs: &'a Vec<material::MaterialPairRecord>,
    pub ignored_bodies: &'a filter::Ignored,
    pub ignored_colliders: &'a filter::Ignored,
}
