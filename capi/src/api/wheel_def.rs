//! The descriptions of a vehicle's wheels and axles.

use super::*;
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::{AxleDef, WheelDef};

/// A wheel with its suspension, brakes and tyre. The defaults suit a quarter of a car of 1,200 kg. In C, start from
/// `detent_wheel_def_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentWheelDef {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// Unused.
    pub padding: [u8; 4],
    /// Where its centre is when the suspension is fully compressed, in the chassis's frame, in m.
    pub position: DetentVec3,
    /// In m. 0.33 by default.
    pub radius: DetentFix128,
    /// How far below `position` its centre hangs when the spring is slack, in m. 0.25 by default.
    pub travel: DetentFix128,
    /// Of its spring, in N/m. 30,000 by default.
    pub stiffness: DetentFix128,
    /// Of its damper, in N s/m. 3,000 by default.
    pub damping: DetentFix128,
    /// About its axle, in kg m^2. 1.2 by default.
    pub inertia: DetentFix128,
    /// The angle of a wheel midway along its axle at full steering, in rad. 0 by default. A negative one steers the
    /// other way, as a rear wheel does.
    pub max_steer_angle: DetentFix128,
    /// At full brake, in N m. 1,500 by default.
    pub brake_torque: DetentFix128,
    /// At full handbrake, in N m. 0 by default.
    pub handbrake_torque: DetentFix128,
    /// Its best coefficient of friction, over the ground's. 1.75 by default, which is 1.05 on a default collider.
    pub grip: DetentFix128,
    /// The share of that which is left in a full skid, from 0 to 1. 0.92 by default.
    pub sliding_grip: DetentFix128,
    /// The slip at which it grips best: how fast the tread slides, over how fast the wheel goes. 0.12 by default.
    pub peak_slip: DetentFix128,
    /// The force against rolling, over the load. 0.015 by default. The ground's material counts if it has more.
    pub rolling_resistance: DetentFix128,
}

impl Growable for DetentWheelDef {
    const FIRST_SIZE: usize = 248;
}

impl Definition for DetentWheelDef {}

impl Default for DetentWheelDef {
    fn default() -> Self {
        WheelDef::default().into()
    }
}

impl From<WheelDef> for DetentWheelDef {
    fn from(def: WheelDef) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            padding: [0; 4],
            position: def.position.into(),
            radius: def.radius.into(),
            travel: def.travel.into(),
            stiffness: def.stiffness.into(),
            damping: def.damping.into(),
            inertia: def.inertia.into(),
            max_steer_angle: def.max_steer_angle.into(),
            brake_torque: def.brake_torque.into(),
            handbrake_torque: def.handbrake_torque.into(),
            grip: def.grip.into(),
            sliding_grip: def.sliding_grip.into(),
            peak_slip: def.peak_slip.into(),
            rolling_resistance: def.rolling_resistance.into(),
        }
    }
}

impl DetentWheelDef {
    pub(super) fn to_core(self) -> WheelDef {
        let mut def = WheelDef::default();
        def.position = self.position.to_core();
        def.radius = self.radius.to_core();
        def.travel = self.travel.to_core();
        def.stiffness = self.stiffness.to_core();
        def.damping = self.damping.to_core();
        def.inertia = self.inertia.to_core();
        def.max_steer_angle = self.max_steer_angle.to_core();
        def.brake_torque = self.brake_torque.to_core();
        def.handbrake_torque = self.handbrake_torque.to_core();
        def.grip = self.grip.to_core();
        def.sliding_grip = self.sliding_grip.to_core();
        def.peak_slip = self.peak_slip.to_core();
        def.rolling_resistance = self.rolling_resistance.to_core();
        def
    }
}

/// Describes a wheel at the chassis's origin that does not steer.
pub fn wheel_def_default() -> DetentWheelDef {
    DetentWheelDef::default()
}

/// Two wheels that share an anti-roll bar and a differential. In C, start from `detent_axle_def_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentAxleDef {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// The index of one of them. 0 by default.
    pub wheel_a: u32,
    /// That of the other. 1 by default. To drive a single wheel, name it twice.
    pub wheel_b: u32,
    /// Unused.
    pub padding: [u8; 4],
    /// The force that the bar moves between them, over the difference of their compressions, in N/m. 0 by default.
    pub anti_roll: DetentFix128,
    /// Its part of the engine's torque, over the sum of all axles' parts, from 0 (the default) to 1.
    pub drive: DetentFix128,
    /// The share of the faster wheel's torque that can go to the slower, from 0 (the default: open) to 1.
    pub limited_slip: DetentFix128,
}

impl Growable for DetentAxleDef {
    const FIRST_SIZE: usize = 64;
}

impl Definition for DetentAxleDef {}

impl Default for DetentAxleDef {
    fn default() -> Self {
        AxleDef::default().into()
    }
}

impl From<AxleDef> for DetentAxleDef {
    fn from(def: AxleDef) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            wheel_a: def.wheels[0],
            wheel_b: def.wheels[1],
            padding: [0; 4],
            anti_roll: def.anti_roll.into(),
            drive: def.drive.into(),
            limited_slip: def.limited_slip.into(),
        }
    }
}

impl DetentAxleDef {
    pub(super) fn to_core(self) -> AxleDef {
        let mut def = AxleDef::default();
        def.wheels = [self.wheel_a, self.wheel_b];
        def.anti_roll = self.anti_roll.to_core();
        def.drive = self.drive.to_core();
        def.limited_slip = self.limited_slip.to_core();
        def
    }
}

/// Describes an axle between the first two wheels, with no bar and no drive.
pub fn axle_def_default() -> DetentAxleDef {
    DetentAxleDef::default()
}
