//! The inertial sensor and the contact sensor. They keep no state, so they cannot fall out of step with a rollback.

use super::*;
use crate::error::Result;
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_core::{ContactReading, World};

/// How a body moved at one tick. A game keeps it for the next reading, best in its game data, where it rewinds.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentImuSample {
    /// The world's tick.
    pub tick: u64,
    /// The velocity of the body's centre of mass, in m/s.
    pub velocity: DetentVec3,
    /// In rad/s, about the world's axes.
    pub angular_velocity: DetentVec3,
}

/// What an inertial sensor feels, along its own axes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentImuReading {
    /// Its mean acceleration since the earlier sample, less gravity, in m/s^2: upward at rest, and 0 in free fall.
    pub specific_force: DetentVec3,
    /// As it is now, in rad/s.
    pub angular_velocity: DetentVec3,
}

impl Growable for DetentImuReading {
    const FIRST_SIZE: usize = 96;
}

/// What touched a body or a collider in the last step.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentContactReading {
    /// Whether anything did.
    pub touching: DetentBool,
    /// Unused.
    pub padding: [u8; 3],
    /// How many other colliders did.
    pub count: u32,
    /// The sum of their forces on it, with friction, in N along the world's axes.
    pub force: DetentVec3,
}

impl Growable for DetentContactReading {
    const FIRST_SIZE: usize = 56;
}

impl From<ContactReading> for DetentContactReading {
    fn from(reading: ContactReading) -> Self {
        Self { touching: reading.touching.into(), padding: [0; 3], count: reading.count, force: reading.force.into() }
    }
}

/// What `detent_body_read_imu` will need to know of this tick.
pub fn body_get_imu_sample(world: &World, body: DetentBody) -> Result<DetentImuSample> {
    Ok(world.imu_sample(body.to_core())?.into())
}

/// What an inertial sensor at `mount`, in a body's frame, has felt since a sample of an earlier tick.
///
/// It does not feel the world's gravity, as scaled for a dynamic body. It feels everything else, force fields too.
pub fn body_read_imu(
    world: &World,
    body: DetentBody,
    mount: &DetentPose,
    previous: &DetentImuSample,
) -> Result<DetentImuReading> {
    let reading = world.read_imu(body.to_core(), mount.to_core(), &previous.to_core())?;
    Ok(DetentImuReading {
        specific_force: reading.specific_force.into(),
        angular_velocity: reading.angular_velocity.into(),
    })
}

/// What touched a body in the last step, or when it fell asleep.
pub fn body_read_contact_sensor(world: &World, body: DetentBody) -> Result<DetentContactReading> {
    Ok(world.read_body_contact_sensor(body.to_core())?.into())
}

/// What touched one collider, such as a foot, in the last step or when its body fell asleep.
pub fn collider_read_contact_sensor(world: &World, collider: DetentCollider) -> Result<DetentContactReading> {
    Ok(world.read_collider_contact_sensor(collider.to_core())?.into())
}
