//! Shapes that are built from arrays: meshes, hulls and height fields.

use super::convert::renamed;
use super::shape_readings::must_be;
use super::*;
use crate::error::{Error, Result};
use bytemuck::{Pod, Zeroable, must_cast_slice};
use detent_core::{HeightField, Hull, Mesh, Shape};

/// A triangle of a mesh or a hull: indices of vertices, counter-clockwise when seen from outside.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentTriangle {
    /// The first corner.
    pub a: u32,
    /// The second corner.
    pub b: u32,
    /// The third corner.
    pub c: u32,
}

/// Creates a mesh whose triangles collide on their front. On a dynamic body, a watertight one has the mass of what it
/// encloses, and any other that of a thin sheet.
///
/// Vertices are rounded to 2^-32 m. Equal ones are joined, and triangles without area or repeated are ignored.
pub fn shape_create_mesh(vertices: &[DetentVec3], triangles: &[DetentTriangle]) -> Result<Shape> {
    shape_create_mesh_with_materials(vertices, triangles, &[])
}

/// As `detent_shape_create_mesh`, with the number of each triangle's material: 0 for the collider's own. An empty list
/// means all 0.
pub fn shape_create_mesh_with_materials(
    vertices: &[DetentVec3],
    triangles: &[DetentTriangle],
    materials: &[u32],
) -> Result<Shape> {
    Ok(Shape::Mesh(Mesh::with_materials(must_cast_slice(vertices), must_cast_slice(triangles), materials)?))
}

/// Creates the convex hull of a cloud of points, in any order and with any repeats.
///
/// It keeps at most `max_hull_vertices`, those that stick out furthest first. A cloud under 0.5 mm thick becomes a
/// plate of 2 mm, and one within 1 mm of a line is refused.
pub fn shape_create_hull(points: &[DetentVec3]) -> Result<Shape> {
    Ok(Shape::Hull(Hull::new(must_cast_slice(points))?))
}

/// Creates a grid that collides from above, for static bodies: `rows` rows along Z, each of `columns` heights along X.
/// It is centred on the origin in X and Z. Lengths are rounded to 2^-32 m.
pub fn shape_create_height_field(
    columns: u32,
    rows: u32,
    heights: &[DetentFix128],
    spacing_x: DetentFix128,
    spacing_z: DetentFix128,
) -> Result<Shape> {
    shape_create_height_field_with_cells(columns, rows, heights, spacing_x, spacing_z, &[], &[])
}

/// As `detent_shape_create_height_field`, with 1 in `holes` for each cell that is a hole and 0 for any other, and with
/// the number of each cell's material: 0 for the collider's own. Either list may be empty.
///
/// A cell is the square between four heights. Cells are numbered as the heights are, with one fewer each way. Each is
/// cut into two triangles, whose parts are `2 * cell` at its -X, -Z corner and `2 * cell + 1` at its +X, +Z corner.
pub fn shape_create_height_field_with_cells(
    columns: u32,
    rows: u32,
    heights: &[DetentFix128],
    spacing_x: DetentFix128,
    spacing_z: DetentFix128,
    holes: &[u8],
    materials: &[u32],
) -> Result<Shape> {
    if let Some(index) = holes.iter().position(|&hole| hole > 1) {
        return Err(Error::invalid(
            &format!("holes[{index}]"),
            format_args!("must be 0 or 1, but is {}", holes[index]),
        ));
    }
    let holes: Vec<bool> = holes.iter().map(|&hole| hole == 1).collect();
    let spacing = [spacing_x.to_core(), spacing_z.to_core()];
    let field = HeightField::with_cells(columns, rows, must_cast_slice(heights), spacing, &holes, materials);
    let own_name = |field: &str| field.starts_with("spacing").then_some("spacing_x and spacing_z");
    Ok(Shape::HeightField(field.map_err(|error| renamed(error, own_name))?))
}

/// Creates a copy of a mesh or a hull that is stretched along each axis. A negative factor mirrors it, with its outside
/// still outside, and zero is refused. A mesh's triangles keep their numbers and materials.
pub fn shape_create_scaled(shape: &Shape, scale: &DetentVec3) -> Result<Shape> {
    match shape {
        Shape::Mesh(mesh) => Ok(Shape::Mesh(mesh.scaled(scale.to_core())?)),
        Shape::Hull(hull) => Ok(Shape::Hull(hull.scaled(scale.to_core())?)),
        _ => Err(must_be("a mesh or a hull")),
    }
}
