//! What the driver gives a vehicle, and what can be read from it.

use crate::dynamics::{BodyHandle, ColliderHandle};
use crate::error::{Result, check_range};
use crate::math::{Fix128, Pose, Vec3};

/// What the driver does. It holds until it is set again. All is 0 by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct VehicleInput {
    /// From -1 to 1. With automatic gears its sign is the way to go: against the vehicle's motion it brakes, and then
    /// changes between forward and reverse. With manual gears only its size counts.
    pub throttle: Fix128,
    /// From 0 to 1.
    pub brake: Fix128,
    /// From -1, full left, to 1, full right.
    pub steering: Fix128,
    /// From 0 to 1.
    pub handbrake: Fix128,
}

impl VehicleInput {
    /// An input from its four values.
    pub const fn new(throttle: Fix128, brake: Fix128, steering: Fix128, handbrake: Fix128) -> Self {
        Self { throttle, brake, steering, handbrake }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check_range("throttle", self.throttle, -Fix128::ONE, Fix128::ONE)?;
        check_range("brake", self.brake, Fix128::ZERO, Fix128::ONE)?;
        check_range("steering", self.steering, -Fix128::ONE, Fix128::ONE)?;
        check_range("handbrake", self.handbrake, Fix128::ZERO, Fix128::ONE)
    }
}

/// What a vehicle's dashboard shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct VehicleState {
    /// Along `forward` and against the ground that it stands on, in m/s. It is negative in reverse.
    pub speed: Fix128,
    /// In rad/s.
    pub engine_speed: Fix128,
    /// -1 is reverse, 0 is neutral, and 1 is first.
    pub gear: i32,
    /// Whether a shift into that gear still cuts the drive.
    pub shifting: bool,
    /// How far the steering has followed its input, from -1 to 1.
    pub steering: Fix128,
    /// How many wheels reach the ground.
    pub wheels_on_ground: u32,
}

/// A wheel. Its pose and its contact are those of now; its load and its slip are those of the last step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WheelState {
    /// Where to draw it, in the world. Before it has steered or rolled, it has the chassis's rotation.
    pub pose: Pose,
    /// How far its suspension is compressed, from 0 to its `travel`, in m.
    pub compression: Fix128,
    /// How far it is steered to the right, in rad.
    pub steer_angle: Fix128,
    /// How far it has rolled forward, from 0 to 2π, in rad.
    pub roll_angle: Fix128,
    /// How fast it rolls forward, in rad/s.
    pub spin: Fix128,
    /// Whether it reaches the ground. If not, the five fields below are at their defaults.
    pub on_ground: bool,
    /// The collider that it stands on.
    pub collider: ColliderHandle,
    /// That collider's body.
    pub body: BodyHandle,
    /// The number of the material there.
    pub material: u32,
    /// Where it touches, in the world.
    pub point: Vec3,
    /// A unit vector out of the ground there.
    pub normal: Vec3,
    /// The ground's force on it along the normal, in N.
    pub load: Fix128,
    /// How much faster its tread goes than the ground, over the faster of the two: -1 if locked, and 1 if it spins on
    /// the spot. Below 1 m/s it fades to 0, as `slip_angle` does.
    pub slip_ratio: Fix128,
    /// How far to the right of its heading it moves, in rad.
    pub slip_angle: Fix128,
    /// Whether it slips by over one and a half times its `peak_slip`: the time for marks and squeals.
    pub skidding: bool,
}
