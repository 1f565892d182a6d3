//! Sessions: their life, and the game's frame.

use super::convert::to_duration;
use super::*;
use crate::error::Result;
use crate::registry::{self, Resource};
use bytemuck::{Pod, Zeroable};
use detent_core::World;
use detent_net::{Session, Tick};

/// Names one peer's part in a match. It never blocks, reads no clock and calls nothing back: the game gives it
/// packets, time and inputs, and takes packets and ticks from it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentSession {
    /// Zero names nothing.
    pub bits: u64,
}

impl Resource for Session {
    type Handle = DetentSession;
    const NAME: &'static str = "session";
}

/// Starts a match from the world as it is, or joins one that is under way. Every peer builds the same world first, a
/// late one too. From then on, change the world only while simulating a tick.
///
/// A peer is a machine, and the game gives each a number below 64. `player_peers` has, for each of up to 8 players,
/// the peer that they play on. Several may share one. If all are on this peer, the session is offline.
pub fn session_create(world: &World, player_peers: &[u32], settings: &DetentSessionSettings) -> Result<Session> {
    Ok(Session::new(world, &settings.to_core(player_peers)?)?)
}

/// Destroys a session, and finishes its recording. Unless it has left, the others wait for their timeout.
pub fn session_destroy(session: DetentSession) -> Result<()> {
    registry::remove::<Session>(session)
}

/// Whether the session exists: it was created, and has not been destroyed.
pub fn session_is_valid(session: DetentSession) -> bool {
    registry::contains::<Session>(session)
}

/// The settings that a session has now.
pub fn session_get_settings(session: &Session) -> DetentSessionSettings {
    session.settings().into()
}

/// Sets a local player's input, of `input_size` bytes. It holds until the next is set, and starts as zeros.
pub fn session_set_input(session: &mut Session, player: u32, input: &[u8]) -> Result<()> {
    Ok(session.set_input(player, input)?)
}

/// Sets a local player's input, in a game that uses `DetentStandardInput`.
pub fn session_set_standard_input(session: &mut Session, player: u32, input: &DetentStandardInput) -> Result<()> {
    Ok(session.set_standard_input(player, &input.to_core()?)?)
}

/// Changes the input delay. A longer one repeats an input, and a shorter one skips some.
pub fn session_set_input_delay(session: &mut Session, ticks: u32) -> Result<()> {
    Ok(session.set_input_delay(ticks)?)
}

/// Once a frame: reads the packets that came, lets some seconds pass, takes the local inputs for the ticks that fall
/// due, and queues packets. Gives for how many ticks it took the inputs; at 0, keep a button press for the next frame.
pub fn session_update(session: &mut Session, seconds: f64) -> Result<u32> {
    Ok(session.update(to_duration("seconds", seconds)?))
}

/// Fills `tick` with the next to simulate, and tells whether there is one. Call it after each `detent_session_update`
/// until there is none, and step the world once for each.
///
/// It rewinds the world itself when a guess was wrong, and replaces its state when this peer joins late.
pub fn session_next_tick(session: &mut Session, world: &mut World, tick: &mut Tick) -> Result<bool> {
    Ok(session.next_tick(world)?.map(|next| tick.clone_from(next)).is_some())
}

/// Leaves the match, which goes on without this peer's players. Send the session's last packets before destroying it.
pub fn session_leave(session: &mut Session) {
    session.leave();
}
