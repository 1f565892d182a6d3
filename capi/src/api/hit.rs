//! What the queries of a world answer.

use super::*;
use crate::error::Result;
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_core::{Hit, Overlap};

/// A place on an object that a ray or a cast reached, or that is the closest to something.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentHit {
    /// Whether anything was hit. Only a batch of rays or a lidar gives one without, in which all else is 0.
    pub is_hit: DetentBool,
    /// Unused.
    pub padding: [u8; 3],
    /// What sort of thing it is.
    pub kind: DetentObjectKind,
    /// The collider.
    pub collider: DetentCollider,
    /// Its body.
    pub body: DetentBody,
    /// The triangle of a mesh or a height field. Otherwise it is 0.
    pub part: u32,
    /// The number of the triangle's material, or else of the collider's.
    pub material: u32,
    /// On the object's surface, in the world.
    pub point: DetentVec3,
    /// A unit vector that points out of the object, towards what was asked about.
    pub normal: DetentVec3,
    /// How far the ray or the shape went, or how far away the object is, in m. It is 0 in an overlap.
    pub distance: DetentFix128,
    /// In an overlap, how far the shape or the point must move along `normal` to get out, in m. Otherwise it is 0.
    pub depth: DetentFix128,
}

impl Growable for DetentHit {
    const FIRST_SIZE: usize = 160;
}

impl DetentHit {
    pub(super) fn from_core(hit: Hit) -> Result<Self> {
        Ok(Self {
            is_hit: true.into(),
            padding: [0; 3],
            kind: hit.kind.try_into()?,
            collider: hit.collider.into(),
            body: hit.body.into(),
            part: hit.part,
            material: hit.material,
            point: hit.point.into(),
            normal: hit.normal.into(),
            distance: hit.distance.into(),
            depth: hit.depth.into(),
        })
    }

    /// For a list that has a place for every ray.
    pub(super) fn or_miss(hit: Option<Hit>) -> Result<Self> {
        hit.map_or(Ok(Self::zeroed()), Self::from_core)
    }
}

/// An object that overlaps a point, a box or a shape.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentOverlap {
    /// What sort of thing it is.
    pub kind: DetentObjectKind,
    /// The first triangle that is touched, if any is. Otherwise it is 0.
    pub part: u32,
    /// The collider.
    pub collider: DetentCollider,
    /// Its body.
    pub body: DetentBody,
}

impl Growable for DetentOverlap {
    const FIRST_SIZE: usize = 24;
}

impl DetentOverlap {
    pub(super) fn from_core(overlap: Overlap) -> Result<Self> {
        let (collider, body) = (overlap.collider.into(), overlap.body.into());
        Ok(Self { kind: overlap.kind.try_into()?, part: overlap.part, collider, body })
    }
}
