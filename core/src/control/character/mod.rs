//! The character.

/// What the crate exports.
pub mod public {}

pub type Characters = crate::support::Blobs;
pub type CharacterMotions = crate::support::Blobs;
