//! Where things are nearest to each other.

use super::*;
use crate::error::Result;
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_core::{ClosestPoints, Shape, World};

/// Where two shapes are nearest to each other.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentClosestPoints {
    /// In m. In an overlap it is negative, and tells how far they must move apart.
    pub distance: DetentFix128,
    /// A unit vector. `point_b` is `distance` along it from `point_a`.
    pub normal: DetentVec3,
    /// On the first one's surface, in the world.
    pub point_a: DetentVec3,
    /// On the second one's surface, in the world.
    pub point_b: DetentVec3,
    /// The triangle of the first, if it has any.
    pub part_a: u32,
    /// The triangle of the second, if it has any.
    pub part_b: u32,
}

impl Growable for DetentClosestPoints {
    const FIRST_SIZE: usize = 168;
}

impl From<ClosestPoints> for DetentClosestPoints {
    fn from(closest: ClosestPoints) -> Self {
        let ([point_a, point_b], [part_a, part_b]) = (closest.points.map(Into::into), closest.parts);
        Self { distance: closest.distance.into(), normal: closest.normal.into(), point_a, point_b, part_a, part_b }
    }
}

/// The nearest point of any collider's surface, if one is within `max_distance`. From inside a solid it has a `depth`.
pub fn world_get_closest_point(
    world: &World,
    point: &DetentVec3,
    max_distance: DetentFix128,
    filter: &DetentQueryFilter,
    ignored_bodies: &[DetentBody],
) -> Result<Option<DetentHit>> {
    let filter = filter.to_core(ignored_bodies)?;
    world.closest_point(point.to_core(), max_distance.to_core(), &filter)?.map(DetentHit::from_core).transpose()
}

/// As `detent_world_get_closest_point`, from a shape. Its own nearest point is along the hit's normal, by the distance
/// less the depth.
pub fn world_get_closest_to_shape(
    world: &World,
    shape: &Shape,
    pose: &DetentPose,
    max_distance: DetentFix128,
    filter: &DetentQueryFilter,
    ignored_bodies: &[DetentBody],
) -> Result<Option<DetentHit>> {
    let filter = filter.to_core(ignored_bodies)?;
    world
        .closest_to_shape(shape, pose.to_core(), max_distance.to_core(), &filter)?
        .map(DetentHit::from_core)
        .transpose()
}

/// Where two colliders are nearest to each other, whatever their layers.
pub fn collider_get_closest_points(
    world: &World,
    first: DetentCollider,
    second: DetentCollider,
) -> Result<DetentClosestPoints> {
    Ok(world.closest_points(first.to_core(), second.to_core())?.into())
}

/// Where a collider and a shape are nearest to each other. The collider is the first of the two.
pub fn collider_get_closest_points_to_shape(
    world: &World,
    collider: DetentCollider,
    shape: &Shape,
    pose: &DetentPose,
) -> Result<DetentClosestPoints> {
    Ok(world.closest_points_to_shape(collider.to_core(), shape, pose.to_core())?.into())
}
