//! Reading a shape back, to draw it or to save it.

use super::convert::unnamed;
use super::*;
use crate::error::{Error, Result};
use bytemuck::{Pod, Zeroable, must_cast_slice};
use detent_core::{HeightField, Hull, Shape};

/// A box along the axes, by two of its corners.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentBounds {
    /// The lowest corner, in m.
    pub min: DetentVec3,
    /// The highest corner, in m.
    pub max: DetentVec3,
}

/// What kind of shape it is.
pub fn shape_get_type(shape: &Shape) -> Result<DetentShapeType> {
    Ok(match shape {
        Shape::Sphere { .. } => DetentShapeType::SPHERE,
        Shape::Capsule { .. } => DetentShapeType::CAPSULE,
        Shape::Box { .. } => DetentShapeType::BOX,
        Shape::Plane { .. } => DetentShapeType::PLANE,
        Shape::Mesh(_) => DetentShapeType::MESH,
        Shape::TaperedCapsule { .. } => DetentShapeType::TAPERED_CAPSULE,
        Shape::Cylinder { .. } => DetentShapeType::CYLINDER,
        Shape::TaperedCylinder { .. } => DetentShapeType::TAPERED_CYLINDER,
        Shape::Cone { .. } => DetentShapeType::CONE,
        Shape::Ellipsoid { .. } => DetentShapeType::ELLIPSOID,
        Shape::Wedge { .. } => DetentShapeType::WEDGE,
        Shape::Torus { .. } => DetentShapeType::TORUS,
        Shape::Hull(_) => DetentShapeType::HULL,
        Shape::HeightField(_) => DetentShapeType::HEIGHT_FIELD,
        other => return Err(unnamed(other)),
    })
}

/// The volume that gives a shape its mass, in m^3. It is 0 for a plane and a height field.
pub fn shape_get_volume(shape: &Shape) -> Result<DetentFix128> {
    Ok(shape.volume()?.into())
}

/// The box around any shape but a plane, in its own frame.
pub fn shape_get_local_bounds(shape: &Shape) -> Result<DetentBounds> {
    if matches!(shape, Shape::Plane { .. }) {
        return Err(must_be("other than a plane, which has no bounds"));
    }
    let [min, max] = shape.local_bounds()?.map(Into::into);
    Ok(DetentBounds { min, max })
}

/// The radius of a sphere, a capsule or a cylinder, or that of the base of a cone.
pub fn shape_get_radius(shape: &Shape) -> Result<DetentFix128> {
    match *shape {
        Shape::Sphere { radius }
        | Shape::Capsule { radius, .. }
        | Shape::Cylinder { radius, .. }
        | Shape::Cone { radius, .. } => Ok(radius.into()),
        _ => Err(must_be("a sphere, a capsule, a cylinder or a cone")),
    }
}

/// Half the height of a capsule without its caps, or of a cylinder or a cone. They may be tapered.
pub fn shape_get_half_height(shape: &Shape) -> Result<DetentFix128> {
    match *shape {
        Shape::Capsule { half_height, .. }
        | Shape::Cylinder { half_height, .. }
        | Shape::Cone { half_height, .. }
        | Shape::TaperedCapsule { half_height, .. }
        | Shape::TaperedCylinder { half_height, .. } => Ok(half_height.into()),
        _ => Err(must_be("a capsule, a cylinder or a cone")),
    }
}

/// The radius at -Y of a tapered capsule or cylinder.
pub fn shape_get_bottom_radius(shape: &Shape) -> Result<DetentFix128> {
    match *shape {
        Shape::TaperedCapsule { bottom_radius, .. } | Shape::TaperedCylinder { bottom_radius, .. } => {
            Ok(bottom_radius.into())
        }
        _ => Err(must_be("a tapered capsule or cylinder")),
    }
}

/// The radius at +Y of a tapered capsule or cylinder.
pub fn shape_get_top_radius(shape: &Shape) -> Result<DetentFix128> {
    match *shape {
        Shape::TaperedCapsule { top_radius, .. } | Shape::TaperedCylinder { top_radius, .. } => Ok(top_radius.into()),
        _ => Err(must_be("a tapered capsule or cylinder")),
    }
}

/// Half the size of a box or a wedge along each axis.
pub fn shape_get_half_extents(shape: &Shape) -> Result<DetentVec3> {
    match *shape {
        Shape::Box { half_extents } | Shape::Wedge { half_extents } => Ok(half_extents.into()),
        _ => Err(must_be("a box or a wedge")),
    }
}

/// The radius of an ellipsoid along each axis.
pub fn shape_get_radii(shape: &Shape) -> Result<DetentVec3> {
    match *shape {
        Shape::Ellipsoid { radii } => Ok(radii.into()),
        _ => Err(must_be("an ellipsoid")),
    }
}

/// The radius of a torus's ring.
pub fn shape_get_major_radius(shape: &Shape) -> Result<DetentFix128> {
    match *shape {
        Shape::Torus { major_radius, .. } => Ok(major_radius.into()),
        _ => Err(must_be("a torus")),
    }
}

/// The radius of a torus's tube.
pub fn shape_get_minor_radius(shape: &Shape) -> Result<DetentFix128> {
    match *shape {
        Shape::Torus { minor_radius, .. } => Ok(minor_radius.into()),
        _ => Err(must_be("a torus")),
    }
}

/// The normal of a plane, as it was given.
pub fn shape_get_normal(shape: &Shape) -> Result<DetentVec3> {
    match *shape {
        Shape::Plane { normal } => Ok(normal.into()),
        _ => Err(must_be("a plane")),
    }
}

/// The vertices of a mesh, or the points that a hull kept, as they were rounded.
pub fn shape_get_vertices(shape: &Shape) -> Result<Vec<DetentVec3>> {
    match shape {
        Shape::Mesh(mesh) => Ok(mesh.vertices().map(Into::into).collect()),
        Shape::Hull(hull) => Ok(hull.vertices().map(Into::into).collect()),
        _ => Err(must_be("a mesh or a hull")),
    }
}

/// The triangles of a mesh as they were given, or the surface of a hull for drawing.
pub fn shape_get_triangles(shape: &Shape) -> Result<Vec<DetentTriangle>> {
    match shape {
        Shape::Mesh(mesh) => Ok(must_cast_slice(mesh.triangles()).to_vec()),
        Shape::Hull(hull) => Ok(must_cast_slice(hull.triangles()).to_vec()),
        _ => Err(must_be("a mesh or a hull")),
    }
}

/// How many corners each flat face of a hull has.
pub fn shape_get_face_sizes(shape: &Shape) -> Result<Vec<u32>> {
    Ok(hull_of(shape)?.faces().map(|face| face.len() as u32).collect())
}

/// The indices of the vertices of a hull's flat faces, face after face, counter-clockwise when seen from outside.
pub fn shape_get_face_corners(shape: &Shape) -> Result<Vec<u32>> {
    Ok(hull_of(shape)?.faces().flatten().copied().collect())
}

/// The material of each triangle of a mesh, or of each cell of a height field. It is empty if all are 0.
pub fn shape_get_materials(shape: &Shape) -> Result<Vec<u32>> {
    match shape {
        Shape::Mesh(mesh) => Ok(mesh.materials().to_vec()),
        Shape::HeightField(field) => Ok(field.materials().to_vec()),
        _ => Err(must_be("a mesh or a height field")),
    }
}

/// Whether a mesh is the watertight surface of a solid, and faces out.
pub fn shape_is_watertight(shape: &Shape) -> Result<bool> {
    match shape {
        Shape::Mesh(mesh) => Ok(mesh.is_closed()),
        _ => Err(must_be("a mesh")),
    }
}

/// The hash of the contents of a mesh, a hull or a height field, which names it in checksums and snapshots.
pub fn shape_get_mesh_hash(shape: &Shape) -> Result<DetentSha256> {
    let bytes = match shape {
        Shape::Mesh(mesh) => mesh.hash(),
        Shape::Hull(hull) => hull.hash(),
        Shape::HeightField(field) => field.hash(),
        _ => return Err(must_be("a mesh, a hull or a height field")),
    };
    Ok(DetentSha256 { bytes })
}

/// How many heights of a height field lie along X.
pub fn shape_get_columns(shape: &Shape) -> Result<u32> {
    Ok(height_field_of(shape)?.columns())
}

/// How many heights of a height field lie along Z.
pub fn shape_get_rows(shape: &Shape) -> Result<u32> {
    Ok(height_field_of(shape)?.rows())
}

/// The distance between the heights of a height field along X, as it was rounded.
pub fn shape_get_spacing_x(shape: &Shape) -> Result<DetentFix128> {
    Ok(height_field_of(shape)?.spacing()[0].into())
}

/// The distance between the heights of a height field along Z, as it was rounded.
pub fn shape_get_spacing_z(shape: &Shape) -> Result<DetentFix128> {
    Ok(height_field_of(shape)?.spacing()[1].into())
}

/// The heights of a height field, as they were rounded.
pub fn shape_get_heights(shape: &Shape) -> Result<Vec<DetentFix128>> {
    Ok(height_field_of(shape)?.heights().map(Into::into).collect())
}

/// For each cell of a height field, 1 if it is a hole and 0 if not. It is empty if none is.
pub fn shape_get_holes(shape: &Shape) -> Result<Vec<u8>> {
    Ok(height_field_of(shape)?.holes().iter().map(|&hole| hole.into()).collect())
}

fn hull_of(shape: &Shape) -> Result<&Hull> {
    match shape {
        Shape::Hull(hull) => Ok(hull),
        _ => Err(must_be("a hull")),
    }
}

fn height_field_of(shape: &Shape) -> Result<&HeightField> {
    match shape {
        Shape::HeightField(field) => Ok(field),
        _ => Err(must_be("a height field")),
    }
}

pub(super) fn must_be(kind: &str) -> Error {
    Error::new(DetentStatus::WRONG_TYPE, format_args!("shape: must be {kind}"))
}
