//! What a session tells the game about itself and its players.

use std::time::Duration;

/// How far a session has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SessionState {
    /// It is looking for the other peers.
    Connecting,
    /// The match is under way, and this peer is downloading its state or catching up with it.
    Joining,
    /// It is playing or spectating.
    Running,
    /// It is over for this peer: see [`Session::ending`](super::Session::ending). To rejoin, make a new session.
    Ended,
}

/// Why a session ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EndReason {
    /// This peer left.
    Left,
    /// The match did not start, or was not found, within `connect_timeout`.
    ConnectTimeout,
    /// The match went on without this peer, which had been silent or behind for too long.
    Dropped,
    /// Every player left, and this peer was only watching or joining.
    Deserted,
    /// The snapshot that it downloaded was unsound.
    InvalidSnapshot,
    /// Refused: another peer has another law id, that is, another semantics id or other settings of the world.
    OtherLaw,
    /// Refused: another peer's world starts with another checksum.
    OtherWorld,
    /// Refused: another peer's inputs have another size.
    OtherInputSize,
    /// Refused: another peer has another `game_hash`.
    OtherGame,
    /// Refused: another peer has other `player_peers`.
    OtherPlayers,
}

/// The end of a session.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// The kind of cause.
    pub reason: EndReason,
    /// The cause for people, with the peer and the values where it has them.
    pub message: String,
}

impl Ending {
    pub(super) fn new(reason: EndReason, message: impl Into<String>) -> Self {
        Self { reason, message: message.into() }
    }
}

/// Whether a player is in the match, as far as this peer knows now. Tick code must ask its [`Tick`](crate::Tick).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayerState {
    /// They have not joined yet.
    Absent,
    /// They are in the match.
    Playing,
    /// They are in the match, but have been silent for `interrupt_timeout`.
    Interrupted,
    /// They left, and may come back.
    Left,
    /// They were silent for `disconnect_timeout`, and may come back.
    TimedOut,
}

/// A player, as this peer sees them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerInfo {
    /// The peer that they play on.
    pub peer: u32,
    /// Whether that is this one.
    pub is_local: bool,
    /// Whether they are in the match.
    pub state: PlayerState,
    /// The smoothed time to their peer and back, if packets have made that trip.
    pub ping: Option<Duration>,
    /// How far their clock is ahead of this peer's, in ticks. Sessions steer it towards 0.
    pub ticks_ahead: f64,
    /// Their inputs are known for the ticks before this one, and guessed from it on.
    pub known_until: u64,
}

/// What a session has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SessionStatistics {
    /// Packets that it gave the game to send.
    pub packets_sent: u64,
    /// Their bytes.
    pub bytes_sent: u64,
    /// Packets that it was given, sound or not.
    pub packets_received: u64,
    /// Of those, the ones that were damaged or made no sense.
    pub malformed_packets: u64,
    /// The ones larger than [`MAX_PACKET_SIZE`](crate::limits::MAX_PACKET_SIZE).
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
