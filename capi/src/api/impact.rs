//! When two things first touch, if they keep their velocities.

use super::*;
use crate::error::Result;
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::math::Pose;
use detent_core::{Impact, MovingShape, Shape, World};

/// When and where two moving shapes first touch.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentImpact {
    /// From now, in s. It is 0 if they touch already.
    pub time: DetentFix128,
    /// On the first one's surface at that time, in the world.
    pub point: DetentVec3,
    /// A unit vector from the first to the second.
    pub normal: DetentVec3,
    /// The first collider. For a shape that is in no world it names nothing.
    pub collider_a: DetentCollider,
    /// The second collider, likewise.
    pub collider_b: DetentCollider,
    /// The triangle of the first, if it has any.
    pub part_a: u32,
    /// The triangle of the second, if it has any.
    pub part_b: u32,
}

impl Growable for DetentImpact {
    const FIRST_SIZE: usize = 136;
}

impl From<Impact> for DetentImpact {
    fn from(impact: Impact) -> Self {
        let ([collider_a, collider_b], [part_a, part_b]) = (impact.colliders.map(Into::into), impact.parts);
        let (time, point, normal) = (impact.time.into(), impact.point.into(), impact.normal.into());
        Self { time, point, normal, collider_a, collider_b, part_a, part_b }
    }
}

/// Where a shape that is in no world is, and how it steadily moves. In C, start from `detent_shape_motion_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentShapeMotion {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// Unused.
    pub padding: [u8; 4],
    /// Where its origin is now, in m.
    pub position: DetentVec3,
    /// How it is turned now.
    pub rotation: DetentQuat,
    /// That of its origin, in m/s.
    pub velocity: DetentVec3,
    /// About its origin and the world's axes, in rad/s.
    pub angular_velocity: DetentVec3,
}

impl Growable for DetentShapeMotion {
    const FIRST_SIZE: usize = 216;
}

impl Definition for DetentShapeMotion {}

impl Default for DetentShapeMotion {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, rotation: DetentQuat::default(), ..Self::zeroed() }
    }
}

impl DetentShapeMotion {
    fn to_core(self, shape: &Shape) -> MovingShape {
        let mut moving = MovingShape::new(shape.clone(), Pose::new(self.position.to_core(), self.rotation.to_core()));
        moving.velocity = self.velocity.to_core();
        moving.angular_velocity = self.angular_velocity.to_core();
        moving
    }
}

/// Rest at the origin.
pub fn shape_motion_default() -> DetentShapeMotion {
    DetentShapeMotion::default()
}

/// When two shapes first touch within `max_time` seconds, if they do. Neither may be a plane.
pub fn shape_get_time_of_impact(
    shape: &Shape,
    motion: &DetentShapeMotion,
    other: &Shape,
    other_motion: &DetentShapeMotion,
    max_time: DetentFix128,
) -> Result<Option<DetentImpact>> {
    Ok(motion.to_core(shape).time_of_impact(&other_motion.to_core(other), max_time.to_core())?.map(Into::into))
}

/// When two colliders first touch within `max_time` seconds, if they do while their bodies keep their velocities.
pub fn collider_get_time_of_impact(
    world: &World,
    first: DetentCollider,
    second: DetentCollider,
    max_time: DetentFix128,
) -> Result<Option<DetentImpact>> {
    Ok(world.time_of_impact(first.to_core(), second.to_core(), max_time.to_core())?.map(Into::into))
}

/// The earliest `detent_collider_get_time_of_impact` between the colliders of two bodies, without their sensors.
pub fn body_get_time_of_impact(
    world: &World,
    first: DetentBody,
    second: DetentBody,
    max_time: DetentFix128,
) -> Result<Option<DetentImpact>> {
    Ok(world.body_time_of_impact(first.to_core(), second.to_core(), max_time.to_core())?.map(Into::into))
}
