//! A collider as users describe it, and as the state keeps it.

use crate::error::{Error, Result, check_range, check_rotation, check_vector};
use crate::limits::{MAX_DENSITY, MAX_FRICTION, MAX_SIZE};
use crate::math::narrow::Quat64;
use crate::math::{Fix128, Quat, Vec3};
use crate::shape::{Geometry, Mesh, Shape};
use crate::support::NONE;
use alloc::format;
use bytemuck::{Pod, Zeroable};

/// Describes a collider: a shape fixed to a body. Start from [`ColliderDef::new`], and set the fields that differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ColliderDef {
    /// Its shape.
    pub shape: Shape,
    /// Where it is in its body's frame, in m.
    pub position: Vec3,
    /// How it is turned in its body's frame. It is normalised, and kept to 2^-32.
    pub rotation: Quat,
    /// In kg/m³. 1000 by default; 0 adds no mass.
    pub density: Fix128,
    /// Its coefficient of friction. 0.6 by default. A contact takes the mean of its two colliders'.
    pub friction: Fix128,
    /// The share of an impact's speed that comes back, from 0 (the default) to 1. A contact takes the larger.
    pub restitution: Fix128,
    /// The game's own. It is saved, restored and checksummed, so it must not be a pointer.
    pub user_data: u64,
}

impl ColliderDef {
    /// A collider at its body's origin, with every other field at its default.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            position: Vec3::ZERO,
            rotation: Quat::IDENTITY,
            density: Fix128::from_int(1_000),
            friction: Fix128::from_ratio(3, 5),
            restitution: Fix128::ZERO,
            user_data: 0,
        }
    }
}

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
    fn new(shape: &Shape) -> Self {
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

    /// The shape, unless its kind is unknown or `find_mesh` lacks its mesh.
    pub fn shape(&self, find_mesh: impl FnOnce(&[u8; 32]) -> Option<Mesh>) -> Option<Shape> {
        let Vec3 { x, y, .. } = self.numbers;
        match self.kind {
            SPHERE => Some(Shape::Sphere { radius: x }),
            CAPSULE => Some(Shape::Capsule { half_height: y, radius: x }),
            BOX => Some(Shape::Box { half_extents: self.numbers }),
            PLANE => Some(Shape::Plane { normal: self.numbers }),
            MESH => find_mesh(&bytemuck::cast([x, y])).map(Shape::Mesh),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct ColliderRecord {
    pub body: u32,
    unused: u32,
    pub position: Vec3,
    pub rotation: Quat64,
    pub friction: Fix128,
    pub restitution: Fix128,
    density: Fix128,
    user_data: u64,
    pub shape: ShapeRecord,
}

impl ColliderRecord {
    /// Checks a definition, and keeps it.
    pub fn new(body: u32, def: &ColliderDef) -> Result<Self> {
        def.shape.validate().map_err(|error| match error {
            Error::InvalidValue { field, reason } => Error::InvalidValue { field: format!("shape.{field}"), reason },
            other => other,
        })?;
        check_vector("position", def.position, MAX_SIZE)?;
        let rotation = check_rotation("rotation", def.rotation)?;
        check_range("density", def.density, Fix128::ZERO, MAX_DENSITY)?;
        check_range("friction", def.friction, Fix128::ZERO, MAX_FRICTION)?;
        check_range("restitution", def.restitution, Fix128::ZERO, Fix128::ONE)?;
        let ColliderDef { position, density, friction, restitution, user_data, .. } = *def;
        let shape = ShapeRecord::new(&def.shape);
        Ok(Self { body, unused: 0, position, rotation, friction, restitution, density, user_data, shape })
    }

    pub fn def(&self, shape: Shape) -> ColliderDef {
        let Self { position, density, friction, restitution, user_data, .. } = *self;
        ColliderDef { shape, position, rotation: self.rotation.widen(), density, friction, restitution, user_data }
    }
}

/// What follows from a collider's record.
#[derive(Clone)]
pub struct ColliderDerived {
    pub geometry: Geometry,
    /// The index of its proxy, or [`NONE`] if its body is static.
    pub proxy: u32,
}

impl Default for ColliderDerived {
    fn default() -> Self {
        Self { geometry: Geometry::default(), proxy: NONE }
    }
}

impl ColliderDerived {
    pub fn mesh(&self) -> Option<&Mesh> {
        if let Geometry::Mesh(mesh) = &self.geometry { Some(mesh) } else { None }
    }
}

impl super::Colliders {
    pub fn def(&self, collider: u32) -> ColliderDef {
        let (record, derived) = self.get(collider);
        record
            .def(record.shape.shape(|_| derived.mesh().cloned()).expect("a collider's shape was checked when it came"))
    }
}
