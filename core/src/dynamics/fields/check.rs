//! Checks a field's definition against the limits.

use super::def::{Falloff, FieldDef, FieldRegion, FieldType};
use crate::error::{Result, check_count, check_range, check_vector};
use crate::limits::*;
use crate::math::Fix128;

/// All but its rotation, which is checked as it is narrowed.
pub fn check(def: &FieldDef) -> Result<()> {
    check_type(def.field_type)?;
    check_vector("position", def.position, MAX_POSITION)?;
    check_region(def.region)?;
    check_count("bodies", def.bodies.as_ref().map_or(0, |bodies| bodies.len()), MAX_FIELD_BODIES)
}

fn check_type(field_type: FieldType) -> Result<()> {
    match field_type {
        FieldType::Directional { vector, .. } => check_vector("vector", vector, MAX_FIELD_STRENGTH),
        FieldType::Point { strength, falloff, radius, core_radius, .. }
        | FieldType::Explosion { strength, falloff, radius, core_radius, .. } => {
            check_strength("strength", strength)?;
            check_radii(falloff, radius, core_radius)
        }
        FieldType::Vortex { strength, pull, lift, falloff, radius, core_radius, .. } => {
            check_strength("strength", strength)?;
            check_strength("pull", pull)?;
            check_strength("lift", lift)?;
            check_radii(falloff, radius, core_radius)
        }
        FieldType::Drag { linear_drag, quadratic_drag, angular_drag, .. } => {
            check_drag("linear_drag", linear_drag)?;
            check_drag("quadratic_drag", quadratic_drag)?;
            check_drag("angular_drag", angular_drag)
        }
        FieldType::Wind { velocity, density, drag_coefficient, gust, gust_frequency } => {
            check_vector("velocity", velocity, MAX_SPEED)?;
            check_range("density", density, Fix128::ZERO, MAX_DENSITY)?;
            check_drag("drag_coefficient", drag_coefficient)?;
            check_range("gust", gust, Fix128::ZERO, Fix128::ONE)?;
            check_range("gust_frequency", gust_frequency, Fix128::ZERO, MAX_GUST_FREQUENCY)
        }
        FieldType::Buoyancy { surface_height, density, linear_drag, angular_drag, velocity } => {
            check_range("surface_height", surface_height, -MAX_FIELD_SIZE, MAX_FIELD_SIZE)?;
            check_range("density", density, Fix128::ZERO, MAX_DENSITY)?;
            check_drag("linear_drag", linear_drag)?;
            check_drag("angular_drag", angular_drag)?;
            check_vector("velocity", velocity, MAX_SPEED)
        }
        FieldType::MagneticDipole { moment, body_moment, susceptibility, core_radius } => {
            check_vector("moment", moment, MAX_MAGNETIC_MOMENT)?;
            check_vector("body_moment", body_moment, MAX_MAGNETIC_MOMENT)?;
            check_range("susceptibility", susceptibility, -MAX_SUSCEPTIBILITY, MAX_SUSCEPTIBILITY)?;
            check_size("core_radius", core_radius)
        }
    }
}

fn check_region(region: FieldRegion) -> Result<()> {
    match region {
        FieldRegion::Everywhere => Ok(()),
        FieldRegion::Sphere { radius } => check_size("region.radius", radius),
        FieldRegion::Box { half_extents } => {
            half_extents.to_array().into_iter().try_for_each(|extent| check_size("region.half_extents", extent))
        }
        FieldRegion::Cylinder { half_height, radius } => {
            check_size("region.half_height", half_height)?;
            check_size("region.radius", radius)
        }
    }
}

fn check_radii(falloff: Falloff, radius: Fix128, core_radius: Fix128) -> Result<()> {
    check_size("radius", radius)?;
    let least = if falloff == Falloff::InverseSquare { MIN_SIZE } else { Fix128::ZERO };
    check_range("core_radius", core_radius, least, MAX_FIELD_SIZE)
}

fn check_strength(field: &str, strength: Fix128) -> Result<()> {
    check_range(field, strength, -MAX_FIELD_STRENGTH, MAX_FIELD_STRENGTH)
}

fn check_drag(field: &str, drag: Fix128) -> Result<()> {
    check_range(field, drag, Fix128::ZERO, MAX_DRAG)
}

fn check_size(field: &str, size: Fix128) -> Result<()> {
    check_range(field, size, MIN_SIZE, MAX_FIELD_SIZE)
}
