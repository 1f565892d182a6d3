//! The description of a vehicle.

use super::convert::Enum;
use super::*;
use crate::error::{Error, Result};
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::{TorquePoint, VehicleDef};

/// How wheels find the ground.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentWheelCast(pub u32);

impl DetentWheelCast {
    /// A ray down the suspension. It is the quickest, but drops into gaps and meets a kerb all at once.
    pub const RAY: Self = Self(0);
    /// A ball of the wheel's radius, which rolls over gaps and kerbs.
    pub const SPHERE: Self = Self(1);
}

/// A point of an engine's torque curve.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentTorquePoint {
    /// The engine's speed, in rad/s.
    pub speed: DetentFix128,
    /// Its torque there at full throttle, in N m.
    pub torque: DetentFix128,
}

impl From<TorquePoint> for DetentTorquePoint {
    fn from(point: TorquePoint) -> Self {
        Self { speed: point.speed.into(), torque: point.torque.into() }
    }
}

impl DetentTorquePoint {
    pub(super) fn to_core(self) -> TorquePoint {
        let mut point = TorquePoint::default();
        point.speed = self.speed.to_core();
        point.torque = self.torque.to_core();
        point
    }
}

/// Describes all of a vehicle but its wheels, its axles, its torque curve and its forward gears. Its chassis must be
/// set. The defaults suit a car of 1,200 kg. In C, start from `detent_vehicle_def_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentVehicleDef {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// How the wheels find the ground. By rays, by default.
    pub cast: DetentWheelCast,
    /// Whether the brake eases off to keep each tyre at its best grip. On by default. The handbrake never does.
    pub anti_lock: DetentBool,
    /// Whether the drive eases off to keep each tyre at its best grip. On by default.
    pub traction_control: DetentBool,
    /// Whether it brakes single wheels to keep its tail from swinging out. On by default. It rests while the handbrake
    /// is pulled.
    pub stability_control: DetentBool,
    /// Whether it picks its gears itself. On by default.
    pub automatic: DetentBool,
    /// Unused.
    pub padding: [u8; 4],
    /// The dynamic body that the wheels carry. Its mass is the whole vehicle's.
    pub chassis: DetentBody,
    /// Where it drives, in the chassis's frame, of any length. -Z by default.
    pub forward: DetentVec3,
    /// Where its roof is, in the chassis's frame, of any length. Y by default. Its right is the cross product of
    /// `forward` and `up`.
    pub up: DetentVec3,
    /// A bit for each layer that the wheels stand on. All by default.
    pub mask: u64,
    /// The wheels pass through a surface that leans further than this from `up`, in rad. 1.25 by default.
    pub max_slope: DetentFix128,
    /// The wheels pass through dynamic bodies that are lighter than this, in kg. 12 by default.
    pub min_ground_mass: DetentFix128,
    /// From 0, where steered wheels stay parallel, to 1 (the default), where all circle one point.
    pub ackermann: DetentFix128,
    /// How fast the steering follows its input, in full locks a second. 4 by default. 0 follows at once.
    pub steering_rate: DetentFix128,
    /// The steering is divided by `1 + (speed / steering_fade_speed)^2`, in m/s. 16 by default. 0 turns that off.
    pub steering_fade_speed: DetentFix128,
    /// From 1 (the default), where tyres push at the ground, to 0, where they push level with the centre of mass and so
    /// cannot tip the vehicle.
    pub weight_transfer: DetentFix128,
    /// The air's force against its motion, over the square of its speed, in kg/m. 0.6 by default.
    pub drag: DetentFix128,
    /// The air's force against `up` while a wheel is on the ground, over the square of its speed, in kg/m. 0 by
    /// default.
    pub downforce: DetentFix128,
    /// The clutch slips to keep the engine at this speed or more, in rad/s. 100 by default.
    pub idle_speed: DetentFix128,
    /// The engine drives up to this speed, in rad/s. 680 by default.
    pub max_engine_speed: DetentFix128,
    /// In kg m^2. 0.15 by default.
    pub engine_inertia: DetentFix128,
    /// The engine's torque against its motion at its largest speed, without throttle, in N m. 60 by default.
    pub engine_braking: DetentFix128,
    /// Turns of the engine for each of the gearbox in reverse, as a positive number. 3.2 by default. With 0 there is no
    /// reverse.
    pub reverse_ratio: DetentFix128,
    /// Turns of the gearbox for each of the wheels. 3.7 by default.
    pub final_drive: DetentFix128,
    /// The engine's speed at which automatic gears shift up, in rad/s. 640 by default.
    pub shift_up_speed: DetentFix128,
    /// The engine's speed at which they shift down, in rad/s. 320 by default.
    pub shift_down_speed: DetentFix128,
    /// For how long a shift cuts the drive, in s. 0.2 by default.
    pub shift_time: DetentFix128,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
}

impl Growable for DetentVehicleDef {
    const FIRST_SIZE: usize = 408;
}

impl Definition for DetentVehicleDef {}

impl Default for DetentVehicleDef {
    fn default() -> Self {
        VehicleDef::default().try_into().expect("the defaults have names")
    }
}

impl TryFrom<VehicleDef> for DetentVehicleDef {
    type Error = Error;

    fn try_from(def: VehicleDef) -> Result<Self> {
        Ok(Self {
            size: size_of::<Self>() as u32,
            cast: def.cast.try_into()?,
            anti_lock: def.anti_lock.into(),
            traction_control: def.traction_control.into(),
            stability_control: def.stability_control.into(),
            automatic: def.automatic.into(),
            padding: [0; 4],
            chassis: def.chassis.into(),
            forward: def.forward.into(),
            up: def.up.into(),
            mask: def.mask,
            max_slope: def.max_slope.into(),
            min_ground_mass: def.min_ground_mass.into(),
            ackermann: def.ackermann.into(),
            steering_rate: def.steering_rate.into(),
            steering_fade_speed: def.steering_fade_speed.into(),
            weight_transfer: def.weight_transfer.into(),
            drag: def.drag.into(),
            downforce: def.downforce.into(),
            idle_speed: def.idle_speed.into(),
            max_engine_speed: def.max_engine_speed.into(),
            engine_inertia: def.engine_inertia.into(),
            engine_braking: def.engine_braking.into(),
            reverse_ratio: def.reverse_ratio.into(),
            final_drive: def.final_drive.into(),
            shift_up_speed: def.shift_up_speed.into(),
            shift_down_speed: def.shift_down_speed.into(),
            shift_time: def.shift_time.into(),
            user_data: def.user_data,
        })
    }
}

impl DetentVehicleDef {
    /// Overwrites all of `def` but its lists.
    pub(super) fn to_core(self, mut def: VehicleDef) -> Result<VehicleDef> {
        def.chassis = self.chassis.to_core();
        def.forward = self.forward.to_core();
        def.up = self.up.to_core();
        def.cast = self.cast.to_core("cast")?;
        def.mask = self.mask;
        def.max_slope = self.max_slope.to_core();
        def.min_ground_mass = self.min_ground_mass.to_core();
        def.ackermann = self.ackermann.to_core();
        def.steering_rate = self.steering_rate.to_core();
        def.steering_fade_speed = self.steering_fade_speed.to_core();
        def.anti_lock = self.anti_lock.to_bool("anti_lock")?;
        def.traction_control = self.traction_control.to_bool("traction_control")?;
        def.stability_control = self.stability_control.to_bool("stability_control")?;
        def.weight_transfer = self.weight_transfer.to_core();
        def.drag = self.drag.to_core();
        def.downforce = self.downforce.to_core();
        def.idle_speed = self.idle_speed.to_core();
        def.max_engine_speed = self.max_engine_speed.to_core();
        def.engine_inertia = self.engine_inertia.to_core();
        def.engine_braking = self.engine_braking.to_core();
        def.reverse_ratio = self.reverse_ratio.to_core();
        def.final_drive = self.final_drive.to_core();
        def.automatic = self.automatic.to_bool("automatic")?;
        def.shift_up_speed = self.shift_up_speed.to_core();
        def.shift_down_speed = self.shift_down_speed.to_core();
        def.shift_time = self.shift_time.to_core();
        def.user_data = self.user_data;
        Ok(def)
    }
}

/// Describes a car whose chassis is still to be set.
pub fn vehicle_def_default() -> DetentVehicleDef {
    DetentVehicleDef::default()
}
