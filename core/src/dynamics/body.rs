//! A body as users describe it, and as the state keeps it.

use super::mass::{Inertia, MassSums, SymmetricMatrix, check_inertia};
use super::motion::Motion;
use crate::error::{Result, check_range, check_rotation, check_vector};
use crate::limits::*;
use crate::math::narrow::Quat64;
use crate::math::{Fix128, Mat3, Quat, Vec3};
use crate::support::{NONE, SharedSet};
use alloc::boxed::Box;
use bytemuck::{Pod, Zeroable};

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

const GYROSCOPIC: u16 = 1;
const GIVEN_MASS: u16 = 1 << 1;
const GIVEN_CENTER: u16 = 1 << 2;
const GIVEN_INERTIA: u16 = 1 << 3;
const CONTINUOUS: u16 = 1 << 4;
const CAN_SLEEP: u16 = 1 << 5;
const GIVEN_SLEEP_SPEED: u16 = 1 << 6;
const ASLEEP: u16 = 1 << 7;

/// What seldom changes of a body. The rest of one that can move is its [`Motion`](super::motion::Motion).
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct BodyRecord {
    body_type: u32,
    locks: u16,
    flags: u16,
    pub gravity_scale: Fix128,
    pub linear_damping: Fix128,
    pub angular_damping: Fix128,
    pub user_data: u64,
    sleep_speed: Fix128,
    /// The origin of a static body, or the centre of mass of one that sleeps.
    pub position: Vec3,
    /// Only for a body that is static or asleep.
    pub rotation: Quat64,
    mass: Fix128,
    center_of_mass: Vec3,
    inertia: SymmetricMatrix,
}

impl BodyRecord {
    /// Checks a whole definition, and keeps the part of it that belongs here.
    pub fn new(def: &BodyDef) -> Result<Self> {
        check_vector("position", def.position, MAX_POSITION)?;
        let rotation = check_rotation("rotation", def.rotation)?;
        check_vector("velocity", def.velocity, MAX_SPEED)?;
        check_vector("angular_velocity", def.angular_velocity, MAX_ANGULAR_SPEED)?;
        check_range("gravity_scale", def.gravity_scale, -MAX_GRAVITY_SCALE, MAX_GRAVITY_SCALE)?;
        check_range("linear_damping", def.linear_damping, Fix128::ZERO, MAX_DAMPING)?;
        check_range("angular_damping", def.angular_damping, Fix128::ZERO, MAX_DAMPING)?;
        check_range("locks", def.locks.bits(), 0, AxisLocks::all().bits())?;
        check_range("sleep_speed", def.sleep_speed.unwrap_or_default(), Fix128::ZERO, MAX_SPEED)?;
        def.check_mass()?;
        let is_static = def.body_type == BodyType::Static;
        let flag = |flag: u16, set: bool| if set { flag } else { 0 };
        Ok(Self {
            body_type: def.body_type as u32,
            locks: def.locks.bits().into(),
            flags: flag(GYROSCOPIC, def.gyroscopic)
                | flag(CONTINUOUS, def.continuous)
                | flag(CAN_SLEEP, def.can_sleep)
                | flag(GIVEN_SLEEP_SPEED, def.sleep_speed.is_some())
                | flag(GIVEN_MASS, def.mass.is_some())
                | flag(GIVEN_CENTER, def.center_of_mass.is_some())
                | flag(GIVEN_INERTIA, def.inertia.is_some()),
            gravity_scale: def.gravity_scale,
            linear_damping: def.linear_damping,
            angular_damping: def.angular_damping,
            user_data: def.user_data,
            sleep_speed: def.sleep_speed.unwrap_or_default(),
            position: if is_static { def.position } else { Vec3::ZERO },
            rotation: if is_static { rotation } else { Quat64::IDENTITY },
            mass: def.mass.unwrap_or_default(),
            center_of_mass: def.center_of_mass.unwrap_or_default(),
            inertia: def.inertia.as_ref().map(SymmetricMatrix::from_matrix).unwrap_or_default(),
        })
    }

    pub fn def(&self, state: BodyState) -> BodyDef {
        BodyDef {
            body_type: self.body_type(),
            position: state.position,
            rotation: state.rotation,
            velocity: state.velocity,
            angular_velocity: state.angular_velocity,
            gravity_scale: self.gravity_scale,
            linear_damping: self.linear_damping,
            angular_damping: self.angular_damping,
            locks: self.locks(),
            gyroscopic: self.is_gyroscopic(),
            continuous: self.is_continuous(),
            can_sleep: self.can_sleep(),
            sleep_speed: self.sleep_speed(),
            mass: self.given_mass(),
            center_of_mass: self.given_center(),
            inertia: self.given_inertia().map(SymmetricMatrix::to_matrix),
            user_data: self.user_data,
        }
    }

    /// The motion of a body that is static or asleep.
    pub fn resting_motion(&self, body: u32) -> Motion {
        Motion { center: self.position, rotation: self.rotation, ..Motion::new(body) }
    }

    /// The record that it has while it sleeps where a motion is.
    pub fn asleep(self, motion: &Motion) -> Self {
        Self { flags: self.flags | ASLEEP, position: motion.center, rotation: motion.rotation, ..self }
    }

    /// The record that its definition gives.
    pub fn awake(self) -> Self {
        match self.is_asleep() {
            true => Self { flags: self.flags & !ASLEEP, position: Vec3::ZERO, rotation: Quat64::IDENTITY, ..self },
            false => self,
        }
    }

    #[inline]
    pub fn is_asleep(&self) -> bool {
        self.flags & ASLEEP != 0
    }

    #[inline]
    pub fn can_sleep(&self) -> bool {
        self.flags & CAN_SLEEP != 0
    }

    #[inline]
    pub fn sleep_speed(&self) -> Option<Fix128> {
        (self.flags & GIVEN_SLEEP_SPEED != 0).then_some(self.sleep_speed)
    }

    #[inline]
    pub fn is_continuous(&self) -> bool {
        self.flags & CONTINUOUS != 0
    }

    #[inline]
    pub fn body_type(&self) -> BodyType {
        match self.body_type {
            0 => BodyType::Dynamic,
            1 => BodyType::Static,
            _ => BodyType::Kinematic,
        }
    }

    #[inline]
    pub fn is_dynamic(&self) -> bool {
        self.body_type() == BodyType::Dynamic
    }

    #[inline]
    pub fn locks(&self) -> AxisLocks {
        AxisLocks::from_bits_truncate(self.locks as u8)
    }

    #[inline]
    pub fn is_gyroscopic(&self) -> bool {
        self.flags & GYROSCOPIC != 0
    }

    pub fn given_mass(&self) -> Option<Fix128> {
        (self.flags & GIVEN_MASS != 0).then_some(self.mass)
    }

    pub fn given_center(&self) -> Option<Vec3> {
        (self.flags & GIVEN_CENTER != 0).then_some(self.center_of_mass)
    }

    pub fn given_inertia(&self) -> Option<SymmetricMatrix> {
        (self.flags & GIVEN_INERTIA != 0).then_some(self.inertia)
    }
}

/// What follows from a body's record and from the records that name it.
#[derive(Clone)]
pub struct BodyDerived {
    /// The index of its motion, or [`NONE`] if it is static or asleep.
    pub motion: u32,
    /// The index of its island while it sleeps.
    pub island: u32,
    /// All zero unless it is dynamic.
    pub inertia: Inertia,
    /// The mass of its colliders, if it has too many to add up again at each change.
    pub sums: Option<Box<MassSums>>,
    pub colliders: SharedSet,
    pub joints: SharedSet,
}

impl Default for BodyDerived {
    fn default() -> Self {
        let (inertia, sums, colliders, joints) = Default::default();
        Self { motion: NONE, island: NONE, inertia, sums, colliders, joints }
    }
}

impl BodyDerived {
    /// Takes on the mass of its colliders.
    pub fn set_mass(&mut self, record: &BodyRecord, sums: MassSums) {
        const FEW_COLLIDERS: usize = 2;
        self.inertia = Inertia::new(record, &sums);
        self.sums = (record.is_dynamic() && self.colliders.len() > FEW_COLLIDERS).then(|| Box::new(sums));
    }
}
