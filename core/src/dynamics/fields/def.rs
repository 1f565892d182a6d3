//! A force field as users describe it.

use crate::dynamics::BodyHandle;
use crate::math::{Fix128, Quat, Vec3};
use alloc::vec::Vec;

/// Whether a field moves light and heavy bodies alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FieldMode {
    /// It does, as gravity does: a strength is in m/s², and an impulse in m/s.
    #[default]
    Acceleration = 0,
    /// It moves heavy ones less: a strength is in N, and an impulse in N·s.
    Force = 1,
}

/// The share of a field's strength that is left at a distance `r`. None is left beyond its `radius`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Falloff {
    /// All of it.
    #[default]
    Constant = 0,
    /// `1 - r / radius`.
    Linear = 1,
    /// `(core_radius / r)²`, and all of it within the core.
    InverseSquare = 2,
}

/// What a field does. Vectors and axes are in the field's own frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FieldType {
    /// The same push everywhere.
    Directional {
        /// In m/s² or N.
        vector: Vec3,
        /// Which of the two.
        mode: FieldMode,
    },
    /// A pull towards the field's position.
    Point {
        /// In m/s² or N. A negative one repels.
        strength: Fix128,
        /// Which of the two.
        mode: FieldMode,
        /// How it weakens with distance.
        falloff: Falloff,
        /// How far it reaches, in m.
        radius: Fix128,
        /// Within this distance it fades, to nothing at the centre. In m; it may be 0, unless the falloff needs it.
        core_radius: Fix128,
    },
    /// A whirl about the field's Y axis. Distances are from that axis.
    Vortex {
        /// Around the axis, counter-clockwise when seen from above, in m/s² or N.
        strength: Fix128,
        /// Towards the axis, in the same unit.
        pull: Fix128,
        /// Along the axis, in the same unit.
        lift: Fix128,
        /// Which unit that is.
        mode: FieldMode,
        /// How all three weaken with distance.
        falloff: Falloff,
        /// How far it reaches, in m.
        radius: Fix128,
        /// Within this distance all but the lift fade, to nothing on the axis. In m; it may be 0, unless the falloff
        /// needs it.
        core_radius: Fix128,
    },
    /// Resistance to motion, whatever a body's shape.
    Drag {
        /// The acceleration or the force for each m/s.
        linear_drag: Fix128,
        /// The acceleration or the force for each (m/s)².
        quadratic_drag: Fix128,
        /// How fast spin decays, in 1/s in either mode.
        angular_drag: Fix128,
        /// Which of the two the first two are.
        mode: FieldMode,
    },
    /// Air, which pushes each collider by the area that it shows to the relative wind.
    Wind {
        /// The air's mean velocity, in m/s.
        velocity: Vec3,
        /// The air's density, in kg/m³.
        density: Fix128,
        /// About 0.5 for a ball, and 1 for a cube.
        drag_coefficient: Fix128,
        /// The largest share by which gusts raise or lower the air's speed, from 0 to 1.
        gust: Fix128,
        /// How many times a second the gusts take a new strength.
        gust_frequency: Fix128,
    },
    /// A fluid below a plane that faces along the field's Y axis. It lifts each collider by the weight that it displaces.
    Buoyancy {
        /// How far the surface is above the field's position, in m.
        surface_height: Fix128,
        /// The fluid's density, in kg/m³.
        density: Fix128,
        /// How fast a floating body takes on the fluid's velocity, in 1/s. It scales with the displaced mass.
        linear_drag: Fix128,
        /// How fast a floating body's spin decays, in 1/s. It scales likewise.
        angular_drag: Fix128,
        /// The fluid's velocity, in m/s.
        velocity: Vec3,
    },
    /// One impulse away from the field's position. The first step in which it is enabled applies it and removes the field.
    Explosion {
        /// In m/s or N·s. A negative one implodes.
        strength: Fix128,
        /// Which of the two.
        mode: FieldMode,
        /// How it weakens with distance.
        falloff: Falloff,
        /// How far it reaches, in m.
        radius: Fix128,
        /// Only for [`Falloff::InverseSquare`], in m.
        core_radius: Fix128,
    },
    /// A magnet at the field's position, which pulls and turns each body as a point dipole at its centre of mass.
    MagneticDipole {
        /// The magnet's moment, in A·m². A cubic centimetre of neodymium has about 1.
        moment: Vec3,
        /// The permanent moment of each body, in the body's frame, in A·m².
        body_moment: Vec3,
        /// The moment induced in each kg of a body by each A/m, in m³/kg. An iron ball has about 0.0004.
        susceptibility: Fix128,
        /// The magnet's size, in m. Within it the pull fades, to nothing at the centre.
        core_radius: Fix128,
    },
}

impl FieldType {
    /// Air at sea level with this velocity, a drag coefficient of 1, and no gusts.
    pub const fn wind(velocity: Vec3) -> Self {
        let density = Fix128::from_ratio(1_225, 1_000);
        Self::Wind { velocity, density, drag_coefficient: Fix128::ONE, gust: Fix128::ZERO, gust_frequency: Fix128::ONE }
    }

    /// Still water with its surface at this height, and both drags at 2.
    pub const fn water(surface_height: Fix128) -> Self {
        let (density, drag) = (Fix128::from_int(1_000), Fix128::TWO);
        Self::Buoyancy { surface_height, density, linear_drag: drag, angular_drag: drag, velocity: Vec3::ZERO }
    }
}

/// Where a field acts, around the origin of its own frame. Sizes are in metres.
///
/// What must lie inside is a body's centre of mass; for wind, a collider's centre; for buoyancy, the centre of a
/// collider's submerged part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FieldRegion {
    /// The whole world.
    #[default]
    Everywhere,
    /// A ball.
    Sphere {
        /// Its radius.
        radius: Fix128,
    },
    /// A box.
    Box {
        /// Half its size along each axis.
        half_extents: Vec3,
    },
    /// A cylinder along Y.
    Cylinder {
        /// Half its height.
        half_height: Fix128,
        /// Its radius.
        radius: Fix128,
    },
}

/// Describes a force field, which acts on dynamic bodies. Start from [`FieldDef::new`], and set the fields that differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FieldDef {
    /// What it does. Nothing, by default.
    pub field_type: FieldType,
    /// The origin of its frame, in m.
    pub position: Vec3,
    /// How its frame is turned. It is normalised, and kept to 2^-32.
    pub rotation: Quat,
    /// Where it acts. Everywhere by default.
    pub region: FieldRegion,
    /// A bit for each layer that it acts on. All by default. A body is on the layers of all its colliders, or on the
    /// lowest if it has none.
    pub mask: u64,
    /// If given, it acts on no other bodies than these. Stale handles are ignored.
    pub bodies: Option<Vec<BodyHandle>>,
    /// Whether it acts at all. On by default.
    pub enabled: bool,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
}

impl Default for FieldDef {
    fn default() -> Self {
        Self::new(FieldType::Directional { vector: Vec3::ZERO, mode: FieldMode::Acceleration })
    }
}

impl FieldDef {
    /// A field at the world's origin that acts on every body.
    pub fn new(field_type: FieldType) -> Self {
        Self {
            field_type,
            position: Vec3::ZERO,
            rotation: Quat::IDENTITY,
            region: FieldRegion::Everywhere,
            mask: u64::MAX,
            bodies: None,
            enabled: true,
            user_data: 0,
        }
    }
}
