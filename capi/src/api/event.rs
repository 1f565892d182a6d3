//! What happened in a step.

use super::*;
use crate::error::{Error, Result};
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_core::{Event, World};

/// What sort of thing an event or a query names. Later versions may add more.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentObjectKind(pub u32);

impl DetentObjectKind {
    /// A collider of a body.
    pub const COLLIDER: Self = Self(0);
}

/// What an event tells.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentEventType(pub u32);

impl DetentEventType {
    /// Two colliders began to touch.
    pub const CONTACT_BEGIN: Self = Self(0);
    /// They still touch, they are awake, and one has `persist_events`.
    pub const CONTACT_PERSIST: Self = Self(1);
    /// They parted, or one was removed, reshaped or filtered out.
    pub const CONTACT_END: Self = Self(2);
    /// A collider entered a trigger. The trigger is `collider_a`.
    pub const TRIGGER_ENTER: Self = Self(3);
    /// It left, or one was removed or filtered out.
    pub const TRIGGER_EXIT: Self = Self(4);
    /// `body_a` fell asleep.
    pub const SLEEP: Self = Self(5);
    /// `body_a` woke.
    pub const WAKE: Self = Self(6);
    /// `joint` broke. `point` is its second anchor, and `normal` and `impulse` are what it gave `body_b`.
    pub const JOINT_BREAK: Self = Self(7);
    /// The game's own event, from `detent_tick_emit`. Only an effect has this type.
    pub const GAME: Self = Self(8);
}

/// Something that happened in a step. Fields that do not apply to its type are zero. The handles of what has been
/// removed are stale, but still equal those that it had.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentEvent {
    /// What happened.
    pub event_type: DetentEventType,
    /// Unused.
    pub padding: [u8; 4],
    /// What sort of thing the first is.
    pub kind_a: DetentObjectKind,
    /// What sort of thing the second is.
    pub kind_b: DetentObjectKind,
    /// The body that it happened to.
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
    /// Where they touch, or last did, in the world. A contact that an edit ended has none of this or what follows.
    pub point: DetentVec3,
    /// From `collider_a` to `collider_b`.
    pub normal: DetentVec3,
    /// How hard they pushed each other apart over the step, in N s.
    pub impulse: DetentFix128,
    /// How fast they approached at the point before the step, in m/s; negative if they were parting.
    pub closing_speed: DetentFix128,
    /// How fast their surfaces slid past each other there, in m/s.
    pub sliding_speed: DetentFix128,
    /// The joint that broke.
    pub joint: DetentJoint,
    /// The `user_data` of `body_a` as of the step, or as of its removal.
    pub user_data_a: u64,
    /// The same of `body_b`.
    pub user_data_b: u64,
}

impl Growable for DetentEvent {
    const FIRST_SIZE: usize = 232;
}

impl TryFrom<Event> for DetentEvent {
    type Error = Error;

    fn try_from(event: Event) -> Result<Self> {
        Ok(Self {
            event_type: event.event_type.try_into()?,
            padding: [0; 4],
            kind_a: event.kinds[0].try_into()?,
            kind_b: event.kinds[1].try_into()?,
            body_a: event.bodies[0].into(),
            body_b: event.bodies[1].into(),
            collider_a: event.colliders[0].into(),
            collider_b: event.colliders[1].into(),
            part_a: event.parts[0],
            part_b: event.parts[1],
            material_a: event.materials[0],
            material_b: event.materials[1],
            point: event.point.into(),
            normal: event.normal.into(),
            impulse: event.impulse.into(),
            closing_speed: event.closing_speed.into(),
            sliding_speed: event.sliding_speed.into(),
            joint: event.joint.into(),
            user_data_a: event.user_data[0],
            user_data_b: event.user_data[1],
        })
    }
}

/// What happened in the last step, in an order that is the same on every peer. They are part of the state, so they
/// come back with a restore.
pub fn world_get_events(world: &World) -> Result<Vec<DetentEvent>> {
    world.events().map(TryInto::try_into).collect()
}
