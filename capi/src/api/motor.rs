//! What drives a joint.

use super::convert::{Enum, within};
use super::*;
use crate::error::{Error, Result};
use bytemuck::{Pod, Zeroable};
use detent_core::{Motor, RotationMotor};

/// What a motor aims at.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentMotorMode(pub u32);

impl DetentMotorMode {
    /// Nothing.
    pub const OFF: Self = Self(0);
    /// It gives a steady force or torque.
    pub const FORCE: Self = Self(1);
    /// It keeps a velocity. With a velocity of zero it is a brake, or the joint's friction.
    pub const VELOCITY: Self = Self(2);
    /// It pulls toward a position or rotation with its spring, which damps toward its velocity.
    pub const POSITION: Self = Self(3);
}

/// Drives the second body against the first along one axis, or about it. Forces are then torques.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentMotor {
    /// Which of the other fields count.
    pub mode: DetentMotorMode,
    /// Unused.
    pub padding: [u8; 4],
    /// In N or N m.
    pub force: DetentFix128,
    /// In m/s or rad/s.
    pub velocity: DetentFix128,
    /// In m or radians.
    pub position: DetentFix128,
    /// How it pulls toward `position`.
    pub spring: DetentSpring,
    /// The most that it gives in any mode, in N or N m. With 0 it does nothing.
    pub max_force: DetentFix128,
}

impl Default for DetentMotor {
    fn default() -> Self {
        Motor::OFF.try_into().expect("the defaults have names")
    }
}

impl TryFrom<Motor> for DetentMotor {
    type Error = Error;

    fn try_from(motor: Motor) -> Result<Self> {
        Ok(Self {
            mode: motor.mode.try_into()?,
            padding: [0; 4],
            force: motor.force.into(),
            velocity: motor.velocity.into(),
            position: motor.position.into(),
            spring: motor.spring.into(),
            max_force: motor.max_force.into(),
        })
    }
}

impl DetentMotor {
    pub(super) fn to_core(self) -> Result<Motor> {
        let mut motor = Motor::default();
        motor.mode = self.mode.to_core("mode")?;
        motor.force = self.force.to_core();
        motor.velocity = self.velocity.to_core();
        motor.position = self.position.to_core();
        motor.spring = self.spring.to_core().map_err(within("spring"))?;
        motor.max_force = self.max_force.to_core();
        Ok(motor)
    }
}

/// No motor.
pub fn motor_off() -> DetentMotor {
    DetentMotor::default()
}

/// A motor that gives a steady force or torque.
pub fn motor_from_force(force: DetentFix128) -> DetentMotor {
    DetentMotor { mode: DetentMotorMode::FORCE, force, ..motor_off() }
}

/// A motor that keeps a velocity.
pub fn motor_from_velocity(velocity: DetentFix128, max_force: DetentFix128) -> DetentMotor {
    DetentMotor { mode: DetentMotorMode::VELOCITY, velocity, max_force, ..motor_off() }
}

/// A motor that pulls toward a position.
pub fn motor_from_position(position: DetentFix128, spring: &DetentSpring, max_force: DetentFix128) -> DetentMotor {
    DetentMotor { mode: DetentMotorMode::POSITION, position, spring: *spring, max_force, ..motor_off() }
}

/// Turns the second body against the first about any axis. Its vectors and its rotation are in the first body's frame.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentRotationMotor {
    /// Which of the other fields count.
    pub mode: DetentMotorMode,
    /// Unused.
    pub padding: [u8; 4],
    /// In N m.
    pub torque: DetentVec3,
    /// In rad/s.
    pub velocity: DetentVec3,
    /// The turn from the pose of rest. It is normalised.
    pub rotation: DetentQuat,
    /// How it pulls toward `rotation`.
    pub spring: DetentSpring,
    /// The largest torque that it gives in any mode, in N m. With 0 it does nothing.
    pub max_torque: DetentFix128,
}

impl Default for DetentRotationMotor {
    fn default() -> Self {
        RotationMotor::OFF.try_into().expect("the defaults have names")
    }
}

impl TryFrom<RotationMotor> for DetentRotationMotor {
    type Error = Error;

    fn try_from(motor: RotationMotor) -> Result<Self> {
        Ok(Self {
            mode: motor.mode.try_into()?,
            padding: [0; 4],
            torque: motor.torque.into(),
            velocity: motor.velocity.into(),
            rotation: motor.rotation.into(),
            spring: motor.spring.into(),
            max_torque: motor.max_torque.into(),
        })
    }
}

impl DetentRotationMotor {
    pub(super) fn to_core(self) -> Result<RotationMotor> {
        let mut motor = RotationMotor::default();
        motor.mode = self.mode.to_core("mode")?;
        motor.torque = self.torque.to_core();
        motor.velocity = self.velocity.to_core();
        motor.rotation = self.rotation.to_core();
        motor.spring = self.spring.to_core().map_err(within("spring"))?;
        motor.max_torque = self.max_torque.to_core();
        Ok(motor)
    }
}

/// No motor.
pub fn rotation_motor_off() -> DetentRotationMotor {
    DetentRotationMotor::default()
}

/// A motor that gives a steady torque.
pub fn rotation_motor_from_torque(torque: &DetentVec3) -> DetentRotationMotor {
    DetentRotationMotor { mode: DetentMotorMode::FORCE, torque: *torque, ..rotation_motor_off() }
}

/// A motor that keeps an angular velocity.
pub fn rotation_motor_from_velocity(velocity: &DetentVec3, max_torque: DetentFix128) -> DetentRotationMotor {
    DetentRotationMotor { mode: DetentMotorMode::VELOCITY, velocity: *velocity, max_torque, ..rotation_motor_off() }
}

/// A motor that pulls toward a rotation, the shorter way.
pub fn rotation_motor_from_rotation(
    rotation: &DetentQuat,
    spring: &DetentSpring,
    max_torque: DetentFix128,
) -> DetentRotationMotor {
    let (rotation, spring) = (*rotation, *spring);
    DetentRotationMotor { mode: DetentMotorMode::POSITION, rotation, spring, max_torque, ..rotation_motor_off() }
}
