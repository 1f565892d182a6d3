//! A collider's shape: one function for each `type`.

use detent_core::{Mesh, Shape};

use crate::error::Result;
use crate::json::{Node, Object};

type Reader = fn(&Object) -> Result<Shape>;

const TYPES: &[(&str, Reader)] =
    &[("sphere", sphere), ("box", cuboid), ("capsule", capsule), ("plane", plane), ("mesh", mesh)];
const PLANNED_TYPES: &[&str] = &["cylinder", "cone", "ellipsoid", "torus", "hull", "heightfield"];

pub fn read(node: Node) -> Result<Shape> {
    let object = node.tagged_object()?;
    let reader = object.tag("type")?.choice("shape type", TYPES, PLANNED_TYPES)?;
    let shape = reader(&object)?;
    shape.validate().map_err(|error| object.refusal(error))?;
    Ok(shape)
}

fn sphere(shape: &Object) -> Result<Shape> {
    shape.allow(&["type", "radius"])?;
    Ok(Shape::Sphere { radius: shape.required("radius")?.number()? })
}

fn cuboid(shape: &Object) -> Result<Shape> {
    shape.allow(&["type", "half_extents"])?;
    Ok(Shape::Box { half_extents: shape.required("half_extents")?.vector()? })
}

fn capsule(shape: &Object) -> Result<Shape> {
    shape.allow(&["type", "half_height", "radius"])?;
    let half_height = shape.required("half_height")?.number()?;
    Ok(Shape::Capsule { half_height, radius: shape.required("radius")?.number()? })
}

fn plane(shape: &Object) -> Result<Shape> {
    shape.allow(&["type", "normal"])?;
    Ok(Shape::Plane { normal: shape.required("normal")?.vector()? })
}

fn mesh(shape: &Object) -> Result<Shape> {
    shape.allow(&["type", "vertices", "triangles"])?;
    let vertices = shape.required("vertices")?.list(|vertex| vertex.vector())?;
    let triangles = shape.required("triangles")?.list(|corners| corners.array("indices", |index| index.whole()))?;
    Mesh::new(&vertices, &triangles).map(Shape::Mesh).map_err(|error| shape.refusal(error))
}
