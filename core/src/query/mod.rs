//! Rays, casts and overlaps.

/// What the crate exports of this module.
pub mod exports {}
