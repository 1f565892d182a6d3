//! What happened in a step, as users read it and as the state keeps it.

use super::{Bodies, BodyHandle, Catalog, ColliderHandle, JointHandle, ObjectKind};
use crate::math::narrow::{Fix64, Vec64};
use crate::math::{Fix128, Vec3};
use alloc::vec::Vec;
use bytemuck::{Pod, Zeroable};

/// What an [`Event`] tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum EventType {
    /// Two colliders began to touch.
    ContactBegin = 0,
    /// They still touch, they are awake, and one has `persist_events`.
    ContactPersist = 1,
    /// They parted, or one was removed, reshaped or filtered out.
    ContactEnd = 2,
    /// A collider entered a trigger. The trigger comes first.
    TriggerEnter = 3,
    /// It left, or one was removed or filtered out.
    TriggerExit = 4,
    /// The first body fell asleep.
    Sleep = 5,
    /// The first body woke.
    Wake = 6,
    /// A joint broke. The `point` is its second anchor, and `normal` and `impulse` are what it gave the second body.
    JointBreak = 7,
}

impl EventType {
    const ALL: [Self; 8] = [
        Self::ContactBegin,
        Self::ContactPersist,
        Self::ContactEnd,
        Self::TriggerEnter,
        Self::TriggerExit,
        Self::Sleep,
        Self::Wake,
        Self::JointBreak,
    ];

    /// Its name in reports, such as `contact_begin`.
    pub fn name(self) -> &'static str {
        match self {
            Self::ContactBegin => "contact_begin",
            Self::ContactPersist => "contact_persist",
            Self::ContactEnd => "contact_end",
            Self::TriggerEnter => "trigger_enter",
            Self::TriggerExit => "trigger_exit",
            Self::Sleep => "sleep",
            Self::Wake => "wake",
            Self::JointBreak => "joint_break",
        }
    }
}

/// Something that happened in a step. Fields that do not apply to its type are zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub event_type: EventType,
    /// What sort of thing each is.
    pub kinds: [ObjectKind; 2],
    /// To whom. The handles of what has been removed are stale, but still equal those that it had.
    pub bodies: [BodyHandle; 2],
    /// The `user_data` of each body as of the step, or as of its removal.
    pub user_data: [u64; 2],
    /// The collider of each body.
    pub colliders: [ColliderHandle; 2],
    /// The triangle of each collider, if it has any.
    pub parts: [u32; 2],
    /// The number of each one's material there.
    pub materials: [u32; 2],
    /// Where they touch, or last did, in the world. A contact that an edit ended has none of this or what follows.
    pub point: Vec3,
    /// From the first collider to the second.
    pub normal: Vec3,
    /// How hard they pushed each other apart over the step, in N·s.
    pub impulse: Fix128,
    /// How fast they approached at the point before the step, in m/s; negative if they were parting.
    pub closing_speed: Fix128,
    /// How fast their surfaces slid past each other there, in m/s.
    pub sliding_speed: Fix128,
    /// The joint that broke.
    pub joint: JointHandle,
}

/// Two colliders and their bodies, by handles that outlast them.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
pub struct Parties {
    pub colliders: [ColliderHandle; 2],
    pub bodies: [BodyHandle; 2],
}

impl Catalog<'_> {
    pub fn parties(self, colliders: [u32; 2]) -> Parties {
        Parties {
            colliders: colliders.map(|collider| ColliderHandle(self.colliders.handle(collider))),
            bodies: colliders.map(|collider| BodyHandle(self.bodies.handle(self.colliders.record(collider).body))),
        }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct EventRecord {
    event_type: u32,
    pub normal: [i32; 3],
    parties: Parties,
    user_data: [u64; 2],
    /// Or the low and the high half of a joint's handle.
    pub parts: [u32; 2],
    pub materials: [u32; 2],
    pub point: Vec3,
    pub impulse: Fix128,
    pub closing_speed: Fix64,
    pub sliding_speed: Fix64,
}

/// A body that was removed since the last step, whose last events are still to come.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct RemovedBody {
    pub body: BodyHandle,
    pub user_data: u64,
}

/// Gives the events of a step the `user_data` of their bodies, and forgets the removed ones.
pub fn label_events(events: &mut [EventRecord], bodies: &Bodies, removed: &mut Vec<RemovedBody>) {
    removed.sort_unstable_by_key(|gone| (gone.body, gone.user_data));
    let user_data = |body: BodyHandle| match bodies.find(body.0) {
        Some(index) => bodies.record(index).user_data,
        None => removed.binary_search_by_key(&body, |gone| gone.body).map_or(0, |index| removed[index].user_data),
    };
    events.iter_mut().for_each(|event| event.user_data = event.parties.bodies.map(user_data));
    removed.clear();
}

impl EventRecord {
    pub fn new(event_type: EventType, parties: Parties) -> Self {
        Self { event_type: event_type as u32, parties, ..Self::zeroed() }
    }

    pub fn of_body(event_type: EventType, body: BodyHandle) -> Self {
        Self::new(event_type, Parties { bodies: [body, BodyHandle::default()], ..Parties::default() })
    }

    pub fn of_break(JointHandle(joint): JointHandle, bodies: [BodyHandle; 2]) -> Self {
        let event = Self::new(EventType::JointBreak, Parties { bodies, ..Parties::default() });
        Self { parts: [joint as u32, (joint >> 32) as u32], ..event }
    }

    pub fn is_sound(&self) -> bool {
        (self.event_type as usize) < EventType::ALL.len()
    }

    pub fn event(&self) -> Event {
        let Self { parties: Parties { colliders, bodies }, parts, materials, point, impulse, .. } = *self;
        let event_type = EventType::ALL[self.event_type as usize];
        let (parts, joint) = match event_type {
            EventType::JointBreak => ([0; 2], u64::from(parts[0]) | u64::from(parts[1]) << 32),
            _ => (parts, 0),
        };
        Event {
            event_type,
            kinds: [ObjectKind::Collider; 2],
            bodies,
            user_data: self.user_data,
            colliders,
            parts,
            materials,
            point,
            normal: Vec64::unpack_direction(self.normal).widen(),
            impulse,
            closing_speed: self.closing_speed.widen(),
            sliding_speed: self.sliding_speed.widen(),
            joint: JointHandle(joint),
        }
    }
}
