//! The stream of effects: the events of each tick, told once however often that is simulated.

mod effect;
mod matching;
mod outbox;
mod stream;

pub use effect::{Effect, EffectEvent, EffectStatus, GameEvent};
pub(crate) use outbox::Outlet;
pub(crate) use stream::EffectStream;
