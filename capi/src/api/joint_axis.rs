//! The axes of a six-axis joint.

use super::convert::within;
use super::*;
use crate::error::{Error, Result};
use bytemuck::{Pod, Zeroable};
use detent_core::JointAxis;

/// One axis of a six-axis joint.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentJointAxis {
    /// How far it may move, if it is limited.
    pub limits: DetentJointLimits,
    /// What drives it.
    pub motor: DetentMotor,
    /// Whether it is held. Its limits and its motor then do nothing.
    pub is_locked: DetentBool,
    /// Whether `limits` count.
    pub is_limited: DetentBool,
    /// Unused.
    pub padding: [u8; 6],
}

impl Default for DetentJointAxis {
    fn default() -> Self {
        JointAxis::FREE.try_into().expect("the defaults have names")
    }
}

impl TryFrom<JointAxis> for DetentJointAxis {
    type Error = Error;

    fn try_from(axis: JointAxis) -> Result<Self> {
        Ok(Self {
            limits: axis.limits.unwrap_or_default().into(),
            motor: axis.motor.try_into()?,
            is_locked: axis.locked.into(),
            is_limited: axis.limits.is_some().into(),
            padding: [0; 6],
        })
    }
}

impl DetentJointAxis {
    pub(super) fn to_core(self) -> Result<JointAxis> {
        let mut axis = JointAxis::default();
        axis.locked = self.is_locked.to_bool("is_locked")?;
        axis.limits = self
            .is_limited
            .to_bool("is_limited")?
            .then(|| self.limits.to_core().map_err(within("limits")))
            .transpose()?;
        axis.motor = self.motor.to_core().map_err(within("motor"))?;
        Ok(axis)
    }
}

/// An axis that moves without limit.
pub fn joint_axis_free() -> DetentJointAxis {
    DetentJointAxis::default()
}

/// An axis that does not move.
pub fn joint_axis_locked() -> DetentJointAxis {
    DetentJointAxis { is_locked: true.into(), ..joint_axis_free() }
}

/// An axis that moves between hard limits.
pub fn joint_axis_limited(low: DetentFix128, high: DetentFix128) -> DetentJointAxis {
    DetentJointAxis { is_limited: true.into(), limits: joint_limits_hard(low, high), ..joint_axis_free() }
}

/// An axis that is driven, without limit.
pub fn joint_axis_driven(motor: &DetentMotor) -> DetentJointAxis {
    DetentJointAxis { motor: *motor, ..joint_axis_free() }
}
