//! A shape as the state keeps it.

use super::{Asset, Shape};
use crate::math::{Fix128, Vec3};
use bytemuck::{Pod, Zeroable};

/// A shape's numbers. A mesh is named by its hash.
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
const MESH: u64 = 5;

impl ShapeRecord {
    pub fn new(shape: &Shape) -> Self {
        let (kind, numbers) = match *shape {
            Shape::Sphere { radius } => (SPHERE, Vec3::new(radius, Fix128::ZERO, Fix128::ZERO)),
            Shape::Capsule { half_height, radius } => (CAPSULE, Vec3::new(radius, half_height, Fix128::ZERO)),
            Shape::Box { half_extents } => (BOX, half_extents),
            Shape::Plane { normal } => (PLANE, normal),
            Shape::Mesh(ref mesh) => {
                let [first, second] = bytemuck::cast(mesh.hash());
                (MESH, Vec3::new(first, second, Fix128::ZERO))
            }
        };
        Self { kind, numbers }
    }

    /// The shape, unless its kind is unknown or `find_asset` lacks its mesh.
    pub fn shape(&self, find_asset: impl FnOnce(&[u8; 32]) -> Option<Asset>) -> Option<Shape> {
        let Vec3 { x, y, .. } = self.numbers;
        match self.kind {
            SPHERE => Some(Shape::Sphere { radius: x }),
            CAPSULE => Some(Shape::Capsule { half_height: y, radius: x }),
            BOX => Some(Shape::Box { half_extents: self.numbers }),
            PLANE => Some(Shape::Plane { normal: self.numbers }),
            MESH => find_asset(&bytemuck::cast([x, y])).map(Shape::Mesh),
            _ => None,
        }
    }
}
