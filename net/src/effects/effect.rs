//! What a game reads to play sounds and to keep score.

use crate::error::{Result, invalid, read_struct};
use crate::limits::MAX_EVENT_DATA_SIZE;
use bytemuck::Pod;
use detent_core::{BodyHandle, Event};

/// News of an event. Each id comes exactly twice: predicted, and then confirmed or cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// Counts from 1 in each session or replay, so it differs between peers.
    pub id: u64,
    /// The [number](crate::Tick::number) of the tick in which it happens.
    pub tick: u64,
    /// What is known of it now.
    pub status: EffectStatus,
    /// What happens. A confirmation has the final tick and numbers, and a cancellation has the predicted ones.
    pub event: EffectEvent,
}

/// What is known of an [`Effect`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EffectStatus {
    /// It has been simulated for the first time, perhaps on a guess.
    Predicted = 0,
    /// It happened, on every peer.
    Confirmed = 1,
    /// It came of a wrong guess, and never happened.
    Cancelled = 2,
}

/// The event of an [`Effect`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "most are the engine's, and a box would allocate for each")]
pub enum EffectEvent {
    /// One of the world's [events](detent_core::World::events).
    Engine(Event),
    /// One that tick code [emitted](crate::Tick::emit).
    Game(GameEvent),
}

/// An event of the game's own.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameEvent {
    /// What happened, by a number of the game's choice.
    pub event_type: u32,
    /// To whom. It may have been removed since.
    pub body: Option<BodyHandle>,
    size: u8,
    /// Zeros follow the data.
    bytes: [u8; MAX_EVENT_DATA_SIZE as usize],
}

impl GameEvent {
    pub(crate) fn new(event_type: u32, body: Option<BodyHandle>, data: &[u8]) -> Result<Self> {
        let mut bytes = [0; MAX_EVENT_DATA_SIZE as usize];
        let too_long = || format!("must have at most {MAX_EVENT_DATA_SIZE} bytes, but has {}", data.len());
        bytes.get_mut(..data.len()).ok_or_else(|| invalid("data", too_long()))?.copy_from_slice(data);
        let body = body.filter(|&body| body != BodyHandle::default());
        Ok(Self { event_type, body, size: data.len() as u8, bytes })
    }

    /// The bytes that came with it.
    pub fn data(&self) -> &[u8] {
        &self.bytes[..self.size.into()]
    }

    /// Those bytes as a struct of their size.
    pub fn read_data<T: Pod>(&self) -> Result<T> {
        read_struct("data", self.data())
    }
}

impl std::fmt::Debug for GameEvent {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut fields = formatter.debug_struct("GameEvent");
        fields.field("event_type", &self.event_type).field("body", &self.body).field("data", &self.data()).finish()
    }
}

/// An event in one simulation of a tick.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Occurrence {
    pub tick: u64,
    pub event: EffectEvent,
}

impl Occurrence {
    pub fn effect(&self, id: u64, status: EffectStatus) -> Effect {
        Effect { id, tick: self.tick, status, event: self.event }
    }
}
