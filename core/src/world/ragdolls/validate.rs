//! Checks the ragdolls and clips that a snapshot held.

use crate::control::ragdoll::{ClipRecord, GoalRecord, LayerRecord, MuscleRecord};
use crate::dynamics::{BodyHandle, ClipHandle};
use crate::error::Result;
use crate::limits::MAX_BONES;
use crate::world::state::State;
use crate::world::validate::{require, same_record};
use alloc::vec::Vec;

impl State {
    /// Checks what a snapshot held.
    pub(in crate::world) fn adopt_ragdolls(&mut self) -> Result<()> {
        require(self.clip_keys.indices().eq(self.clips.indices()), "clips")?;
        for index in self.clips.indices() {
            let clip = self.clip(ClipHandle(self.clips.handle(index)))?;
            same_record("the clips", index, &(*clip.record, clip.keys.to_vec()), ClipRecord::new(&clip.def()))?;
        }
        let mut listed = (self.ragdoll_bones.indices().chain(self.ragdoll_muscles.indices()))
            .chain(self.ragdoll_targets.indices().chain(self.ragdoll_layers.indices()))
            .chain(self.ragdoll_goals.indices());
        require(listed.all(|ragdoll| self.ragdolls.is_live(ragdoll)), "ragdolls")?;
        let mut bodies = Vec::new();
        for ragdoll in self.ragdolls.indices() {
            self.check_ragdoll(ragdoll)?;
            bodies.extend(self.checked_bodies(ragdoll)?.into_iter().map(|body| (body, Some(ragdoll))));
        }
        bodies.sort_unstable();
        let owners = self.ragdoll_owners.iter().map(|(body, _)| (body, self.ragdoll_of_body(body)));
        require(owners.eq(bodies), "ragdoll owners")
    }

    fn check_ragdoll(&self, ragdoll: u32) -> Result<()> {
        require(self.ragdolls.record(ragdoll).is_sound(), "ragdolls")?;
        let bones = self.ragdoll_bones.get(ragdoll);
        let are_sound = bones.iter().zip(0..).all(|(bone, index)| bone.is_sound(index));
        require(are_sound && (1..=MAX_BONES as usize).contains(&bones.len()), "ragdoll bones")?;
        let (muscles, targets) = (self.ragdoll_muscles.get(ragdoll), self.ragdoll_targets.get(ragdoll));
        let are_sound = muscles.iter().all(|muscle| MuscleRecord::new(&muscle.def()).is_ok());
        require(are_sound && muscles.len() == bones.len(), "ragdoll muscles")?;
        require(targets.len() == bones.len() && targets.iter().all(|it| it.is_unit()), "ragdoll targets")?;
        let (layers, goals) = (self.ragdoll_layers.get(ragdoll), self.ragdoll_goals.get(ragdoll));
        let made = self.check_layers(ragdoll, &layers.iter().map(LayerRecord::def).collect::<Vec<_>>());
        same_record("the ragdoll layers", ragdoll, &layers.to_vec(), made)?;
        let made = self.check_goals(ragdoll, &goals.iter().map(GoalRecord::def).collect::<Vec<_>>());
        same_record("the ragdoll goals", ragdoll, &goals.to_vec(), made)
    }

    /// A joint's handle may be stale, but a removed body's is cleared.
    fn checked_bodies(&self, ragdoll: u32) -> Result<Vec<u32>> {
        let handles = self.ragdoll_bones.get(ragdoll).iter().map(|bone| bone.body);
        let found = handles.filter(|&body| body != BodyHandle::default()).map(|body| self.bodies.find(body.0));
        let bodies = found.collect::<Option<Vec<u32>>>().unwrap_or_default();
        require(!bodies.is_empty(), "ragdoll bones").map(|()| bodies)
    }
}
