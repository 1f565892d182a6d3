//! What holds and drives a joint along its free axes: springs, limits and motors.

use crate::limits::{MAX_JOINT_FORCE, MAX_JOINT_STIFFNESS};
use crate::math::{Fix128, Quat, Vec3};

/// A damped spring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spring {
    /// In N/m, or N·m/rad.
    pub stiffness: Fix128,
    /// In N·s/m, or N·m·s/rad.
    pub damping: Fix128,
    /// Whether both are multiplied by the mass or inertia that the joint's two bodies offer, so that they are in 1/s²
    /// and 1/s, and the spring feels the same on any bodies.
    pub per_mass: bool,
}

impl Spring {
    /// A spring whose force does not depend on the bodies.
    pub const fn new(stiffness: Fix128, damping: Fix128) -> Self {
        Self { stiffness, damping, per_mass: false }
    }

    /// A spring that swings `hertz` times a second on any bodies. A damping ratio of 1 just stops it overshooting.
    /// A joint refuses the spring if either is negative or too large.
    pub fn from_frequency(hertz: Fix128, damping_ratio: Fix128) -> Self {
        let times = |a: Fix128, b: Fix128| a.checked_mul(b).unwrap_or(MAX_JOINT_STIFFNESS + Fix128::ONE);
        let rate = times(Fix128::TAU, hertz);
        let stiffness = times(rate, times(Fix128::TAU, hertz.max(-Fix128::ONE).abs()));
        Self { stiffness, damping: times(times(rate, 2.into()), damping_ratio), per_mass: true }
    }
}

/// The range of an angle, a travel or a length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct JointLimits {
    /// In radians or m.
    pub low: Fix128,
    /// It is not under `low`.
    pub high: Fix128,
    /// What pushes back beyond them. Without one they are hard.
    pub spring: Option<Spring>,
}

impl JointLimits {
    /// Hard limits.
    pub const fn new(low: Fix128, high: Fix128) -> Self {
        Self { low, high, spring: None }
    }

    /// Limits that give way.
    pub const fn soft(low: Fix128, high: Fix128, spring: Spring) -> Self {
        Self { low, high, spring: Some(spring) }
    }
}

/// The cone around the first body's axis that the second's stays in. It is elliptical if the angles differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SwingLimits {
    /// How far it may turn either way about the joint's Y, and about its Z, in radians from 0 to π.
    pub angles: [Fix128; 2],
    /// What pushes back beyond them. Without one they are hard.
    pub spring: Option<Spring>,
}

impl SwingLimits {
    /// A hard cone.
    pub const fn new(about_y: Fix128, about_z: Fix128) -> Self {
        Self { angles: [about_y, about_z], spring: None }
    }
}

/// What a motor aims at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MotorMode {
    /// Nothing.
    #[default]
    Off = 0,
    /// It gives a steady force or torque.
    Force = 1,
    /// It keeps a velocity. With a velocity of zero it is a brake, or the joint's friction.
    Velocity = 2,
    /// It pulls toward a position or rotation with its spring, which damps toward its velocity.
    Position = 3,
}

/// Drives the second body against the first along one axis, or about it. Forces are then torques.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Motor {
    /// Which of the other fields count.
    pub mode: MotorMode,
    /// In N or N·m.
    pub force: Fix128,
    /// In m/s or rad/s.
    pub velocity: Fix128,
    /// In m or radians.
    pub position: Fix128,
    /// How it pulls toward `position`.
    pub spring: Spring,
    /// The most that it gives in any mode, in N or N·m. [`MAX_JOINT_FORCE`] by default.
    pub max_force: Fix128,
}

impl Motor {
    /// No motor.
    pub const OFF: Self = Self {
        mode: MotorMode::Off,
        force: Fix128::ZERO,
        velocity: Fix128::ZERO,
        position: Fix128::ZERO,
        spring: Spring::new(Fix128::ZERO, Fix128::ZERO),
        max_force: MAX_JOINT_FORCE,
    };

    /// One that gives a steady force or torque.
    pub const fn force(force: Fix128) -> Self {
        Self { mode: MotorMode::Force, force, ..Self::OFF }
    }

    /// One that keeps a velocity.
    pub const fn velocity(velocity: Fix128, max_force: Fix128) -> Self {
        Self { mode: MotorMode::Velocity, velocity, max_force, ..Self::OFF }
    }

    /// One that pulls toward a position.
    pub const fn position(position: Fix128, spring: Spring, max_force: Fix128) -> Self {
        Self { mode: MotorMode::Position, position, spring, max_force, ..Self::OFF }
    }
}

impl Default for Motor {
    fn default() -> Self {
        Self::OFF
    }
}

/// Turns the second body against the first about any axis. Its vectors and its rotation are in the first body's frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RotationMotor {
    /// Which of the other fields count.
    pub mode: MotorMode,
    /// In N·m.
    pub torque: Vec3,
    /// In rad/s.
    pub velocity: Vec3,
    /// The turn from the pose of rest. It is normalised.
    pub rotation: Quat,
    /// How it pulls toward `rotation`.
    pub spring: Spring,
    /// The largest torque that it gives in any mode, in N·m. [`MAX_JOINT_FORCE`] by default.
    pub max_torque: Fix128,
}

impl RotationMotor {
    /// No motor.
    pub const OFF: Self = Self {
        mode: MotorMode::Off,
        torque: Vec3::ZERO,
        velocity: Vec3::ZERO,
        rotation: Quat::IDENTITY,
        spring: Spring::new(Fix128::ZERO, Fix128::ZERO),
        max_torque: MAX_JOINT_FORCE,
    };

    /// One that gives a steady torque.
    pub const fn torque(torque: Vec3) -> Self {
        Self { mode: MotorMode::Force, torque, ..Self::OFF }
    }

    /// One that keeps an angular velocity.
    pub const fn velocity(velocity: Vec3, max_torque: Fix128) -> Self {
        Self { mode: MotorMode::Velocity, velocity, max_torque, ..Self::OFF }
    }

    /// One that pulls toward a rotation, the shorter way.
    pub const fn rotation(rotation: Quat, spring: Spring, max_torque: Fix128) -> Self {
        Self { mode: MotorMode::Position, rotation, spring, max_torque, ..Self::OFF }
    }
}

impl Default for RotationMotor {
    fn default() -> Self {
        Self::OFF
    }
}

/// One axis of a six-axis joint. It is free by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct JointAxis {
    /// Whether it is held. Its limits and its motor then do nothing.
    pub locked: bool,
    /// How far it may move.
    pub limits: Option<JointLimits>,
    /// What drives it.
    pub motor: Motor,
}

impl JointAxis {
    /// It moves without limit.
    pub const FREE: Self = Self { locked: false, limits: None, motor: Motor::OFF };
    /// It does not move.
    pub const LOCKED: Self = Self { locked: true, ..Self::FREE };

    /// It moves between hard limits.
    pub const fn limited(low: Fix128, high: Fix128) -> Self {
        Self { limits: Some(JointLimits::new(low, high)), ..Self::FREE }
    }

    /// It is driven, without limit.
    pub const fn driven(motor: Motor) -> Self {
        Self { motor, ..Self::FREE }
    }
}
