//! Rays, casts and overlaps. Queries see every change so far, change nothing, and may run on several threads at once.

use super::*;
use crate::error::Result;
use crate::layout::{Found, OneEach};
use detent_core::{Shape, World};

/// The first place where a ray enters a collider, if there is one. So it does not hit a solid that it starts in, on its
/// way out.
pub fn world_cast_ray(
    world: &World,
    ray: &DetentRay,
    filter: &DetentQueryFilter,
    ignored_bodies: &[DetentBody],
) -> Result<Option<DetentHit>> {
    let filter = filter.to_core(ignored_bodies)?;
    world.cast_ray(&ray.to_core(), &filter)?.map(DetentHit::from_core).transpose()
}

/// Whether `detent_world_cast_ray` would hit anything. It is quicker, since it stops at whatever it finds first.
pub fn world_cast_ray_any(
    world: &World,
    ray: &DetentRay,
    filter: &DetentQueryFilter,
    ignored_bodies: &[DetentBody],
) -> Result<bool> {
    let filter = filter.to_core(ignored_bodies)?;
    Ok(world.cast_ray_any(&ray.to_core(), &filter)?)
}

/// Where a ray first enters each solid, and everywhere that it passes through a mesh: by distance, collider and part.
pub fn world_cast_ray_all(
    world: &World,
    ray: &DetentRay,
    filter: &DetentQueryFilter,
    ignored_bodies: &[DetentBody],
) -> Result<Found<DetentHit>> {
    let filter = filter.to_core(ignored_bodies)?;
    world.cast_ray_all(&ray.to_core(), &filter)?.into_iter().map(DetentHit::from_core).collect()
}

/// The first hit of each ray. That of one which misses has `is_hit` off.
pub fn world_cast_rays(
    world: &World,
    rays: &[DetentRay],
    filter: &DetentQueryFilter,
    ignored_bodies: &[DetentBody],
) -> Result<OneEach<DetentHit>> {
    let filter = filter.to_core(ignored_bodies)?;
    let rays: Vec<_> = rays.iter().map(|ray| ray.to_core()).collect();
    world.cast_rays(&rays, &filter)?.into_iter().map(DetentHit::or_miss).collect()
}

/// What a shape first touches, if anything, as its origin moves along `path` without turning. It may be any shape but a
/// plane.
///
/// An overlap at the start is a hit at distance 0, with a `depth`. A shape that only touches something there hits it if
/// it moves towards it.
pub fn world_cast_shape(
    world: &World,
    shape: &Shape,
    rotation: &DetentQuat,
    path: &DetentRay,
    filter: &DetentQueryFilter,
    ignored_bodies: &[DetentBody],
) -> Result<Option<DetentHit>> {
    let filter = filter.to_core(ignored_bodies)?;
    world.cast_shape(shape, rotation.to_core(), &path.to_core(), &filter)?.map(DetentHit::from_core).transpose()
}

/// As `detent_world_cast_shape`, with the first touch of every collider on the path: by depth, distance and collider.
pub fn world_cast_shape_all(
    world: &World,
    shape: &Shape,
    rotation: &DetentQuat,
    path: &DetentRay,
    filter: &DetentQueryFilter,
    ignored_bodies: &[DetentBody],
) -> Result<Found<DetentHit>> {
    let filter = filter.to_core(ignored_bodies)?;
    world
        .cast_shape_all(shape, rotation.to_core(), &path.to_core(), &filter)?
        .into_iter()
        .map(DetentHit::from_core)
        .collect()
}

/// The colliders that hold a point, in the order of their handles. A mesh holds it only if it is watertight.
pub fn world_overlap_point(
    world: &World,
    point: &DetentVec3,
    filter: &DetentQueryFilter,
    ignored_bodies: &[DetentBody],
) -> Result<Found<DetentOverlap>> {
    let filter = filter.to_core(ignored_bodies)?;
    world.overlap_point(point.to_core(), &filter)?.into_iter().map(DetentOverlap::from_core).collect()
}

/// As `detent_world_overlap_shape`, for a box of any size along the world's axes.
pub fn world_overlap_box(
    world: &World,
    min: &DetentVec3,
    max: &DetentVec3,
    filter: &DetentQueryFilter,
    ignored_bodies: &[DetentBody],
) -> Result<Found<DetentOverlap>> {
    let filter = filter.to_core(ignored_bodies)?;
    world.overlap_box(min.to_core(), max.to_core(), &filter)?.into_iter().map(DetentOverlap::from_core).collect()
}

/// The colliders that overlap a shape, in the order of their handles. A watertight mesh overlaps what it encloses.
pub fn world_overlap_shape(
    world: &World,
    shape: &Shape,
    pose: &DetentPose,
    filter: &DetentQueryFilter,
    ignored_bodies: &[DetentBody],
) -> Result<Found<DetentOverlap>> {
    let filter = filter.to_core(ignored_bodies)?;
    world.overlap_shape(shape, pose.to_core(), &filter)?.into_iter().map(DetentOverlap::from_core).collect()
}
