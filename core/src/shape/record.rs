//! A shape as the state keeps it.

use super::{Asset, Shape};
use crate::math::{Fix128, Vec3};
use bytemuck::{Pod, Zeroable};

/// A shape's numbers. An asset is named by its hash.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct ShapeRecord {
    kind: u64,
    numbers: Vec3,
}

const SPHERE: u64 = 1;
const CAPSULE: u64 = 2;
const BOX: u64 = 3;
const PLANE: u64 = 4;
const ASSET: u64 = 5;
const TAPERED_CAPSULE: u64 = 6;
const CYLINDER: u64 = 7;
const TAPERED_CYLINDER: u64 = 8;
const CONE: u64 = 9;
const ELLIPSOID: u64 = 10;
const WEDGE: u64 = 11;
const TORUS: u64 = 12;

impl ShapeRecord {
    pub fn new(shape: &Shape) -> Self {
        let two = |first, second| Vec3::new(first, second, Fix128::ZERO);
        let named = |hash: [u8; 32]| {
            let [first, second] = bytemuck::cast(hash);
            (ASSET, two(first, second))
        };
        let (kind, numbers) = match *shape {
            Shape::Sphere { radius } => (SPHERE, two(radius, Fix128::ZERO)),
            Shape::Capsule { half_height, radius } => (CAPSULE, two(radius, half_height)),
            Shape::Box { half_extents } => (BOX, half_extents),
            Shape::Plane { normal } => (PLANE, normal),
            Shape::TaperedCapsule { half_height, bottom_radius, top_radius } => {
                (TAPERED_CAPSULE, Vec3::new(bottom_radius, half_height, top_radius))
            }
            Shape::Cylinder { half_height, radius } => (CYLINDER, two(radius, half_height)),
            Shape::TaperedCylinder { half_height, bottom_radius, top_radius } => {
                (TAPERED_CYLINDER, Vec3::new(bottom_radius, half_height, top_radius))
            }
            Shape::Cone { half_height, radius } => (CONE, two(radius, half_height)),
            Shape::Ellipsoid { radii } => (ELLIPSOID, radii),
            Shape::Wedge { half_extents } => (WEDGE, half_extents),
            Shape::Torus { major_radius, minor_radius } => (TORUS, two(major_radius, minor_radius)),
            Shape::Mesh(ref mesh) => named(mesh.hash()),
            Shape::Hull(ref hull) => named(hull.hash()),
            Shape::HeightField(ref field) => named(field.hash()),
        };
        Self { kind, numbers }
    }

    /// The shape, unless its kind is unknown or `find_asset` lacks its asset.
    pub fn shape(&self, find_asset: impl FnOnce(&[u8; 32]) -> Option<Asset>) -> Option<Shape> {
        let Vec3 { x, y, z } = self.numbers;
        Some(match self.kind {
            SPHERE => Shape::Sphere { radius: x },
            CAPSULE => Shape::Capsule { half_height: y, radius: x },
            BOX => Shape::Box { half_extents: self.numbers },
            PLANE => Shape::Plane { normal: self.numbers },
            ASSET => find_asset(&bytemuck::cast([x, y]))?.into_shape(),
            TAPERED_CAPSULE => Shape::TaperedCapsule { half_height: y, bottom_radius: x, top_radius: z },
            CYLINDER => Shape::Cylinder { half_height: y, radius: x },
            TAPERED_CYLINDER => Shape::TaperedCylinder { half_height: y, bottom_radius: x, top_radius: z },
            CONE => Shape::Cone { half_height: y, radius: x },
            ELLIPSOID => Shape::Ellipsoid { radii: self.numbers },
            WEDGE => Shape::Wedge { half_extents: self.numbers },
            TORUS => Shape::Torus { major_radius: x, minor_radius: y },
            _ => return None,
        })
    }
}
