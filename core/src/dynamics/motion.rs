//! What changes every tick of a body that can move, and what is asked of it for the next.

use super::body::{BodyDerived, BodyRecord, BodyState};
use crate::limits::*;
use crate::math::narrow::{Quat64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::support::NONE;
use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Motion {
    pub body: u32,
    /// The index of its input, or [`NONE`].
    pub input: u32,
    /// 1 if its velocities took it to a kinematic target, and so must not carry it any further.
    pub arrived: u16,
    /// What was last asked of its sleep since the last step: 0, [`Motion::SLEEP`] or [`Motion::WAKE`].
    pub request: u16,
    /// For how many ticks it has been slow enough to sleep.
    pub slow_ticks: u32,
    /// Where its centre of mass is.
    pub center: Vec3,
    pub rotation: Quat64,
    pub velocity: Vec3,
    pub spin: Vec3,
}

/// What the next step does to a body.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Input {
    pub force: Vec3,
    pub torque: Vec3,
    /// Where a kinematic body goes.
    pub target_position: Vec3,
    pub target_rotation: Quat64,
}

/// A vector without its locked components.
#[inline]
pub fn without(vector: Vec3, locked: [bool; 3]) -> Vec3 {
    let keep = |value: Fix128, locked: bool| if locked { Fix128::ZERO } else { value };
    Vec3::new(keep(vector.x, locked[0]), keep(vector.y, locked[1]), keep(vector.z, locked[2]))
}

#[inline]
pub fn is_within(vector: Vec3, limit: Fix128) -> bool {
    let (low, high) = (-limit.to_bits(), limit.to_bits());
    vector.to_array().iter().all(|component| (low..=high).contains(&component.to_bits()))
}

impl Motion {
    pub const SLEEP: u16 = 1;
    pub const WAKE: u16 = 2;

    pub fn new(body: u32) -> Self {
        Self { body, input: NONE, rotation: Quat64::IDENTITY, ..Self::zeroed() }
    }

    /// From the body's origin to its centre of mass, which is `center` in its own frame.
    #[inline]
    fn lever(&self, center: Vec64) -> Vec3 {
        if center == Vec64::ZERO { Vec3::ZERO } else { self.rotation.rotate(center).widen() }
    }

    #[inline]
    pub fn state(&self, center: Vec64) -> BodyState {
        let (position, rotation) = (self.center - self.lever(center), self.rotation.widen());
        BodyState { position, rotation, velocity: self.velocity, angular_velocity: self.spin }
    }

    pub fn set_pose(&mut self, position: Vec3, rotation: Quat64, center: Vec64) {
        self.rotation = rotation;
        self.center = position + self.lever(center);
    }

    /// Sets the velocities, apart from those that a dynamic body's locks forbid.
    pub fn set_velocities(&mut self, body: &BodyRecord, velocity: Vec3, spin: Vec3) {
        let locks = if body.is_dynamic() { body.locks() } else { Default::default() };
        (self.velocity, self.spin) = (without(velocity, locks.linear()), without(spin, locks.angular()));
    }

    /// The velocity and the spin that take a kinematic body to its target in one tick. They may be past the limits.
    pub fn velocities_to_target(&self, input: &Input, tick_rate: Fix128) -> (Vec3, Vec3) {
        let turn = (input.target_rotation.widen() * self.rotation.inverse().widen()).to_rotation_vector();
        ((input.target_position - self.center) * tick_rate, turn * tick_rate)
    }

    /// Whether the API and the step could have made it.
    pub fn is_sound(&self) -> bool {
        is_within(self.center, MAX_POSITION + MAX_LEVER)
            && self.rotation.is_unit()
            && is_within(self.velocity, MAX_SPEED)
            && is_within(self.spin, MAX_ANGULAR_SPEED)
    }
}

impl Input {
    /// Whether the API could have made it.
    pub fn is_sound(&self) -> bool {
        is_within(self.force, MAX_FORCE)
            && is_within(self.torque, MAX_TORQUE)
            && is_within(self.target_position, MAX_POSITION)
            && self.target_rotation.is_unit()
    }
}

/// The centre of mass and the rotation of any body.
#[inline(always)]
pub fn center_and_rotation(body: &BodyRecord, derived: &BodyDerived, motions: &[Motion]) -> (Vec3, Quat64) {
    match motions.get(derived.motion as usize) {
        Some(motion) => (motion.center, motion.rotation),
        None => (body.position, body.rotation),
    }
}
