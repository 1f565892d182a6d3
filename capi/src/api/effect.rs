//! The stream of effects: the events of each tick, told once however often that is simulated.

use super::convert::{Enum, unnamed};
use super::*;
use crate::error::Result;
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_core::EventType;
use detent_net::{Effect, EffectEvent, EffectStatus, GameEvent, Replay, Session, Tick};

/// What is known of an effect.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentEffectStatus(pub u32);

impl DetentEffectStatus {
    /// It has been simulated for the first time, perhaps on a guess.
    pub const PREDICTED: Self = Self(0);
    /// It happened, on every peer.
    pub const CONFIRMED: Self = Self(1);
    /// It came of a wrong guess, and never happened.
    pub const CANCELLED: Self = Self(2);
}

/// News of an event. Each id comes exactly twice: predicted, and then confirmed or cancelled. A confirmation has the
/// final tick and numbers, and a cancellation has the predicted ones. One of `DETENT_EVENT_TYPE_GAME` has
/// `game_event_type`, `body_a`, `data` and `data_size`, and any other has the fields of a `DetentEvent`. The rest are zero.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentEffect {
    /// Counts from 1 in each session or replay, so it differs between peers.
    pub id: u64,
    /// The number of the tick in which it happens.
    pub tick: u64,
    /// What is known of it now.
    pub status: DetentEffectStatus,
    /// Unused.
    pub padding: [u8; 4],
    /// What happened, by a number of the game's choice, if the event is the game's.
    pub game_event_type: u32,
    /// How many bytes of `data` came with the game's event.
    pub data_size: u32,
    /// Those bytes, and then zeros.
    pub data: [u8; 64],
    /// What happened.
    pub event_type: DetentEventType,
    /// Unused.
    pub padding_2: [u8; 4],
    /// What sort of thing the first is.
    pub kind_a: DetentObjectKind,
    /// What sort of thing the second is.
    pub kind_b: DetentObjectKind,
    /// The body that it happened to. That of a game's event may name nothing.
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

impl Growable for DetentEffect {
    const FIRST_SIZE: usize = 328;
}

impl Default for DetentEffect {
    fn default() -> Self {
        Self::zeroed()
    }
}

const _: () = assert!(detent_net::limits::MAX_EVENT_DATA_SIZE == 64, "`DetentEffect::data` must hold any event's");

impl DetentEffect {
    fn from_core(effect: &Effect) -> Result<Self> {
        let status = match effect.status {
            EffectStatus::Predicted => DetentEffectStatus::PREDICTED,
            EffectStatus::Confirmed => DetentEffectStatus::CONFIRMED,
            EffectStatus::Cancelled => DetentEffectStatus::CANCELLED,
            other => return Err(unnamed(other)),
        };
        let event = match effect.event {
            EffectEvent::Engine(event) => Self::of_engine(event.try_into()?),
            EffectEvent::Game(event) => Self::of_game(&event),
            other => return Err(unnamed(other)),
        };
        Ok(Self { id: effect.id, tick: effect.tick, status, ..event })
    }

    fn of_engine(event: DetentEvent) -> Self {
        Self {
            event_type: event.event_type,
            kind_a: event.kind_a,
            kind_b: event.kind_b,
            body_a: event.body_a,
            body_b: event.body_b,
            collider_a: event.collider_a,
            collider_b: event.collider_b,
            part_a: event.part_a,
            part_b: event.part_b,
            material_a: event.material_a,
            material_b: event.material_b,
            point: event.point,
            normal: event.normal,
            impulse: event.impulse,
            closing_speed: event.closing_speed,
            sliding_speed: event.sliding_speed,
            joint: event.joint,
            user_data_a: event.user_data_a,
            user_data_b: event.user_data_b,
            ..Self::zeroed()
        }
    }

    fn of_game(event: &GameEvent) -> Self {
        let mut effect = Self {
            event_type: DetentEventType::GAME,
            game_event_type: event.event_type,
            data_size: event.data().len() as u32,
            body_a: event.body.map(Into::into).unwrap_or_default(),
            ..Self::zeroed()
        };
        effect.data[..event.data().len()].copy_from_slice(event.data());
        effect
    }
}

/// What tells an event of the game's own from others after a rollback. In C, start from `detent_game_event_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentGameEvent {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// What happened, by a number of the game's choice.
    pub event_type: u32,
    /// To whom: by default, to no body. It may have been removed.
    pub body: DetentBody,
}

impl Growable for DetentGameEvent {
    const FIRST_SIZE: usize = 16;
}

impl Definition for DetentGameEvent {}

impl Default for DetentGameEvent {
    fn default() -> Self {
        Self { size: size_of::<Self>() as u32, ..Self::zeroed() }
    }
}

/// An event of type 0, without a body.
pub fn game_event_default() -> DetentGameEvent {
    DetentGameEvent::default()
}

/// Adds an event of the game's own to the effects, with at most `max_event_data_size` bytes of data. Call it in every
/// simulation of the tick, repeats too, before the step or after it. It never reaches the world.
///
/// Once the next tick has been asked for, or on a tick that nothing handed out, the event is dropped.
pub fn tick_emit(tick: &Tick, game_event: &DetentGameEvent, data: &[u8]) -> Result<()> {
    let body = (game_event.body != DetentBody::default()).then(|| game_event.body.to_core());
    Ok(tick.emit(game_event.event_type, body, data)?)
}

/// The news of events since the last `detent_session_update`, for sounds and scores. Read it once a frame, after
/// `detent_session_next_tick` has given none.
///
/// Each event is predicted once, however often its tick is simulated, and then confirmed or cancelled once. The
/// confirmations are the same, and in the same order, on every peer.
pub fn session_get_effects(session: &Session) -> Result<Vec<DetentEffect>> {
    session.effects().iter().map(DetentEffect::from_core).collect()
}

/// Chooses which of the engine's events become effects. By default all do but `DETENT_EVENT_TYPE_CONTACT_PERSIST`.
pub fn session_set_effect_event_types(session: &mut Session, event_types: &[DetentEventType]) -> Result<()> {
    session.set_effect_event_types(&core_types(event_types)?);
    Ok(())
}

/// The effects of the ticks played since the last `detent_replay_update` or `detent_replay_play_to`, each predicted and
/// confirmed. The ticks that lead up to a seek's goal give none, and nor do those more than `max_replay_effect_ticks`
/// before any other goal.
pub fn replay_get_effects(replay: &Replay) -> Result<Vec<DetentEffect>> {
    replay.effects().iter().map(DetentEffect::from_core).collect()
}

/// Chooses which of the engine's events become effects. By default all do but `DETENT_EVENT_TYPE_CONTACT_PERSIST`.
pub fn replay_set_effect_event_types(replay: &mut Replay, event_types: &[DetentEventType]) -> Result<()> {
    replay.set_effect_event_types(&core_types(event_types)?);
    Ok(())
}

fn core_types(event_types: &[DetentEventType]) -> Result<Vec<EventType>> {
    // The game's own always become effects.
    let engines = event_types.iter().filter(|&&event_type| event_type != DetentEventType::GAME);
    engines.map(|event_type| event_type.to_core("event_types")).collect()
}
