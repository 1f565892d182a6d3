//! Adding, posing, reading and removing ragdolls.

use super::convert::{Enum, own_poses, respelled};
use super::*;
use crate::error::{Error, Result};
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable, must_cast_slice};
use detent_core::{RagdollBone, RagdollDef, World};

/// Names a ragdoll, or any other tree of jointed bodies, within its world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentRagdoll {
    /// Zero names nothing.
    pub bits: u64,
}

/// What the poses of a list of bones count from.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentPoseSpace(pub u32);

impl DetentPoseSpace {
    /// Each is in its parent's frame, and the root's in the ragdoll's.
    pub const LOCAL: Self = Self(0);
    /// Each is in the world.
    pub const WORLD: Self = Self(1);
}

/// Describes all of a ragdoll but its skeleton. In C, start from `detent_ragdoll_def_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentRagdollDef {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// What moves the root. Dynamic by default; a robot's arm has a static or a kinematic one.
    pub root_type: DetentBodyType,
    /// Where its frame is in the world, in m. It starts there, in its pose of rest.
    pub position: DetentVec3,
    /// How that frame is turned.
    pub rotation: DetentQuat,
    /// That of every bone, in m/s.
    pub velocity: DetentVec3,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
}

impl Growable for DetentRagdollDef {
    const FIRST_SIZE: usize = 176;
}

impl Definition for DetentRagdollDef {}

impl Default for DetentRagdollDef {
    fn default() -> Self {
        RagdollDef::default().try_into().expect("the defaults have names")
    }
}

impl TryFrom<RagdollDef> for DetentRagdollDef {
    type Error = Error;

    fn try_from(def: RagdollDef) -> Result<Self> {
        Ok(Self {
            size: size_of::<Self>() as u32,
            root_type: def.root_type.try_into()?,
            position: def.position.into(),
            rotation: def.rotation.into(),
            velocity: def.velocity.into(),
            user_data: def.user_data,
        })
    }
}

impl DetentRagdollDef {
    pub(super) fn to_core(self, skeleton: &Skeleton) -> Result<RagdollDef> {
        let mut def = RagdollDef::new(skeleton.0.clone());
        def.position = self.position.to_core();
        def.rotation = self.rotation.to_core();
        def.velocity = self.velocity.to_core();
        def.root_type = self.root_type.to_core("root_type")?;
        def.user_data = self.user_data;
        Ok(def)
    }
}

/// Describes a ragdoll at rest at the world's origin.
pub fn ragdoll_def_default() -> DetentRagdollDef {
    DetentRagdollDef::default()
}

/// What a bone became.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentRagdollBone {
    /// The index of its parent, if it has one.
    pub parent: u32,
    /// Whether it has a parent, as all but the root do.
    pub has_parent: DetentBool,
    /// Whether joints that are enabled still lead from it to the root. If not, it is limp.
    pub attached: DetentBool,
    /// Unused.
    pub padding: [u8; 2],
    /// Its pose of rest in its parent's frame, or the root's in the ragdoll's.
    pub rest: DetentPose,
    /// Its body, or zero if that was removed.
    pub body: DetentBody,
    /// The joint with its parent, or zero if it is the root or that was removed.
    pub joint: DetentJoint,
}

impl Growable for DetentRagdollBone {
    const FIRST_SIZE: usize = 136;
}

impl From<RagdollBone> for DetentRagdollBone {
    fn from(bone: RagdollBone) -> Self {
        Self {
            parent: bone.parent.unwrap_or_default(),
            has_parent: bone.parent.is_some().into(),
            attached: bone.attached.into(),
            padding: [0; 2],
            rest: bone.rest.into(),
            body: bone.body.unwrap_or_default().into(),
            joint: bone.joint.unwrap_or_default().into(),
        }
    }
}

/// Adds a limp ragdoll in its pose of rest: a body and a collider for each bone, and a joint for each but the root.
///
/// Its bones collide with each other, apart from those that are joined or that overlap at rest.
pub fn world_create_ragdoll(world: &mut World, skeleton: &Skeleton, def: &DetentRagdollDef) -> Result<DetentRagdoll> {
    let created = world.create_ragdoll(&def.to_core(skeleton)?);
    Ok(created.map_err(|error| respelled(error, &[("].swing:", "].swing_y and swing_z:")]))?.into())
}

/// How many ragdolls the world has.
pub fn world_get_ragdoll_count(world: &World) -> u32 {
    world.ragdoll_count() as u32
}

/// Every ragdoll, in an order that is the same on every peer.
pub fn world_get_ragdolls(world: &World) -> Vec<DetentRagdoll> {
    world.ragdolls().map(Into::into).collect()
}

/// Removes a ragdoll with its bodies, their colliders and their joints. Removing the last of its bodies does the same.
pub fn ragdoll_remove(world: &mut World, ragdoll: DetentRagdoll) -> Result<()> {
    Ok(world.remove_ragdoll(ragdoll.to_core())?)
}

/// Whether the ragdoll exists in its world: it was created, and has not been removed.
pub fn ragdoll_is_valid(world: &World, ragdoll: DetentRagdoll) -> bool {
    world.contains_ragdoll(ragdoll.to_core())
}

/// A ragdoll's bones, with their bodies and joints. Those are ordinary ones, which can be changed and removed.
pub fn ragdoll_get_bones(world: &World, ragdoll: DetentRagdoll) -> Result<Vec<DetentRagdollBone>> {
    Ok(world.ragdoll_bones(ragdoll.to_core())?.into_iter().map(Into::into).collect())
}

/// The ragdoll that a body belongs to. If there is none, the handle is zero, and so not valid.
pub fn body_get_ragdoll(world: &World, body: DetentBody) -> Result<DetentRagdoll> {
    Ok(world.body_ragdoll(body.to_core())?.unwrap_or_default().0.into())
}

/// The index of a body's bone in its ragdoll. If it belongs to none, that is `DETENT_STATUS_NOT_FOUND`.
pub fn body_find_bone(world: &World, body: DetentBody) -> Result<u32> {
    let bone = world.body_ragdoll(body.to_core())?.map(|(_, bone)| bone);
    bone.ok_or_else(|| Error::new(DetentStatus::NOT_FOUND, "the body belongs to no ragdoll"))
}

/// Where the body of each of a ragdoll's bones is. A bone whose body was removed reads as at rest on its parent.
pub fn ragdoll_get_pose(world: &World, ragdoll: DetentRagdoll, space: DetentPoseSpace) -> Result<Vec<DetentPose>> {
    Ok(own_poses(world.ragdoll_pose(ragdoll.to_core(), space.to_core("space")?)?))
}

/// Puts a ragdoll in a pose at once, with one element for each bone. Of the positions only the root's counts, and
/// rotations are held to the limits. Velocities stay as they are, and so do bones that are not attached.
pub fn ragdoll_set_pose(
    world: &mut World,
    ragdoll: DetentRagdoll,
    space: DetentPoseSpace,
    pose: &[DetentPose],
) -> Result<()> {
    Ok(world.set_ragdoll_pose(ragdoll.to_core(), space.to_core("space")?, must_cast_slice(pose))?)
}

/// Gives each attached bone of a ragdoll one velocity in m/s, and stops it turning. A static root stays still.
pub fn ragdoll_set_velocity(world: &mut World, ragdoll: DetentRagdoll, velocity: &DetentVec3) -> Result<()> {
    Ok(world.set_ragdoll_velocity(ragdoll.to_core(), velocity.to_core())?)
}

/// A ragdoll's `user_data`.
pub fn ragdoll_get_user_data(world: &World, ragdoll: DetentRagdoll) -> Result<u64> {
    Ok(world.ragdoll_user_data(ragdoll.to_core())?)
}

/// Changes a ragdoll's `user_data`.
pub fn ragdoll_set_user_data(world: &mut World, ragdoll: DetentRagdoll, user_data: u64) -> Result<()> {
    Ok(world.set_ragdoll_user_data(ragdoll.to_core(), user_data)?)
}
