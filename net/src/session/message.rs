//! What peers say to each other. Any message may be lost, repeated or overtaken, so each states how things stand, and
//! is sent again until the answer shows that it arrived.

use super::inputs::Span;
use super::roster::Roster;
use super::settings::SessionSettings;
use super::terms::Terms;
use crate::limits::{MAX_PEERS, MAX_TICK};
use borsh::{BorshDeserialize, BorshSerialize};

/// The bytes of a snapshot in one packet.
pub const CHUNK_SIZE: u32 = 1024;
/// The most chunks that one request asks for. More at once would overflow a socket's buffer.
pub const MOST_CHUNKS: usize = 64;
/// The bytes that a status has room for after its largest header.
pub const ITEM_ROOM: usize = 900;
/// A position counts these parts of a tick.
pub const POSITION_STEPS: f64 = 256.0;

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub enum Message {
    /// From a peer that is looking for the match. One that is resuming has followed it before.
    Hello {
        terms: Terms,
        is_resuming: bool,
    },
    /// The answer to other terms.
    Refusal {
        terms: Terms,
        is_playing: bool,
    },
    /// The leader's answer once the match has started: the ticks whose inputs it can serve.
    Underway {
        first_tick: u64,
        stable_tick: u64,
    },
    /// Asks for chunks of a snapshot.
    Fetch {
        chunks: Vec<u32>,
    },
    Chunk {
        tick: u64,
        length: u32,
        index: u32,
        bytes: Vec<u8>,
    },
    /// The steady stream between two peers.
    Status(Status),
    /// The answer to a peer that the match has gone on without: the peers that are still in it.
    Removed {
        peers: Vec<u32>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub enum Role {
    /// It is in the roster.
    Member,
    /// It only takes the leader's stable inputs.
    Follower,
    /// A follower with players, which has caught up and asks to become a member.
    Applicant,
    Leaving,
}

/// Times are in µs on the clock of the session that took them.
#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub struct Status {
    pub role: Role,
    pub sent_at: u64,
    /// The `sent_at` of the latest status from the other side, and how long ago that came.
    pub echo: Option<(u64, u32)>,
    /// Where the sender's clock is, in [`POSITION_STEPS`] of a tick.
    pub position: u64,
    /// For each player, the first tick whose input the sender lacks.
    pub have: Vec<u64>,
    /// The first tick whose checksum the sender lacks.
    pub wanted_checksum: u64,
    pub roster_digest: u64,
    /// Left out once the other side has reported the same digest.
    pub roster: Option<Roster>,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub enum Item {
    Inputs(Span),
    /// Those of confirmed ticks.
    Checksums {
        first_tick: u64,
        checksums: Vec<u64>,
    },
}

impl Message {
    /// Whether a session with these settings can act on it without further checks.
    pub fn is_sound(&self, settings: &SessionSettings) -> bool {
        match self {
            Self::Hello { .. } | Self::Refusal { .. } => true,
            Self::Underway { first_tick, stable_tick } => *first_tick.max(stable_tick) <= MAX_TICK,
            Self::Fetch { chunks } => chunks.len() <= MOST_CHUNKS,
            Self::Chunk { tick, length, index, bytes } => {
                let rest = u64::from(*length).saturating_sub(u64::from(*index) * u64::from(CHUNK_SIZE));
                let has_its_length = rest > 0 && bytes.len() as u64 == rest.min(CHUNK_SIZE.into());
                *tick <= MAX_TICK && has_its_length
            }
            Self::Status(status) => status.is_sound(settings),
            Self::Removed { peers } => peers.iter().all(|&peer| peer < MAX_PEERS),
        }
    }
}

impl Status {
    fn is_sound(&self, settings: &SessionSettings) -> bool {
        let player_count = settings.player_peers.len();
        let is_sound_item = |item: &Item| match item {
            Item::Inputs(span) => span.is_sound(player_count, settings.input_size as usize),
            Item::Checksums { first_tick, .. } => *first_tick <= MAX_TICK,
        };
        self.have.len() == player_count
            && self.have.iter().chain([&self.wanted_checksum]).all(|&tick| tick <= MAX_TICK)
            && self.roster.iter().flat_map(Roster::peers).all(|peer| settings.player_peers.contains(&peer))
            && self.items.iter().all(is_sound_item)
    }
}
