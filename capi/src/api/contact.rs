//! What touches what.

use super::*;
use crate::error::{Error, Result};
use crate::layout::{Found, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::{Contact, World};

/// A patch in which two colliders touched in the last step, or when they fell asleep. Against a mesh there may be
/// several.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentContact {
    /// What sort of thing the first is.
    pub kind_a: DetentObjectKind,
    /// What sort of thing the second is.
    pub kind_b: DetentObjectKind,
    /// The body that was asked about.
    pub body_a: DetentBody,
    /// The other body.
    pub body_b: DetentBody,
    /// The collider of `body_a`.
    pub collider_a: DetentCollider,
    /// The collider of `body_b`.
    pub collider_b: DetentCollider,
    /// The triangle of `collider_a`, if it has any.
    pub part_a: u32,
    /// The triangle of `collider_b`, if it has any.
    pub part_b: u32,
    /// The number of the material of `collider_a` there.
    pub material_a: u32,
    /// The number of the material of `collider_b` there.
    pub material_b: u32,
    /// The middle of the patch, in the world.
    pub point: DetentVec3,
    /// From `collider_a` to `collider_b`.
    pub normal: DetentVec3,
    /// The smallest gap, in m; negative where they overlap.
    pub separation: DetentFix128,
    /// The mean force on `body_a` over the step, with friction, in N.
    pub force: DetentVec3,
    /// How many corners the patch has, from 1 to 4.
    pub point_count: u32,
    /// Unused.
    pub padding: [u8; 4],
    /// The first corner, in the world.
    pub point_0: DetentVec3,
    /// The second corner, if there is one.
    pub point_1: DetentVec3,
    /// The third corner, if there is one.
    pub point_2: DetentVec3,
    /// The fourth corner, if there is one.
    pub point_3: DetentVec3,
}

impl Growable for DetentContact {
    const FIRST_SIZE: usize = 416;
}

impl TryFrom<Contact> for DetentContact {
    type Error = Error;

    fn try_from(contact: Contact) -> Result<Self> {
        let [point_0, point_1, point_2, point_3] = contact.points.map(Into::into);
        Ok(Self {
            kind_a: contact.kinds[0].try_into()?,
            kind_b: contact.kinds[1].try_into()?,
            body_a: contact.bodies[0].into(),
            body_b: contact.bodies[1].into(),
            collider_a: contact.colliders[0].into(),
            collider_b: contact.colliders[1].into(),
            part_a: contact.parts[0],
            part_b: contact.parts[1],
            material_a: contact.materials[0],
            material_b: contact.materials[1],
            point: contact.point.into(),
            normal: contact.normal.into(),
            separation: contact.separation.into(),
            force: contact.force.into(),
            point_count: contact.point_count,
            padding: [0; 4],
            point_0,
            point_1,
            point_2,
            point_3,
        })
    }
}

/// Where a body touches others, awake or asleep, in the order of its colliders and then of theirs.
pub fn body_get_contacts(world: &World, body: DetentBody) -> Result<Found<DetentContact>> {
    world.body_contacts(body.to_core())?.into_iter().map(TryInto::try_into).collect()
}

/// The sum of the forces of a body's contacts on it, in N.
pub fn body_get_contact_force(world: &World, body: DetentBody) -> Result<DetentVec3> {
    Ok(world.body_contact_force(body.to_core())?.into())
}

/// The colliders that were in a trigger after the last step and still exist, in order.
pub fn collider_get_trigger_overlaps(world: &World, trigger: DetentCollider) -> Result<Vec<DetentCollider>> {
    Ok(world.trigger_overlaps(trigger.to_core())?.into_iter().map(Into::into).collect())
}
