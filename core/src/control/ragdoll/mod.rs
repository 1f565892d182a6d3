//! Ragdolls and other articulations: skeletons, the poses that clips and goals ask of them, and the pull toward those.

mod bone;
mod clip;
mod def;
mod goal;
mod humanoid;
mod layer;
mod limits;
mod muscle;
mod posture;
mod pull;
mod reach;
mod record;
mod turn;

/// What the crate exports.
pub mod public {
    pub use super::clip::{ClipDef, Keyframe};
    pub use super::def::{BoneDef, BoneJointType, RagdollBone, RagdollDef, RagdollDrive};
    pub use super::goal::IkGoal;
    pub use super::humanoid::HumanoidBone;
    pub use super::layer::ClipLayer;
    pub use super::muscle::Muscle;
    pub use super::posture::{PoseSpace, blend_poses};
}

pub use bone::{BoneRecord, check_skeleton};
pub use clip::{Clip, ClipRecord, KeyRecord};
pub use goal::GoalRecord;
pub use layer::LayerRecord;
pub use muscle::{Load, MuscleRecord};
pub use posture::{Posture, checked_poses};
pub use pull::Pull;
pub use record::{Origin, RagdollRecord};
pub use turn::{rotation_vector, slerp};

use crate::math::narrow::Quat64;
use crate::support::{Lists, Pool};

pub type Ragdolls = Pool<RagdollRecord, ()>;
pub type Clips = Pool<ClipRecord, ()>;
// These are by the index of the ragdoll, and the first three have one item for each bone.
pub type RagdollBones = Lists<BoneRecord>;
pub type RagdollMuscles = Lists<MuscleRecord>;
pub type RagdollTargets = Lists<Quat64>;
pub type RagdollLayers = Lists<LayerRecord>;
pub type RagdollGoals = Lists<GoalRecord>;
/// By the index of the clip.
pub type ClipKeys = Lists<KeyRecord>;
