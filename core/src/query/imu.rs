//! The inertial sensor: an accelerometer and a gyroscope.

use crate::error::{Result, check_vector, invalid};
use crate::limits::{MAX_ANGULAR_SPEED, MAX_IMU_TICKS, MAX_SPEED};
use crate::math::{Fix128, Quat, Vec3};
use alloc::format;
use bytemuck::{Pod, Zeroable};

/// How a body moved at one tick. A game keeps it for the next reading, best in its game data, where it rewinds.
/// So it never gains a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct ImuSample {
    /// The world's tick.
    pub tick: u64,
    /// The velocity of the body's centre of mass, in m/s.
    pub velocity: Vec3,
    /// In rad/s, about the world's axes.
    pub angular_velocity: Vec3,
}

/// What an inertial sensor feels, along its own axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImuReading {
    /// Its mean acceleration since the earlier sample, less gravity, in m/s²: upward at rest, and 0 in free fall.
    pub specific_force: Vec3,
    /// As it is now, in rad/s.
    pub angular_velocity: Vec3,
}

/// A sensor on a body.
pub struct Imu {
    /// The sensor's, in the world.
    pub rotation: Quat,
    /// From the body's centre of mass to the sensor, along the sensor's axes.
    pub lever: Vec3,
    /// What the body feels of it.
    pub gravity: Vec3,
    pub tick_rate: u32,
}

impl Imu {
    pub fn read(&self, previous: &ImuSample, present: &ImuSample) -> Result<ImuReading> {
        check_vector("previous.velocity", previous.velocity, MAX_SPEED)?;
        check_vector("previous.angular_velocity", previous.angular_velocity, MAX_ANGULAR_SPEED)?;
        let ticks = present.tick.checked_sub(previous.tick).filter(|ticks| (1..=MAX_IMU_TICKS.into()).contains(ticks));
        let Some(ticks) = ticks else {
            let reason =
                format!("must be 1 to {MAX_IMU_TICKS} ticks before {}, but is {}", present.tick, previous.tick);
            return Err(invalid("previous.tick", reason));
        };
        let rate = Fix128::from_ratio(self.tick_rate.into(), ticks as i64);
        let mean_spin = (previous.angular_velocity + present.angular_velocity) * Fix128::HALF;
        // A change of velocity belongs to the middle of the interval. Along the present axes, part of a turning body's
        // centripetal acceleration would seem to be forward.
        let halfway = Quat::from_rotation_vector(-mean_spin / (rate + rate)) * self.rotation;
        let [linear, angular, spin] = [
            (present.velocity - previous.velocity) * rate - self.gravity,
            (present.angular_velocity - previous.angular_velocity) * rate,
            mean_spin,
        ]
        .map(|vector| halfway.inverse_rotate(vector));
        Ok(ImuReading {
            specific_force: linear + angular.cross(self.lever) + spin.cross(spin.cross(self.lever)),
            angular_velocity: self.rotation.inverse_rotate(present.angular_velocity),
        })
    }
}
