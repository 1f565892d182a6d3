//! What a session knows of one other session that it talks to.

use super::message::Status;
use super::post::Address;
use super::witness::Witness;
use std::time::Duration;

/// The weight of a new sample in the ping and in the lead.
const SMOOTHING: f64 = 0.1;

/// What the other side is to this one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Both are in the roster.
    Member,
    /// It watches, or is joining, through this one.
    Follower,
    /// This one follows it.
    Source,
}

pub struct Link {
    pub address: Address,
    pub kind: Kind,
    /// When this side sent the latest packet that the other is known to have heard. Judging by that, and not by
    /// arrivals, both sides see a link fail together, even if it fails in only one direction.
    pub heard_at: Duration,
    /// The `sent_at` of its latest status, and when that came.
    latest: Option<(u64, Duration)>,
    pub ping: Option<Duration>,
    /// How far this side's clock is ahead, in ticks.
    pub lead: Option<f64>,
    /// For each player, the first tick that it lacks.
    pub have: Option<Vec<u64>>,
    pub roster_digest: Option<u64>,
    pub wanted_checksum: Option<u64>,
    pub witness: Witness,
    /// The tick and the bytes of the snapshot that it is downloading.
    pub upload: Option<(u64, Vec<u8>)>,
    pub status_sent_at: Option<Duration>,
    pub checksums_sent_at: Duration,
}

impl Link {
    pub fn new(address: Address, kind: Kind, now: Duration, confirmed: u64) -> Self {
        Self {
            address,
            kind,
            heard_at: now,
            latest: None,
            ping: None,
            lead: None,
            have: None,
            roster_digest: None,
            wanted_checksum: None,
            witness: Witness::new(address.peer, confirmed + 1),
            upload: None,
            status_sent_at: None,
            checksums_sent_at: now,
        }
    }

    /// For how long an answer has been overdue.
    pub fn silence(&self, now: Duration) -> Duration {
        now.saturating_sub(self.heard_at + self.ping.unwrap_or_default())
    }

    pub fn echo(&self, now: Duration) -> Option<(u64, u32)> {
        self.latest.map(|(sent_at, came_at)| (sent_at, (now - came_at).as_micros().try_into().unwrap_or(u32::MAX)))
    }

    /// Notes what a status says of its sender, and returns whether it is the latest so far.
    pub fn note(&mut self, status: &Status, now: Duration) -> bool {
        let have = self.have.get_or_insert_with(|| status.have.clone());
        have.iter_mut().zip(&status.have).for_each(|(known, &stated)| *known = stated.max(*known));
        if self.latest.is_some_and(|(sent_at, _)| sent_at >= status.sent_at) {
            return false;
        }
        self.latest = Some((status.sent_at, now));
        (self.roster_digest, self.wanted_checksum) = (Some(status.roster_digest), Some(status.wanted_checksum));
        if let Some((sent_at, held)) = status.echo {
            let sent_at = Duration::from_micros(sent_at).min(now);
            let trip = (now - sent_at).saturating_sub(Duration::from_micros(held.into()));
            self.heard_at = self.heard_at.max(sent_at);
            self.ping = Some(Duration::from_secs_f64(smooth(self.ping.map(|it| it.as_secs_f64()), trip.as_secs_f64())));
        }
        true
    }

    pub fn sample_lead(&mut self, ticks: f64) {
        self.lead = Some(smooth(self.lead, ticks));
    }
}

fn smooth(mean: Option<f64>, sample: f64) -> f64 {
    mean.map_or(sample, |mean| mean + (sample - mean) * SMOOTHING)
}
