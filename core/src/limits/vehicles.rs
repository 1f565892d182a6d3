//! The limits of vehicles.

use crate::math::Fix128;

/// The most wheels of one vehicle. Its axles have the same limit.
pub const MAX_WHEELS: u32 = 64;
/// The most forward gears.
pub const MAX_GEARS: u32 = 32;
/// The most points in an engine's torque curve.
pub const MAX_TORQUE_POINTS: u32 = 64;
/// The largest ratio of a gear, or of the final drive.
pub const MAX_DRIVE_RATIO: Fix128 = Fix128::from_int(1_000);
/// The largest speed of an engine, in rad/s.
pub const MAX_ENGINE_SPEED: Fix128 = Fix128::from_int(100_000);
/// The largest angle that a wheel steers by, either way, in rad.
pub const MAX_STEER_ANGLE: Fix128 = Fix128::from_ratio(3, 2);
/// The largest stiffness, damping, torque, inertia, drag, rate or time of a vehicle, each in its own unit.
pub const MAX_VEHICLE_SETTING: Fix128 = Fix128::from_int(1_000_000_000_000);
