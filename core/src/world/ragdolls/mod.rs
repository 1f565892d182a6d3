//! Reading and removing ragdolls. The other files build, pose, animate and check them.

mod building;
mod clips;
mod driving;
mod joints;
mod posing;
mod projection;
mod step;
mod validate;

use super::World;
use super::state::State;
use crate::control::ragdoll::BoneRecord;
use crate::control::ragdoll::public::RagdollBone;
use crate::dynamics::{BodyHandle, RagdollHandle};
use crate::error::{Error, Result};
use alloc::vec::Vec;

impl World {
    /// Removes a ragdoll with its bodies, their colliders and their joints. Removing the last of its bodies does the
    /// same.
    pub fn remove_ragdoll(&mut self, ragdoll: RagdollHandle) -> Result<()> {
        let bones = self.ragdoll_bones(ragdoll)?;
        bones.iter().rev().filter_map(|bone| bone.body).try_for_each(|body| self.remove_body(body))
    }

    /// Whether a handle names a ragdoll of this world.
    pub fn contains_ragdoll(&self, ragdoll: RagdollHandle) -> bool {
        self.state.find_ragdoll(ragdoll).is_ok()
    }

    /// How many ragdolls it has.
    pub fn ragdoll_count(&self) -> usize {
        self.state.ragdolls.len() as usize
    }

    /// Every ragdoll, in an order that is the same on every peer.
    pub fn ragdolls(&self) -> impl Iterator<Item = RagdollHandle> {
        self.state.ragdolls.indices().map(|ragdoll| RagdollHandle(self.state.ragdolls.handle(ragdoll)))
    }

    /// A ragdoll's bones, with their bodies and joints. Those are ordinary ones, which can be changed and removed.
    pub fn ragdoll_bones(&self, ragdoll: RagdollHandle) -> Result<Vec<RagdollBone>> {
        let state = &self.state;
        let bones = state.ragdoll_bones.get(state.find_ragdoll(ragdoll)?);
        let describe = |(bone, attached): (&BoneRecord, Option<u32>)| RagdollBone {
            parent: bone.parent(),
            rest: bone.rest_pose(),
            body: self.contains_body(bone.body).then_some(bone.body),
            joint: self.contains_joint(bone.joint).then_some(bone.joint),
            attached: attached.is_some(),
        };
        Ok(bones.iter().zip(state.attached_bodies(bones)).map(describe).collect())
    }

    /// The ragdoll that a body belongs to and the index of its bone, if it belongs to one.
    pub fn body_ragdoll(&self, body: BodyHandle) -> Result<Option<(RagdollHandle, u32)>> {
        let state = &self.state;
        Ok(state.ragdoll_of_body(state.find_body(body)?).and_then(|ragdoll| {
            let bone = state.ragdoll_bones.get(ragdoll).iter().position(|bone| bone.body == body)?;
            Some((RagdollHandle(state.ragdolls.handle(ragdoll)), bone as u32))
        }))
    }

    /// A ragdoll's `user_data`.
    pub fn ragdoll_user_data(&self, ragdoll: RagdollHandle) -> Result<u64> {
        Ok(self.state.ragdolls.record(self.state.find_ragdoll(ragdoll)?).user_data)
    }

    /// Changes a ragdoll's `user_data`.
    pub fn set_ragdoll_user_data(&mut self, ragdoll: RagdollHandle, user_data: u64) -> Result<()> {
        self.state.ragdolls.record_mut(self.state.find_ragdoll(ragdoll)?).user_data = user_data;
        Ok(())
    }
}

impl State {
    fn find_ragdoll(&self, ragdoll: RagdollHandle) -> Result<u32> {
        self.ragdolls.find(ragdoll.0).ok_or(Error::StaleHandle("ragdoll"))
    }

    fn ragdoll_of_body(&self, body: u32) -> Option<u32> {
        self.ragdoll_owners.get(body).try_into().ok().map(u32::from_le_bytes)
    }

    /// The body of each bone that its joints still hold to the root.
    fn attached_bodies(&self, bones: &[BoneRecord]) -> Vec<Option<u32>> {
        let mut bodies: Vec<Option<u32>> = Vec::with_capacity(bones.len());
        for bone in bones {
            let is_held = |parent: u32| bodies[parent as usize].is_some() && self.working_joint(bones, bone).is_some();
            bodies.push(self.bodies.find(bone.body.0).filter(|_| bone.parent().is_none_or(is_held)));
        }
        bodies
    }

    /// Before a body is removed. Its ragdoll goes on without it, unless it was the last.
    pub(super) fn drop_ragdolls_of(&mut self, body: u32) {
        let Some(ragdoll) = self.ragdoll_of_body(body) else { return };
        self.ragdoll_owners.set(body, &[]);
        let mut bones = self.ragdoll_bones.get(ragdoll).to_vec();
        let handle = BodyHandle(self.bodies.handle(body));
        bones.iter_mut().filter(|bone| bone.body == handle).for_each(|bone| bone.body = BodyHandle::default());
        if bones.iter().any(|bone| bone.body != BodyHandle::default()) {
            self.ragdoll_bones.set(ragdoll, &bones);
            return;
        }
        self.ragdoll_bones.set(ragdoll, &[]);
        self.ragdoll_muscles.set(ragdoll, &[]);
        self.ragdoll_targets.set(ragdoll, &[]);
        self.ragdoll_layers.set(ragdoll, &[]);
        self.ragdoll_goals.set(ragdoll, &[]);
        self.ragdolls.remove(ragdoll);
    }
}
