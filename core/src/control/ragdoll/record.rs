//! A ragdoll as the state keeps it, apart from its lists.

use super::def::RagdollDrive;
use super::layer::{check_rate, fade};
use crate::dynamics::motion::is_within;
use crate::error::{Result, check_range, check_rotation, check_vector};
use crate::limits::MAX_POSITION;
use crate::math::narrow::Quat64;
use crate::math::{Fix128, Pose, Vec3};
use bytemuck::{Pod, Zeroable};

/// A frame in the world.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Origin {
    position: Vec3,
    pub rotation: Quat64,
}

impl Origin {
    /// Its rotation is normalised in full, since a root may be a long way from its frame.
    pub fn pose(&self) -> Pose {
        Pose::new(self.position, self.rotation.widen().normalize())
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct RagdollRecord {
    pub origin: Origin,
    /// Where its frame was in the last step. The difference is how fast the target travels.
    pub last_origin: Origin,
    /// Where the root of the pose beneath its layers is, in its frame.
    pub root_target: Vec3,
    pub blend: Fix128,
    blend_rate: Fix128,
    anchored: u64,
    pub user_data: u64,
}

impl RagdollRecord {
    pub fn new(drive: &RagdollDrive, root_target: Vec3, user_data: u64) -> Result<Self> {
        Self { root_target, user_data, ..Self::zeroed() }.with_drive(drive)
    }

    pub fn with_drive(self, drive: &RagdollDrive) -> Result<Self> {
        let RagdollDrive { blend, blend_rate, anchored, position, rotation } = *drive;
        check_range("blend", blend, Fix128::ZERO, Fix128::ONE)?;
        check_rate("blend_rate", blend_rate)?;
        check_vector("position", position, MAX_POSITION)?;
        let origin = Origin { position, rotation: check_rotation("rotation", rotation)? };
        // A frame that nothing followed did not travel, but was put there.
        let last_origin = if self.is_anchored() && self.blend > Fix128::ZERO { self.last_origin } else { origin };
        Ok(Self { origin, last_origin, blend, blend_rate, anchored: anchored.into(), ..self })
    }

    pub fn drive(&self) -> RagdollDrive {
        let (position, rotation, anchored) = (self.origin.position, self.origin.rotation.widen(), self.is_anchored());
        RagdollDrive { blend: self.blend, blend_rate: self.blend_rate, anchored, position, rotation }
    }

    pub fn is_anchored(&self) -> bool {
        self.anchored != 0
    }

    /// As it is a tick later.
    pub fn advanced(self, tick_rate: u32) -> Self {
        Self { last_origin: self.origin, blend: fade(self.blend, self.blend_rate, tick_rate), ..self }
    }

    /// Whether the API and the step could have made it.
    pub fn is_sound(&self) -> bool {
        let is_sound = |origin: Origin| is_within(origin.position, MAX_POSITION) && origin.rotation.is_unit();
        // The root and the frame may be in opposite corners of the world, and the frame turned.
        let furthest = MAX_POSITION * Fix128::from_int(4);
        is_sound(self.origin)
            && is_sound(self.last_origin)
            && is_within(self.root_target, furthest)
            && self.anchored <= 1
            && self.with_drive(&self.drive()).is_ok()
    }
}
