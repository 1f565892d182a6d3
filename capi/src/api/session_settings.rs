//! How a session is set up.

use super::convert::to_duration;
use crate::error::Result;
use crate::layout::{Definition, Growable};
use bytemuck::{Pod, Zeroable};
use detent_net::SessionSettings;

/// How a session is set up. All peers must agree on `input_size`, `game_hash` and `match_id`; the rest is each one's
/// own choice. In C, start from `detent_session_settings_default`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct DetentSessionSettings {
    /// The size of this struct, in bytes.
    pub size: u32,
    /// The number of this peer. If no player is on it, it is a spectator.
    pub local_peer: u32,
    /// The size of an input, in bytes. 8 by default, which is that of a `DetentStandardInput`.
    pub input_size: u32,
    /// How many ticks pass before a local input takes effect. 2 by default; more make rollbacks shorter.
    pub input_delay: u32,
    /// How many ticks it may run on guesses before it waits. 12 by default; 0 is pure lockstep.
    pub max_prediction: u32,
    /// How many ticks a spectator keeps in hand against jitter. 12 by default.
    pub spectator_delay: u32,
    /// After each tick, go back this many and simulate them again, and report a desync if a checksum differs. Only
    /// offline. 0, the default, is off.
    pub sync_test: u32,
    /// Ticks between the snapshots of a recording. 600 by default.
    pub snapshot_interval: u32,
    /// How fast a late joiner asks for its snapshot, in bytes a second. A million by default.
    pub download_rate: u32,
    /// Unused.
    pub padding: [u8; 4],
    /// A bit for each peer that the match does not wait for, and which may join at any time. None by default.
    pub late_peers: u64,
    /// A hash of the game's own, such as of its version and its assets.
    pub game_hash: u64,
    /// Tells this match's packets from those of others. It is no secret and no password.
    pub match_id: u64,
    /// How long it looks for the others before it gives up, in s. 30 by default.
    pub connect_timeout: f64,
    /// How long a peer may be silent before it shows as interrupted, in s. 0.5 by default.
    pub interrupt_timeout: f64,
    /// How long a peer may be silent before the match goes on without it, in s. 5 by default.
    pub disconnect_timeout: f64,
    /// The time in which what is left of a correction halves, in the poses for drawing, in s. 0.04 by default; 0 is
    /// off.
    pub correction_half_life: f64,
    /// A correction or a teleport of more than this is drawn at once, in m. 3 by default.
    pub teleport_distance: f64,
    /// By how many ticks a rollback may move an event that is still the same effect. 6 by default; more delay
    /// cancellations.
    pub max_effect_shift: u32,
    /// Unused.
    pub padding_2: [u8; 4],
}

impl Growable for DetentSessionSettings {
    const FIRST_SIZE: usize = 104;
}

impl Definition for DetentSessionSettings {}

impl Default for DetentSessionSettings {
    fn default() -> Self {
        (&SessionSettings::new(&[], 0)).into()
    }
}

impl From<&SessionSettings> for DetentSessionSettings {
    fn from(settings: &SessionSettings) -> Self {
        Self {
            size: size_of::<Self>() as u32,
            local_peer: settings.local_peer,
            input_size: settings.input_size,
            input_delay: settings.input_delay,
            max_prediction: settings.max_prediction,
            spectator_delay: settings.spectator_delay,
            sync_test: settings.sync_test,
            snapshot_interval: settings.snapshot_interval,
            download_rate: settings.download_rate,
            padding: [0; 4],
            late_peers: settings.late_peers.iter().fold(0, |bits, peer| bits | 1 << peer),
            game_hash: settings.game_hash,
            match_id: settings.match_id,
            connect_timeout: settings.connect_timeout.as_secs_f64(),
            interrupt_timeout: settings.interrupt_timeout.as_secs_f64(),
            disconnect_timeout: settings.disconnect_timeout.as_secs_f64(),
            correction_half_life: settings.correction_half_life.as_secs_f64(),
            teleport_distance: settings.teleport_distance,
            max_effect_shift: settings.max_effect_shift,
            padding_2: [0; 4],
        }
    }
}

impl DetentSessionSettings {
    pub(super) fn to_core(self, player_peers: &[u32]) -> Result<SessionSettings> {
        let mut settings = SessionSettings::new(player_peers, self.local_peer);
        settings.input_size = self.input_size;
        settings.input_delay = self.input_delay;
        settings.max_prediction = self.max_prediction;
        settings.spectator_delay = self.spectator_delay;
        settings.sync_test = self.sync_test;
        settings.snapshot_interval = self.snapshot_interval;
        settings.download_rate = self.download_rate;
        settings.game_hash = self.game_hash;
        settings.match_id = self.match_id;
        settings.late_peers = (0..u64::BITS).filter(|peer| self.late_peers >> peer & 1 == 1).collect();
        settings.connect_timeout = to_duration("connect_timeout", self.connect_timeout)?;
        settings.interrupt_timeout = to_duration("interrupt_timeout", self.interrupt_timeout)?;
        settings.disconnect_timeout = to_duration("disconnect_timeout", self.disconnect_timeout)?;
        settings.correction_half_life = to_duration("correction_half_life", self.correction_half_life)?;
        settings.teleport_distance = self.teleport_distance;
        settings.max_effect_shift = self.max_effect_shift;
        Ok(settings)
    }
}

/// The default settings of a session.
pub fn session_settings_default() -> DetentSessionSettings {
    DetentSessionSettings::default()
}

/// The defaults without input delay, for players who are all on this machine.
pub fn session_settings_offline() -> DetentSessionSettings {
    (&SessionSettings::offline(1)).into()
}
