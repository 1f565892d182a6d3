//! What queries answer.

use crate::dynamics::{BodyHandle, ColliderHandle, ObjectKind};
use crate::math::{Fix128, Vec3};

/// A place on an object that a ray or a cast reached, or that is the closest to something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hit {
    /// What sort of thing it is.
    pub kind: ObjectKind,
    /// The collider.
    pub collider: ColliderHandle,
    /// Its body.
    pub body: BodyHandle,
    /// The triangle of a mesh or a height field. Otherwise it is 0.
    pub part: u32,
    /// The number of the triangle's material, or else of the collider's.
    pub material: u32,
    /// On the object's surface, in the world.
    pub point: Vec3,
    /// A unit vector that points out of the object, towards what was asked about.
    pub normal: Vec3,
    /// How far the ray or the shape went, or how far away the object is, in m. It is 0 in an overlap.
    pub distance: Fix128,
    /// In an overlap, how far the shape or the point must move along `normal` to get out, in m. Otherwise it is 0.
    pub depth: Fix128,
}

/// An object that overlaps a point, a box or a shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overlap {
    /// What sort of thing it is.
    pub kind: ObjectKind,
    /// The collider.
    pub collider: ColliderHandle,
    /// Its body.
    pub body: BodyHandle,
    /// The first triangle that is touched, if any is. Otherwise it is 0.
    pub part: u32,
}

/// Where two shapes are nearest to each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClosestPoints {
    /// In m. In an overlap it is negative, and tells how far they must move apart.
    pub distance: Fix128,
    /// A unit vector. The second point is `distance` along it from the first.
    pub normal: Vec3,
    /// On each one's surface, in the world.
    pub points: [Vec3; 2],
    /// The triangle of each, if it has any.
    pub parts: [u32; 2],
}

/// When and where two moving shapes first touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Impact {
    /// From now, in s. It is 0 if they touch already.
    pub time: Fix128,
    /// On the first one's surface at that time, in the world.
    pub point: Vec3,
    /// A unit vector from the first to the second.
    pub normal: Vec3,
    /// The two colliders. For shapes that are in no world they name nothing.
    pub colliders: [ColliderHandle; 2],
    /// The triangle of each, if it has any.
    pub parts: [u32; 2],
}

/// What touched a body or a collider in the last step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ContactReading {
    /// Whether anything did.
    pub touching: bool,
    /// How many other colliders did.
    pub count: u32,
    /// The sum of their forces on it, with friction, in N along the world's axes.
    pub force: Vec3,
}
