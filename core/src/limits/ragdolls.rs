//! The limits of ragdolls and clips.

use crate::math::Fix128;

/// The most bones in a ragdoll.
pub const MAX_BONES: u32 = 256;
/// The most inertia that is added to a bone, in kg·m².
pub const MAX_ADDED_INERTIA: Fix128 = Fix128::from_int(1_000_000_000_000_000);
/// The most layers of clips on a ragdoll.
pub const MAX_CLIP_LAYERS: u32 = 16;
/// The most goals of inverse kinematics on a ragdoll.
pub const MAX_IK_GOALS: u32 = 16;
/// The most keyframes in a clip.
pub const MAX_KEYFRAMES: u32 = 1 << 20;
/// The shortest clip, in s.
pub const MIN_CLIP_DURATION: Fix128 = Fix128::from_ratio(1, 10_000);
/// The longest clip, and the furthest from zero that a time in one may be given, in s.
pub const MAX_CLIP_DURATION: Fix128 = Fix128::from_int(1_000_000);
/// The fastest that a clip plays or a weight fades, either way, in 1/s.
pub const MAX_ANIMATION_RATE: Fix128 = Fix128::from_int(10_000);
/// The smallest height of the humanoid preset, in m.
pub const MIN_HUMANOID_HEIGHT: Fix128 = Fix128::from_ratio(1, 10);
/// The largest height of the humanoid preset, in m.
pub const MAX_HUMANOID_HEIGHT: Fix128 = Fix128::from_int(1_000);
/// The smallest mass of the humanoid preset, in kg.
pub const MIN_HUMANOID_MASS: Fix128 = Fix128::from_ratio(1, 1_000);
