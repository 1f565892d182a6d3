//! The ragdoll.

/// What the crate exports.
pub mod public {}

pub type Ragdolls = crate::support::Blobs;
pub type RagdollBones = crate::support::Blobs;
pub type RagdollDrives = crate::support::Blobs;
pub type Clips = crate::support::Blobs;
pub type ClipKeys = crate::support::Blobs;
