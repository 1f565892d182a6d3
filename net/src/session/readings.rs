//! What the game can read of a session.

use super::desync::Desync;
use super::link::Kind;
use super::report::{EndReason, Ending, PlayerInfo, PlayerState, SessionState, SessionStatistics};
use super::roster::Standing;
use super::{Phase, Session, SessionSettings};
use crate::error::Result;
use std::time::Duration;

impl Session {
    /// Its settings.
    pub fn settings(&self) -> &SessionSettings {
        &self.settings
    }

    /// How far it has come.
    pub fn state(&self) -> SessionState {
        match self.phase {
            Phase::Searching(_) => SessionState::Connecting,
            Phase::Downloading(_) => SessionState::Joining,
            Phase::Following if self.has_players() => SessionState::Joining,
            Phase::Following | Phase::Playing => SessionState::Running,
            Phase::Ended(_) => SessionState::Ended,
        }
    }

    /// Why it ended, if it has.
    pub fn ending(&self) -> Option<&Ending> {
        if let Phase::Ended(ending) = &self.phase { Some(ending) } else { None }
    }

    /// The share of the match's state that this peer has, from 0 to 1, for a late joiner's progress bar.
    pub fn download_progress(&self) -> f64 {
        if let Phase::Downloading(download) = &self.phase { download.progress() } else { f64::from(self.has_begun) }
    }

    /// Whether the last update had to hold the game back for want of inputs.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// The world's tick at the latest state that no guess went into. No rollback goes behind it.
    pub fn confirmed_tick(&self) -> u64 {
        self.timeline.confirmed
    }

    /// The [game's own bytes](detent_core::World::game_data) at the confirmed tick: a score that no rollback takes back.
    pub fn confirmed_game_data(&self) -> &[u8] {
        self.timeline.confirmed_checkpoint().game_data()
    }

    /// Those bytes as a struct of their size, or all zeros if there are none.
    pub fn read_confirmed_game_data<T: bytemuck::Pod>(&self) -> Result<T> {
        Ok(self.timeline.confirmed_checkpoint().read_game_data()?)
    }

    /// The checksum of a confirmed tick. The last 16,384 are kept.
    pub fn checksum_at(&self, tick: u64) -> Option<u64> {
        self.timeline.checksum_at(tick)
    }

    /// The earliest desync so far. The session goes on after one, and leaves it to the game to stop.
    pub fn desync(&self) -> Option<&Desync> {
        self.desync.as_ref()
    }

    /// What it has done so far.
    pub fn statistics(&self) -> SessionStatistics {
        self.post.statistics
    }

    /// A player's state, ping and clock. A spectator has a ping only to the peer that it follows.
    pub fn player(&self, player: u32) -> Result<PlayerInfo> {
        let peer = self.seat(player)?.peer;
        let link = self.links.get(&peer);
        let lead = link.filter(|link| link.kind == Kind::Member).and_then(|link| link.lead);
        Ok(PlayerInfo {
            peer,
            is_local: peer == self.settings.local_peer,
            state: self.peer_state(peer),
            ping: link.and_then(|link| link.ping),
            ticks_ahead: lead.map_or(0.0, |lead| -lead),
            known_until: self.inputs.streams[player as usize].end(),
        })
    }

    fn peer_state(&self, peer: u32) -> PlayerState {
        let silence = self.links.get(&peer).map(|link| link.silence(self.now));
        let own_end = self.ending().filter(|_| peer == self.settings.local_peer).map(|ending| ending.reason);
        match (self.roster.get(peer).map(|membership| membership.standing), own_end) {
            (None, _) => PlayerState::Absent,
            (Some(Standing::Left), _) | (_, Some(EndReason::Left)) => PlayerState::Left,
            (Some(Standing::TimedOut), _) | (_, Some(_)) => PlayerState::TimedOut,
            _ if silence >= Some(self.settings.interrupt_timeout) => PlayerState::Interrupted,
            _ => PlayerState::Playing,
        }
    }

    /// The sum of the times that it has been given.
    pub(crate) fn now(&self) -> Duration {
        self.now
    }
}
