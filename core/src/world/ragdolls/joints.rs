//! The joints of bones. Every one is a ball joint, which is the only type that the solver has.

use crate::control::ragdoll::BoneRecord;
use crate::control::ragdoll::public::Muscle;
use crate::dynamics::BodyHandle;
use crate::dynamics::joint::JointDef;
use crate::math::Vec3;
use crate::math::narrow::Quat64;
use crate::world::state::State;

pub fn joint_def(bone: &BoneRecord, parent: BodyHandle, user_data: u64) -> JointDef {
    JointDef { user_data, ..JointDef::ball([parent, bone.body], [bone.offset.widen(), Vec3::ZERO]) }
}

impl State {
    pub(super) fn working_joint(&self, _bones: &[BoneRecord], bone: &BoneRecord) -> Option<u32> {
        self.joints.find(bone.joint.0)
    }

    /// A ball joint counts no turns.
    pub(super) fn recount_turns(&mut self, _bones: &[BoneRecord], _bone: &BoneRecord) {}

    /// A ball joint has no motor.
    pub(super) fn drive_joint(&mut self, _: &[BoneRecord], _: &BoneRecord, _: &Muscle, _: [Quat64; 2]) {}
}
