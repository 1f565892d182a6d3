//! What a session leaves behind: its replay, and the evidence of a desync.

use super::*;
use crate::error::{Error, Result};
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_net::{Desync, Session};

/// The first confirmed tick at which two runs differ.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentDesync {
    /// The world's tick at the first state that differs. The cause is in the step that led to it.
    pub tick: u64,
    /// The checksum here; in a sync test, that of the first simulation.
    pub checksum: u64,
    /// The other peer's checksum; in a sync test, that of the repeat.
    pub other_checksum: u64,
    /// The peer that differs from this one. For a sync test it is this one.
    pub peer: u32,
    /// Unused.
    pub padding: [u8; 4],
}

impl Growable for DetentDesync {
    const FIRST_SIZE: usize = 32;
}

/// Whether a desync has been found. The session goes on after one, and leaves it to the game to stop.
pub fn session_is_desynced(session: &Session) -> bool {
    session.desync().is_some()
}

/// The earliest desync so far. Without one it fails with `DETENT_STATUS_NOT_FOUND`.
pub fn session_describe_desync(session: &Session) -> Result<DetentDesync> {
    let &Desync { tick, peer, checksum, other_checksum, .. } = desync_of(session)?;
    Ok(DetentDesync { tick, checksum, other_checksum, peer, padding: [0; 4] })
}

/// This peer's state at the desync's tick, as a self-contained snapshot. Give `detent diff` this and the other peer's.
pub fn session_save_desync_snapshot(session: &Session) -> Result<Vec<u8>> {
    Ok(desync_of(session)?.snapshot()?)
}

/// After a sync test has found a desync, the state that the repeat gave.
pub fn session_save_repeated_snapshot(session: &Session) -> Result<Vec<u8>> {
    Ok(desync_of(session)?.repeated_snapshot()?)
}

/// Records a replay into a file, which it replaces, from the confirmed tick on. Each tick is written as it is
/// confirmed, so the file survives a crash.
pub fn session_start_recording_to_file(session: &mut Session, path: &str) -> Result<()> {
    session.start_recording_to_file(path).map_err(|error| Error::from(error).about(path))
}

/// Records a replay into memory, for `detent_session_get_recording`.
pub fn session_start_recording_in_memory(session: &mut Session) -> Result<()> {
    Ok(session.start_recording_in_memory()?)
}

/// Whether it is recording. That ends by itself if writing fails, and `detent_session_stop_recording` then says why.
pub fn session_is_recording(session: &Session) -> bool {
    session.is_recording()
}

/// Marks the replay as complete, or fails with the error that ended it early.
pub fn session_stop_recording(session: &mut Session) -> Result<()> {
    Ok(session.stop_recording()?)
}

/// What has been recorded into memory, until the next recording starts.
pub fn session_get_recording(session: &Session) -> Vec<u8> {
    session.recording().to_vec()
}

fn desync_of(session: &Session) -> Result<&Desync> {
    session.desync().ok_or_else(|| Error::new(DetentStatus::NOT_FOUND, "the session has found no desync"))
}
