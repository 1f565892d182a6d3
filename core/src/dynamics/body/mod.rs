//! A body as users describe it.

mod record;

pub use record::{BodyDerived, BodyRecord};

use super::mass::check_inertia;
use crate::error::{Result, check_range, check_vector};
use crate::limits::{MAX_MASS, MAX_SIZE, MIN_MASS};
use crate::math::{Fix128, Mat3, Pose, Quat, Vec3};

/// What moves a body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BodyType {
    /// Forces, contacts and joints move it.
    #[default]
    Dynamic = 0,
    /// It stays where it is put.
    Static = 1,
    /// It follows the velocity or the target that it is given, and pushes dynamic bodies out of its way.
    Kinematic = 2,
}

bitflags::bitflags! {
    /// The world's axes along or about which a dynamic body cannot move.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct AxisLocks: u8 {
        /// It cannot move along X.
        const LINEAR_X = 1;
        /// It cannot move along Y.
        const LINEAR_Y = 1 << 1;
        /// It cannot move along Z.
        const LINEAR_Z = 1 << 2;
        /// It cannot turn about X.
        const ANGULAR_X = 1 << 3;
        /// It cannot turn about Y.
        const ANGULAR_Y = 1 << 4;
        /// It cannot turn about Z.
        const ANGULAR_Z = 1 << 5;
        /// It cannot move along any axis.
        const LINEAR = 0b111;
        /// It cannot turn at all.
        const ANGULAR = 0b111 << 3;
    }
}

impl AxisLocks {
    pub(crate) fn linear(self) -> [bool; 3] {
        [self.contains(Self::LINEAR_X), self.contains(Self::LINEAR_Y), self.contains(Self::LINEAR_Z)]
    }

    pub(crate) fn angular(self) -> [bool; 3] {
        [self.contains(Self::ANGULAR_X), self.contains(Self::ANGULAR_Y), self.contains(Self::ANGULAR_Z)]
    }
}

/// Describes a body. Start from [`BodyDef::new`] or the default, and set the fields that differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BodyDef {
    /// What moves it. Dynamic by default.
    pub body_type: BodyType,
    /// Where its origin is, in m.
    pub position: Vec3,
    /// How it is turned. It is normalised, and kept to 2^-32.
    pub rotation: Quat,
    /// The velocity of its centre of mass, in m/s. A static body ignores it.
    pub velocity: Vec3,
    /// In rad/s, about the world's axes. A static body ignores it.
    pub angular_velocity: Vec3,
    /// How much of the world's gravity it feels. 1 by default.
    pub gravity_scale: Fix128,
    /// Its velocity decays as `exp(-linear_damping × time)`.
    pub linear_damping: Fix128,
    /// Its angular velocity decays as `exp(-angular_damping × time)`.
    pub angular_damping: Fix128,
    /// The axes along or about which it cannot move.
    pub locks: AxisLocks,
    /// Whether it tumbles and precesses as a real body does. On by default; it has no effect with an angular lock.
    pub gyroscopic: bool,
    /// Whether it is swept against bodies that move, as a bullet should be. Every fast body is swept against static ones.
    pub continuous: bool,
    /// Whether it may sleep. On by default; off, it also keeps awake all that it touches or is joined to.
    pub can_sleep: bool,
    /// The speed under which it may sleep, in m/s, in place of the world's.
    pub sleep_speed: Option<Fix128>,
    /// Its mass in kg, in place of the colliders' sum. Their inertia is scaled to match.
    pub mass: Option<Fix128>,
    /// Its centre of mass in its own frame, in place of the colliders'.
    pub center_of_mass: Option<Vec3>,
    /// Its inertia about its centre of mass in its own axes, in kg·m², in place of the colliders'. It needs `mass`.
    pub inertia: Option<Mat3>,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
}

impl Default for BodyDef {
    fn default() -> Self {
        Self::new(BodyType::Dynamic, Vec3::ZERO)
    }
}

impl BodyDef {
    /// A body at rest, with every other field at its default.
    pub fn new(body_type: BodyType, position: Vec3) -> Self {
        Self {
            body_type,
            position,
            rotation: Quat::IDENTITY,
            velocity: Vec3::ZERO,
            angular_velocity: Vec3::ZERO,
            gravity_scale: Fix128::ONE,
            linear_damping: Fix128::ZERO,
            angular_damping: Fix128::ZERO,
            locks: AxisLocks::empty(),
            gyroscopic: true,
            continuous: false,
            can_sleep: true,
            sleep_speed: None,
            mass: None,
            center_of_mass: None,
            inertia: None,
            user_data: 0,
        }
    }

    fn check_mass(&self) -> Result<()> {
        self.mass.map_or(Ok(()), |mass| check_range("mass", mass, MIN_MASS, MAX_MASS))?;
        self.center_of_mass.map_or(Ok(()), |center| check_vector("center_of_mass", center, MAX_SIZE))?;
        self.inertia.map_or(Ok(()), |inertia| check_inertia(&inertia, self.mass))
    }
}

/// Where a body is and how it moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BodyState {
    /// Where its origin is, in m.
    pub position: Vec3,
    /// How it is turned.
    pub rotation: Quat,
    /// The velocity of its centre of mass, in m/s.
    pub velocity: Vec3,
    /// In rad/s, about the world's axes.
    pub angular_velocity: Vec3,
}

impl BodyState {
    pub(crate) fn pose(&self) -> Pose {
        Pose::new(self.position, self.rotation)
    }
}
