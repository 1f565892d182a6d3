//! What to draw.

use crate::dynamics::BodyHandle;
use crate::error::{Result, check_range, invalid};
use crate::limits::{MAX_SIZE, MIN_SIZE};
use crate::math::{Fix128, Vec3};

bitflags::bitflags! {
    /// The parts of a debug drawing. Later versions may add more, so bits without a name are ignored.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct DebugLayers: u32 {
        /// Each collider's outline, coloured by its body's type.
        const SHAPES = 1;
        /// The corners of each patch of contact, and its normal.
        const CONTACTS = 1 << 1;
        /// An arrow for the force of each patch of contact, and for the load on each wheel.
        const CONTACT_FORCES = 1 << 2;
        /// The cone within which each patch's force must stay if it is not to slip.
        const FRICTION_CONES = 1 << 3;
        /// Each joint's anchors and axes, and its rod, spring, ropes or wheels.
        const JOINTS = 1 << 4;
        /// The arcs, travels and cones that limits allow.
        const JOINT_LIMITS = 1 << 5;
        /// The box around each collider but a plane.
        const BOUNDS = 1 << 6;
        /// A point on each dynamic body that tells whether it is awake, resting or asleep. Its shapes take that colour.
        const SLEEP = 1 << 7;
        /// Each dynamic body's centre of mass, with its axes.
        const CENTERS_OF_MASS = 1 << 8;
        /// Each force field's region, reach and direction.
        const FIELDS = 1 << 9;
        /// The box around each group of dynamic bodies that touch or are joined.
        const ISLANDS = 1 << 10;
        /// Each character's feet, step height, velocity and ground. Its capsule is among the shapes.
        const CHARACTERS = 1 << 11;
        /// Each vehicle's wheels and suspension.
        const VEHICLES = 1 << 12;
        /// Each dynamic body's outline, from blue to red by the force that it carries. Its shapes take that colour.
        const LOAD = 1 << 13;
    }
}

impl Default for DebugLayers {
    fn default() -> Self {
        Self::all() - Self::FRICTION_CONES - Self::BOUNDS - Self::CENTERS_OF_MASS - Self::ISLANDS - Self::LOAD
    }
}

/// What a debug drawing shows. Start from the default, and set the fields that differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DebugDrawSettings {
    /// By default all but friction cones, bounds, centres of mass, islands and load.
    pub layers: DebugLayers,
    /// The length of a force's arrow, in m for each N. 0.001 by default.
    pub force_scale: Fix128,
    /// The size of what has none of its own, such as a normal or a joint's axis, in m. 0.25 by default.
    pub marker_size: Fix128,
    /// The lowest and the highest corner of a box in the world. What lies clear of it is left out, and lines are not
    /// cut. A plane's grid covers it.
    pub bounds: Option<[Vec3; 2]>,
    /// If given, only this body is drawn, with its contacts, its joints and its island.
    pub body: Option<BodyHandle>,
    /// Lines past this many are left out. Meshes and height fields come last. 2^20 by default.
    pub max_lines: u32,
    /// The [load](crate::BodyLoad) that is drawn red, in N. If not given, it is the least that 95% of the bodies with
    /// any load stay within.
    pub max_load: Option<Fix128>,
}

impl Default for DebugDrawSettings {
    fn default() -> Self {
        Self {
            layers: DebugLayers::default(),
            force_scale: Fix128::from_ratio(1, 1_000),
            marker_size: Fix128::from_ratio(1, 4),
            bounds: None,
            body: None,
            max_lines: 1 << 20,
            max_load: None,
        }
    }
}

impl DebugDrawSettings {
    /// The default settings with other layers.
    pub fn new(layers: DebugLayers) -> Self {
        Self { layers, ..Self::default() }
    }

    pub(super) fn check(&self) -> Result<()> {
        check_range("force_scale", self.force_scale, Fix128::ZERO, Fix128::MAX)?;
        check_range("marker_size", self.marker_size, MIN_SIZE, MAX_SIZE)?;
        if self.max_load.is_some_and(|load| load <= Fix128::ZERO) {
            return Err(invalid("max_load", "must be above zero"));
        }
        match self.bounds {
            Some([low, high]) if low.min(high) != low => {
                Err(invalid("bounds", "must not have its lowest corner above its highest along any axis"))
            }
            _ => Ok(()),
        }
    }
}
