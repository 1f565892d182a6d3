//! Adding, reading, sampling and removing clips.

use crate::control::ragdoll::public::{ClipDef, ClipLayer};
use crate::control::ragdoll::{Clip, ClipRecord, checked_poses};
use crate::dynamics::ClipHandle;
use crate::error::{Error, Result, check_range};
use crate::limits::MAX_CLIP_DURATION;
use crate::math::{Fix128, Pose};
use crate::world::World;
use crate::world::state::State;
use alloc::vec::Vec;

impl World {
    /// Adds a clip, which any number of ragdolls can [play](Self::set_ragdoll_layers).
    pub fn create_clip(&mut self, def: &ClipDef) -> Result<ClipHandle> {
        let (state, (record, keys)) = (&mut self.state, ClipRecord::new(def)?);
        if state.clips.is_full() {
            return Err(Error::Full("clip"));
        }
        let clip = state.clips.insert(record);
        state.clip_keys.set(clip, &keys);
        Ok(ClipHandle(state.clips.handle(clip)))
    }

    /// Removes a clip. The layers that play it become empty.
    pub fn remove_clip(&mut self, clip: ClipHandle) -> Result<()> {
        let state = &mut self.state;
        let index = state.find_clip(clip)?;
        for ragdoll in state.ragdoll_layers.indices().collect::<Vec<_>>() {
            let mut layers = state.ragdoll_layers.get(ragdoll).to_vec();
            layers.iter_mut().filter(|it| it.clip == clip).for_each(|it| it.clip = ClipLayer::default().clip);
            if state.ragdoll_layers.set(ragdoll, &layers) {
                state.rouse_driven(ragdoll);
            }
        }
        state.clip_keys.set(index, &[]);
        state.clips.remove(index);
        Ok(())
    }

    /// Whether a handle names a clip of this world.
    pub fn contains_clip(&self, clip: ClipHandle) -> bool {
        self.state.find_clip(clip).is_ok()
    }

    /// How many clips it has.
    pub fn clip_count(&self) -> usize {
        self.state.clips.len() as usize
    }

    /// Every clip, in an order that is the same on every peer.
    pub fn clips(&self) -> impl Iterator<Item = ClipHandle> {
        self.state.clips.indices().map(|clip| ClipHandle(self.state.clips.handle(clip)))
    }

    /// All of a clip, with its keyframes in order of bone and then of time.
    pub fn clip_def(&self, clip: ClipHandle) -> Result<ClipDef> {
        Ok(self.state.clip(clip)?.def())
    }

    /// A [local](crate::PoseSpace::Local) pose, with the bones that a clip moves as it has them at a time in s.
    pub fn sample_clip(&self, clip: ClipHandle, time: Fix128, pose: &[Pose]) -> Result<Vec<Pose>> {
        let (clip, mut poses) = (self.state.clip(clip)?, checked_poses("pose", pose, pose.len())?);
        check_range("time", time, -MAX_CLIP_DURATION, MAX_CLIP_DURATION)?;
        clip.check_suits(poses.len())?;
        for (bone, track) in clip.tracks() {
            let (position, rotation) = clip.sample(track, clip.wrap(time));
            poses[bone] = (if bone == 0 { position.widen() } else { poses[bone].0 }, rotation);
        }
        Ok(poses.into_iter().map(|(position, rotation)| Pose::new(position, rotation.widen())).collect())
    }
}

impl State {
    fn find_clip(&self, clip: ClipHandle) -> Result<u32> {
        self.clips.find(clip.0).ok_or(Error::StaleHandle("clip"))
    }

    pub(super) fn clip(&self, clip: ClipHandle) -> Result<Clip<'_>> {
        self.find_clip(clip).map(|clip| Clip { record: self.clips.record(clip), keys: self.clip_keys.get(clip) })
    }
}
