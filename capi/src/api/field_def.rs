//! The description of a force field.

use super::convert::{Enum, not_one_of, unnamed};
use super::*;
use crate::error::Result;
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::limits::MAX_FIELD_SIZE;
use detent_core::math::{Fix128, Vec3};
use detent_core::{FieldDef, FieldRegion, FieldType};

/// Describes a force field, which acts on dynamic bodies. Its type reads some of the fields, and the others read back
/// as their defaults, which are 0 unless stated. Vectors are in its own frame. In C, start from
/// `detent_field_def_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentFieldDef {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// What it does. Directional by default.
    pub field_type: DetentFieldType,
    /// The origin of its frame, in m.
    pub position: DetentVec3,
    /// How its frame is turned. It is normalised, and kept to 2^-32.
    pub rotation: DetentQuat,
    /// Whether strengths and drags give accelerations, the default, or forces.
    pub mode: DetentFieldMode,
    /// How a point, a vortex or an explosion weakens with distance. By default it does not.
    pub falloff: DetentFalloff,
    /// The push of a directional field.
    pub vector: DetentVec3,
    /// A point's pull, an explosion's impulse, or a vortex's push, counter-clockwise when seen from above. A negative
    /// one acts the other way.
    pub strength: DetentFix128,
    /// How far a point, a vortex or an explosion reaches, in m. `max_field_size` by default.
    pub radius: DetentFix128,
    /// Within this distance a point, a vortex or a magnet fades, to nothing at the centre. In m. A magnet and an
    /// inverse square need one above 0.
    pub core_radius: DetentFix128,
    /// A vortex's push towards its axis.
    pub pull: DetentFix128,
    /// A vortex's push along its axis.
    pub lift: DetentFix128,
    /// The drag for each m/s.
    pub linear_drag: DetentFix128,
    /// The drag for each (m/s)^2.
    pub quadratic_drag: DetentFix128,
    /// How fast a drag field makes spin decay, in 1/s in either mode.
    pub angular_drag: DetentFix128,
    /// The mean velocity of the air, or that of the fluid, in m/s.
    pub velocity: DetentVec3,
    /// In kg/m^3. 1.225 by default.
    pub air_density: DetentFix128,
    /// That of every collider in the wind: about 0.5 for a ball, and 1, the default, for a cube.
    pub drag_coefficient: DetentFix128,
    /// The largest share by which gusts raise or lower the air's speed, from 0 to 1.
    pub gust: DetentFix128,
    /// How many times a second the gusts take a new strength. 1 by default.
    pub gust_frequency: DetentFix128,
    /// How far the fluid's surface is above the field's position, in m.
    pub surface_height: DetentFix128,
    /// In kg/m^3. 1000 by default.
    pub fluid_density: DetentFix128,
    /// How fast a floating body takes on the fluid's velocity, in 1/s. 2 by default. It scales with the displaced mass.
    pub fluid_linear_drag: DetentFix128,
    /// How fast a floating body's spin decays, in 1/s. 2 by default. It scales likewise.
    pub fluid_angular_drag: DetentFix128,
    /// The magnet's moment, in A m^2. A cubic centimetre of neodymium has about 1.
    pub moment: DetentVec3,
    /// The permanent magnetic moment of each body, in the body's frame, in A m^2.
    pub body_moment: DetentVec3,
    /// The moment induced in each kg of a body by each A/m, in m^3/kg. An iron ball has about 0.0004.
    pub susceptibility: DetentFix128,
    /// Where it acts. Everywhere by default.
    pub region: DetentFieldRegion,
    /// Whether it acts at all. On by default.
    pub enabled: DetentBool,
    /// Unused.
    pub padding: [u8; 3],
    /// The radius of a region that is a ball or a cylinder, in m.
    pub region_radius: DetentFix128,
    /// Half the height of a region that is a cylinder, in m.
    pub region_half_height: DetentFix128,
    /// Half the size of a region that is a box along each axis, in m.
    pub region_half_extents: DetentVec3,
    /// A bit for each layer that it acts on. All by default. A body is on the layers of all its colliders, or on the
    /// lowest if it has none.
    pub mask: u64,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
}

impl Growable for DetentFieldDef {
    const FIRST_SIZE: usize = 696;
}

impl Definition for DetentFieldDef {}

impl Default for DetentFieldDef {
    fn default() -> Self {
        Self::from_core(&FieldDef::default()).expect("the default field has a name")
    }
}

impl DetentFieldDef {
    pub(super) fn from_core(def: &FieldDef) -> Result<Self> {
        let common = Self {
            size: size_of::<Self>() as u32,
            position: def.position.into(),
            rotation: def.rotation.into(),
            radius: MAX_FIELD_SIZE.into(),
            enabled: def.enabled.into(),
            mask: def.mask,
            user_data: def.user_data,
            ..Self::zeroed()
        };
        // Air and water give the defaults of their fields, whatever the type.
        let defaults = common.with_type(FieldType::wind(Vec3::ZERO))?.with_type(FieldType::water(Fix128::ZERO))?;
        defaults.with_type(def.field_type)?.with_region(def.region)
    }

    fn with_type(self, field_type: FieldType) -> Result<Self> {
        Ok(match field_type {
            FieldType::Directional { vector, mode } => {
                Self { field_type: DetentFieldType::DIRECTIONAL, vector: vector.into(), mode: mode.try_into()?, ..self }
            }
            FieldType::Point { strength, mode, falloff, radius, core_radius } => Self {
                field_type: DetentFieldType::POINT,
                strength: strength.into(),
                mode: mode.try_into()?,
                falloff: falloff.try_into()?,
                radius: radius.into(),
                core_radius: core_radius.into(),
                ..self
            },
            FieldType::Vortex { strength, pull, lift, mode, falloff, radius, core_radius } => {
                let point = self.with_type(FieldType::Point { strength, mode, falloff, radius, core_radius })?;
                Self { field_type: DetentFieldType::VORTEX, pull: pull.into(), lift: lift.into(), ..point }
            }
            FieldType::Explosion { strength, mode, falloff, radius, core_radius } => {
                let point = self.with_type(FieldType::Point { strength, mode, falloff, radius, core_radius })?;
                Self { field_type: DetentFieldType::EXPLOSION, ..point }
            }
            FieldType::Drag { linear_drag, quadratic_drag, angular_drag, mode } => Self {
                field_type: DetentFieldType::DRAG,
                linear_drag: linear_drag.into(),
                quadratic_drag: quadratic_drag.into(),
                angular_drag: angular_drag.into(),
                mode: mode.try_into()?,
                ..self
            },
            FieldType::Wind { velocity, density, drag_coefficient, gust, gust_frequency } => Self {
                field_type: DetentFieldType::WIND,
                velocity: velocity.into(),
                air_density: density.into(),
                drag_coefficient: drag_coefficient.into(),
                gust: gust.into(),
                gust_frequency: gust_frequency.into(),
                ..self
            },
            FieldType::Buoyancy { surface_height, density, linear_drag, angular_drag, velocity } => Self {
                field_type: DetentFieldType::BUOYANCY,
                surface_height: surface_height.into(),
                fluid_density: density.into(),
                fluid_linear_drag: linear_drag.into(),
                fluid_angular_drag: angular_drag.into(),
                velocity: velocity.into(),
                ..self
            },
            FieldType::MagneticDipole { moment, body_moment, susceptibility, core_radius } => Self {
                field_type: DetentFieldType::MAGNETIC_DIPOLE,
                moment: moment.into(),
                body_moment: body_moment.into(),
                susceptibility: susceptibility.into(),
                core_radius: core_radius.into(),
                ..self
            },
            other => return Err(unnamed(other)),
        })
    }

    fn with_region(self, region: FieldRegion) -> Result<Self> {
        Ok(match region {
            FieldRegion::Everywhere => self,
            FieldRegion::Sphere { radius } => {
                Self { region: DetentFieldRegion::SPHERE, region_radius: radius.into(), ..self }
            }
            FieldRegion::Box { half_extents } => {
                Self { region: DetentFieldRegion::BOX, region_half_extents: half_extents.into(), ..self }
            }
            FieldRegion::Cylinder { half_height, radius } => Self {
                region: DetentFieldRegion::CYLINDER,
                region_half_height: half_height.into(),
                region_radius: radius.into(),
                ..self
            },
            other => return Err(unnamed(other)),
        })
    }

    /// A field that acts on every body.
    pub(super) fn to_core(self) -> Result<FieldDef> {
        let mut def = FieldDef::new(self.core_type()?);
        def.position = self.position.to_core();
        def.rotation = self.rotation.to_core();
        def.region = self.core_region()?;
        def.mask = self.mask;
        def.enabled = self.enabled.to_bool("enabled")?;
        def.user_data = self.user_data;
        Ok(def)
    }

    fn core_type(&self) -> Result<FieldType> {
        let (mode, falloff) = (self.mode.to_core("mode")?, self.falloff.to_core("falloff")?);
        let [strength, radius, core_radius, pull, lift] =
            [self.strength, self.radius, self.core_radius, self.pull, self.lift].map(DetentFix128::to_core);
        Ok(match self.field_type {
            DetentFieldType::DIRECTIONAL => FieldType::Directional { vector: self.vector.to_core(), mode },
            DetentFieldType::POINT => FieldType::Point { strength, mode, falloff, radius, core_radius },
            DetentFieldType::VORTEX => FieldType::Vortex { strength, pull, lift, mode, falloff, radius, core_radius },
            DetentFieldType::EXPLOSION => FieldType::Explosion { strength, mode, falloff, radius, core_radius },
            DetentFieldType::DRAG => FieldType::Drag {
                linear_drag: self.linear_drag.to_core(),
                quadratic_drag: self.quadratic_drag.to_core(),
                angular_drag: self.angular_drag.to_core(),
                mode,
            },
            DetentFieldType::WIND => FieldType::Wind {
                velocity: self.velocity.to_core(),
                density: self.air_density.to_core(),
                drag_coefficient: self.drag_coefficient.to_core(),
                gust: self.gust.to_core(),
                gust_frequency: self.gust_frequency.to_core(),
            },
            DetentFieldType::BUOYANCY => FieldType::Buoyancy {
                surface_height: self.surface_height.to_core(),
                density: self.fluid_density.to_core(),
                linear_drag: self.fluid_linear_drag.to_core(),
                angular_drag: self.fluid_angular_drag.to_core(),
                velocity: self.velocity.to_core(),
            },
            DetentFieldType::MAGNETIC_DIPOLE => FieldType::MagneticDipole {
                moment: self.moment.to_core(),
                body_moment: self.body_moment.to_core(),
                susceptibility: self.susceptibility.to_core(),
                core_radius,
            },
            DetentFieldType(other) => return Err(not_one_of("field_type", other, "DetentFieldType")),
        })
    }

    fn core_region(&self) -> Result<FieldRegion> {
        let (radius, half_height) = (self.region_radius.to_core(), self.region_half_height.to_core());
        match self.region {
            DetentFieldRegion::EVERYWHERE => Ok(FieldRegion::Everywhere),
            DetentFieldRegion::SPHERE => Ok(FieldRegion::Sphere { radius }),
            DetentFieldRegion::BOX => Ok(FieldRegion::Box { half_extents: self.region_half_extents.to_core() }),
            DetentFieldRegion::CYLINDER => Ok(FieldRegion::Cylinder { half_height, radius }),
            DetentFieldRegion(other) => Err(not_one_of("region", other, "DetentFieldRegion")),
        }
    }
}

/// Describes a field at the world's origin that does nothing yet.
pub fn field_def_default() -> DetentFieldDef {
    DetentFieldDef::default()
}
