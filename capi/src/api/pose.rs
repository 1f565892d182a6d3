//! Poses.

use super::convert::or_overflow;
use super::*;
use crate::error::Result;
use bytemuck::{Pod, Zeroable};
use detent_core::math::Pose;

/// A rotation followed by a translation: where a local frame lies in its parent.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentPose {
    /// The local origin, in the parent's frame.
    pub position: DetentVec3,
    /// The unit quaternion that turns local directions into the parent's.
    pub rotation: DetentQuat,
}

/// The pose that changes nothing.
pub fn pose_identity() -> DetentPose {
    Pose::IDENTITY.into()
}

/// Takes a local point to the parent's frame.
pub fn pose_transform_point(pose: &DetentPose, point: &DetentVec3) -> Result<DetentVec3> {
    or_overflow(pose.to_core().checked_transform_point(point.to_core()))
}

/// Takes a point in the parent's frame to the local one. Far from the origin, it is more precise than the inverse pose.
pub fn pose_inverse_transform_point(pose: &DetentPose, point: &DetentVec3) -> Result<DetentVec3> {
    or_overflow(pose.to_core().checked_inverse_transform_point(point.to_core()))
}

/// The pose that undoes this one.
pub fn pose_inverse(pose: &DetentPose) -> Result<DetentPose> {
    or_overflow(pose.to_core().checked_inverse())
}

/// The product, which applies `right` first.
pub fn pose_mul(left: &DetentPose, right: &DetentPose) -> Result<DetentPose> {
    or_overflow(left.to_core().checked_mul(right.to_core()))
}
