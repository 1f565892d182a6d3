//! A force field: the members that all share, one function for each `type`, and the entries that act on one.

use detent_core::limits::{MAX_FIELD_BODIES, MAX_FIELD_SIZE};
use detent_core::math::{Fix128, Vec3};
use detent_core::{Falloff, FieldDef, FieldMode, FieldRegion, FieldType};

use super::entry::allow;
use super::{filter, index, shape};
use crate::change::{Change, read_change};
use crate::error::Result;
use crate::json::{Node, Object};
use crate::operation::Operation;
use crate::parts::reserve;
use crate::stage::Stage;

type Reader<T> = fn(&Object) -> Result<T>;

/// Those that an entry can change.
const SETTINGS: &[&str] = &["position", "rotation", "region", "mask", "bodies", "enabled", "user_data"];
const TYPES: &[(&str, Reader<FieldType>)] = &[
    ("directional", directional),
    ("point", point),
    ("vortex", vortex),
    ("drag", drag),
    ("wind", wind),
    ("buoyancy", buoyancy),
    ("explosion", explosion),
    ("magnetic_dipole", magnetic_dipole),
];
const REGIONS: &[(&str, Reader<FieldRegion>)] = &[
    ("everywhere", |region| shape::numbers(region, []).map(|[]| FieldRegion::Everywhere)),
    ("sphere", |region| shape::numbers(region, ["radius"]).map(|[radius]| FieldRegion::Sphere { radius })),
    ("box", |region| shape::vector(region, "half_extents").map(|half_extents| FieldRegion::Box { half_extents })),
    ("cylinder", cylinder),
];
const MODES: &[(&str, FieldMode)] = &[("acceleration", FieldMode::Acceleration), ("force", FieldMode::Force)];
const FALLOFFS: &[(&str, Falloff)] =
    &[("constant", Falloff::Constant), ("linear", Falloff::Linear), ("inverse_square", Falloff::InverseSquare)];
/// Those of the types that reach out from a point or an axis.
const RADIAL: &[&str] = &["strength", "mode", "falloff", "radius", "core_radius"];

/// Also gives the operation that creates the same field again.
pub fn create(node: Node, stage: &mut Stage) -> Result<Operation> {
    let object = node.tagged_object()?;
    let field_type = object.tag("type")?.choice("field type", TYPES)?(&object)?;
    let def = Box::new(change(&object)?.applied_to(FieldDef::new(field_type)));
    let bodies = bodies(&object, stage)?;
    Operation::AddField { field: reserve(&mut stage.parts.fields), def, bodies }.tried(&object, stage)
}

pub fn add(entry: &Object, stage: &mut Stage) -> Result<Operation> {
    allow(entry, &["field"])?;
    create(entry.required("field")?, stage)
}

pub fn set(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &[&["field"], SETTINGS].concat())?;
    let field = index::field(entry.required("field")?, stage)?;
    Ok(Operation::SetField { field, change: change(entry)?, bodies: bodies(entry, stage)? })
}

pub fn remove(entry: &Object, stage: &Stage) -> Result<Operation> {
    allow(entry, &["field"])?;
    Ok(Operation::RemoveField { field: index::field(entry.required("field")?, stage)? })
}

/// All the settings but `bodies`, which may have no handles yet.
fn change(object: &Object) -> Result<Change<FieldDef>> {
    Ok(read_change!(object => FieldDef {
        position: Node::vector,
        rotation: Node::rotation,
        region: region,
        mask: filter::layers,
        enabled: Node::boolean,
        user_data: Node::whole::<u64>,
    }))
}

fn bodies(object: &Object, stage: &Stage) -> Result<Option<Vec<usize>>> {
    object.optional("bodies", |list| list.at_most(MAX_FIELD_BODIES)?.list(|body| index::body(body, stage)))
}

fn region(node: Node) -> Result<FieldRegion> {
    let region = node.tagged_object()?;
    region.tag("type")?.choice("region type", REGIONS)?(&region)
}

fn cylinder(region: &Object) -> Result<FieldRegion> {
    let [half_height, radius] = shape::numbers(region, ["half_height", "radius"])?;
    Ok(FieldRegion::Cylinder { half_height, radius })
}

fn allow_settings(field: &Object, own: &[&str]) -> Result<()> {
    field.allow(&[&["type"], own, SETTINGS].concat())
}

fn number_or_zero(field: &Object, name: &str) -> Result<Fix128> {
    field.optional(name, Node::number).map(Option::unwrap_or_default)
}

fn mode(field: &Object) -> Result<FieldMode> {
    field.optional("mode", |word| word.choice("mode", MODES)).map(Option::unwrap_or_default)
}

/// The values of [`RADIAL`], in its order.
fn radial(field: &Object) -> Result<(Fix128, FieldMode, Falloff, Fix128, Fix128)> {
    let falloff = field.optional("falloff", |word| word.choice("falloff", FALLOFFS))?.unwrap_or_default();
    // Without the length that sets its scale, a falloff would mean nothing.
    let length = |name, needed_by, default| match falloff == needed_by {
        true => field.required(name)?.number(),
        false => Ok(field.optional(name, Node::number)?.unwrap_or(default)),
    };
    let radius = length("radius", Falloff::Linear, MAX_FIELD_SIZE)?;
    let core_radius = length("core_radius", Falloff::InverseSquare, Fix128::ZERO)?;
    Ok((field.required("strength")?.number()?, mode(field)?, falloff, radius, core_radius))
}

fn directional(field: &Object) -> Result<FieldType> {
    allow_settings(field, &["vector", "mode"])?;
    Ok(FieldType::Directional { vector: field.required("vector")?.vector()?, mode: mode(field)? })
}

fn point(field: &Object) -> Result<FieldType> {
    allow_settings(field, RADIAL)?;
    let (strength, mode, falloff, radius, core_radius) = radial(field)?;
    Ok(FieldType::Point { strength, mode, falloff, radius, core_radius })
}

fn explosion(field: &Object) -> Result<FieldType> {
    allow_settings(field, RADIAL)?;
    let (strength, mode, falloff, radius, core_radius) = radial(field)?;
    Ok(FieldType::Explosion { strength, mode, falloff, radius, core_radius })
}

fn vortex(field: &Object) -> Result<FieldType> {
    allow_settings(field, &[RADIAL, &["pull", "lift"]].concat())?;
    let (strength, mode, falloff, radius, core_radius) = radial(field)?;
    let (pull, lift) = (number_or_zero(field, "pull")?, number_or_zero(field, "lift")?);
    Ok(FieldType::Vortex { strength, pull, lift, mode, falloff, radius, core_radius })
}

fn drag(field: &Object) -> Result<FieldType> {
    allow_settings(field, &["linear_drag", "quadratic_drag", "angular_drag", "mode"])?;
    Ok(FieldType::Drag {
        linear_drag: number_or_zero(field, "linear_drag")?,
        quadratic_drag: number_or_zero(field, "quadratic_drag")?,
        angular_drag: number_or_zero(field, "angular_drag")?,
        mode: mode(field)?,
    })
}

fn wind(field: &Object) -> Result<FieldType> {
    allow_settings(field, &["velocity", "density", "drag_coefficient", "gust", "gust_frequency"])?;
    let mut air = FieldType::wind(Vec3::ZERO);
    if let FieldType::Wind { velocity, density, drag_coefficient, gust, gust_frequency } = &mut air {
        field.set("velocity", velocity, Node::vector)?;
        field.set("density", density, Node::number)?;
        field.set("drag_coefficient", drag_coefficient, Node::number)?;
        field.set("gust", gust, Node::number)?;
        field.set("gust_frequency", gust_frequency, Node::number)?;
    }
    Ok(air)
}

fn buoyancy(field: &Object) -> Result<FieldType> {
    allow_settings(field, &["surface_height", "density", "linear_drag", "angular_drag", "velocity"])?;
    let mut water = FieldType::water(number_or_zero(field, "surface_height")?);
    if let FieldType::Buoyancy { density, linear_drag, angular_drag, velocity, .. } = &mut water {
        field.set("density", density, Node::number)?;
        field.set("linear_drag", linear_drag, Node::number)?;
        field.set("angular_drag", angular_drag, Node::number)?;
        field.set("velocity", velocity, Node::vector)?;
    }
    Ok(water)
}

fn magnetic_dipole(field: &Object) -> Result<FieldType> {
    allow_settings(field, &["moment", "body_moment", "susceptibility", "core_radius"])?;
    Ok(FieldType::MagneticDipole {
        moment: field.required("moment")?.vector()?,
        body_moment: field.optional("body_moment", Node::vector)?.unwrap_or_default(),
        susceptibility: number_or_zero(field, "susceptibility")?,
        core_radius: field.required("core_radius")?.number()?,
    })
}
