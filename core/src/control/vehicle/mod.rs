//! The vehicle: wheels on casts under a chassis. Before each step it solves their suspension, tyres and spin against the
//! chassis and the ground, and hands the step the forces.

pub mod bounded;
pub mod car;
pub mod contact;
mod def;
mod drivetrain;
pub mod ground;
mod hub;
pub mod motion;
pub mod numbers;
mod reading;
pub mod record;
pub mod rows;
pub mod setup;
mod stability;
mod steering;
mod suspension;
pub mod tick;
mod tyre;

use crate::support::{Blobs, Pool};
use alloc::sync::Arc;

/// What the crate exports.
pub mod public {
    pub use super::def::{AxleDef, TorquePoint, VehicleDef, WheelCast, WheelDef};
    pub use super::reading::{VehicleInput, VehicleState, WheelState};
}

/// Each that is live has its setup.
pub type Vehicles = Pool<record::VehicleRecord, Option<Arc<setup::Setup>>>;
/// The numbers of each definition, by the index of the vehicle.
pub type VehicleParts = Blobs;
/// The bytes of each [`motion::VehicleMotion`], by the index of the vehicle.
pub type VehicleMotions = Blobs;
