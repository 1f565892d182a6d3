//! What the game can read of a session.

use super::convert::unnamed;
use super::*;
use crate::error::{Error, Result};
use crate::layout::Growable;
use bytemuck::{Pod, Zeroable};
use detent_net::{EndReason, PlayerState, Session, SessionState};

/// How far a session has come.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentSessionState(pub u32);

impl DetentSessionState {
    /// It is looking for the other peers.
    pub const CONNECTING: Self = Self(0);
    /// The match is under way, and this peer is downloading its state or catching up with it.
    pub const JOINING: Self = Self(1);
    /// It is playing or spectating.
    pub const RUNNING: Self = Self(2);
    /// It is over for this peer. To rejoin, create a new session.
    pub const ENDED: Self = Self(3);

    fn from_core(value: SessionState) -> Result<Self> {
        match value {
            SessionState::Connecting => Ok(Self::CONNECTING),
            SessionState::Joining => Ok(Self::JOINING),
            SessionState::Running => Ok(Self::RUNNING),
            SessionState::Ended => Ok(Self::ENDED),
            other => Err(unnamed(other)),
        }
    }
}

/// Why a session ended.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentEndReason(pub u32);

impl DetentEndReason {
    /// It has not.
    pub const NOT_ENDED: Self = Self(0);
    /// This peer left.
    pub const LEFT: Self = Self(1);
    /// The match did not start, or was not found, within `connect_timeout`.
    pub const CONNECT_TIMEOUT: Self = Self(2);
    /// The match went on without this peer, which had been silent or behind for too long.
    pub const DROPPED: Self = Self(3);
    /// Every player left, and this peer was only watching or joining.
    pub const DESERTED: Self = Self(4);
    /// The snapshot that it downloaded was unsound.
    pub const INVALID_SNAPSHOT: Self = Self(5);
    /// Refused: another peer has another law id, that is, another semantics id or other settings of the world.
    pub const OTHER_LAW: Self = Self(6);
    /// Refused: another peer's world starts with another checksum.
    pub const OTHER_WORLD: Self = Self(7);
    /// Refused: another peer's inputs have another size.
    pub const OTHER_INPUT_SIZE: Self = Self(8);
    /// Refused: another peer has another `game_hash`.
    pub const OTHER_GAME: Self = Self(9);
    /// Refused: another peer has other `player_peers`.
    pub const OTHER_PLAYERS: Self = Self(10);

    fn from_core(value: EndReason) -> Result<Self> {
        match value {
            EndReason::Left => Ok(Self::LEFT),
            EndReason::ConnectTimeout => Ok(Self::CONNECT_TIMEOUT),
            EndReason::Dropped => Ok(Self::DROPPED),
            EndReason::Deserted => Ok(Self::DESERTED),
            EndReason::InvalidSnapshot => Ok(Self::INVALID_SNAPSHOT),
            EndReason::OtherLaw => Ok(Self::OTHER_LAW),
            EndReason::OtherWorld => Ok(Self::OTHER_WORLD),
            EndReason::OtherInputSize => Ok(Self::OTHER_INPUT_SIZE),
            EndReason::OtherGame => Ok(Self::OTHER_GAME),
            EndReason::OtherPlayers => Ok(Self::OTHER_PLAYERS),
            other => Err(unnamed(other)),
        }
    }
}

/// Whether a player is in the match, as far as this peer knows now. Tick code must ask `detent_tick_is_present`.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentPlayerState(pub u32);

impl DetentPlayerState {
    /// They have not joined yet.
    pub const ABSENT: Self = Self(0);
    /// They are in the match.
    pub const PLAYING: Self = Self(1);
    /// They are in the match, but have been silent for `interrupt_timeout`.
    pub const INTERRUPTED: Self = Self(2);
    /// They left, and may come back.
    pub const LEFT: Self = Self(3);
    /// They were silent for `disconnect_timeout`, and may come back.
    pub const TIMED_OUT: Self = Self(4);

    fn from_core(value: PlayerState) -> Result<Self> {
        match value {
            PlayerState::Absent => Ok(Self::ABSENT),
            PlayerState::Playing => Ok(Self::PLAYING),
            PlayerState::Interrupted => Ok(Self::INTERRUPTED),
            PlayerState::Left => Ok(Self::LEFT),
            PlayerState::TimedOut => Ok(Self::TIMED_OUT),
            other => Err(unnamed(other)),
        }
    }
}

/// A player, as this peer sees them.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct DetentPlayerInfo {
    /// The peer that they play on.
    pub peer: u32,
    /// Whether they are in the match.
    pub state: DetentPlayerState,
    /// The smoothed time to their peer and back, in s, or 0 if no packet has made that trip.
    pub ping: f64,
    /// How far their clock is ahead of this peer's, in ticks. Sessions steer it towards 0.
    pub ticks_ahead: f64,
    /// Their inputs are known for the ticks before this one, and guessed from it on.
    pub known_until: u64,
    /// Whether they play on this peer.
    pub is_local: DetentBool,
    /// Unused.
    pub padding: [u8; 7],
}

impl Growable for DetentPlayerInfo {
    const FIRST_SIZE: usize = 40;
}

/// What a session has done so far.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentSessionStatistics {
    /// Packets that it gave the game to send.
    pub packets_sent: u64,
    /// Their bytes.
    pub bytes_sent: u64,
    /// Packets that it was given, sound or not.
    pub packets_received: u64,
    /// Of those, the ones that were damaged or made no sense.
    pub malformed_packets: u64,
    /// The ones larger than 1,200 bytes.
    pub oversized_packets: u64,
    /// The ones of another program, protocol version or match, for another peer, or not from the peer that they name.
    pub foreign_packets: u64,
    /// The ones from or for a session that is not in the match. A few are normal when a peer comes or goes.
    pub stale_packets: u64,
    /// The greetings that it refused, from peers that disagree with it.
    pub refusals: u64,
    /// How often a guess was wrong.
    pub rollbacks: u64,
    /// The ticks that those simulated again.
    pub repeated_ticks: u64,
    /// The updates in which it had to wait for inputs.
    pub waits: u64,
}

impl Growable for DetentSessionStatistics {
    const FIRST_SIZE: usize = 88;
}

/// How far a session has come.
pub fn session_get_state(session: &Session) -> Result<DetentSessionState> {
    DetentSessionState::from_core(session.state())
}

/// Why a session ended.
pub fn session_get_end_reason(session: &Session) -> Result<DetentEndReason> {
    session.ending().map_or(Ok(DetentEndReason::NOT_ENDED), |ending| DetentEndReason::from_core(ending.reason))
}

/// Why a session ended, for people, with the peer and the values where it has them. It is empty until then.
pub fn session_get_end_message(session: &Session) -> String {
    session.ending().map(|ending| ending.message.clone()).unwrap_or_default()
}

/// The share of the match's state that this peer has, from 0 to 1, for a late joiner's progress bar.
pub fn session_get_download_progress(session: &Session) -> f64 {
    session.download_progress()
}

/// Whether the last update had to hold the game back for want of inputs.
pub fn session_is_waiting(session: &Session) -> bool {
    session.is_waiting()
}

/// The world's tick at the latest state that no guess went into. No rollback goes behind it.
pub fn session_get_confirmed_tick(session: &Session) -> u64 {
    session.confirmed_tick()
}

/// The game's own bytes on the world at the confirmed tick: a score that no rollback takes back.
pub fn session_get_confirmed_game_data(session: &Session) -> Vec<u8> {
    session.confirmed_game_data().to_vec()
}

/// The checksum of one of the last 16,384 confirmed ticks. For any other it fails with `DETENT_STATUS_NOT_FOUND`.
pub fn session_get_checksum_at(session: &Session, tick: u64) -> Result<u64> {
    let cause = || format!("tick {tick} is not confirmed, or no longer kept");
    session.checksum_at(tick).ok_or_else(|| Error::new(DetentStatus::NOT_FOUND, cause()))
}

/// How far the drawn moment is from the tick before the world's to the world's own, from 0 to 1.
pub fn session_get_tick_fraction(session: &Session) -> f64 {
    session.tick_fraction()
}

/// How many players the match has room for.
pub fn session_get_player_count(session: &Session) -> u32 {
    session.settings().player_peers.len() as u32
}

/// A player's state, ping and clock. A spectator has a ping only to the peer that it follows.
pub fn session_get_player(session: &Session, player: u32) -> Result<DetentPlayerInfo> {
    let info = session.player(player)?;
    Ok(DetentPlayerInfo {
        peer: info.peer,
        state: DetentPlayerState::from_core(info.state)?,
        ping: info.ping.unwrap_or_default().as_secs_f64(),
        ticks_ahead: info.ticks_ahead,
        known_until: info.known_until,
        is_local: info.is_local.into(),
        padding: [0; 7],
    })
}

/// What a session has done so far.
pub fn session_get_statistics(session: &Session) -> DetentSessionStatistics {
    let statistics = session.statistics();
    DetentSessionStatistics {
        packets_sent: statistics.packets_sent,
        bytes_sent: statistics.bytes_sent,
        packets_received: statistics.packets_received,
        malformed_packets: statistics.malformed_packets,
        oversized_packets: statistics.oversized_packets,
        foreign_packets: statistics.foreign_packets,
        stale_packets: statistics.stale_packets,
        refusals: statistics.refusals,
        rollbacks: statistics.rollbacks,
        repeated_ticks: statistics.repeated_ticks,
        waits: statistics.waits,
    }
}
