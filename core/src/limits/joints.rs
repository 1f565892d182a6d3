//! The limits of joints.

use crate::math::Fix128;

/// The furthest that a joint's limit, length or target may be from zero, in m or radians.
pub const MAX_JOINT_POSITION: Fix128 = Fix128::from_int(1_000_000);
/// The largest force of a motor or a spring, and the largest at which a joint breaks, in N or N·m.
pub const MAX_JOINT_FORCE: Fix128 = super::MAX_TORQUE;
/// The largest stiffness of a joint's spring, and its largest damping.
pub const MAX_JOINT_STIFFNESS: Fix128 = super::MAX_TORQUE;
/// The largest ratio of a gear, a rack or a pulley, either way. A pulley's is at least one over this.
pub const MAX_JOINT_RATIO: Fix128 = Fix128::from_int(1_000);
