//! What changes of a vehicle as it drives.

use super::bounded::Bounded;
use super::def::{VehicleDef, WheelDef};
use super::ground::{Footing, SLACK};
use super::reading::VehicleInput;
use super::setup::Setup;
use crate::dynamics::ColliderHandle;
use crate::dynamics::motion::is_within;
use crate::limits::{MAX_ANGULAR_SPEED, MAX_POSITION};
use crate::math::{Fix128, Vec3};
use alloc::vec::Vec;
use bytemuck::{Pod, Zeroable, bytes_of, cast_slice, pod_collect_to_vec, pod_read_unaligned};

#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Controls {
    input: [Fix128; 4],
    /// How far it has followed its input.
    pub steering: Bounded,
    /// In rad/s.
    pub engine_speed: Bounded,
    pub gear: i32,
    /// For how many more ticks a shift cuts the drive.
    pub shift_ticks: u32,
}

impl Controls {
    pub fn input(&self) -> VehicleInput {
        let [throttle, brake, steering, handbrake] = self.input;
        VehicleInput { throttle, brake, steering, handbrake }
    }

    pub fn set_input(&mut self, &VehicleInput { throttle, brake, steering, handbrake }: &VehicleInput) {
        self.input = [throttle, brake, steering, handbrake];
    }

    /// Starts a shift, unless it is in that gear.
    pub fn shift(&mut self, gear: i32, def: &VehicleDef, tick_rate: u32) {
        if core::mem::replace(&mut self.gear, gear) != gear {
            self.shift_ticks = (def.shift_time * tick_rate.into()).round().to_int().try_into().unwrap_or(u32::MAX);
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct WheelMotion {
    /// In rad/s.
    pub spin: Bounded,
    pub roll_angle: Bounded,
    pub steer_angle: Bounded,
    /// What it stood on in the last step, if anything.
    pub ground: ColliderHandle,
    /// How far it then hung below its `position`, in m.
    pub length: Bounded,
    /// That ground's coefficient of friction.
    pub friction: Bounded,
    /// The ground's force along its normal, ahead and to the right, over the chassis's mass, in m/s².
    pub push: [Bounded; 3],
    /// How fast the tread slid backward, and to the right, over the speed of the wheel.
    pub slip: [Bounded; 2],
    /// The speed at which it expected to leave the ground after the last step, in m/s.
    pub expected_speed: Bounded,
    /// What forces that the vehicle does not know have lately added to that speed in each step.
    pub surprise: Bounded,
    /// 1 if it is all but still, and holds on to `anchor`.
    pub is_anchored: u64,
    /// From the ground's centre of mass, in its frame.
    pub anchor: Vec3,
}

impl WheelMotion {
    pub fn note_footing(&mut self, footing: &Footing) {
        if footing.touches {
            (self.ground, self.length) = (footing.hit.collider, footing.length.into());
            self.friction = footing.static_friction().into();
        }
    }

    /// Whether it would rest on a footing as it did on the one that it noted.
    pub fn stands_as(&self, def: &WheelDef, footing: Option<&Footing>) -> bool {
        let mut now = Self::default();
        footing.into_iter().for_each(|footing| now.note_footing(footing));
        (now.ground, now.friction) == (self.ground, self.friction)
            && (now.length - self.length).abs() <= (def.radius * SLACK).into()
            && !footing.is_some_and(|footing| footing.touches && footing.is_conveyor())
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct VehicleMotion {
    pub controls: Controls,
    pub wheels: Vec<WheelMotion>,
}

impl VehicleMotion {
    /// A vehicle in first gear, whose wheels roll at a speed in m/s.
    pub fn new(setup: &Setup, speed: Bounded) -> Self {
        let controls = Controls { gear: 1, engine_speed: setup.def.idle_speed.into(), ..Controls::default() };
        let mut motion = Self { controls, wheels: Vec::new() };
        motion.fit(setup, speed);
        motion
    }

    /// Follows a change of definition. New wheels roll at `speed`.
    pub fn fit(&mut self, setup: &Setup, speed: Bounded) {
        let (lowest, highest) = setup.gear_range();
        self.controls.gear = self.controls.gear.clamp(lowest, highest);
        self.wheels.truncate(setup.def.wheels.len());
        for wheel in &setup.def.wheels[self.wheels.len()..] {
            let spin = (speed / wheel.radius.into()).within(MAX_ANGULAR_SPEED.into());
            self.wheels.push(WheelMotion { spin, ..WheelMotion::default() });
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [bytes_of(&self.controls), cast_slice(&self.wheels)].concat()
    }

    /// For bytes that [`Self::to_bytes`] gave, or that [`Self::are_sound`].
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (controls, wheels) = bytes.split_at(size_of::<Controls>());
        Self { controls: pod_read_unaligned(controls), wheels: pod_collect_to_vec(wheels) }
    }

    /// Whether they are a motion that is safe to step. A [`Bounded`] is safe with any value.
    pub fn are_sound(bytes: &[u8], setup: &Setup) -> bool {
        if bytes.len() != size_of::<Controls>() + setup.def.wheels.len() * size_of::<WheelMotion>() {
            return false;
        }
        let (Self { controls, wheels }, (lowest, highest)) = (Self::from_bytes(bytes), setup.gear_range());
        let is_sound = |wheel: &WheelMotion| {
            wheel.spin.abs() <= MAX_ANGULAR_SPEED.into()
                && wheel.is_anchored <= 1
                && is_within(wheel.anchor, MAX_POSITION * Fix128::from_int(8))
        };
        controls.input().check().is_ok()
            && controls.steering.abs() <= Bounded::ONE
            && (lowest..=highest).contains(&controls.gear)
            && wheels.iter().all(is_sound)
    }
}
