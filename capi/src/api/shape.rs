//! Shapes, which belong to no world.

use super::*;
use crate::error::Result;
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable};
use detent_core::Shape;

/// Names a shape, which never changes, and which any number of colliders and worlds can use. Sizes are in metres.
///
/// A collider keeps its own copy, so the shape may be destroyed at once. Copies of a mesh, a hull or a height
/// field share its memory.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentShape {
    /// Zero names nothing.
    pub bits: u64,
}

impl Resource for Shape {
    type Handle = DetentShape;
    const NAME: &'static str = "shape";
}

/// What kind of shape it is.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentShapeType(pub u32);

impl DetentShapeType {
    /// A ball.
    pub const SPHERE: Self = Self(0);
    /// All points within a radius of a segment.
    pub const CAPSULE: Self = Self(1);
    /// A box.
    pub const BOX: Self = Self(2);
    /// All the space behind a plane.
    pub const PLANE: Self = Self(3);
    /// Triangles.
    pub const MESH: Self = Self(4);
    /// The hull of two balls.
    pub const TAPERED_CAPSULE: Self = Self(5);
    /// A cylinder.
    pub const CYLINDER: Self = Self(6);
    /// A cylinder whose ends differ.
    pub const TAPERED_CYLINDER: Self = Self(7);
    /// A cone.
    pub const CONE: Self = Self(8);
    /// A stretched ball.
    pub const ELLIPSOID: Self = Self(9);
    /// A ramp.
    pub const WEDGE: Self = Self(10);
    /// A ring with a hole.
    pub const TORUS: Self = Self(11);
    /// The convex hull of some points.
    pub const HULL: Self = Self(12);
    /// A grid of heights.
    pub const HEIGHT_FIELD: Self = Self(13);
}

/// Creates a ball around the origin.
pub fn shape_create_sphere(radius: DetentFix128) -> Result<Shape> {
    validated(Shape::Sphere { radius: radius.to_core() })
}

/// Creates a capsule along Y. `half_height` leaves out the caps, and may be 0.
pub fn shape_create_capsule(half_height: DetentFix128, radius: DetentFix128) -> Result<Shape> {
    validated(Shape::Capsule { half_height: half_height.to_core(), radius: radius.to_core() })
}

/// Creates a box around the origin, from half its size along each axis.
pub fn shape_create_box(half_extents: &DetentVec3) -> Result<Shape> {
    validated(Shape::Box { half_extents: half_extents.to_core() })
}

/// Creates a plane through the origin, for static bodies. Its normal may have any length but zero.
pub fn shape_create_plane(normal: &DetentVec3) -> Result<Shape> {
    validated(Shape::Plane { normal: normal.to_core() })
}

/// Creates the hull of two balls on Y, whose centres are `half_height` below and above the origin. That may be 0.
pub fn shape_create_tapered_capsule(
    half_height: DetentFix128,
    bottom_radius: DetentFix128,
    top_radius: DetentFix128,
) -> Result<Shape> {
    let [half_height, bottom_radius, top_radius] = [half_height, bottom_radius, top_radius].map(DetentFix128::to_core);
    validated(Shape::TaperedCapsule { half_height, bottom_radius, top_radius })
}

/// Creates a cylinder along Y, around the origin.
pub fn shape_create_cylinder(half_height: DetentFix128, radius: DetentFix128) -> Result<Shape> {
    validated(Shape::Cylinder { half_height: half_height.to_core(), radius: radius.to_core() })
}

/// Creates a cylinder along Y whose ends differ, with the origin at half its height. One radius may be 0.
pub fn shape_create_tapered_cylinder(
    half_height: DetentFix128,
    bottom_radius: DetentFix128,
    top_radius: DetentFix128,
) -> Result<Shape> {
    let [half_height, bottom_radius, top_radius] = [half_height, bottom_radius, top_radius].map(DetentFix128::to_core);
    validated(Shape::TaperedCylinder { half_height, bottom_radius, top_radius })
}

/// Creates a cone with its tip at +Y, and the origin at half its height.
pub fn shape_create_cone(half_height: DetentFix128, radius: DetentFix128) -> Result<Shape> {
    validated(Shape::Cone { half_height: half_height.to_core(), radius: radius.to_core() })
}

/// Creates a stretched ball around the origin, from its radius along each axis.
pub fn shape_create_ellipsoid(radii: &DetentVec3) -> Result<Shape> {
    validated(Shape::Ellipsoid { radii: radii.to_core() })
}

/// Creates half of a box around the origin: a ramp with its base at -Y that rises towards -Z.
pub fn shape_create_wedge(half_extents: &DetentVec3) -> Result<Shape> {
    validated(Shape::Wedge { half_extents: half_extents.to_core() })
}

/// Creates all points within `minor_radius` of a ring of `major_radius` around Y. The minor is at most the major.
pub fn shape_create_torus(major_radius: DetentFix128, minor_radius: DetentFix128) -> Result<Shape> {
    validated(Shape::Torus { major_radius: major_radius.to_core(), minor_radius: minor_radius.to_core() })
}

/// Destroys a shape. Colliders that were made from it stay as they are.
pub fn shape_destroy(shape: DetentShape) -> Result<()> {
    registry::remove::<Shape>(shape)
}

/// Whether the shape exists: it was created, and has not been destroyed.
pub fn shape_is_valid(shape: DetentShape) -> bool {
    registry::contains::<Shape>(shape)
}

fn validated(shape: Shape) -> Result<Shape> {
    shape.validate()?;
    Ok(shape)
}
