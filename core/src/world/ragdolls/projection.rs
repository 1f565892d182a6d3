//! After each step: turns back a bone that a blow has taken well past its limits.
//!
//! The solver's limits are springs, and one pass cannot share out the blow of a falling heap. A sweep may also hold back
//! one bone and not its neighbours. This is the backstop. It turns a bone about its centre of mass and leaves its
//! velocities, so it adds no momentum and lifts nothing.

use super::joints::joint_def;
use crate::control::ragdoll::BoneRecord;
use crate::dynamics::joint::JointDef;
use crate::math::narrow::Fix64;
use crate::world::state::State;

/// How far past its limits a bone is left to the solver: 3°, in radians.
const SLACK: Fix64 = Fix64::ratio(5_236, 100_000);

impl State {
    /// Once the bodies have moved, and before triggers and sleep.
    pub(in crate::world) fn follow_ragdolls(&mut self) {
        for ragdoll in 0..self.ragdolls.slot_count() {
            if self.ragdolls.is_live(ragdoll) && !self.ragdoll_sleeps(ragdoll) {
                // Parents come first, so no bone's turn undoes an earlier one's.
                let bones = self.ragdoll_bones.shared(ragdoll);
                bones.iter().for_each(|bone| self.project(&bones, bone));
            }
        }
    }

    fn project(&mut self, bones: &[BoneRecord], bone: &BoneRecord) {
        let Some(joint) = self.working_joint(bones, bone) else { return };
        let [parent, body] = self.joints.record(joint).bodies;
        let (record, derived) = self.bodies.get(body);
        let is_free = record.is_dynamic() && record.locks().angular() == [false; 3];
        let Some(motion) = self.motions.get(derived.motion as usize).filter(|_| is_free) else { return };
        let base = self.motion_of(parent).rotation;
        let rotation = base.inverse() * motion.rotation;
        let allowed = bone.allow_with(rotation, SLACK);
        if allowed != rotation && self.has_own_limits(joint, bone) {
            self.motions[derived.motion as usize].rotation = (base * allowed).renormalized();
        }
    }

    /// Whether a joint still allows what its bone does, or the game has changed it.
    fn has_own_limits(&self, joint: u32, bone: &BoneRecord) -> bool {
        let now = self.joint_def(joint);
        let freedom =
            |def: &JointDef| (def.joint_type, def.axes, def.secondary_axis, def.rest, def.limits, def.swing_limits);
        freedom(&now) == freedom(&joint_def(bone, now.bodies[0], now.user_data))
    }
}
