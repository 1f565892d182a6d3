//! The vehicle.

/// What the crate exports.
pub mod public {}

pub type Vehicles = crate::support::Blobs;
pub type VehicleParts = crate::support::Blobs;
pub type VehicleMotions = crate::support::Blobs;
