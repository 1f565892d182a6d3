//! Poses of whole skeletons.

use super::bone::BoneRecord;
use super::record::Origin;
use super::turn::slerp;
use crate::error::{Result, check_each, check_range, check_rotation, check_vector, invalid};
use crate::limits::{MAX_BONES, MAX_POSITION};
use crate::math::narrow::{Fix64, Quat64};
use crate::math::{Fix128, Pose, Vec3};
use alloc::{format, vec::Vec};

/// What the poses of a list of bones count from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PoseSpace {
    /// Each is in its parent's frame, and the root's in the ragdoll's.
    #[default]
    Local = 0,
    /// Each is in the world.
    World = 1,
}

/// The pose of a skeleton that is a `fraction` of the way from one to another, from 0 to 1. Each bone turns at a steady
/// rate, the short way round. Blend [local](PoseSpace::Local) poses, so that bones keep their lengths.
pub fn blend_poses(from: &[Pose], to: &[Pose], fraction: Fix128) -> Result<Vec<Pose>> {
    check_range("fraction", fraction, Fix128::ZERO, Fix128::ONE)?;
    let pairs = checked_poses("from", from, from.len())?.into_iter().zip(checked_poses("to", to, from.len())?);
    let blend = |(from, to): ((Vec3, Quat64), (Vec3, Quat64))| {
        Pose::new(from.0.lerp(to.0, fraction), slerp(from.1, to.1, Fix64::narrow(fraction)).widen())
    };
    Ok(pairs.map(blend).collect())
}

/// The positions and unit rotations of `count` poses.
pub fn checked_poses(field: &str, poses: &[Pose], count: usize) -> Result<Vec<(Vec3, Quat64)>> {
    if poses.len() > MAX_BONES as usize {
        return Err(invalid(field, format!("must have at most {MAX_BONES} poses, but has {}", poses.len())));
    }
    if poses.len() != count {
        return Err(invalid(field, format!("must have a pose for each of {count} bones, but has {}", poses.len())));
    }
    check_each(field, poses, |pose| {
        check_vector("position", pose.position, MAX_POSITION)?;
        Ok((pose.position, check_rotation("rotation", pose.rotation)?))
    })
}

/// All that a pose of a skeleton leaves open, since bones keep their lengths.
#[derive(Clone, PartialEq, Eq)]
pub struct Posture {
    /// Where the root is, in the ragdoll's frame.
    pub root: Vec3,
    /// Each in its parent's frame.
    pub rotations: Vec<Quat64>,
}

impl Posture {
    pub fn at_rest(bones: &[BoneRecord]) -> Self {
        Self { root: bones[0].offset.widen(), rotations: bones.iter().map(|bone| bone.rest).collect() }
    }

    /// Checks what the game gave, for a ragdoll whose frame is at `origin`.
    pub fn new(bones: &[BoneRecord], origin: Origin, space: PoseSpace, poses: &[Pose]) -> Result<Self> {
        let poses = checked_poses("pose", poses, bones.len())?;
        if space == PoseSpace::Local {
            return Ok(Self { root: poses[0].0, rotations: poses.iter().map(|pose| pose.1).collect() });
        }
        let mut posture = Self::at_rest(bones);
        posture.set_root(origin, poses[0]);
        for (index, bone) in bones.iter().enumerate().skip(1) {
            posture.rotations[index] = (poses[bone.parent as usize].1.inverse() * poses[index].1).renormalized();
        }
        Ok(posture)
    }

    /// Puts the root somewhere in the world.
    pub fn set_root(&mut self, origin: Origin, (position, rotation): (Vec3, Quat64)) {
        self.root = origin.pose().inverse_transform_point(position);
        self.rotations[0] = (origin.rotation.inverse() * rotation).renormalized();
    }

    /// Holds each bone to its joint's limits.
    pub fn limit(&mut self, bones: &[BoneRecord]) {
        self.rotations.iter_mut().zip(bones).for_each(|(rotation, bone)| *rotation = bone.allow(*rotation));
    }

    /// Where the root is in the world.
    pub fn root_in(&self, origin: Origin) -> (Vec3, Quat64) {
        (origin.pose().transform_point(self.root), (origin.rotation * self.rotations[0]).renormalized())
    }

    /// Where each bone is in the world, when the root is at `root`.
    pub fn place(&self, bones: &[BoneRecord], root: (Vec3, Quat64)) -> Vec<(Vec3, Quat64)> {
        let mut placed = Vec::with_capacity(bones.len());
        placed.push(root);
        for (bone, &rotation) in bones.iter().zip(&self.rotations).skip(1) {
            let (position, parent) = placed[bone.parent as usize];
            placed.push((position + parent.rotate(bone.offset).widen(), (parent * rotation).renormalized()));
        }
        placed
    }

    /// Undoes [`Self::new`].
    pub fn poses(&self, bones: &[BoneRecord], origin: Origin, space: PoseSpace) -> Vec<Pose> {
        let pose = |(position, rotation): (Vec3, Quat64)| Pose::new(position, rotation.widen());
        if space == PoseSpace::World {
            return self.place(bones, self.root_in(origin)).into_iter().map(pose).collect();
        }
        let positions = [self.root].into_iter().chain(bones[1..].iter().map(|bone| bone.offset.widen()));
        positions.zip(self.rotations.iter().copied()).map(pose).collect()
    }
}
