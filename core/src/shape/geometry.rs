//! Shapes in the narrow form that the step works on.

use super::{Asset, Convex, Mesh, Topology, Torus};
use crate::math::Vec3;
use crate::math::narrow::{Fix64, Mat64, Vec64};
use crate::spatial::Bounds;
use crate::support::HeapSize;

#[derive(Clone, Copy)]
pub struct Capsule {
    pub half_height: Fix64,
    pub radius: Fix64,
}

/// A valid [`Shape`](super::Shape) in narrow numbers.
#[derive(Clone)]
pub enum Geometry {
    Sphere(Fix64),
    Capsule(Capsule),
    Box(Vec64),
    Convex(Convex),
    Torus(Torus),
    /// A mesh or a height field.
    Mesh(Mesh),
    Plane(Vec64),
}

// Every collider has one.
const _: () = assert!(size_of::<Geometry>() <= 32);

impl Default for Geometry {
    fn default() -> Self {
        Self::Sphere(Fix64::ZERO)
    }
}

impl Geometry {
    pub fn asset(&self) -> Option<Asset> {
        match self {
            Self::Convex(Convex::Hull(hull)) if hull.is_named() => Some(Asset::Hull(hull.clone())),
            Self::Mesh(mesh) => Some(mesh.asset()),
            _ => None,
        }
    }

    /// The material of a triangle; 0 for the collider's own.
    #[inline]
    pub fn material_at(&self, part: u32) -> u32 {
        if let Self::Mesh(mesh) = self { mesh.material_at(part) } else { 0 }
    }

    /// Whether any part has a material of its own.
    #[inline]
    pub fn has_materials(&self) -> bool {
        matches!(self, Self::Mesh(mesh) if !mesh.materials().is_empty())
    }

    /// Of a pair, the shape with the higher rank comes first.
    #[inline]
    pub fn rank(&self) -> (u8, Fix64) {
        let kind = match self {
            Self::Sphere(_) => 0,
            Self::Capsule(_) => 1,
            Self::Box(_) => 2,
            Self::Convex(_) => 3,
            Self::Torus(_) => 4,
            Self::Mesh(_) => 5,
            Self::Plane(_) => 6,
        };
        (kind, self.reach())
    }

    /// The radius of a large ball that fits inside it. Planes and meshes set no bound.
    #[inline]
    pub fn thickness(&self) -> Fix64 {
        match *self {
            Self::Sphere(radius) | Self::Capsule(Capsule { radius, .. }) => radius,
            Self::Box(extents) => extents[0].min(extents[1]).min(extents[2]),
            Self::Convex(ref convex) => convex.inner_ball().1,
            Self::Torus(torus) => torus.minor,
            Self::Plane(_) | Self::Mesh(_) => Fix64::MAX,
        }
    }

    /// For a convex shape, the centre of the ball whose radius is its [thickness](Self::thickness). For a mesh, the
    /// middle of its bounds. Otherwise the origin.
    #[inline]
    pub fn inner_center(&self) -> Vec64 {
        match self {
            Self::Convex(convex) => convex.inner_ball().0,
            Self::Mesh(mesh) => mesh.topology().center,
            _ => Vec64::ZERO,
        }
    }

    /// As [`Self::thickness`], with a fair guess for a mesh.
    #[inline]
    pub fn body_thickness(&self) -> Fix64 {
        if let Self::Mesh(mesh) = self { mesh.topology().thickness } else { self.thickness() }
    }

    /// A bound on how far its surface is from its origin. A plane has none.
    #[inline]
    pub fn reach(&self) -> Fix64 {
        match *self {
            Self::Sphere(radius) => radius,
            Self::Capsule(Capsule { half_height, radius }) => half_height + radius,
            Self::Box(extents) => extents.taxicab_length(),
            Self::Convex(ref convex) => convex.reach(),
            Self::Torus(torus) => torus.reach(),
            Self::Mesh(ref mesh) => mesh.topology().reach,
            Self::Plane(_) => Fix64::MAX,
        }
    }

    /// Its bounds at a pose, grown by `margin`.
    #[inline]
    pub fn bounds(&self, origin: Vec3, rotation: &Mat64, margin: Fix64) -> Bounds {
        let (center, extents) = match *self {
            Self::Sphere(radius) => (origin, Vec64([radius; 3])),
            Self::Capsule(capsule) => (origin, capsule.extents(rotation.column(1))),
            Self::Box(extents) => (origin, &rotation.abs() * extents),
            Self::Convex(ref convex) => {
                let [center, extents] = convex.center_and_extents(rotation);
                // The rounding of directions costs a large shape a few parts in 2^32.
                let rounding = extents[extents.largest_axis()] >> 28;
                (origin + center.widen(), extents.map(|extent| extent + rounding))
            }
            Self::Torus(torus) => (origin, torus.extents(rotation.column(1))),
            Self::Mesh(ref mesh) => {
                let Topology { center, extents, .. } = *mesh.topology();
                (origin + (rotation * center).widen(), &rotation.abs() * extents)
            }
            Self::Plane(_) => return Bounds::EVERYTHING,
        };
        Bounds::around(center, extents.map(|extent| extent + margin))
    }

    /// The memory that its clones share, if any, with an address that tells it from others.
    pub fn shared_block(&self) -> Option<(usize, &dyn HeapSize)> {
        match self {
            Self::Mesh(mesh) => Some(mesh.shared_block()),
            Self::Convex(Convex::Hull(hull)) => Some(hull.shared_block()),
            _ => None,
        }
    }
}
