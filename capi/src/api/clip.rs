//! Clips of animation.

use super::convert::own_poses;
use super::*;
use crate::error::Result;
use crate::layout::{Definition, Growable, OneEach};
use bytemuck::{Pod, Zeroable, must_cast_slice};
use detent_core::math::Fix128;
use detent_core::{ClipDef, Keyframe, World};

/// Names a clip of animation within its world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentClip {
    /// Zero names nothing.
    pub bits: u64,
}

/// A bone's pose at one time of a clip.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentKeyframe {
    /// The index of the bone.
    pub bone: u32,
    /// Unused.
    pub padding: [u8; 4],
    /// From 0 to the clip's duration, in s.
    pub time: DetentFix128,
    /// Where the root is in the ragdoll's frame, in m. Other bones keep their lengths, and make no use of it.
    pub position: DetentVec3,
    /// How the bone is turned in its parent's frame, or the root in the ragdoll's.
    pub rotation: DetentQuat,
}

impl Growable for DetentKeyframe {
    const FIRST_SIZE: usize = 136;
}

impl Default for DetentKeyframe {
    fn default() -> Self {
        Keyframe::default().into()
    }
}

impl From<Keyframe> for DetentKeyframe {
    fn from(keyframe: Keyframe) -> Self {
        Self {
            bone: keyframe.bone,
            padding: [0; 4],
            time: keyframe.time.into(),
            position: keyframe.position.into(),
            rotation: keyframe.rotation.into(),
        }
    }
}

impl DetentKeyframe {
    pub(super) fn to_core(self) -> Keyframe {
        let mut keyframe = Keyframe::default();
        keyframe.bone = self.bone;
        keyframe.time = self.time.to_core();
        keyframe.position = self.position.to_core();
        keyframe.rotation = self.rotation.to_core();
        keyframe
    }
}

/// Describes all of a clip but its keyframes. Its numbers are kept to 2^-32. In C, start from
/// `detent_clip_def_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentClipDef {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// Whether it repeats, with each bone's last keyframe leading to its first. Off by default: it then holds its ends.
    pub looping: DetentBool,
    /// Unused.
    pub padding: [u8; 3],
    /// In s. 1 by default.
    pub duration: DetentFix128,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
}

impl Growable for DetentClipDef {
    const FIRST_SIZE: usize = 32;
}

impl Definition for DetentClipDef {}

impl Default for DetentClipDef {
    fn default() -> Self {
        ClipDef::new(Fix128::ONE, Vec::new()).into()
    }
}

impl From<ClipDef> for DetentClipDef {
    fn from(def: ClipDef) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            looping: def.looping.into(),
            padding: [0; 3],
            duration: def.duration.into(),
            user_data: def.user_data,
        }
    }
}

impl DetentClipDef {
    pub(super) fn to_core(self, keyframes: &[DetentKeyframe]) -> Result<ClipDef> {
        let mut def = ClipDef::new(Fix128::ONE, keyframes.iter().map(|keyframe| keyframe.to_core()).collect());
        def.duration = self.duration.to_core();
        def.looping = self.looping.to_bool("looping")?;
        def.user_data = self.user_data;
        Ok(def)
    }
}

/// Describes a clip that plays once, for a second.
pub fn clip_def_default() -> DetentClipDef {
    DetentClipDef::default()
}

/// Adds a clip, which any number of ragdolls can play with `detent_ragdoll_set_layers`. The keyframes may be in any
/// order. A bone without any is left as it is.
pub fn world_create_clip(world: &mut World, keyframes: &[DetentKeyframe], def: &DetentClipDef) -> Result<DetentClip> {
    Ok(world.create_clip(&def.to_core(keyframes)?)?.into())
}

/// How many clips the world has.
pub fn world_get_clip_count(world: &World) -> u32 {
    world.clip_count() as u32
}

/// Every clip, in an order that is the same on every peer.
pub fn world_get_clips(world: &World) -> Vec<DetentClip> {
    world.clips().map(Into::into).collect()
}

/// Removes a clip. The layers that play it become empty.
pub fn clip_remove(world: &mut World, clip: DetentClip) -> Result<()> {
    Ok(world.remove_clip(clip.to_core())?)
}

/// Whether the clip exists in its world: it was created, and has not been removed.
pub fn clip_is_valid(world: &World, clip: DetentClip) -> bool {
    world.contains_clip(clip.to_core())
}

/// All of a clip but its keyframes.
pub fn clip_get_def(world: &World, clip: DetentClip) -> Result<DetentClipDef> {
    Ok(world.clip_def(clip.to_core())?.into())
}

/// A clip's keyframes, in order of bone and then of time.
pub fn clip_get_keyframes(world: &World, clip: DetentClip) -> Result<Vec<DetentKeyframe>> {
    Ok(world.clip_def(clip.to_core())?.keyframes.into_iter().map(Into::into).collect())
}

/// A pose in `DETENT_POSE_SPACE_LOCAL`, with the bones that a clip moves as it has them at a time in s.
pub fn clip_sample(
    world: &World,
    clip: DetentClip,
    time: DetentFix128,
    pose: &[DetentPose],
) -> Result<OneEach<DetentPose>> {
    Ok(own_poses(world.sample_clip(clip.to_core(), time.to_core(), must_cast_slice(pose))?))
}

/// A clip's `user_data`.
pub fn clip_get_user_data(world: &World, clip: DetentClip) -> Result<u64> {
    Ok(world.clip_user_data(clip.to_core())?)
}
