//! A vehicle as users describe it.

use crate::dynamics::BodyHandle;
use crate::math::{Fix128, Vec3};
use crate::support::heap_size;
use alloc::{vec, vec::Vec};

/// How wheels find the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WheelCast {
    /// A ray down the suspension. It is the quickest, but drops into gaps and meets a kerb all at once.
    #[default]
    Ray = 0,
    /// A ball of the wheel's radius, which rolls over gaps and kerbs.
    Sphere = 1,
}

/// A wheel with its suspension, brakes and tyre. The defaults suit a quarter of a car of 1,200 kg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WheelDef {
    /// Where its centre is when the suspension is fully compressed, in the chassis's frame, in m.
    pub position: Vec3,
    /// In m. 0.33 by default.
    pub radius: Fix128,
    /// How far below `position` its centre hangs when the spring is slack, in m. 0.25 by default.
    pub travel: Fix128,
    /// Of its spring, in N/m. 30,000 by default.
    pub stiffness: Fix128,
    /// Of its damper, in N·s/m. 3,000 by default.
    pub damping: Fix128,
    /// About its axle, in kg·m². 1.2 by default.
    pub inertia: Fix128,
    /// The angle of a wheel midway along its axle at full steering, in rad. 0 by default. A negative one steers the
    /// other way, as a rear wheel does.
    pub max_steer_angle: Fix128,
    /// At full brake, in N·m. 1,500 by default.
    pub brake_torque: Fix128,
    /// At full handbrake, in N·m. 0 by default.
    pub handbrake_torque: Fix128,
    /// Its best coefficient of friction, over the ground's. 1.75 by default, which is 1.05 on a default collider.
    pub grip: Fix128,
    /// The share of that which is left in a full skid, from 0 to 1. 0.92 by default.
    pub sliding_grip: Fix128,
    /// The slip at which it grips best: how fast the tread slides, over how fast the wheel goes. 0.12 by default.
    pub peak_slip: Fix128,
    /// The force against rolling, over the load. 0.015 by default. The ground's material counts if it has more.
    pub rolling_resistance: Fix128,
}

impl Default for WheelDef {
    fn default() -> Self {
        Self::new(Vec3::ZERO)
    }
}

impl WheelDef {
    /// A wheel with every other field at its default.
    pub const fn new(position: Vec3) -> Self {
        Self {
            position,
            radius: Fix128::from_ratio(33, 100),
            travel: Fix128::from_ratio(1, 4),
            stiffness: Fix128::from_int(30_000),
            damping: Fix128::from_int(3_000),
            inertia: Fix128::from_ratio(6, 5),
            max_steer_angle: Fix128::ZERO,
            brake_torque: Fix128::from_int(1_500),
            handbrake_torque: Fix128::ZERO,
            grip: Fix128::from_ratio(7, 4),
            sliding_grip: Fix128::from_ratio(92, 100),
            peak_slip: Fix128::from_ratio(12, 100),
            rolling_resistance: Fix128::from_ratio(15, 1_000),
        }
    }
}

/// Two wheels that share an anti-roll bar and a differential.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AxleDef {
    /// Their places in the list of wheels. To drive a single wheel, name it twice.
    pub wheels: [u32; 2],
    /// The force that the bar moves between them, over the difference of their compressions, in N/m. 0 by default.
    pub anti_roll: Fix128,
    /// Its part of the engine's torque, over the sum of all axles' parts, from 0 (the default) to 1.
    pub drive: Fix128,
    /// The share of the faster wheel's torque that can go to the slower, from 0 (the default: open) to 1.
    pub limited_slip: Fix128,
}

impl Default for AxleDef {
    fn default() -> Self {
        Self::new([0, 1])
    }
}

impl AxleDef {
    /// An axle with no bar and no drive.
    pub const fn new(wheels: [u32; 2]) -> Self {
        Self { wheels, anti_roll: Fix128::ZERO, drive: Fix128::ZERO, limited_slip: Fix128::ZERO }
    }
}

/// A point of an engine's torque curve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TorquePoint {
    /// The engine's speed, in rad/s.
    pub speed: Fix128,
    /// Its torque there at full throttle, in N·m.
    pub torque: Fix128,
}

impl TorquePoint {
    /// A point from its two values.
    pub const fn new(speed: Fix128, torque: Fix128) -> Self {
        Self { speed, torque }
    }
}

/// Describes a vehicle. Start from [`World::car_def`](crate::World::car_def) for a whole car, or from
/// [`VehicleDef::new`] and add wheels and axles. The defaults suit a car of 1,200 kg.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VehicleDef {
    /// The dynamic body that the wheels carry. Its mass is the whole vehicle's.
    pub chassis: BodyHandle,
    /// Where it drives, in the chassis's frame, of any length. -Z by default.
    pub forward: Vec3,
    /// Where its roof is, in the chassis's frame, of any length. Y by default. Its right is `forward × up`.
    pub up: Vec3,
    /// At least one. None by default.
    pub wheels: Vec<WheelDef>,
    /// None by default. A wheel that is on no axle rolls freely.
    pub axles: Vec<AxleDef>,

    /// How the wheels find the ground. By rays, by default.
    pub cast: WheelCast,
    /// A bit for each layer that the wheels stand on. All by default.
    pub mask: u64,
    /// The wheels pass through a surface that leans further than this from `up`, in rad. 1.25 by default.
    pub max_slope: Fix128,
    /// The wheels pass through dynamic bodies that are lighter than this, in kg. 12 by default.
    pub min_ground_mass: Fix128,

    /// From 0, where steered wheels stay parallel, to 1 (the default), where all circle one point.
    pub ackermann: Fix128,
    /// How fast the steering follows its input, in full locks a second. 4 by default. 0 follows at once.
    pub steering_rate: Fix128,
    /// The steering is divided by `1 + (speed / steering_fade_speed)²`, in m/s. 16 by default. 0 turns that off.
    pub steering_fade_speed: Fix128,
    /// Whether the brake eases off to keep each tyre at its best grip. On by default. The handbrake never does.
    pub anti_lock: bool,
    /// Whether the drive eases off likewise. On by default.
    pub traction_control: bool,
    /// Whether it brakes single wheels to keep its tail from swinging out. On by default. It rests while the handbrake
    /// is pulled.
    pub stability_control: bool,
    /// From 1 (the default), where tyres push at the ground, to 0, where they push level with the centre of mass and
    /// so cannot tip the vehicle.
    pub weight_transfer: Fix128,
    /// The air's force against its motion, over the square of its speed, in kg/m. 0.6 by default.
    pub drag: Fix128,
    /// The air's force against `up` while a wheel is on the ground, over the square of its speed, in kg/m. 0 by default.
    pub downforce: Fix128,

    /// By rising speed. It is straight between points and level beyond them. Without any, there is no engine. By default
    /// it peaks at 300 N·m.
    pub torque_curve: Vec<TorquePoint>,
    /// The clutch slips to keep the engine at this speed or more, in rad/s. 100 by default.
    pub idle_speed: Fix128,
    /// The engine drives up to this speed, in rad/s. 680 by default.
    pub max_engine_speed: Fix128,
    /// In kg·m². 0.15 by default.
    pub engine_inertia: Fix128,
    /// The engine's torque against its motion at its largest speed, without throttle, in N·m. 60 by default.
    pub engine_braking: Fix128,

    /// The forward gears, from first: turns of the engine for each of the gearbox. Five by default, from 3.2 to 0.92.
    pub gear_ratios: Vec<Fix128>,
    /// The same for reverse, as a positive number. 3.2 by default. With 0 there is no reverse.
    pub reverse_ratio: Fix128,
    /// Turns of the gearbox for each of the wheels. 3.7 by default.
    pub final_drive: Fix128,
    /// Whether it picks its gears itself. On by default.
    pub automatic: bool,
    /// The engine's speed at which it then shifts up, in rad/s. 640 by default.
    pub shift_up_speed: Fix128,
    /// The engine's speed at which it then shifts down, in rad/s. 320 by default.
    pub shift_down_speed: Fix128,
    /// For how long a shift cuts the drive, in s. 0.2 by default.
    pub shift_time: Fix128,

    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
}

heap_size!(VehicleDef { buffers: [wheels, axles, torque_curve, gear_ratios] });

impl Default for VehicleDef {
    fn default() -> Self {
        Self::new(BodyHandle::default())
    }
}

impl VehicleDef {
    /// A vehicle without wheels or axles, with every other field at its default.
    pub fn new(chassis: BodyHandle) -> Self {
        let (int, hundredths) = (Fix128::from_int, |count| Fix128::from_ratio(count, 100));
        let curve = [(100, 210), (300, 285), (450, 300), (600, 270), (680, 230)];
        Self {
            chassis,
            forward: -Vec3::Z,
            up: Vec3::Y,
            wheels: vec![],
            axles: vec![],
            cast: WheelCast::Ray,
            mask: u64::MAX,
            max_slope: hundredths(125),
            min_ground_mass: int(12),
            ackermann: Fix128::ONE,
            steering_rate: int(4),
            steering_fade_speed: int(16),
            anti_lock: true,
            traction_control: true,
            stability_control: true,
            weight_transfer: Fix128::ONE,
            drag: hundredths(60),
            downforce: Fix128::ZERO,
            torque_curve: curve.map(|(speed, torque)| TorquePoint::new(int(speed), int(torque))).into(),
            idle_speed: int(100),
            max_engine_speed: int(680),
            engine_inertia: hundredths(15),
            engine_braking: int(60),
            gear_ratios: [320, 210, 150, 115, 92].map(hundredths).into(),
            reverse_ratio: hundredths(320),
            final_drive: hundredths(370),
            automatic: true,
            shift_up_speed: int(640),
            shift_down_speed: int(320),
            shift_time: hundredths(20),
            user_data: 0,
        }
    }
}
