//! How strongly a ragdoll follows its target.

use super::*;
use crate::error::Result;
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::{RagdollDrive, World};

/// How strongly a ragdoll follows its target, and where that is. Read it with `detent_ragdoll_get_drive`, and set the
/// fields that differ.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentRagdollDrive {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// Whether its bones are also carried to where the target is in the world. On by default. Off, only its muscles
    /// act, so it keeps its momentum and can fall over.
    pub anchored: DetentBool,
    /// Unused.
    pub padding: [u8; 3],
    /// From 0, which is limp and how a ragdoll starts, to 1, which is fully animated.
    pub blend: DetentFix128,
    /// What `blend` gains in a second, until it reaches 0 or 1. It may be negative.
    pub blend_rate: DetentFix128,
    /// Where its frame is in the world, in m. The target's root counts from there.
    pub position: DetentVec3,
    /// How that frame is turned.
    pub rotation: DetentQuat,
}

impl Growable for DetentRagdollDrive {
    const FIRST_SIZE: usize = 152;
}

impl Definition for DetentRagdollDrive {}

impl Default for DetentRagdollDrive {
    fn default() -> Self {
        RagdollDrive::default().into()
    }
}

impl From<RagdollDrive> for DetentRagdollDrive {
    fn from(drive: RagdollDrive) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            anchored: drive.anchored.into(),
            padding: [0; 3],
            blend: drive.blend.into(),
            blend_rate: drive.blend_rate.into(),
            position: drive.position.into(),
            rotation: drive.rotation.into(),
        }
    }
}

impl DetentRagdollDrive {
    pub(super) fn to_core(self) -> Result<RagdollDrive> {
        let mut drive = RagdollDrive::default();
        drive.blend = self.blend.to_core();
        drive.blend_rate = self.blend_rate.to_core();
        drive.anchored = self.anchored.to_bool("anchored")?;
        drive.position = self.position.to_core();
        drive.rotation = self.rotation.to_core();
        Ok(drive)
    }
}

/// That of a limp ragdoll whose frame is at the world's origin.
pub fn ragdoll_drive_default() -> DetentRagdollDrive {
    DetentRagdollDrive::default()
}

/// How strongly a ragdoll follows its target now, and where its frame is.
pub fn ragdoll_get_drive(world: &World, ragdoll: DetentRagdoll) -> Result<DetentRagdollDrive> {
    Ok(world.ragdoll_drive(ragdoll.to_core())?.into())
}

/// Changes how strongly a ragdoll follows its target, and where its frame is.
pub fn ragdoll_set_drive(world: &mut World, ragdoll: DetentRagdoll, drive: &DetentRagdollDrive) -> Result<()> {
    Ok(world.set_ragdoll_drive(ragdoll.to_core(), &drive.to_core()?)?)
}

/// A ragdoll's blend, from 0 for limp to 1 for fully animated.
pub fn ragdoll_get_blend(world: &World, ragdoll: DetentRagdoll) -> Result<DetentFix128> {
    Ok(world.ragdoll_drive(ragdoll.to_core())?.blend.into())
}

/// Sets a ragdoll's blend, and stops it fading.
pub fn ragdoll_set_blend(world: &mut World, ragdoll: DetentRagdoll, blend: DetentFix128) -> Result<()> {
    Ok(world.set_ragdoll_blend(ragdoll.to_core(), blend.to_core())?)
}

/// A bone's muscle. Of the root's, only the `weight` counts.
pub fn ragdoll_get_muscle(world: &World, ragdoll: DetentRagdoll, bone: u32) -> Result<DetentMuscle> {
    Ok(world.ragdoll_muscle(ragdoll.to_core(), bone)?.into())
}

/// Changes a bone's muscle. A `weight` of 0 lets that bone alone go limp.
pub fn ragdoll_set_muscle(world: &mut World, ragdoll: DetentRagdoll, bone: u32, muscle: &DetentMuscle) -> Result<()> {
    Ok(world.set_ragdoll_muscle(ragdoll.to_core(), bone, &muscle.to_core())?)
}
