//! Netcode for Detent: rollback and lockstep sessions, replays, and the evidence of a desync.
//!
//! A [`Session`] and a [`Replay`] both hand out [`Tick`]s, so one function of the game's serves a match, an offline
//! game, a sync test and playback. `docs/sessions.md` and `docs/replays.md` are the manual.
//!
//! ```
//! use detent_core::World;
//! use detent_net::{Session, SessionSettings, StandardInput};
//! use std::time::Duration;
//!
//! let mut world = World::default();
//! let mut session = Session::new(&world, &SessionSettings::offline(1))?;
//! for _frame in 0..10 {
//!     session.set_input(0, &StandardInput { buttons: 1, ..Default::default() }.to_bytes())?;
//!     session.update(Duration::from_millis(50));
//!     while let Some(tick) = session.next_tick(&mut world)? {
//!         let presses: u32 = world.read_game_data()?;
//!         let input = tick.standard_input(0)?.unwrap_or_default();
//!         world.write_game_data(&(presses + u32::from(input.buttons)))?;
//!         world.step();
//!     }
//! }
//! assert_eq!((session.confirmed_tick(), world.read_game_data()?), (30, 30_u32));
//! # Ok::<(), detent_net::Error>(())
//! ```
#![forbid(unsafe_code)]

// Each module imports only from those above it.
pub mod limits;

mod error;

mod standard_input;

mod effects;
mod smoothing;
mod tick;

mod replay;

mod session;

mod transport;

pub use effects::{Effect, EffectEvent, EffectStatus, GameEvent};
pub use error::{Error, Result};
pub use replay::{DEFAULT_SNAPSHOT_INTERVAL, REPLAY_VERSION, Recorder, Replay, ReplayInfo, Stint, is_replay};
pub use session::{
    Desync, EndReason, Ending, Packet, PlayerInfo, PlayerState, Session, SessionSettings, SessionState,
    SessionStatistics,
};
pub use smoothing::DrawPose;
pub use standard_input::StandardInput;
pub use tick::Tick;
pub use transport::{LinkConditions, SimulatedLink, UdpTransport};
