//! A clip that plays on a ragdoll, over the layers beneath it.

use super::bone::BoneRecord;
use super::clip::Clip;
use super::posture::Posture;
use super::turn::slerp;
use crate::dynamics::ClipHandle;
use crate::error::{Result, check_range};
use crate::limits::{MAX_ANIMATION_RATE, MAX_BONES, MAX_CLIP_DURATION};
use crate::math::Fix128;
use crate::math::narrow::{Fix64, Quat64};
use bytemuck::{Pod, Zeroable};

/// A clip that plays on a ragdoll, over the layers before it. Start from [`ClipLayer::new`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClipLayer {
    /// With the default handle the layer is empty, as it becomes when its clip is removed.
    pub clip: ClipHandle,
    /// Where it is in the clip, in s. It is brought within the clip, and each step advances it.
    pub time: Fix128,
    /// What `time` gains in a second. 1 by default; it may be 0 or negative.
    pub speed: Fix128,
    /// How far it takes each bone from the layers beneath to the clip, from 0 to 1, the default.
    pub weight: Fix128,
    /// What `weight` gains in a second, until it reaches 0 or 1. It may be negative.
    pub weight_rate: Fix128,
    /// It moves only this bone and its descendants. 0, the root, by default.
    pub first_bone: u32,
    /// Whether it adds each bone's change since its first keyframe to the layers beneath, and does not replace them.
    pub additive: bool,
}

impl ClipLayer {
    /// Plays a clip from its start on the whole skeleton.
    pub const fn new(clip: ClipHandle) -> Self {
        let (zero, one) = (Fix128::ZERO, Fix128::ONE);
        Self { clip, time: zero, speed: one, weight: one, weight_rate: zero, first_bone: 0, additive: false }
    }
}

impl Default for ClipLayer {
    fn default() -> Self {
        Self::new(ClipHandle::default())
    }
}

pub fn check_rate(field: &str, rate: Fix128) -> Result<()> {
    check_range(field, rate, -MAX_ANIMATION_RATE, MAX_ANIMATION_RATE)
}

/// What a rate adds in a tick. It rounds away from zero, so that a second's worth is never short of the end.
fn per_tick(rate: Fix128, tick_rate: u32) -> Fix128 {
    let size = rate.to_bits().unsigned_abs().div_ceil(tick_rate.into());
    Fix128::from_bits(size as i128 * rate.to_bits().signum())
}

/// A weight from 0 to 1, a tick later.
pub fn fade(weight: Fix128, rate: Fix128, tick_rate: u32) -> Fix128 {
    if rate == Fix128::ZERO { weight } else { (weight + per_tick(rate, tick_rate)).clamp(Fix128::ZERO, Fix128::ONE) }
}

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct LayerRecord {
    pub clip: ClipHandle,
    time: Fix128,
    speed: Fix128,
    weight: Fix128,
    weight_rate: Fix128,
    first_bone: u32,
    additive: u32,
}

impl LayerRecord {
    /// `found` is the layer's clip, unless it is empty.
    pub fn new(layer: &ClipLayer, found: Option<Clip>, bone_count: usize) -> Result<Self> {
        let ClipLayer { clip, time, speed, weight, weight_rate, first_bone, additive } = *layer;
        found.map_or(Ok(()), |clip| clip.check_suits(bone_count))?;
        check_range("time", time, -MAX_CLIP_DURATION, MAX_CLIP_DURATION)?;
        check_rate("speed", speed)?;
        check_range("weight", weight, Fix128::ZERO, Fix128::ONE)?;
        check_rate("weight_rate", weight_rate)?;
        check_range("first_bone", first_bone, 0, bone_count as u32 - 1)?;
        let time = found.map_or(time, |clip| clip.wrap(time));
        Ok(Self { clip, time, speed, weight, weight_rate, first_bone, additive: additive.into() })
    }

    pub fn def(&self) -> ClipLayer {
        let Self { clip, time, speed, weight, weight_rate, first_bone, additive } = *self;
        ClipLayer { clip, time, speed, weight, weight_rate, first_bone, additive: additive != 0 }
    }

    /// As it is a tick later.
    pub fn advanced(self, clip: Clip, tick_rate: u32) -> Self {
        let time = clip.wrap(self.time + per_tick(self.speed, tick_rate));
        Self { time, weight: fade(self.weight, self.weight_rate, tick_rate), ..self }
    }

    /// Lays the clip over a posture.
    pub fn apply(&self, clip: Clip, bones: &[BoneRecord], posture: &mut Posture) {
        let (weight, moves) = (Fix64::narrow(self.weight), descendants(bones, self.first_bone as usize));
        for (bone, track) in clip.tracks().filter(|&(bone, _)| weight != Fix64::ZERO && moves[bone]) {
            let ((position, rotation), beneath) = (clip.sample(track, self.time), posture.rotations[bone]);
            let (root, rotation) = if self.additive != 0 {
                let change = slerp(Quat64::IDENTITY, track[0].rotation.inverse() * rotation, weight);
                (posture.root + (position - track[0].position).widen(), (beneath * change).renormalized())
            } else {
                (position.widen(), slerp(beneath, rotation, weight))
            };
            posture.rotations[bone] = rotation;
            if bone == 0 {
                posture.root = posture.root.lerp(root, self.weight);
            }
        }
    }
}

/// For each bone, whether it is `first` or below it.
fn descendants(bones: &[BoneRecord], first: usize) -> [bool; MAX_BONES as usize] {
    let mut found = [false; MAX_BONES as usize];
    found[first] = true;
    for (index, bone) in bones.iter().enumerate().skip(first + 1) {
        found[index] = found[bone.parent as usize];
    }
    found
}
