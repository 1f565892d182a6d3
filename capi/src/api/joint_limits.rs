//! Springs, and the ranges that joints move in.

use super::convert::within;
use super::*;
use crate::error::Result;
use bytemuck::{Pod, Zeroable};
use detent_core::{JointLimits, Spring, SwingLimits};

/// A damped spring.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentSpring {
    /// In N/m, or N m/rad.
    pub stiffness: DetentFix128,
    /// In N s/m, or N m s/rad.
    pub damping: DetentFix128,
    /// Whether both are multiplied by the mass or inertia that the joint's two bodies offer, so that they are in 1/s^2
    /// and 1/s, and the spring feels the same on any bodies.
    pub per_mass: DetentBool,
    /// Unused.
    pub padding: [u8; 7],
}

impl From<Spring> for DetentSpring {
    fn from(spring: Spring) -> Self {
        Self {
            stiffness: spring.stiffness.into(),
            damping: spring.damping.into(),
            per_mass: spring.per_mass.into(),
            padding: [0; 7],
        }
    }
}

impl DetentSpring {
    pub(super) fn to_core(self) -> Result<Spring> {
        let mut spring = Spring::default();
        spring.stiffness = self.stiffness.to_core();
        spring.damping = self.damping.to_core();
        spring.per_mass = self.per_mass.to_bool("per_mass")?;
        Ok(spring)
    }
}

/// A spring whose force does not depend on the bodies.
pub fn spring_from_stiffness(stiffness: DetentFix128, damping: DetentFix128) -> DetentSpring {
    Spring::new(stiffness.to_core(), damping.to_core()).into()
}

/// A spring that swings `hertz` times a second on any bodies. A damping ratio of 1 just stops it overshooting. A joint
/// refuses the spring if either is negative or too large.
pub fn spring_from_frequency(hertz: DetentFix128, damping_ratio: DetentFix128) -> DetentSpring {
    Spring::from_frequency(hertz.to_core(), damping_ratio.to_core()).into()
}

/// The range of an angle, a travel or a length.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentJointLimits {
    /// In radians or m.
    pub low: DetentFix128,
    /// It is not under `low`.
    pub high: DetentFix128,
    /// What pushes back beyond them, if they are soft.
    pub spring: DetentSpring,
    /// Whether they give way, as `spring` says. Otherwise they are hard.
    pub is_soft: DetentBool,
    /// Unused.
    pub padding: [u8; 7],
}

impl From<JointLimits> for DetentJointLimits {
    fn from(limits: JointLimits) -> Self {
        Self {
            low: limits.low.into(),
            high: limits.high.into(),
            spring: limits.spring.unwrap_or_default().into(),
            is_soft: limits.spring.is_some().into(),
            padding: [0; 7],
        }
    }
}

impl DetentJointLimits {
    pub(super) fn to_core(self) -> Result<JointLimits> {
        let mut limits = JointLimits::default();
        limits.low = self.low.to_core();
        limits.high = self.high.to_core();
        limits.spring =
            self.is_soft.to_bool("is_soft")?.then(|| self.spring.to_core().map_err(within("spring"))).transpose()?;
        Ok(limits)
    }
}

/// Limits that do not give way.
pub fn joint_limits_hard(low: DetentFix128, high: DetentFix128) -> DetentJointLimits {
    JointLimits::new(low.to_core(), high.to_core()).into()
}

/// Limits that give way.
pub fn joint_limits_soft(low: DetentFix128, high: DetentFix128, spring: &DetentSpring) -> DetentJointLimits {
    DetentJointLimits { spring: *spring, is_soft: true.into(), ..joint_limits_hard(low, high) }
}

/// The cone around the first body's axis that the second's stays in. It is elliptical if the angles differ.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentSwingLimits {
    /// How far it may turn either way about the joint's Y, in radians from 0 to pi.
    pub angle_y: DetentFix128,
    /// The same about the joint's Z.
    pub angle_z: DetentFix128,
    /// What pushes back beyond them, if they are soft.
    pub spring: DetentSpring,
    /// Whether they give way, as `spring` says. Otherwise they are hard.
    pub is_soft: DetentBool,
    /// Unused.
    pub padding: [u8; 7],
}

impl From<SwingLimits> for DetentSwingLimits {
    fn from(limits: SwingLimits) -> Self {
        Self {
            angle_y: limits.angles[0].into(),
            angle_z: limits.angles[1].into(),
            spring: limits.spring.unwrap_or_default().into(),
            is_soft: limits.spring.is_some().into(),
            padding: [0; 7],
        }
    }
}

impl DetentSwingLimits {
    pub(super) fn to_core(self) -> Result<SwingLimits> {
        let mut limits = SwingLimits::default();
        limits.angles = [self.angle_y.to_core(), self.angle_z.to_core()];
        limits.spring =
            self.is_soft.to_bool("is_soft")?.then(|| self.spring.to_core().map_err(within("spring"))).transpose()?;
        Ok(limits)
    }
}

/// A cone that does not give way.
pub fn swing_limits_hard(angle_y: DetentFix128, angle_z: DetentFix128) -> DetentSwingLimits {
    SwingLimits::new(angle_y.to_core(), angle_z.to_core()).into()
}

/// A cone that gives way.
pub fn swing_limits_soft(angle_y: DetentFix128, angle_z: DetentFix128, spring: &DetentSpring) -> DetentSwingLimits {
    DetentSwingLimits { spring: *spring, is_soft: true.into(), ..swing_limits_hard(angle_y, angle_z) }
}
