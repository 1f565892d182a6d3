//! Rollback and lockstep sessions for Detent, with replays.
#![forbid(unsafe_code)]

// Each module imports only from those above it.
pub mod limits;

mod error;

mod standard_input;

mod smoothing;
mod tick;

mod replay;

pub use error::{Error, Result};
pub use replay::{DEFAULT_SNAPSHOT_INTERVAL, REPLAY_VERSION, Recorder, Replay, ReplayInfo, Stint, is_replay};
pub use smoothing::DrawPose;
pub use standard_input::StandardInput;
pub use tick::Tick;
