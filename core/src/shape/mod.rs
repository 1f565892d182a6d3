//! Shapes: what a user describes, and the narrow form that the step works on.

mod asset;
mod capsule;
mod convex;
mod cuboid;
mod ellipsoid;
mod frustum;
mod geometry;
mod height_field;
mod hull;
mod measures;
mod mesh;
mod mesh_closure;
mod mesh_junctions;
mod mesh_links;
mod mesh_topology;
mod points;
mod polyhedron;
mod record;
mod round_cone;
mod solid;
mod sphere;
#[cfg(test)]
mod tests;
mod torus;
mod wedge;

pub use asset::Asset;
pub use convex::Convex;
pub use geometry::{Capsule, Geometry};
pub use height_field::HeightField;
pub use hull::{Hull, Polytope};
pub use mesh::Mesh;
pub use mesh_topology::{Face, Topology};
pub use record::ShapeRecord;
pub use solid::Solid;
pub use torus::Torus;

use crate::error::{Result, check_range, invalid};
use crate::limits::{MAX_SIZE, MIN_SIZE};
use crate::math::narrow::{Fix64, Quat64, Vec64};
use crate::math::{Fix128, Vec3};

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
    /// Triangles that collide on their front. On a dynamic body, a watertight mesh has the mass of what it encloses, and
    /// any other that of a [thin sheet](crate::limits::MESH_SHELL_THICKNESS).
    Mesh(Mesh),
    /// The hull of two balls on Y, one on each side of the origin.
    TaperedCapsule {
        /// Half the distance between the balls' centres. It may be 0.
        half_height: Fix128,
        /// The radius of the ball at -Y.
        bottom_radius: Fix128,
        /// The radius of the ball at +Y.
        top_radius: Fix128,
    },
    /// A cylinder along Y, around the origin.
    Cylinder {
        /// Half its height.
        half_height: Fix128,
        /// Its radius.
        radius: Fix128,
    },
    /// A cylinder along Y whose ends differ, with the origin at half its height. One radius may be 0.
    TaperedCylinder {
        /// Half its height.
        half_height: Fix128,
        /// Its radius at -Y.
        bottom_radius: Fix128,
        /// Its radius at +Y.
        top_radius: Fix128,
    },
    /// A cone with its tip at +Y, and the origin at half its height.
    Cone {
        /// Half its height.
        half_height: Fix128,
        /// The radius of its base.
        radius: Fix128,
    },
    /// A stretched ball around the origin.
    Ellipsoid {
        /// Its radius along each axis.
        radii: Vec3,
    },
    /// Half of a box around the origin: a ramp with its base at -Y that rises towards -Z.
    Wedge {
        /// Half the box's size along each axis.
        half_extents: Vec3,
    },
    /// All points within `minor_radius` of a ring around Y.
    Torus {
        /// The ring's radius.
        major_radius: Fix128,
        /// The tube's radius, which is at most the ring's.
        minor_radius: Fix128,
    },
    /// The convex hull of some points.
    Hull(Hull),
    /// A grid of heights that collides from above. Only a static body can have one.
    HeightField(HeightField),
}

impl Shape {
    /// Checks the shape as [`World::create_collider`](crate::World::create_collider) does.
    pub fn validate(&self) -> Result<()> {
        let size = |field, size| check_range(field, size, MIN_SIZE, MAX_SIZE);
        let sizes = |field, sizes: Vec3| sizes.to_array().into_iter().try_for_each(|each| size(field, each));
        let size_or_less = |field, size| check_range(field, size, Fix128::ZERO, MAX_SIZE);
        match *self {
            Self::Sphere { radius } => size("radius", radius),
            Self::Capsule { half_height, radius } => {
                size_or_less("half_height", half_height).and(size("radius", radius))
            }
            Self::Box { half_extents } | Self::Wedge { half_extents } => sizes("half_extents", half_extents),
            Self::TaperedCapsule { half_height, bottom_radius, top_radius } => {
                size_or_less("half_height", half_height)?;
                size("bottom_radius", bottom_radius).and(size("top_radius", top_radius))
            }
            Self::Cylinder { half_height, radius } | Self::Cone { half_height, radius } => {
                size("half_height", half_height).and(size("radius", radius))
            }
            Self::TaperedCylinder { half_height, bottom_radius, top_radius } => {
                size("half_height", half_height)?;
                size_or_less("bottom_radius", bottom_radius).and(size_or_less("top_radius", top_radius))?;
                if top_radius > bottom_radius {
                    size("top_radius", top_radius)
                } else {
                    size("bottom_radius", bottom_radius)
                }
            }
            Self::Ellipsoid { radii } => sizes("radii", radii),
            Self::Torus { major_radius, minor_radius } => {
                size("major_radius", major_radius)?;
                check_range("minor_radius", minor_radius, MIN_SIZE, major_radius)
            }
            Self::Plane { normal: Vec3::ZERO } => Err(invalid("normal", "must not be zero")),
            Self::Plane { .. } | Self::Mesh(_) | Self::Hull(_) | Self::HeightField(_) => Ok(()),
        }
    }

    /// The volume that gives it its mass, in m³. It is 0 for a plane and a height field, and an invalid shape is refused.
    pub fn volume(&self) -> Result<Fix128> {
        self.validate()?;
        Ok(self.solid().map_or(Fix128::ZERO, |solid| solid.volume))
    }

    /// The lowest and the highest corner of the box around it, in its own frame. A plane or an invalid shape is refused.
    pub fn local_bounds(&self) -> Result<[Vec3; 2]> {
        self.validate()?;
        let [center, extents] = match self.geometry() {
            Geometry::Sphere(radius) => [Vec64::ZERO, Vec64([radius; 3])],
            Geometry::Capsule(capsule) => [Vec64::ZERO, capsule.extents(Vec64::Y)],
            Geometry::Box(extents) => [Vec64::ZERO, extents],
            Geometry::Convex(convex) => convex.center_and_extents(&Quat64::IDENTITY.to_matrix()),
            Geometry::Torus(Torus { major, minor }) => [Vec64::ZERO, Vec64([major + minor, minor, major + minor])],
            Geometry::Mesh(mesh) => [mesh.topology().center, mesh.topology().extents],
            Geometry::Plane(_) => return Err(invalid("shape", "a plane has no bounds")),
        };
        Ok([center - extents, center + extents].map(Vec64::widen))
    }

    /// Whether only a static body can have it.
    pub(crate) fn is_static_only(&self) -> bool {
        matches!(self, Self::Plane { .. } | Self::HeightField(_))
    }

    /// Its volume and inertia, unless it is a shape that cannot move.
    pub(crate) fn solid(&self) -> Option<Solid> {
        Some(match *self {
            Self::Sphere { radius } => sphere::solid(radius),
            Self::Capsule { half_height, radius } => capsule::solid(half_height, radius),
            Self::Box { half_extents } => cuboid::solid(half_extents),
            Self::TaperedCapsule { half_height, bottom_radius, top_radius } => {
                round_cone::solid(half_height, [bottom_radius, top_radius])
            }
            Self::Cylinder { half_height, radius } => frustum::solid(half_height, [radius; 2]),
            Self::TaperedCylinder { half_height, bottom_radius, top_radius } => {
                frustum::solid(half_height, [bottom_radius, top_radius])
            }
            Self::Cone { half_height, radius } => frustum::solid(half_height, [radius, Fix128::ZERO]),
            Self::Ellipsoid { radii } => ellipsoid::solid(radii),
            Self::Wedge { half_extents } => wedge::solid(half_extents),
            Self::Torus { major_radius, minor_radius } => torus::solid(major_radius, minor_radius),
            Self::Hull(ref hull) => hull.solid(),
            Self::Mesh(ref mesh) => mesh.solid(),
            Self::Plane { .. } | Self::HeightField(_) => return None,
        })
    }

    pub(crate) fn geometry(&self) -> Geometry {
        let narrow = Fix64::narrow;
        let frustum = |half_height, radii: [Fix128; 2]| {
            Geometry::Convex(Convex::Frustum { half_height: narrow(half_height), radii: radii.map(narrow) })
        };
        match *self {
            Self::Sphere { radius } => Geometry::Sphere(narrow(radius)),
            Self::Capsule { half_height, radius } => {
                Geometry::Capsule(Capsule { half_height: narrow(half_height), radius: narrow(radius) })
            }
            Self::Box { half_extents } => Geometry::Box(Vec64::narrow(half_extents)),
            Self::TaperedCapsule { half_height, bottom_radius, top_radius } => {
                let radii = [bottom_radius, top_radius].map(narrow);
                Geometry::Convex(Convex::RoundCone { half_height: narrow(half_height), radii })
            }
            Self::Cylinder { half_height, radius } => frustum(half_height, [radius; 2]),
            Self::TaperedCylinder { half_height, bottom_radius, top_radius } => {
                frustum(half_height, [bottom_radius, top_radius])
            }
            Self::Cone { half_height, radius } => frustum(half_height, [radius, Fix128::ZERO]),
            Self::Ellipsoid { radii } => Geometry::Convex(Convex::Ellipsoid(Vec64::narrow(radii))),
            Self::Wedge { half_extents } => Geometry::Convex(Convex::Hull(wedge::hull(half_extents))),
            Self::Torus { major_radius, minor_radius } => {
                Geometry::Torus(Torus { major: narrow(major_radius), minor: narrow(minor_radius) })
            }
            Self::Hull(ref hull) => Geometry::Convex(Convex::Hull(hull.clone())),
            Self::Mesh(ref mesh) | Self::HeightField(HeightField(ref mesh)) => Geometry::Mesh(mesh.clone()),
            Self::Plane { normal } => Geometry::Plane(Vec64::narrow(normal.normalize())),
        }
    }
}
