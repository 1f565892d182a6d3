//! Shapes: what a user describes, and the narrow form that the step works on.

mod capsule;
mod cuboid;
mod mesh;
mod mesh_topology;
mod record;
mod sphere;

pub use mesh::Mesh;
pub use mesh_topology::{Face, Topology};
pub use record::ShapeRecord;

/// What the crate exports of this module.
pub mod exports {
    pub use super::{Mesh, Shape};
}

/// Geometry that is shared, and named by its hash.
pub type Asset = Mesh;

use crate::error::{Result, check_range, invalid};
use crate::limits::{MAX_SIZE, MIN_SIZE};
use crate::math::narrow::{Fix64, Mat64, Vec64};
use crate::math::{Fix128, Vec3};
use crate::spatial::Bounds;

/// The shape of a collider, in the collider's own frame. Sizes are in metres.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A ball around the origin.
    Sphere {
        /// Its radius.
        radius: Fix128,
    },
    /// All points within `radius` of a segment along Y.
    Capsule {
        /// Half the segment's length, without the caps. It may be 0.
        half_height: Fix128,
        /// Its radius.
        radius: Fix128,
    },
    /// A box around the origin.
    Box {
        /// Half its size along each axis.
        half_extents: Vec3,
    },
    /// All the space behind a plane through the origin. Only a static body can have one.
    Plane {
        /// The direction that it faces, of any length.
        normal: Vec3,
    },
    /// Triangles that collide on their front. Only a static body can have them.
    Mesh(Mesh),
}

/// How a solid's mass is spread.
pub struct Solid {
    /// In m³.
    pub volume: Fix128,
    /// The inertia about each of its own axes over its mass, in m².
    pub gyration_squared: Vec3,
}

impl Shape {
    /// Checks the shape as [`World::create_collider`](crate::World::create_collider) does.
    pub fn validate(&self) -> Result<()> {
        let check_size = |field, size| check_range(field, size, MIN_SIZE, MAX_SIZE);
        match *self {
            Self::Sphere { radius } => check_size("radius", radius),
            Self::Capsule { half_height, radius } => {
                check_range("half_height", half_height, Fix128::ZERO, MAX_SIZE)?;
                check_size("radius", radius)
            }
            Self::Box { half_extents } => {
                half_extents.to_array().into_iter().try_for_each(|extent| check_size("half_extents", extent))
            }
            Self::Plane { normal: Vec3::ZERO } => Err(invalid("normal", "must not be zero")),
            Self::Plane { .. } | Self::Mesh(_) => Ok(()),
        }
    }

    /// Whether only a static body can have it.
    pub(crate) fn is_static_only(&self) -> bool {
        matches!(self, Self::Plane { .. } | Self::Mesh(_))
    }

    /// Its volume and inertia, unless it is a shape that cannot move.
    pub(crate) fn solid(&self) -> Option<Solid> {
        match *self {
            Self::Sphere { radius } => Some(sphere::solid(radius)),
            Self::Capsule { half_height, radius } => Some(capsule::solid(half_height, radius)),
            Self::Box { half_extents } => Some(cuboid::solid(half_extents)),
            Self::Plane { .. } | Self::Mesh(_) => None,
        }
    }

    pub(crate) fn geometry(&self) -> Geometry {
        match *self {
            Self::Sphere { radius } => Geometry::Sphere(Fix64::narrow(radius)),
            Self::Capsule { half_height, radius } => {
                Geometry::Capsule(Capsule { half_height: Fix64::narrow(half_height), radius: Fix64::narrow(radius) })
            }
            Self::Box { half_extents } => Geometry::Box(Vec64::narrow(half_extents)),
            Self::Plane { normal } => Geometry::Plane(Vec64::narrow(normal.normalize())),
            Self::Mesh(ref mesh) => Geometry::Mesh(mesh.clone()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Capsule {
    pub half_height: Fix64,
    pub radius: Fix64,
}

/// A valid [`Shape`] in narrow numbers.
#[derive(Clone)]
pub enum Geometry {
    Sphere(Fix64),
    Capsule(Capsule),
    Box(Vec64),
    Plane(Vec64),
    Mesh(Mesh),
}

impl Default for Geometry {
    fn default() -> Self {
        Self::Sphere(Fix64::ZERO)
    }
}

impl Geometry {
    pub fn asset(&self) -> Option<Asset> {
        if let Self::Mesh(mesh) = self { Some(mesh.clone()) } else { None }
    }

    /// The material of a triangle; 0 for the collider's own.
    #[inline]
    pub fn material_at(&self, _part: u32) -> u32 {
        0
    }

    /// Whether any part has a material of its own.
    pub fn has_materials(&self) -> bool {
        false
    }

    /// Of a pair, the shape with the higher rank comes first.
    #[inline]
    pub fn rank(&self) -> (u8, Fix64) {
        let kind = match self {
            Self::Sphere(_) => 0,
            Self::Capsule(_) => 1,
            Self::Box(_) => 2,
            Self::Plane(_) | Self::Mesh(_) => 3,
        };
        (kind, self.reach())
    }

    /// The radius of the largest ball inside it. Planes and meshes set no bound.
    #[inline]
    pub fn thickness(&self) -> Fix64 {
        match *self {
            Self::Sphere(radius) | Self::Capsule(Capsule { radius, .. }) => radius,
            Self::Box(extents) => extents[0].min(extents[1]).min(extents[2]),
            Self::Plane(_) | Self::Mesh(_) => Fix64::MAX,
        }
    }

    /// A bound on how far its surface is from its origin.
    #[inline]
    pub fn reach(&self) -> Fix64 {
        match *self {
            Self::Sphere(radius) => radius,
            Self::Capsule(Capsule { half_height, radius }) => half_height + radius,
            Self::Box(extents) => extents.taxicab_length(),
            Self::Plane(_) | Self::Mesh(_) => Fix64::MAX,
        }
    }

    /// Its bounds at a pose, grown by `margin`.
    #[inline]
    pub fn bounds(&self, origin: Vec3, rotation: &Mat64, margin: Fix64) -> Bounds {
        let (center, extents) = match *self {
            Self::Sphere(radius) => (origin, Vec64([radius; 3])),
            Self::Capsule(capsule) => (origin, capsule.extents(rotation.column(1))),
            Self::Box(extents) => (origin, &rotation.abs() * extents),
            Self::Plane(_) => return Bounds::EVERYTHING,
            Self::Mesh(ref mesh) => {
                let Topology { center, extents, .. } = *mesh.topology();
                (origin + (rotation * center).widen(), &rotation.abs() * extents)
            }
        };
        Bounds::around(center, extents.map(|extent| extent + margin))
    }
}
