//! Takes lines and points, and keeps those that the settings ask for.

use super::{DebugDrawSettings, DebugDrawing, DebugLayers, DebugLine, DebugPoint};
use crate::dynamics::BodyHandle;
use crate::error::Result;
use crate::math::{Fix128, Vec3};

/// Nothing is drawn this far out, so a box that is cut to it culls the same, and sums of its corners cannot overflow.
const HORIZON: Fix128 = Fix128::from_int(1 << 44);

pub struct Canvas<'a> {
    drawing: &'a mut DebugDrawing,
    pub settings: DebugDrawSettings,
    layer: DebugLayers,
    body: BodyHandle,
    pub color: u32,
}

impl<'a> Canvas<'a> {
    /// Empties the drawing, unless the settings are refused.
    pub fn new(settings: &DebugDrawSettings, drawing: &'a mut DebugDrawing) -> Result<Self> {
        settings.check()?;
        drawing.lines.clear();
        drawing.points.clear();
        drawing.is_truncated = false;
        let near = |corner: Vec3| corner.within(HORIZON);
        let settings = DebugDrawSettings { bounds: settings.bounds.map(|corners| corners.map(near)), ..*settings };
        Ok(Self { drawing, settings, layer: DebugLayers::empty(), body: BodyHandle::default(), color: 0 })
    }

    /// Whether any of these layers is asked for.
    pub fn shows(&self, layers: DebugLayers) -> bool {
        self.settings.layers.intersects(layers)
    }

    /// Labels all that follows, and returns whether its layer is asked for.
    #[must_use]
    pub fn begin(&mut self, layer: DebugLayers, body: BodyHandle, color: u32) -> bool {
        (self.layer, self.body, self.color) = (layer, body, color);
        self.shows(layer)
    }

    /// Whether anything in the box between these corners could be kept.
    pub fn sees(&self, [low, high]: [Vec3; 2]) -> bool {
        self.settings.bounds.is_none_or(|[min, max]| low.min(max) == low && high.max(min) == high)
    }

    /// Whether no more lines will be kept.
    pub fn is_full(&self) -> bool {
        self.drawing.is_truncated
    }

    pub fn line(&mut self, start: Vec3, end: Vec3) {
        if !self.sees([start.min(end), start.max(end)]) {
            return;
        }
        if self.drawing.lines.len() < self.settings.max_lines as usize {
            self.drawing.lines.push(DebugLine { start, end, body: self.body, color: self.color, layer: self.layer });
        } else {
            self.drawing.is_truncated = true;
        }
    }

    pub fn point(&mut self, position: Vec3) {
        if self.sees([position; 2]) {
            self.drawing.points.push(DebugPoint { position, body: self.body, color: self.color, layer: self.layer });
        }
    }
}
