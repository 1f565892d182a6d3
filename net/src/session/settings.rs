//! How a session is set up.

use crate::error::{Result, check_range, invalid};
use crate::limits::{MAX_INPUT_SIZE, MAX_PEERS, MAX_PLAYERS, MAX_WINDOW};
use crate::replay::DEFAULT_SNAPSHOT_INTERVAL;
use crate::smoothing::Smoothing;
use crate::standard_input::StandardInput;
use std::time::Duration;

const SHORTEST_TIMEOUT: Duration = Duration::from_millis(1);
const LONGEST_TIMEOUT: Duration = Duration::from_secs(24 * 60 * 60);

/// How a session is set up. Start from [`SessionSettings::new`], and set the fields that differ.
///
/// A *peer* is a machine, and the game gives each a number below [`MAX_PEERS`]. All of them must agree on
/// `player_peers`, `input_size`, `game_hash` and `match_id`. The rest is each one's own choice.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SessionSettings {
    /// For each player, the peer that they play on. Several may share one. If all are on this peer, it is offline.
    pub player_peers: Vec<u32>,
    /// The number of this peer. If no player is on it, it is a spectator.
    pub local_peer: u32,
    /// Peers that the match does not wait for, and which may join at any time. None by default.
    pub late_peers: Vec<u32>,
    /// The size of an input, in bytes. By default that of a [`StandardInput`].
    pub input_size: u32,
    /// A hash of the game's own, such as of its version and its assets.
    pub game_hash: u64,
    /// Tells this match's packets from those of others. It is no secret and no password.
    pub match_id: u64,
    /// How many ticks pass before a local input takes effect. 2 by default; more make rollbacks shorter.
    pub input_delay: u32,
    /// How many ticks it may run on guesses before it waits. 12 by default; 0 is pure lockstep.
    pub max_prediction: u32,
    /// How many ticks a spectator keeps in hand against jitter. 12 by default.
    pub spectator_delay: u32,
    /// After each tick, go back this many and simulate them again, and report a desync if a checksum differs. Only
    /// offline. 0, the default, is off.
    pub sync_test: u32,
    /// By how many ticks a rollback may move an event that is still the same effect. 6 by default; more delay
    /// cancellations.
    pub max_effect_shift: u32,
    /// Ticks between the snapshots of a recording.
    pub snapshot_interval: u32,
    /// How fast a late joiner asks for its snapshot, in bytes a second. A million by default.
    pub download_rate: u32,
    /// How long it looks for the others before it gives up. 30 s by default.
    pub connect_timeout: Duration,
    /// How long a peer may be silent before it shows as interrupted. 0.5 s by default.
    pub interrupt_timeout: Duration,
    /// How long a peer may be silent before the match goes on without it. 5 s by default.
    pub disconnect_timeout: Duration,
    /// The time in which what is left of a correction halves, in the poses for drawing. 40 ms by default; 0 is off.
    pub correction_half_life: Duration,
    /// A correction or a teleport of more than this is drawn at once, in m. 3 by default.
    pub teleport_distance: f64,
}

impl SessionSettings {
    /// Settings for one peer of a match, with every other field at its default.
    pub fn new(player_peers: &[u32], local_peer: u32) -> Self {
        let Smoothing { half_life, teleport_distance } = Smoothing::default();
        Self {
            player_peers: player_peers.to_vec(),
            local_peer,
            late_peers: Vec::new(),
            input_size: StandardInput::SIZE,
            game_hash: 0,
            match_id: 0,
            input_delay: 2,
            max_prediction: 12,
            spectator_delay: 12,
            sync_test: 0,
            max_effect_shift: 6,
            snapshot_interval: DEFAULT_SNAPSHOT_INTERVAL,
            download_rate: 1_000_000,
            connect_timeout: Duration::from_secs(30),
            interrupt_timeout: Duration::from_millis(500),
            disconnect_timeout: Duration::from_secs(5),
            correction_half_life: half_life,
            teleport_distance,
        }
    }

    /// Settings for players who are all on this machine, without input delay.
    pub fn offline(player_count: u8) -> Self {
        Self { input_delay: 0, ..Self::new(&vec![0; player_count.into()], 0) }
    }

    pub(super) fn check(&self) -> Result<()> {
        if !(1..=MAX_PLAYERS as usize).contains(&self.player_peers.len()) {
            let reason = format!("must name 1 to {MAX_PLAYERS} players, but names {}", self.player_peers.len());
            return Err(invalid("player_peers", reason));
        }
        self.player_peers.iter().try_for_each(|&peer| check_peer("player_peers", peer))?;
        self.late_peers.iter().try_for_each(|&peer| check_peer("late_peers", peer))?;
        check_peer("local_peer", self.local_peer)?;
        check_range("input_size", self.input_size, 1, MAX_INPUT_SIZE)?;
        check_range("input_delay", self.input_delay, 0, MAX_WINDOW)?;
        check_range("max_prediction", self.max_prediction, 0, MAX_WINDOW)?;
        check_range("spectator_delay", self.spectator_delay, 0, MAX_WINDOW)?;
        check_range("sync_test", self.sync_test, 0, MAX_WINDOW)?;
        if self.sync_test > 0 && self.other_peers().next().is_some() {
            return Err(invalid("sync_test", "needs an offline session, with every player on the local peer"));
        }
        check_range("max_effect_shift", self.max_effect_shift, 0, MAX_WINDOW)?;
        check_range("snapshot_interval", self.snapshot_interval, 1, u32::MAX)?;
        check_range("download_rate", self.download_rate, 1_000, u32::MAX)?;
        check_range("teleport_distance", self.teleport_distance, 0.0, 1e6)?;
        check_timeout("connect_timeout", self.connect_timeout)?;
        check_timeout("interrupt_timeout", self.interrupt_timeout)?;
        check_timeout("disconnect_timeout", self.disconnect_timeout)
    }

    /// Each peer that has a player, once, in order.
    pub(super) fn peers(&self) -> impl Iterator<Item = u32> {
        (0..MAX_PEERS).filter(|peer| self.player_peers.contains(peer))
    }

    pub(super) fn other_peers(&self) -> impl Iterator<Item = u32> {
        self.peers().filter(|&peer| peer != self.local_peer)
    }

    /// The peers that the match waits for. The first of them starts it.
    pub(super) fn founders(&self) -> impl Iterator<Item = u32> {
        self.peers().filter(|peer| !self.late_peers.contains(peer))
    }
}

pub(crate) fn check_peer(field: &'static str, peer: u32) -> Result<()> {
    check_range(field, peer, 0, MAX_PEERS - 1)
}

fn check_timeout(field: &'static str, timeout: Duration) -> Result<()> {
    match (SHORTEST_TIMEOUT..=LONGEST_TIMEOUT).contains(&timeout) {
        true => Ok(()),
        false => Err(invalid(field, format!("must be between 1 ms and a day, but is {timeout:?}"))),
    }
}
