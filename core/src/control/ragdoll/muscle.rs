//! What turns a bone, and how strong that is by default.

use crate::error::{Result, check_range};
use crate::limits::MAX_TORQUE;
use crate::math::Fix128;
use bytemuck::{Pod, Zeroable};

/// What turns a bone against its parent. Start from [`Muscle::new`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Muscle {
    /// In N·m/rad, at a blend of 1. It scales with the square of the blend.
    pub stiffness: Fix128,
    /// In N·m·s/rad, at a blend of 1. It scales with the blend.
    pub damping: Fix128,
    /// The most that it gives at a blend of 1, in N·m. Toward a blend of 0 that goes to `friction`.
    pub max_torque: Fix128,
    /// The torque that resists turning while the bone is limp, in N·m.
    pub friction: Fix128,
    /// The bone's share of the ragdoll's blend, from 0 to 1, the default.
    pub weight: Fix128,
}

impl Muscle {
    /// One that takes the whole of the ragdoll's blend.
    pub const fn new(stiffness: Fix128, damping: Fix128, max_torque: Fix128, friction: Fix128) -> Self {
        Self { stiffness, damping, max_torque, friction, weight: Fix128::ONE }
    }

    /// What it comes to in a ragdoll of this blend. The `weight` is then the bone's own blend.
    pub(crate) fn at(&self, blend: Fix128) -> Self {
        let weight = blend * self.weight;
        Self {
            stiffness: self.stiffness * (weight * weight),
            damping: self.damping * weight,
            max_torque: self.friction.lerp(self.max_torque, weight),
            friction: self.friction,
            weight,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct MuscleRecord([Fix128; 5]);

impl MuscleRecord {
    pub fn new(muscle: &Muscle) -> Result<Self> {
        let Muscle { stiffness, damping, max_torque, friction, weight } = *muscle;
        let torques =
            [("stiffness", stiffness), ("damping", damping), ("max_torque", max_torque), ("friction", friction)];
        torques.into_iter().try_for_each(|(field, value)| check_range(field, value, Fix128::ZERO, MAX_TORQUE))?;
        check_range("weight", weight, Fix128::ZERO, Fix128::ONE)?;
        Ok(Self([stiffness, damping, max_torque, friction, weight]))
    }

    pub fn def(&self) -> Muscle {
        let [stiffness, damping, max_torque, friction, weight] = self.0;
        Muscle { stiffness, damping, max_torque, friction, weight }
    }
}

/// What a joint carries in the pose of rest. The sums stop at the end of their range.
#[derive(Clone, Copy, Default)]
pub struct Load {
    /// The sum of each mass times its distance, in kg·m.
    moment: Fix128,
    /// About the worst axis through the joint, in kg·m².
    inertia: Fix128,
}

impl Load {
    /// Adds a body whose centre of mass is `distance` from the joint, with its largest radius of gyration.
    pub fn add(&mut self, mass: Fix128, distance: Fix128, radius: Fix128) {
        let square = distance * distance + radius * radius;
        self.moment = self.moment.saturating_add(mass.saturating_mul(square.sqrt()));
        self.inertia = self.inertia.saturating_add(mass.saturating_mul(square));
    }

    /// A muscle that swings the load at 5 Hz without overshooting. Its friction is a twentieth of the torque that would
    /// hold the load level on Earth.
    pub fn muscle(&self) -> Muscle {
        const RATE: Fix128 = Fix128::from_ratio(31_416, 1_000);
        let times = |load: Fix128, factor: Fix128| load.saturating_mul(factor).min(MAX_TORQUE);
        let friction = times(self.moment, Fix128::from_ratio(981, 2_000));
        Muscle::new(times(self.inertia, RATE * RATE), times(self.inertia, RATE + RATE), MAX_TORQUE, friction)
    }
}
