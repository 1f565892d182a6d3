//! The choices that describe a force field.

use bytemuck::{Pod, Zeroable};

/// What a force field does. Each type names the fields of `DetentFieldDef` that it reads.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentFieldType(pub u32);

impl DetentFieldType {
    /// The same push everywhere: `vector` and `mode`.
    pub const DIRECTIONAL: Self = Self(0);
    /// A pull towards its position: `strength`, `mode`, `falloff`, `radius` and `core_radius`.
    pub const POINT: Self = Self(1);
    /// A whirl about its Y axis, with distances from that axis: what a point reads, `pull` and `lift`.
    pub const VORTEX: Self = Self(2);
    /// Resistance to motion, whatever a body's shape: `linear_drag`, `quadratic_drag`, `angular_drag` and `mode`.
    pub const DRAG: Self = Self(3);
    /// Air, which pushes each collider by the area that it shows: `velocity`, `air_density`, `drag_coefficient`, `gust`
    /// and `gust_frequency`.
    pub const WIND: Self = Self(4);
    /// A fluid below a plane that faces along its Y axis, which lifts each collider by the weight that it displaces:
    /// `surface_height`, `fluid_density`, `fluid_linear_drag`, `fluid_angular_drag` and `velocity`.
    pub const BUOYANCY: Self = Self(5);
    /// One impulse away from its position, with what a point reads. The first step in which it is enabled applies it
    /// and removes the field.
    pub const EXPLOSION: Self = Self(6);
    /// A magnet at its position, which pulls and turns each body as a point dipole at its centre of mass: `moment`,
    /// `body_moment`, `susceptibility` and `core_radius`.
    pub const MAGNETIC_DIPOLE: Self = Self(7);
}

/// Whether a force field moves light and heavy bodies alike.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentFieldMode(pub u32);

impl DetentFieldMode {
    /// It does, as gravity does: a strength is in m/s^2, and an impulse in m/s.
    pub const ACCELERATION: Self = Self(0);
    /// It moves heavy ones less: a strength is in N, and an impulse in N s.
    pub const FORCE: Self = Self(1);
}

/// The share of a force field's strength that is left at a distance `r`. None is left beyond its `radius`.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentFalloff(pub u32);

impl DetentFalloff {
    /// All of it.
    pub const CONSTANT: Self = Self(0);
    /// `1 - r / radius`.
    pub const LINEAR: Self = Self(1);
    /// `(core_radius / r)^2`, and all of it within the core.
    pub const INVERSE_SQUARE: Self = Self(2);
}

/// Where a force field acts, around the origin of its own frame.
///
/// What must lie inside is a body's centre of mass; for wind, a collider's centre; for buoyancy, the centre of a
/// collider's submerged part.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentFieldRegion(pub u32);

impl DetentFieldRegion {
    /// The whole world.
    pub const EVERYWHERE: Self = Self(0);
    /// A ball of `region_radius`.
    pub const SPHERE: Self = Self(1);
    /// A box of `region_half_extents`.
    pub const BOX: Self = Self(2);
    /// A cylinder along Y, of `region_half_height` and `region_radius`.
    pub const CYLINDER: Self = Self(3);
}
