//! A snapshot for a late joiner. The joiner asks for the chunks that it lacks, at its own rate, until it has all.

use super::inputs::Inputs;
use super::message::{CHUNK_SIZE, MOST_CHUNKS, Message};
use super::pacer::Pacer;
use super::post::{Address, Fault};
use super::report::{EndReason, Ending};
use super::timeline::Timeline;
use super::{Phase, Session};
use crate::limits::MAX_DOWNLOAD_BYTES;
use detent_core::World;
use std::collections::BTreeMap;
use std::time::Duration;

/// The wait after asking for every missing chunk, in which the answers can come.
const PAUSE: Duration = Duration::from_millis(200);

pub struct Download {
    pub source: Address,
    heard_at: Duration,
    /// The snapshot's tick and length, once a chunk has told them.
    subject: Option<(u64, u32)>,
    /// Memory grows with what has come, and not with what the source claims.
    chunks: BTreeMap<u32, Vec<u8>>,
    /// The next chunk to consider.
    cursor: u32,
    next_request: Duration,
}

impl Download {
    pub fn new(source: Address, now: Duration) -> Self {
        Self { source, heard_at: now, subject: None, chunks: BTreeMap::new(), cursor: 0, next_request: now }
    }

    fn chunk_count(&self) -> u32 {
        self.subject.map_or(1, |(_, length)| length.div_ceil(CHUNK_SIZE))
    }

    /// The share that has come, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.chunks.len() as f64 / f64::from(self.chunk_count())
    }

    /// The chunks to ask for now, at a rate in bytes a second.
    fn request(&mut self, now: Duration, rate: u32) -> Vec<u32> {
        let Some(overdue) = now.checked_sub(self.next_request) else { return Vec::new() };
        let interval = Duration::from_secs(CHUNK_SIZE.into()) / rate;
        let most = (1 + overdue.div_duration_f64(interval) as usize).min(MOST_CHUNKS);
        let missing = (self.cursor..self.chunk_count()).filter(|index| !self.chunks.contains_key(index));
        let wanted: Vec<u32> = missing.take(most).collect();
        (self.cursor, self.next_request) = match wanted.get(most - 1) {
            Some(last) => (last + 1, now + interval),
            None => (0, now + PAUSE),
        };
        wanted
    }
}

impl Session {
    pub(super) fn download(&mut self) {
        let Phase::Downloading(download) = &mut self.phase else { return };
        if self.now - download.heard_at >= self.settings.disconnect_timeout {
            return self.search_again();
        }
        let chunks = download.request(self.now, self.settings.download_rate);
        if !chunks.is_empty() {
            self.post.send(download.source, &Message::Fetch { chunks });
        }
    }

    pub(super) fn on_fetch(&mut self, from: Address, chunks: &[u32]) {
        let (stable_tick, now) = (self.stable_tick(), self.now);
        if !self.accept_follower(from) {
            return self.post.count(Fault::Stale);
        }
        // A follower that has reported its inputs has finished, and this request was overtaken.
        let Some(link) = self.links.get_mut(&from.peer).filter(|link| link.have.is_none()) else { return };
        link.heard_at = now;
        let (tick, snapshot) = link.upload.get_or_insert_with(|| {
            let world = World::from_checkpoint(self.timeline.confirmed_checkpoint());
            // The terms show that the joiner has the geometry of the start. If the state is too large, it times out.
            (world.tick(), world.snapshot_without(&self.first_geometry, &[]).unwrap_or_default())
        });
        // Until every member has the inputs that led to this state, the match could still go another way.
        for &index in chunks.iter().filter(|_| *tick <= stable_tick) {
            if let Some(bytes) = snapshot.chunks(CHUNK_SIZE as usize).nth(index as usize) {
                let length = snapshot.len() as u32;
                self.post.send(from, &Message::Chunk { tick: *tick, length, index, bytes: bytes.to_vec() });
            }
        }
    }

    pub(super) fn on_chunk(&mut self, from: Address, subject: (u64, u32), index: u32, bytes: Vec<u8>) {
        let Phase::Downloading(download) = &mut self.phase else { return };
        if from != download.source || Some(subject) < download.subject {
            return self.post.count(Fault::Stale);
        }
        let (tick, length) = subject;
        if length > MAX_DOWNLOAD_BYTES {
            let cause = format!("it has {length} bytes, and a download has at most {MAX_DOWNLOAD_BYTES}");
            return self.refuse_snapshot(from, cause);
        }
        if download.subject != Some(subject) {
            *download = Download { subject: Some(subject), ..Download::new(from, self.now) };
        }
        download.heard_at = self.now;
        download.chunks.insert(index, bytes);
        if download.chunks.len() as u32 == download.chunk_count() {
            let snapshot: Vec<u8> = std::mem::take(&mut download.chunks).into_values().flatten().collect();
            match self.start_from(&snapshot, tick) {
                Ok(()) => self.follow(from),
                Err(cause) => self.refuse_snapshot(from, cause),
            }
        }
    }

    fn refuse_snapshot(&mut self, from: Address, cause: impl std::fmt::Display) {
        self.end(Ending::new(EndReason::InvalidSnapshot, format!("from peer {}: {cause}", from.peer)));
    }

    fn start_from(&mut self, snapshot: &[u8], tick: u64) -> detent_core::Result<()> {
        let mut state = World::default();
        state.load_snapshot_with_geometry(snapshot, &self.first_geometry)?;
        if state.tick() != tick {
            return Err(detent_core::Error::InvalidSnapshot(format!("it is not of tick {tick}")));
        }
        self.timeline = Timeline::downloaded(&state);
        self.inputs = Inputs::new(tick, self.seats.len(), self.settings.input_size as usize);
        self.pacer = Pacer::new(tick, state.settings().tick_rate);
        Ok(())
    }
}
