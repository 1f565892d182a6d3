//! Clips of animation, and their poses between keyframes.

use super::turn::slerp;
use crate::error::{Result, check_each, check_range, check_rotation, check_vector, invalid};
use crate::limits::{MAX_BONES, MAX_CLIP_DURATION, MAX_KEYFRAMES, MAX_SIZE, MIN_CLIP_DURATION};
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::math::{Fix128, Quat, Vec3};
use alloc::{format, vec::Vec};
use bytemuck::{Pod, Zeroable};

/// A bone's pose at one time of a clip. Start from [`Keyframe::new`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Keyframe {
    /// The index of the bone.
    pub bone: u32,
    /// From 0 to the clip's duration, in s.
    pub time: Fix128,
    /// Where the root is in the ragdoll's frame, in m. Other bones keep their lengths, and make no use of it.
    pub position: Vec3,
    /// How the bone is turned in its parent's frame, or the root in the ragdoll's.
    pub rotation: Quat,
}

impl Keyframe {
    /// One whose position is zero.
    pub const fn new(bone: u32, time: Fix128, rotation: Quat) -> Self {
        Self { bone, time, position: Vec3::ZERO, rotation }
    }
}

/// Describes a clip. Its numbers are kept to 2^-32. Start from [`ClipDef::new`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClipDef {
    /// In s.
    pub duration: Fix128,
    /// Whether it repeats, with each bone's last keyframe leading to its first. Off by default: it then holds its ends.
    pub looping: bool,
    /// In any order. A bone without any is left as it is.
    pub keyframes: Vec<Keyframe>,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
}

impl ClipDef {
    /// A clip that plays once.
    pub const fn new(duration: Fix128, keyframes: Vec<Keyframe>) -> Self {
        Self { duration, looping: false, keyframes, user_data: 0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct ClipRecord {
    duration: Fix128,
    looping: u64,
    pub user_data: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct KeyRecord {
    bone: u64,
    time: Fix64,
    pub position: Vec64,
    pub rotation: Quat64,
}

impl KeyRecord {
    fn new(key: &Keyframe, duration: Fix128) -> Result<Self> {
        check_range("bone", key.bone, 0, MAX_BONES - 1)?;
        // A time that was read back is rounded, and may have passed the duration by that much.
        check_range("time", key.time, Fix128::ZERO, duration.max(Fix64::narrow(duration).widen()))?;
        check_vector("position", key.position, MAX_SIZE)?;
        let (position, rotation) = (Vec64::narrow(key.position), check_rotation("rotation", key.rotation)?);
        Ok(Self { bone: key.bone.into(), time: Fix64::narrow(key.time), position, rotation })
    }
}

impl ClipRecord {
    /// Checks a definition, and sorts its keyframes by bone and then by time.
    pub fn new(def: &ClipDef) -> Result<(Self, Vec<KeyRecord>)> {
        check_range("duration", def.duration, MIN_CLIP_DURATION, MAX_CLIP_DURATION)?;
        let count = def.keyframes.len();
        if !(1..=MAX_KEYFRAMES as usize).contains(&count) {
            return Err(invalid("keyframes", format!("must have between 1 and {MAX_KEYFRAMES}, but has {count}")));
        }
        let mut keys = check_each("keyframes", &def.keyframes, |key| KeyRecord::new(key, def.duration))?;
        keys.sort_by_key(|key| (key.bone, key.time));
        if let Some([key, _]) = keys.windows(2).find(|two| (two[0].bone, two[0].time) == (two[1].bone, two[1].time)) {
            return Err(invalid("keyframes", format!("has two for bone {} at {:.6} s", key.bone, key.time.widen())));
        }
        Ok((Self { duration: def.duration, looping: def.looping.into(), user_data: def.user_data }, keys))
    }
}

/// A clip with its keyframes.
#[derive(Clone, Copy)]
pub struct Clip<'a> {
    pub record: &'a ClipRecord,
    pub keys: &'a [KeyRecord],
}

impl<'a> Clip<'a> {
    pub fn def(&self) -> ClipDef {
        let keyframe = |key: &KeyRecord| Keyframe {
            bone: key.bone as u32,
            time: key.time.widen(),
            position: key.position.widen(),
            rotation: key.rotation.widen(),
        };
        let ClipRecord { duration, looping, user_data } = *self.record;
        ClipDef { duration, looping: looping != 0, keyframes: self.keys.iter().map(keyframe).collect(), user_data }
    }

    /// Refuses a skeleton that lacks some of its bones.
    pub fn check_suits(&self, bone_count: usize) -> Result<()> {
        match self.keys.last().filter(|key| key.bone as usize >= bone_count) {
            Some(key) => Err(invalid("clip", format!("moves bone {}, but there are {bone_count} bones", key.bone))),
            None => Ok(()),
        }
    }

    /// The time within the clip that any time stands for.
    pub fn wrap(&self, time: Fix128) -> Fix128 {
        let duration = self.record.duration;
        if self.record.looping == 0 {
            return time.clamp(Fix128::ZERO, duration);
        }
        Fix128::from_bits(time.to_bits().rem_euclid(duration.to_bits()))
    }

    /// Each bone that has keyframes, with those.
    pub fn tracks(&self) -> impl Iterator<Item = (usize, &'a [KeyRecord])> {
        let mut keys = self.keys;
        core::iter::from_fn(move || {
            let bone = keys.first()?.bone;
            Some((bone as usize, keys.split_off(..keys.partition_point(|key| key.bone == bone))?))
        })
    }

    /// A track's position and rotation at a time within the clip.
    pub fn sample(&self, track: &[KeyRecord], time: Fix128) -> (Vec64, Quat64) {
        let (time, duration) = (Fix64::narrow(time), Fix64::narrow(self.record.duration));
        let (first, last) = (track[0], track[track.len() - 1]);
        let (before, after) = match track.partition_point(|key| key.time <= time) {
            next if next != 0 && next != track.len() => (track[next - 1], track[next]),
            0 if self.record.looping == 0 => (first, first),
            _ if self.record.looping == 0 => (last, last),
            0 => (KeyRecord { time: last.time - duration, ..last }, first),
            _ => (last, KeyRecord { time: first.time + duration, ..first }),
        };
        let fraction = (time - before.time).fraction_of(after.time - before.time);
        (before.position.lerp(after.position, fraction), slerp(before.rotation, after.rotation, fraction))
    }
}
