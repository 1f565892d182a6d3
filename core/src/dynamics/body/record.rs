//! A body as the state keeps it.

use super::{AxisLocks, BodyDef, BodyState, BodyType};
use crate::dynamics::mass::{Inertia, MassSums, SymmetricMatrix};
use crate::dynamics::motion::Motion;
use crate::error::{Result, check_range, check_rotation, check_vector};
use crate::limits::*;
use crate::math::narrow::Quat64;
use crate::math::{Fix128, Vec3};
use crate::support::{NONE, SharedSet, heap_size};
use alloc::boxed::Box;
use bytemuck::{Pod, Zeroable};

const GYROSCOPIC: u16 = 1;
const GIVEN_MASS: u16 = 1 << 1;
const GIVEN_CENTER: u16 = 1 << 2;
const GIVEN_INERTIA: u16 = 1 << 3;
const CONTINUOUS: u16 = 1 << 4;
const CAN_SLEEP: u16 = 1 << 5;
const GIVEN_SLEEP_SPEED: u16 = 1 << 6;
const ASLEEP: u16 = 1 << 7;

/// What seldom changes of a body. The rest of one that is awake is its [`Motion`].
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

heap_size!(BodyDerived { parts: [sums, colliders, joints] });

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
