//! The description of a body.

use super::convert::Enum;
use super::*;
use crate::error::{Error, Result};
use crate::layout::{Definition, Flags, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::{AxisLocks, BodyDef};

/// What moves a body.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentBodyType(pub u32);

impl DetentBodyType {
    /// Forces, contacts and joints move it.
    pub const DYNAMIC: Self = Self(0);
    /// It stays where it is put.
    pub const STATIC: Self = Self(1);
    /// It follows the velocity or the target that it is given, and pushes dynamic bodies out of its way.
    pub const KINEMATIC: Self = Self(2);
}

/// The world's axes along or about which a dynamic body cannot move, as bits.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentAxisLocks(pub u32);

impl Flags for DetentAxisLocks {}

impl DetentAxisLocks {
    /// It cannot move along X.
    pub const LINEAR_X: Self = Self(1);
    /// It cannot move along Y.
    pub const LINEAR_Y: Self = Self(2);
    /// It cannot move along Z.
    pub const LINEAR_Z: Self = Self(4);
    /// It cannot turn about X.
    pub const ANGULAR_X: Self = Self(8);
    /// It cannot turn about Y.
    pub const ANGULAR_Y: Self = Self(16);
    /// It cannot turn about Z.
    pub const ANGULAR_Z: Self = Self(32);
    /// It cannot move along any axis.
    pub const LINEAR: Self = Self(7);
    /// It cannot turn at all.
    pub const ANGULAR: Self = Self(56);

    fn to_core(self) -> Result<AxisLocks> {
        let locks = u8::try_from(self.0).ok().and_then(AxisLocks::from_bits);
        locks.ok_or_else(|| Error::invalid("locks", format_args!("{:#x} has a bit that is no axis", self.0)))
    }
}

/// Describes a body. In C, start from `detent_body_def_default`, and set the fields that differ.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentBodyDef {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// What moves it. Dynamic by default.
    pub body_type: DetentBodyType,
    /// Where its origin is, in m.
    pub position: DetentVec3,
    /// How it is turned. It is normalised, and kept to 2^-32.
    pub rotation: DetentQuat,
    /// The velocity of its centre of mass, in m/s. A static body ignores it.
    pub velocity: DetentVec3,
    /// In rad/s, about the world's axes. A static body ignores it.
    pub angular_velocity: DetentVec3,
    /// How much of the world's gravity it feels. 1 by default.
    pub gravity_scale: DetentFix128,
    /// Its velocity decays as `exp(-linear_damping * time)`.
    pub linear_damping: DetentFix128,
    /// Its angular velocity decays as `exp(-angular_damping * time)`.
    pub angular_damping: DetentFix128,
    /// With `has_mass`: its mass in kg, in place of the colliders' sum. Their inertia is scaled to match.
    pub mass: DetentFix128,
    /// With `has_center_of_mass`: its centre of mass in its own frame, in m, in place of the colliders'.
    pub center_of_mass: DetentVec3,
    /// With `has_inertia`: its inertia about its centre of mass in its own axes, in kg m^2, in place of the colliders'.
    /// It needs `mass` too.
    pub inertia: DetentMat3,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
    /// The axes along or about which it cannot move.
    pub locks: DetentAxisLocks,
    /// Whether it tumbles and precesses as a real body does. On by default; it has no effect with an angular lock.
    pub gyroscopic: DetentBool,
    /// Whether `mass` is given.
    pub has_mass: DetentBool,
    /// Whether `center_of_mass` is given.
    pub has_center_of_mass: DetentBool,
    /// Whether `inertia` is given.
    pub has_inertia: DetentBool,
    /// With `has_sleep_speed`: the speed under which it may sleep, in m/s, in place of the world's.
    pub sleep_speed: DetentFix128,
    /// Whether `sleep_speed` is given.
    pub has_sleep_speed: DetentBool,
    /// Whether it may sleep. On by default; off, it also keeps awake all that it touches or is joined to.
    pub can_sleep: DetentBool,
    /// Whether it is swept against bodies that move, as a bullet should be. Every fast body is swept against static
    /// ones.
    pub continuous: DetentBool,
    /// Unused.
    pub padding: [u8; 5],
}

impl Growable for DetentBodyDef {
    const FIRST_SIZE: usize = 488;
}

impl Definition for DetentBodyDef {}

impl Default for DetentBodyDef {
    fn default() -> Self {
        Self::from_core(&BodyDef::default()).expect("the default type of body has a name")
    }
}

impl DetentBodyDef {
    pub(super) fn from_core(def: &BodyDef) -> Result<Self> {
        Ok(Self {
            size: size_of::<Self>() as u32,
            body_type: def.body_type.try_into()?,
            position: def.position.into(),
            rotation: def.rotation.into(),
            velocity: def.velocity.into(),
            angular_velocity: def.angular_velocity.into(),
            gravity_scale: def.gravity_scale.into(),
            linear_damping: def.linear_damping.into(),
            angular_damping: def.angular_damping.into(),
            mass: def.mass.map(Into::into).unwrap_or_default(),
            center_of_mass: def.center_of_mass.map(Into::into).unwrap_or_default(),
            inertia: def.inertia.map(Into::into).unwrap_or_default(),
            user_data: def.user_data,
            locks: DetentAxisLocks(def.locks.bits().into()),
            gyroscopic: def.gyroscopic.into(),
            has_mass: def.mass.is_some().into(),
            has_center_of_mass: def.center_of_mass.is_some().into(),
            has_inertia: def.inertia.is_some().into(),
            sleep_speed: def.sleep_speed.map(Into::into).unwrap_or_default(),
            has_sleep_speed: def.sleep_speed.is_some().into(),
            can_sleep: def.can_sleep.into(),
            continuous: def.continuous.into(),
            padding: [0; 5],
        })
    }

    pub(super) fn to_core(self) -> Result<BodyDef> {
        let mut def = BodyDef::new(self.body_type.to_core("body_type")?, self.position.to_core());
        def.rotation = self.rotation.to_core();
        def.velocity = self.velocity.to_core();
        def.angular_velocity = self.angular_velocity.to_core();
        def.gravity_scale = self.gravity_scale.to_core();
        def.linear_damping = self.linear_damping.to_core();
        def.angular_damping = self.angular_damping.to_core();
        def.mass = self.has_mass.to_bool("has_mass")?.then_some(self.mass.to_core());
        def.center_of_mass =
            self.has_center_of_mass.to_bool("has_center_of_mass")?.then_some(self.center_of_mass.to_core());
        def.inertia = self.has_inertia.to_bool("has_inertia")?.then_some(self.inertia.to_core());
        def.user_data = self.user_data;
        def.locks = self.locks.to_core()?;
        def.gyroscopic = self.gyroscopic.to_bool("gyroscopic")?;
        def.sleep_speed = self.has_sleep_speed.to_bool("has_sleep_speed")?.then_some(self.sleep_speed.to_core());
        def.can_sleep = self.can_sleep.to_bool("can_sleep")?;
        def.continuous = self.continuous.to_bool("continuous")?;
        Ok(def)
    }
}

/// Describes a dynamic body at rest at the origin.
pub fn body_def_default() -> DetentBodyDef {
    DetentBodyDef::default()
}
