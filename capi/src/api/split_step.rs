//! A step in two halves, between which the game can drop or change contacts.

use super::*;
use crate::error::{Error, Result};
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_core::{StepContact, World};

/// Where a split step has paused.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentStepPhase(pub u32);

impl DetentStepPhase {
    /// The contacts have been found, and nothing has been solved.
    pub const CONTACTS: Self = Self(0);
}

/// How far a split step has come.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentStepPause {
    /// Where it has paused.
    pub phase: DetentStepPhase,
    /// How many substeps it has done.
    pub substep: u32,
}

impl Growable for DetentStepPause {
    const FIRST_SIZE: usize = 8;
}

/// A contact that is about to be solved. The fields from `enabled` on can be changed, for this step only.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentStepContact {
    /// What sort of thing the first is.
    pub kind_a: DetentObjectKind,
    /// What sort of thing the second is.
    pub kind_b: DetentObjectKind,
    /// One of the bodies. Their shapes decide which.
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
    /// The smallest gap, in m; negative where they overlap. Contacts come a little before colliders touch.
    pub separation: DetentFix128,
    /// The velocity of `body_b` against `body_a` at the point, in m/s.
    pub relative_velocity: DetentVec3,
    /// Which of the contacts between these colliders it is. With them, it names the contact.
    pub patch: u32,
    /// Whether it is solved. One that is not counts as not touching. A one-way platform may have turned it off.
    pub enabled: DetentBool,
    /// Unused.
    pub padding: [u8; 3],
    /// The coefficient of friction while they slide.
    pub friction: DetentFix128,
    /// The coefficient while they stick. Unless it is changed too, it keeps its ratio to a changed `friction`.
    pub static_friction: DetentFix128,
    /// From 0 to 1.
    pub restitution: DetentFix128,
    /// As that of a `DetentMaterial`.
    pub rolling_resistance: DetentFix128,
    /// The velocity of `body_b` against `body_a` at which nothing slips, in m/s in the world's axes.
    pub surface_velocity: DetentVec3,
}

impl Growable for DetentStepContact {
    const FIRST_SIZE: usize = 336;
}

impl TryFrom<&StepContact> for DetentStepContact {
    type Error = Error;

    fn try_from(contact: &StepContact) -> Result<Self> {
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
            relative_velocity: contact.relative_velocity.into(),
            patch: contact.patch,
            enabled: contact.enabled.into(),
            padding: [0; 3],
            friction: contact.friction.into(),
            static_friction: contact.static_friction.into(),
            restitution: contact.restitution.into(),
            rolling_resistance: contact.rolling_resistance.into(),
            surface_velocity: contact.surface_velocity.into(),
        })
    }
}

impl DetentStepContact {
    /// Only what names the contact and what can be changed, since the engine reads no more.
    fn to_core(self) -> Result<StepContact> {
        let mut contact = StepContact::default();
        contact.colliders = [self.collider_a.to_core(), self.collider_b.to_core()];
        contact.patch = self.patch;
        contact.enabled = self.enabled.to_bool("enabled")?;
        contact.friction = self.friction.to_core();
        contact.static_friction = self.static_friction.to_core();
        contact.restitution = self.restitution.to_core();
        contact.rolling_resistance = self.rolling_resistance.to_core();
        contact.surface_velocity = self.surface_velocity.to_core();
        Ok(contact)
    }
}

/// Finds the contacts of the next step, and pauses. `detent_world_step` finishes it; a restore, a load or another call
/// of this one abandons it.
///
/// Meanwhile the world reads as it did before. It may even be changed: the contacts are then found again, and those
/// that still exist keep what was set for them.
pub fn world_begin_step(world: &mut World) -> DetentStepPause {
    let pause = world.begin_step();
    DetentStepPause { phase: pause.phase.try_into().expect("the first phase has a name"), substep: pause.substep }
}

/// The contacts of the step that was begun, in an order that is the same on every peer. If none was, it fails with
/// `DETENT_STATUS_WRONG_STATE`.
pub fn world_get_step_contacts(world: &World) -> Result<Vec<DetentStepContact>> {
    paused_contacts(world)?.iter().map(TryInto::try_into).collect()
}

/// Writes back any of the contacts that `detent_world_get_step_contacts` gave, in any order. If any is refused, none is
/// set.
pub fn world_set_step_contacts(world: &mut World, contacts: &[DetentStepContact]) -> Result<()> {
    paused_contacts(world)?;
    let convert =
        |(index, contact): (usize, &DetentStepContact)| contact.to_core().map_err(|it| it.at("contacts", index));
    Ok(world.set_step_contacts(&contacts.iter().enumerate().map(convert).collect::<Result<Vec<_>>>()?)?)
}

fn paused_contacts(world: &World) -> Result<&[StepContact]> {
    world.step_contacts().map_err(|_| Error::new(DetentStatus::WRONG_STATE, "no step is paused: begin one first"))
}
