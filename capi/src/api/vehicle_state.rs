//! What the driver gives a vehicle, and what can be read from it.

use super::*;
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::{VehicleInput, VehicleState, WheelState};

/// What the driver does. It holds until it is set again. All is 0 by default. In C, start from
/// `detent_vehicle_input_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentVehicleInput {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// Unused.
    pub padding: [u8; 4],
    /// From -1 to 1. With automatic gears its sign is the way to go: against the vehicle's motion it brakes, and then
    /// changes between forward and reverse. With manual gears only its size counts.
    pub throttle: DetentFix128,
    /// From 0 to 1.
    pub brake: DetentFix128,
    /// From -1, full left, to 1, full right.
    pub steering: DetentFix128,
    /// From 0 to 1.
    pub handbrake: DetentFix128,
}

impl Growable for DetentVehicleInput {
    const FIRST_SIZE: usize = 72;
}

impl Definition for DetentVehicleInput {}

impl Default for DetentVehicleInput {
    fn default() -> Self {
        VehicleInput::default().into()
    }
}

impl From<VehicleInput> for DetentVehicleInput {
    fn from(input: VehicleInput) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            padding: [0; 4],
            throttle: input.throttle.into(),
            brake: input.brake.into(),
            steering: input.steering.into(),
            handbrake: input.handbrake.into(),
        }
    }
}

impl DetentVehicleInput {
    pub(super) fn to_core(self) -> VehicleInput {
        let mut input = VehicleInput::default();
        input.throttle = self.throttle.to_core();
        input.brake = self.brake.to_core();
        input.steering = self.steering.to_core();
        input.handbrake = self.handbrake.to_core();
        input
    }
}

/// No pedal, and the steering straight.
pub fn vehicle_input_default() -> DetentVehicleInput {
    DetentVehicleInput::default()
}

/// What a vehicle's dashboard shows.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentVehicleState {
    /// -1 is reverse, 0 is neutral, and 1 is first.
    pub gear: i32,
    /// How many wheels reach the ground.
    pub wheels_on_ground: u32,
    /// Whether a shift into that gear still cuts the drive.
    pub shifting: DetentBool,
    /// Unused.
    pub padding: [u8; 7],
    /// Along `forward` and against the ground that it stands on, in m/s. It is negative in reverse.
    pub speed: DetentFix128,
    /// In rad/s.
    pub engine_speed: DetentFix128,
    /// How far the steering has followed its input, from -1 to 1.
    pub steering: DetentFix128,
}

impl Growable for DetentVehicleState {
    const FIRST_SIZE: usize = 64;
}

impl From<VehicleState> for DetentVehicleState {
    fn from(state: VehicleState) -> Self {
        Self {
            gear: state.gear,
            wheels_on_ground: state.wheels_on_ground,
            shifting: state.shifting.into(),
            padding: [0; 7],
            speed: state.speed.into(),
            engine_speed: state.engine_speed.into(),
            steering: state.steering.into(),
        }
    }
}

/// A wheel. Its pose and its contact are those of now; its load and its slip are those of the last step.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentWheelState {
    /// The number of the material that it stands on.
    pub material: u32,
    /// Whether it reaches the ground. If not, `collider`, `body`, `material`, `point` and `normal` are zero.
    pub on_ground: DetentBool,
    /// Whether it slips by over one and a half times its `peak_slip`: the time for marks and squeals.
    pub skidding: DetentBool,
    /// Unused.
    pub padding: [u8; 2],
    /// Where to draw it, in the world. Before it has steered or rolled, it has the chassis's rotation.
    pub pose: DetentPose,
    /// How far its suspension is compressed, from 0 to its `travel`, in m.
    pub compression: DetentFix128,
    /// How far it is steered to the right, in rad.
    pub steer_angle: DetentFix128,
    /// How far it has rolled forward, from 0 to 2 pi, in rad.
    pub roll_angle: DetentFix128,
    /// How fast it rolls forward, in rad/s.
    pub spin: DetentFix128,
    /// The collider that it stands on.
    pub collider: DetentCollider,
    /// That collider's body.
    pub body: DetentBody,
    /// Where it touches, in the world.
    pub point: DetentVec3,
    /// A unit vector out of the ground there.
    pub normal: DetentVec3,
    /// The ground's force on it along the normal, in N.
    pub load: DetentFix128,
    /// How much faster its tread goes than the ground, over the faster of the two: -1 if locked, and 1 if it spins on
    /// the spot. Below 1 m/s it fades to 0, as `slip_angle` does.
    pub slip_ratio: DetentFix128,
    /// How far to the right of its heading it moves, in rad.
    pub slip_angle: DetentFix128,
}

impl Growable for DetentWheelState {
    const FIRST_SIZE: usize = 344;
}

impl From<WheelState> for DetentWheelState {
    fn from(state: WheelState) -> Self {
        Self {
            material: state.material,
            on_ground: state.on_ground.into(),
            skidding: state.skidding.into(),
            padding: [0; 2],
            pose: state.pose.into(),
            compression: state.compression.into(),
            steer_angle: state.steer_angle.into(),
            roll_angle: state.roll_angle.into(),
            spin: state.spin.into(),
            collider: state.collider.into(),
            body: state.body.into(),
            point: state.point.into(),
            normal: state.normal.into(),
            load: state.load.into(),
            slip_ratio: state.slip_ratio.into(),
            slip_angle: state.slip_angle.into(),
        }
    }
}
