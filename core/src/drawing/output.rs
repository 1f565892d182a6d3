//! What is drawn.

use super::DebugLayers;
use crate::dynamics::BodyHandle;
use crate::math::Vec3;
use alloc::vec::Vec;

/// A line of a debug drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DebugLine {
    /// In the world, in m.
    pub start: Vec3,
    /// In the world, in m.
    pub end: Vec3,
    /// The body that it belongs to. That of a force field's line names nothing.
    pub body: BodyHandle,
    /// In sRGB, as `0xRRGGBBAA`.
    pub color: u32,
    /// The one layer that it is on.
    pub layer: DebugLayers,
}

/// A point of a debug drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DebugPoint {
    /// In the world, in m.
    pub position: Vec3,
    /// The body that it belongs to. That of a force field's point names nothing.
    pub body: BodyHandle,
    /// In sRGB, as `0xRRGGBBAA`.
    pub color: u32,
    /// The one layer that it is on.
    pub layer: DebugLayers,
}

/// What [`World::debug_draw`](crate::World::debug_draw) fills. Keep it from frame to frame, and its memory is reused.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DebugDrawing {
    /// An arrow is its shaft, and then four short lines from its tip.
    pub lines: Vec<DebugLine>,
    /// They have no size of their own.
    pub points: Vec<DebugPoint>,
    /// Whether lines were left out because of [`max_lines`](super::DebugDrawSettings::max_lines).
    pub is_truncated: bool,
}
