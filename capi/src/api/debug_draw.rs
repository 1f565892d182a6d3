//! Lines and points that show what the simulation holds.

use super::*;
use crate::error::Result;
use crate::layout::{Definition, Flags, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::math::Fix128;
use detent_core::{DebugDrawSettings, DebugDrawing, DebugLayers, DebugLine, DebugPoint, Shape, World};

/// The parts of a debug drawing, as bits. Later versions may add more, so bits without a name are ignored.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentDebugLayers(pub u32);

impl Flags for DetentDebugLayers {}

impl DetentDebugLayers {
    /// Each collider's outline, coloured by its body's type.
    pub const SHAPES: Self = Self(1);
    /// The corners of each patch of contact, and its normal.
    pub const CONTACTS: Self = Self(2);
    /// An arrow for the force of each patch of contact, and for the load on each wheel.
    pub const CONTACT_FORCES: Self = Self(4);
    /// The cone within which each patch's force must stay if it is not to slip.
    pub const FRICTION_CONES: Self = Self(8);
    /// Each joint's anchors and axes, and its rod, spring, ropes or wheels.
    pub const JOINTS: Self = Self(16);
    /// The arcs, travels and cones that limits allow.
    pub const JOINT_LIMITS: Self = Self(32);
    /// The box around each collider but a plane.
    pub const BOUNDS: Self = Self(64);
    /// A point on each dynamic body that tells whether it is awake, resting or asleep. Its shapes take that colour.
    pub const SLEEP: Self = Self(128);
    /// Each dynamic body's centre of mass, with its axes.
    pub const CENTERS_OF_MASS: Self = Self(256);
    /// Each force field's region, reach and direction.
    pub const FIELDS: Self = Self(512);
    /// The box around each group of dynamic bodies that touch or are joined.
    pub const ISLANDS: Self = Self(1024);
    /// Each character's feet, step height, velocity and ground. Its capsule is among the shapes.
    pub const CHARACTERS: Self = Self(2048);
    /// Each vehicle's wheels and suspension.
    pub const VEHICLES: Self = Self(4096);
    /// Each dynamic body's outline, from blue to red by the force that it carries. Its shapes take that colour.
    pub const LOAD: Self = Self(8192);
}

/// What a debug drawing shows. In C, start from `detent_debug_draw_settings_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentDebugDrawSettings {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// By default all but friction cones, bounds, centres of mass, islands and load.
    pub layers: DetentDebugLayers,
    /// The length of a force's arrow, in m for each N. 0.001 by default.
    pub force_scale: DetentFix128,
    /// The size of what has none of its own, such as a normal or a joint's axis, in m. 0.25 by default.
    pub marker_size: DetentFix128,
    /// With `has_bounds`: a box in the world. What lies clear of it is left out, and lines are not cut. A plane's grid
    /// covers it.
    pub bounds: DetentBounds,
    /// The only body to draw, with its contacts, its joints and its island. The default handle asks for all.
    pub body: DetentBody,
    /// Lines past this many are left out. Meshes and height fields come last. 1,048,576 by default.
    pub max_lines: u32,
    /// Whether `bounds` is given.
    pub has_bounds: DetentBool,
    /// Unused.
    pub padding: [u8; 3],
    /// The load that is drawn red, in N. With 0, the default, it is the least that 95% of the bodies with any load stay
    /// within.
    pub max_load: DetentFix128,
}

impl Growable for DetentDebugDrawSettings {
    const FIRST_SIZE: usize = 152;
}

impl Definition for DetentDebugDrawSettings {}

impl Default for DetentDebugDrawSettings {
    fn default() -> Self {
        let settings = DebugDrawSettings::default();
        Self {
            size: size_of::<Self>() as u32,
            layers: DetentDebugLayers(settings.layers.bits()),
            force_scale: settings.force_scale.into(),
            marker_size: settings.marker_size.into(),
            max_lines: settings.max_lines,
            ..Self::zeroed()
        }
    }
}

impl DetentDebugDrawSettings {
    fn to_core(self) -> Result<DebugDrawSettings> {
        let mut settings = DebugDrawSettings::new(DebugLayers::from_bits_truncate(self.layers.0));
        settings.force_scale = self.force_scale.to_core();
        settings.marker_size = self.marker_size.to_core();
        let corners = [self.bounds.min, self.bounds.max].map(DetentVec3::to_core);
        settings.bounds = self.has_bounds.to_bool("has_bounds")?.then_some(corners);
        settings.body = (self.body.bits != 0).then_some(self.body.to_core());
        settings.max_lines = self.max_lines;
        settings.max_load = Some(self.max_load.to_core()).filter(|&load| load != Fix128::ZERO);
        Ok(settings)
    }
}

/// A line of a debug drawing. It is in floats, since it must never go back into the world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct DetentDebugLine {
    /// The x of its start, in m.
    pub start_x: f64,
    /// The y of its start, in m.
    pub start_y: f64,
    /// The z of its start, in m.
    pub start_z: f64,
    /// The x of its end, in m.
    pub end_x: f64,
    /// The y of its end, in m.
    pub end_y: f64,
    /// The z of its end, in m.
    pub end_z: f64,
    /// The body that it belongs to. That of a force field's line names nothing.
    pub body: DetentBody,
    /// In sRGB, as 0xRRGGBBAA.
    pub color: u32,
    /// The one layer that it is on.
    pub layer: DetentDebugLayers,
}

impl Growable for DetentDebugLine {
    const FIRST_SIZE: usize = 64;
}

impl From<DebugLine> for DetentDebugLine {
    fn from(line: DebugLine) -> Self {
        let [start_x, start_y, start_z] = line.start.to_array().map(Fix128::to_f64);
        let [end_x, end_y, end_z] = line.end.to_array().map(Fix128::to_f64);
        let (body, color, layer) = (line.body.into(), line.color, DetentDebugLayers(line.layer.bits()));
        Self { start_x, start_y, start_z, end_x, end_y, end_z, body, color, layer }
    }
}

/// A point of a debug drawing. It is in floats, since it must never go back into the world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct DetentDebugPoint {
    /// Its x, in m.
    pub position_x: f64,
    /// Its y, in m.
    pub position_y: f64,
    /// Its z, in m.
    pub position_z: f64,
    /// The body that it belongs to. That of a force field's point names nothing.
    pub body: DetentBody,
    /// In sRGB, as 0xRRGGBBAA.
    pub color: u32,
    /// The one layer that it is on.
    pub layer: DetentDebugLayers,
}

impl Growable for DetentDebugPoint {
    const FIRST_SIZE: usize = 40;
}

impl From<DebugPoint> for DetentDebugPoint {
    fn from(point: DebugPoint) -> Self {
        let [position_x, position_y, position_z] = point.position.to_array().map(Fix128::to_f64);
        let (body, color, layer) = (point.body.into(), point.color, DetentDebugLayers(point.layer.bits()));
        Self { position_x, position_y, position_z, body, color, layer }
    }
}

/// Settings that draw the usual layers of the whole world.
pub fn debug_draw_settings_default() -> DetentDebugDrawSettings {
    DetentDebugDrawSettings::default()
}

/// The lines that show a world as it is now. Equal worlds give equal lines.
pub fn world_get_debug_lines(world: &World, settings: &DetentDebugDrawSettings) -> Result<Vec<DetentDebugLine>> {
    let mut drawing = DebugDrawing::default();
    world.debug_draw(&settings.to_core()?, &mut drawing)?;
    Ok(drawing.lines.into_iter().map(Into::into).collect())
}

/// The points that go with those lines, such as contacts, anchors and centres of mass.
pub fn world_get_debug_points(world: &World, settings: &DetentDebugDrawSettings) -> Result<Vec<DetentDebugPoint>> {
    let mut drawing = DebugDrawing::default();
    world.debug_draw(&DetentDebugDrawSettings { max_lines: 0, ..*settings }.to_core()?, &mut drawing)?;
    Ok(drawing.points.into_iter().map(Into::into).collect())
}

/// A shape's outline in its own frame, as the default settings draw it: in at most 1,048,576 lines.
pub fn shape_get_debug_lines(shape: &Shape) -> Result<Vec<DetentDebugLine>> {
    let mut drawing = DebugDrawing::default();
    shape.debug_draw(&DebugDrawSettings::default(), &mut drawing)?;
    Ok(drawing.lines.into_iter().map(Into::into).collect())
}
