//! Adding, reading, changing and removing force fields.

use super::convert::renamed;
use super::*;
use crate::error::{Error, Result};
use bytemuck::{Pod, Zeroable, must_cast_slice};
use detent_core::{BodyHandle, FieldDef, FieldType, World};

/// Names a force field within its world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentField {
    /// Zero names nothing.
    pub bits: u64,
}

/// Adds a force field, and wakes the bodies that it reaches.
pub fn world_create_field(world: &mut World, def: &DetentFieldDef) -> Result<DetentField> {
    create(world, &def.to_core()?)
}

/// Adds a force field that acts on no other bodies than these, and wakes those that it reaches. Stale handles are
/// ignored.
pub fn world_create_field_for_bodies(
    world: &mut World,
    bodies: &[DetentBody],
    def: &DetentFieldDef,
) -> Result<DetentField> {
    create(world, &limited(def.to_core()?, Some(must_cast_slice(bodies).to_vec())))
}

/// How many force fields the world has.
pub fn world_get_field_count(world: &World) -> u32 {
    world.field_count() as u32
}

/// Every force field, in an order that is the same on every peer.
pub fn world_get_fields(world: &World) -> Vec<DetentField> {
    world.fields().map(Into::into).collect()
}

/// Removes a force field, and wakes the bodies that it reached.
pub fn field_remove(world: &mut World, field: DetentField) -> Result<()> {
    Ok(world.remove_field(field.to_core())?)
}

/// Whether the force field exists in its world: it was created, and has neither been removed nor exploded.
pub fn field_is_valid(world: &World, field: DetentField) -> bool {
    world.contains_field(field.to_core())
}

/// All of a force field but its list of bodies. Change fields and pass it to `detent_field_set_def`.
pub fn field_get_def(world: &World, field: DetentField) -> Result<DetentFieldDef> {
    DetentFieldDef::from_core(&world.field_def(field.to_core())?)
}

/// Changes anything about a force field but its list of bodies, even its type. If anything did change, it wakes the
/// bodies that the field reached before or reaches now.
pub fn field_set_def(world: &mut World, field: DetentField, def: &DetentFieldDef) -> Result<()> {
    let bodies = world.field_def(field.to_core())?.bodies;
    change(world, field, &limited(def.to_core()?, bodies))
}

/// Whether a force field acts only on a list of bodies.
pub fn field_is_limited_to_bodies(world: &World, field: DetentField) -> Result<bool> {
    Ok(world.field_def(field.to_core())?.bodies.is_some())
}

/// The bodies that a force field is limited to. It is also empty for one without a list.
pub fn field_get_bodies(world: &World, field: DetentField) -> Result<Vec<DetentBody>> {
    Ok(world.field_def(field.to_core())?.bodies.into_iter().flatten().map(Into::into).collect())
}

/// Makes a force field act on no other bodies than these. Stale handles are ignored.
pub fn field_limit_to_bodies(world: &mut World, field: DetentField, bodies: &[DetentBody]) -> Result<()> {
    change(world, field, &limited(world.field_def(field.to_core())?, Some(must_cast_slice(bodies).to_vec())))
}

/// Drops a force field's list of bodies, so that only its region and its mask limit it.
pub fn field_allow_all_bodies(world: &mut World, field: DetentField) -> Result<()> {
    change(world, field, &limited(world.field_def(field.to_core())?, None))
}

/// A force field's `user_data`.
pub fn field_get_user_data(world: &World, field: DetentField) -> Result<u64> {
    Ok(world.field_user_data(field.to_core())?)
}

fn limited(mut def: FieldDef, bodies: Option<Vec<BodyHandle>>) -> FieldDef {
    def.bodies = bodies;
    def
}

fn create(world: &mut World, def: &FieldDef) -> Result<DetentField> {
    world.create_field(def).map(Into::into).map_err(|error| with_own_field_names(error, def))
}

fn change(world: &mut World, field: DetentField, def: &FieldDef) -> Result<()> {
    world.set_field_def(field.to_core(), def).map_err(|error| with_own_field_names(error, def))
}

/// In the engine each type has its own fields, so two may share a name that here needs two defaults.
fn with_own_field_names(error: detent_core::Error, def: &FieldDef) -> Error {
    renamed(error, |field| match (def.field_type, field) {
        (FieldType::Wind { .. }, "density") => Some("air_density"),
        (FieldType::Buoyancy { .. }, "density") => Some("fluid_density"),
        (FieldType::Buoyancy { .. }, "linear_drag") => Some("fluid_linear_drag"),
        (FieldType::Buoyancy { .. }, "angular_drag") => Some("fluid_angular_drag"),
        (_, "region.radius") => Some("region_radius"),
        (_, "region.half_height") => Some("region_half_height"),
        (_, "region.half_extents") => Some("region_half_extents"),
        _ => None,
    })
}
