//! The limits of queries and sensors.

use crate::math::Fix128;

/// The most bodies that one query ignores.
pub const MAX_IGNORED_BODIES: u32 = 1 << 10;
/// The most rays in a batch, or in a lidar's scan.
pub const MAX_RAYS: u32 = 1 << 20;
/// How far ahead a time of impact is looked for, in s.
pub const MAX_IMPACT_TIME: Fix128 = Fix128::from_int(1_000);
/// The most that a shape turns while a time of impact is looked for, in rad. No shape turns so far in one second.
pub const MAX_IMPACT_TURN: Fix128 = Fix128::from_int(10_000);
/// The most ticks between two samples of an inertial sensor.
pub const MAX_IMU_TICKS: u32 = 1 << 16;
