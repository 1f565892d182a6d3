//! A collider's shape: one function for each `type`.

use detent_core::limits::{MAX_HULL_POINTS, MAX_MESH_SIZE};
use detent_core::math::{Fix128, Vec3};
use detent_core::{Hull, Mesh, Shape};

use super::{height_field, material};
use crate::error::Result;
use crate::json::{Node, Object};
use crate::palette::Palette;

type Reader = fn(&Object, &Palette) -> Result<Shape>;

const TYPES: &[(&str, Reader)] = &[
    ("sphere", |shape, _| numbers(shape, ["radius"]).map(|[radius]| Shape::Sphere { radius })),
    ("box", |shape, _| vector(shape, "half_extents").map(|half_extents| Shape::Box { half_extents })),
    ("capsule", capsule),
    ("tapered_capsule", tapered_capsule),
    ("cylinder", cylinder),
    ("tapered_cylinder", tapered_cylinder),
    ("cone", |shape, _| numbers(shape, UPRIGHT).map(|[half_height, radius]| Shape::Cone { half_height, radius })),
    ("ellipsoid", |shape, _| vector(shape, "radii").map(|radii| Shape::Ellipsoid { radii })),
    ("wedge", |shape, _| vector(shape, "half_extents").map(|half_extents| Shape::Wedge { half_extents })),
    ("torus", torus),
    ("hull", hull),
    ("plane", |shape, _| vector(shape, "normal").map(|normal| Shape::Plane { normal })),
    ("mesh", mesh),
    ("heightfield", height_field::read),
];
const UPRIGHT: [&str; 2] = ["half_height", "radius"];
const TAPERED: [&str; 3] = ["half_height", "bottom_radius", "top_radius"];

pub fn read(node: Node, palette: &Palette) -> Result<Shape> {
    let object = node.tagged_object()?;
    let reader = object.tag("type")?.choice("shape type", TYPES)?;
    let shape = reader(&object, palette)?;
    shape.validate().map_err(|error| object.refusal(error))?;
    Ok(shape)
}

/// The fields of an object that has these numbers beside its `type`, and nothing else.
pub fn numbers<const N: usize>(object: &Object, names: [&str; N]) -> Result<[Fix128; N]> {
    object.allow(&[&["type"], &names[..]].concat())?;
    let mut values = [Fix128::ZERO; N];
    for (value, name) in values.iter_mut().zip(names) {
        *value = object.required(name)?.number()?;
    }
    Ok(values)
}

/// The one field of an object beside its `type`.
pub fn vector(object: &Object, name: &str) -> Result<Vec3> {
    object.allow(&["type", name])?;
    object.required(name)?.vector()
}

fn is_tapered(shape: &Object) -> bool {
    shape.get("bottom_radius").or(shape.get("top_radius")).is_some()
}

fn capsule(shape: &Object, palette: &Palette) -> Result<Shape> {
    if is_tapered(shape) {
        return tapered_capsule(shape, palette);
    }
    numbers(shape, UPRIGHT).map(|[half_height, radius]| Shape::Capsule { half_height, radius })
}

fn tapered_capsule(shape: &Object, _: &Palette) -> Result<Shape> {
    let [half_height, bottom_radius, top_radius] = numbers(shape, TAPERED)?;
    Ok(Shape::TaperedCapsule { half_height, bottom_radius, top_radius })
}

fn cylinder(shape: &Object, palette: &Palette) -> Result<Shape> {
    if is_tapered(shape) {
        return tapered_cylinder(shape, palette);
    }
    numbers(shape, UPRIGHT).map(|[half_height, radius]| Shape::Cylinder { half_height, radius })
}

fn tapered_cylinder(shape: &Object, _: &Palette) -> Result<Shape> {
    let [half_height, bottom_radius, top_radius] = numbers(shape, TAPERED)?;
    Ok(Shape::TaperedCylinder { half_height, bottom_radius, top_radius })
}

fn torus(shape: &Object, _: &Palette) -> Result<Shape> {
    let [major_radius, minor_radius] = numbers(shape, ["major_radius", "minor_radius"])?;
    Ok(Shape::Torus { major_radius, minor_radius })
}

fn hull(shape: &Object, _: &Palette) -> Result<Shape> {
    shape.allow(&["type", "points", "scale"])?;
    let scale = shape.optional("scale", scale)?;
    let points = shape.required("points")?.at_most(MAX_HULL_POINTS)?.list(|point| point.vector())?;
    let hull = Hull::new(&points).and_then(|hull| scale.map_or(Ok(hull.clone()), |scale| hull.scaled(scale)));
    hull.map(Shape::Hull).map_err(|error| shape.refusal(error))
}

fn mesh(shape: &Object, palette: &Palette) -> Result<Shape> {
    shape.allow(&["type", "vertices", "triangles", "materials", "scale"])?;
    let scale = shape.optional("scale", scale)?;
    let vertices = shape.required("vertices")?.at_most(MAX_MESH_SIZE)?;
    let triangles = shape.required("triangles")?.at_most(MAX_MESH_SIZE)?;
    let materials = shape.optional("materials", |list| list.at_most(MAX_MESH_SIZE))?;
    let mesh = Mesh::with_materials(
        &vertices.list(|vertex| vertex.vector())?,
        &triangles.list(|corners| corners.array("indices", |index| index.whole()))?,
        &materials.map_or(Ok(Vec::new()), |list| list.list(|material| material::number(material, palette)))?,
    );
    let mesh = mesh.and_then(|mesh| scale.map_or(Ok(mesh.clone()), |scale| mesh.scaled(scale)));
    mesh.map(Shape::Mesh).map_err(|error| shape.refusal(error))
}

fn scale(node: Node) -> Result<Vec3> {
    node.one_or_each().map(Vec3::from_array)
}
