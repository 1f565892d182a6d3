//! Skeletons, from which ragdolls are made.

use super::convert::{element_mut, index_within, own_poses};
use super::*;
use crate::error::{Error, Result};
use crate::layout::OneEach;
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable, must_cast_slice};
use detent_core::limits::MAX_BONES;
use detent_core::{BoneDef, RagdollDef, Shape, blend_poses};

/// Names a skeleton: a list of bones with their colliders, which belongs to no world. A ragdoll keeps its own copy, so
/// the skeleton may be changed or destroyed at once. Its values are checked when a ragdoll is made from it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentSkeleton {
    /// Zero names nothing.
    pub bits: u64,
}

/// The bones behind a `DetentSkeleton`.
pub struct Skeleton(pub(super) Vec<BoneDef>);

impl Resource for Skeleton {
    type Handle = DetentSkeleton;
    const NAME: &'static str = "skeleton";
}

impl Skeleton {
    fn bone(&self, bone: u32) -> Result<&BoneDef> {
        Ok(&self.0[index_within("bone", bone, self.0.len())?])
    }
}

/// The bones of `detent_skeleton_create_humanoid`. Each one's number is its index.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentHumanoidBone(pub u32);

impl DetentHumanoidBone {
    /// The root.
    pub const PELVIS: Self = Self(0);
    /// From the waist.
    pub const ABDOMEN: Self = Self(1);
    /// From the lowest ribs.
    pub const CHEST: Self = Self(2);
    /// From the neck.
    pub const HEAD: Self = Self(3);
    /// From the left shoulder.
    pub const LEFT_UPPER_ARM: Self = Self(4);
    /// From the left elbow, with the hand.
    pub const LEFT_FOREARM: Self = Self(5);
    /// From the right shoulder.
    pub const RIGHT_UPPER_ARM: Self = Self(6);
    /// From the right elbow, with the hand.
    pub const RIGHT_FOREARM: Self = Self(7);
    /// From the left hip.
    pub const LEFT_THIGH: Self = Self(8);
    /// From the left knee.
    pub const LEFT_SHIN: Self = Self(9);
    /// From the left ankle.
    pub const LEFT_FOOT: Self = Self(10);
    /// From the right hip.
    pub const RIGHT_THIGH: Self = Self(11);
    /// From the right knee.
    pub const RIGHT_SHIN: Self = Self(12);
    /// From the right ankle.
    pub const RIGHT_FOOT: Self = Self(13);
}

/// Creates a skeleton without bones.
pub fn skeleton_create() -> Skeleton {
    Skeleton(Vec::new())
}

/// Creates a human of a height in m and a mass in kg, with the bones of `DetentHumanoidBone`. It stands on its frame's
/// origin with Y up, faces -Z, and holds its arms out along X. No bone is turned at rest.
pub fn skeleton_create_humanoid(height: DetentFix128, mass: DetentFix128) -> Result<Skeleton> {
    Ok(Skeleton(RagdollDef::humanoid(height.to_core(), mass.to_core())?.bones))
}

/// Destroys a skeleton. The ragdolls that were made from it stay.
pub fn skeleton_destroy(skeleton: DetentSkeleton) -> Result<()> {
    registry::remove::<Skeleton>(skeleton)
}

/// Whether the skeleton exists: it was created, and has not been destroyed.
pub fn skeleton_is_valid(skeleton: DetentSkeleton) -> bool {
    registry::contains::<Skeleton>(skeleton)
}

/// Adds a bone with a copy of a shape, and gives its index. The first is the root, and each parent comes before its
/// children.
pub fn skeleton_add_bone(
    skeleton: &mut Skeleton,
    def: &DetentBoneDef,
    shape: &Shape,
    collider_def: &DetentColliderDef,
) -> Result<u32> {
    let index = skeleton_get_bone_count(skeleton);
    if index == MAX_BONES {
        return Err(Error::new(DetentStatus::FULL, format_args!("a skeleton holds at most {MAX_BONES} bones")));
    }
    skeleton.0.push(def.to_core(collider_def.to_core(shape.clone())?)?);
    Ok(index)
}

/// How many bones a skeleton has.
pub fn skeleton_get_bone_count(skeleton: &Skeleton) -> u32 {
    skeleton.0.len() as u32
}

/// All of a bone but its collider. Change fields and pass it to `detent_skeleton_set_bone_def`.
pub fn skeleton_get_bone_def(skeleton: &Skeleton, bone: u32) -> Result<DetentBoneDef> {
    skeleton.bone(bone)?.clone().try_into()
}

/// Changes anything about a bone but its collider.
pub fn skeleton_set_bone_def(skeleton: &mut Skeleton, bone: u32, def: &DetentBoneDef) -> Result<()> {
    let old = element_mut(&mut skeleton.0, "bone", bone)?;
    *old = def.to_core(old.collider.clone())?;
    Ok(())
}

/// All of a bone's collider but its shape.
pub fn skeleton_get_bone_collider_def(skeleton: &Skeleton, bone: u32) -> Result<DetentColliderDef> {
    Ok(skeleton.bone(bone)?.collider.clone().into())
}

/// Creates a copy of the shape of a bone's collider.
pub fn skeleton_copy_bone_shape(skeleton: &Skeleton, bone: u32) -> Result<Shape> {
    Ok(skeleton.bone(bone)?.collider.shape.clone())
}

/// Replaces a bone's collider.
pub fn skeleton_set_bone_collider(
    skeleton: &mut Skeleton,
    bone: u32,
    shape: &Shape,
    def: &DetentColliderDef,
) -> Result<()> {
    element_mut(&mut skeleton.0, "bone", bone)?.collider = def.to_core(shape.clone())?;
    Ok(())
}

/// The pose of a skeleton that is a `fraction` of the way from one to another, from 0 to 1. Each bone turns at a steady
/// rate, the short way round. Blend poses in `DETENT_POSE_SPACE_LOCAL`, so that bones keep their lengths.
pub fn skeleton_blend_poses(
    from: &[DetentPose],
    to: &[DetentPose],
    fraction: DetentFix128,
) -> Result<OneEach<DetentPose>> {
    Ok(own_poses(blend_poses(must_cast_slice(from), must_cast_slice(to), fraction.to_core())?))
}
