//! What a ragdoll is asked to do: its blend, its muscles, and the pose, layers and goals that make its target.
//!
//! A call that repeats what is set changes nothing, so a game may make it in every tick and the ragdoll still sleeps.

use crate::control::ragdoll::public::{ClipLayer, IkGoal, Muscle, PoseSpace, RagdollDrive};
use crate::control::ragdoll::{GoalRecord, LayerRecord, MuscleRecord, Posture, RagdollRecord};
use crate::dynamics::{ClipHandle, RagdollHandle};
use crate::error::{Result, check_count, check_each, check_range};
use crate::limits::{MAX_CLIP_LAYERS, MAX_IK_GOALS};
use crate::math::{Fix128, Pose};
use crate::world::World;
use crate::world::state::State;
use alloc::vec::Vec;

impl World {
    /// How strongly a ragdoll follows its target now, and where its frame is.
    pub fn ragdoll_drive(&self, ragdoll: RagdollHandle) -> Result<RagdollDrive> {
        Ok(self.state.ragdolls.record(self.state.find_ragdoll(ragdoll)?).drive())
    }

    /// Changes how strongly a ragdoll follows its target, and where its frame is.
    pub fn set_ragdoll_drive(&mut self, ragdoll: RagdollHandle, drive: &RagdollDrive) -> Result<()> {
        let state = &mut self.state;
        let ragdoll = state.find_ragdoll(ragdoll)?;
        let old = *state.ragdolls.record(ragdoll);
        let record = old.with_drive(drive)?;
        if state.keep_ragdoll(ragdoll, record) {
            state.rouse_driven(ragdoll);
        }
        if old.blend > Fix128::ZERO && record.blend == Fix128::ZERO {
            state.relax_ragdoll(ragdoll);
        }
        Ok(())
    }

    /// Sets a ragdoll's blend, from 0 for limp to 1 for fully animated, and stops it fading.
    pub fn set_ragdoll_blend(&mut self, ragdoll: RagdollHandle, blend: Fix128) -> Result<()> {
        let drive = RagdollDrive { blend, blend_rate: Fix128::ZERO, ..self.ragdoll_drive(ragdoll)? };
        self.set_ragdoll_drive(ragdoll, &drive)
    }

    /// A bone's muscle. Of the root's, only the `weight` counts.
    pub fn ragdoll_muscle(&self, ragdoll: RagdollHandle, bone: u32) -> Result<Muscle> {
        let muscles = self.state.ragdoll_muscles.get(self.state.find_ragdoll(ragdoll)?);
        check_range("bone", bone, 0, muscles.len() as u32 - 1)?;
        Ok(muscles[bone as usize].def())
    }

    /// Changes a bone's muscle. A `weight` of 0 lets that bone alone go limp.
    pub fn set_ragdoll_muscle(&mut self, ragdoll: RagdollHandle, bone: u32, muscle: &Muscle) -> Result<()> {
        self.ragdoll_muscle(ragdoll, bone)?;
        let state = &mut self.state;
        let ragdoll = state.find_ragdoll(ragdoll)?;
        let mut muscles = state.ragdoll_muscles.get(ragdoll).to_vec();
        muscles[bone as usize] = MuscleRecord::new(muscle)?;
        if state.ragdoll_muscles.set(ragdoll, &muscles) && !state.rouse_driven(ragdoll) {
            state.relax_ragdoll(ragdoll);
        }
        Ok(())
    }

    /// The pose that a ragdoll is driven toward now: its base pose under its layers, held to its limits and bent to its
    /// goals. Unless it is anchored by a root that can move, the root is where its body is.
    pub fn ragdoll_target(&self, ragdoll: RagdollHandle, space: PoseSpace) -> Result<Vec<Pose>> {
        let state = &self.state;
        let ragdoll = state.find_ragdoll(ragdoll)?;
        let origin = state.ragdolls.record(ragdoll).origin;
        let posture = state.target_posture(ragdoll, origin, state.ragdoll_layers.get(ragdoll));
        Ok(posture.poses(state.ragdoll_bones.get(ragdoll), origin, space))
    }

    /// The pose that a ragdoll is driven toward where no layer or goal moves it. It starts as the pose of rest.
    pub fn ragdoll_base_pose(&self, ragdoll: RagdollHandle, space: PoseSpace) -> Result<Vec<Pose>> {
        let state = &self.state;
        let ragdoll = state.find_ragdoll(ragdoll)?;
        let origin = state.ragdolls.record(ragdoll).origin;
        Ok(state.base_posture(ragdoll).poses(state.ragdoll_bones.get(ragdoll), origin, space))
    }

    /// Sets that pose, with one item for each bone. Of the positions, only the root's counts.
    pub fn set_ragdoll_base_pose(&mut self, ragdoll: RagdollHandle, space: PoseSpace, pose: &[Pose]) -> Result<()> {
        let state = &mut self.state;
        let ragdoll = state.find_ragdoll(ragdoll)?;
        let mut record = *state.ragdolls.record(ragdoll);
        let posture = Posture::new(state.ragdoll_bones.get(ragdoll), record.origin, space, pose)?;
        record.root_target = posture.root;
        if state.keep_ragdoll(ragdoll, record) | state.ragdoll_targets.set(ragdoll, &posture.rotations) {
            state.rouse_driven(ragdoll);
        }
        Ok(())
    }

    /// A ragdoll's layers, with their times and weights as they are now.
    pub fn ragdoll_layers(&self, ragdoll: RagdollHandle) -> Result<Vec<ClipLayer>> {
        Ok(self.state.ragdoll_layers.get(self.state.find_ragdoll(ragdoll)?).iter().map(LayerRecord::def).collect())
    }

    /// Replaces the clips that a ragdoll plays. Each layer lies over those before it.
    pub fn set_ragdoll_layers(&mut self, ragdoll: RagdollHandle, layers: &[ClipLayer]) -> Result<()> {
        let state = &mut self.state;
        let ragdoll = state.find_ragdoll(ragdoll)?;
        let layers = state.check_layers(ragdoll, layers)?;
        if state.ragdoll_layers.set(ragdoll, &layers) {
            state.rouse_driven(ragdoll);
        }
        Ok(())
    }

    /// A ragdoll's goals of inverse kinematics.
    pub fn ragdoll_ik_goals(&self, ragdoll: RagdollHandle) -> Result<Vec<IkGoal>> {
        Ok(self.state.ragdoll_goals.get(self.state.find_ragdoll(ragdoll)?).iter().map(GoalRecord::def).collect())
    }

    /// Replaces the goals that bend a ragdoll's target in every tick, one after another and after its layers.
    pub fn set_ragdoll_ik_goals(&mut self, ragdoll: RagdollHandle, goals: &[IkGoal]) -> Result<()> {
        let state = &mut self.state;
        let ragdoll = state.find_ragdoll(ragdoll)?;
        let goals = state.check_goals(ragdoll, goals)?;
        if state.ragdoll_goals.set(ragdoll, &goals) {
            state.rouse_driven(ragdoll);
        }
        Ok(())
    }
}

impl State {
    pub(super) fn check_layers(&self, ragdoll: u32, layers: &[ClipLayer]) -> Result<Vec<LayerRecord>> {
        check_count("layers", layers.len(), MAX_CLIP_LAYERS)?;
        check_each("layers", layers, |layer| {
            let clip = (layer.clip != ClipHandle::default()).then(|| self.clip(layer.clip)).transpose()?;
            LayerRecord::new(layer, clip, self.ragdoll_bones.get(ragdoll).len())
        })
    }

    pub(super) fn check_goals(&self, ragdoll: u32, goals: &[IkGoal]) -> Result<Vec<GoalRecord>> {
        check_count("goals", goals.len(), MAX_IK_GOALS)?;
        check_each("goals", goals, |goal| GoalRecord::new(goal, self.ragdoll_bones.get(ragdoll)))
    }

    /// Says whether the record is new. An equal one is not written, since that would copy its page.
    pub(super) fn keep_ragdoll(&mut self, ragdoll: u32, record: RagdollRecord) -> bool {
        let is_new = *self.ragdolls.record(ragdoll) != record;
        if is_new {
            *self.ragdolls.record_mut(ragdoll) = record;
        }
        is_new
    }

    /// Wakes a ragdoll whose target has changed, unless it is limp. Says whether it did.
    pub(super) fn rouse_driven(&mut self, ragdoll: u32) -> bool {
        let is_driven = self.ragdolls.record(ragdoll).blend > Fix128::ZERO;
        if is_driven {
            self.attached_bodies(self.ragdoll_bones.get(ragdoll)).into_iter().flatten().for_each(|it| self.rouse(it));
        }
        is_driven
    }
}
