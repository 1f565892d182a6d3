//! Detent is a 3D physics engine for lockstep and rollback games. It computes in fixed point, so the same calls give the
//! same bits on any CPU, with any number of threads, with or without SIMD, and after a restore.
//!
//! ```
//! use detent_core::math::{Fix128, Vec3};
//! use detent_core::{BodyDef, BodyType, ColliderDef, Shape, World};
//!
//! let mut world = World::default();
//! let ground = world.create_body(&BodyDef::new(BodyType::Static, Vec3::ZERO))?;
//! world.create_collider(ground, &ColliderDef::new(Shape::Plane { normal: Vec3::Y }))?;
//! let ball = world.create_body(&BodyDef::new(BodyType::Dynamic, Vec3::from_ints(0, 3, 0)))?;
//! world.create_collider(ball, &ColliderDef::new(Shape::Sphere { radius: Fix128::HALF }))?;
//!
//! let start = world.checkpoint();
//! world.step_many(120);
//! let checksum = world.checksum();
//! assert_eq!(format!("{:.2}", world.body_state(ball)?.position.y), "0.50");
//!
//! world.restore_checkpoint(&start);
//! world.step_many(120);
//! assert_eq!(world.checksum(), checksum);
//! # Ok::<(), detent_core::Error>(())
//! ```
//!
//! Units are metres, kilograms, seconds and radians. The crate is `no_std` with `alloc`. Its feature `std` chooses the
//! vector lanes at run time, and `parallel` lets a world step on several threads; both are on by default.
#![no_std]
#![forbid(unsafe_code)]
#![deny(clippy::float_arithmetic)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// Each module imports only from those above it.
pub mod math;

pub mod limits;

mod error;
mod warnings;

mod support;

mod profile;

mod spatial;

mod shape;

mod proximity;

mod collision;

mod solver;

mod dynamics;

mod query;

mod control;

mod drawing;

mod world;

pub use control::character::public::*;
pub use control::ragdoll::public::*;
pub use control::vehicle::public::*;
pub use drawing::{DebugDrawSettings, DebugDrawing, DebugLayers, DebugLine, DebugPoint};
pub use dynamics::body::{AxisLocks, BodyDef, BodyState, BodyType};
pub use dynamics::collider::ColliderDef;
pub use dynamics::event::{Event, EventType};
pub use dynamics::fields::def::{Falloff, FieldDef, FieldMode, FieldRegion, FieldType};
pub use dynamics::hook::StepContact;
pub use dynamics::joint::{
    JointAxis, JointDef, JointLimits, JointState, JointType, Motor, MotorMode, RotationMotor, Spring, SwingLimits,
};
pub use dynamics::mass::MassProperties;
pub use dynamics::material::{CombineRule, Material, MaterialPair};
pub use dynamics::{
    BodyHandle, CharacterHandle, ClipHandle, ColliderHandle, FieldHandle, JointHandle, ObjectKind, RagdollHandle,
    VehicleHandle,
};
pub use error::{Error, Result};
pub use profile::{Profile, ProfilePhase};
pub use query::impact::MovingShape;
pub use query::{ClosestPoints, ContactReading, Hit, Impact, ImuReading, ImuSample, Lidar, Overlap, QueryFilter, Ray};
pub use shape::{HeightField, Hull, Mesh, Shape};
pub use warnings::Warnings;
pub use world::{
    Attachments, BodyLoad, Checkpoint, CheckpointRing, Contact, Counters, Difference, Energy, GeometryLibrary,
    MemoryUsage, SEMANTICS_ID, SNAPSHOT_VERSION, Settings, SolverType, StepPause, StepPhase, World, available_lanes,
    is_snapshot, snapshot_attachment, snapshot_omitted_geometry,
};

/// The version of this crate.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Whether this build can step a world on several threads.
pub const HAS_THREADS: bool = cfg!(feature = "parallel");
