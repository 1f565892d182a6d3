//! A table for each frame, or for every second, fourth or eighth frame once there is no room for all.

use std::collections::BTreeSet;
use std::mem;

use super::chunk::{Chunk, ChunkWriter};

/// The frames that every track keeps: the first, the last, and the first that differs.
pub type Pinned = BTreeSet<usize>;

pub struct Track {
    pub name: String,
    /// Numbers in a row.
    pub width: usize,
    /// Its claim on the room, beside those of the other tracks.
    share: usize,
    /// Whether the page is of no use without it.
    is_needed: bool,
    /// It has the frames that are multiples of this, and the pinned ones. `None` once it is left out.
    pub stride: Option<usize>,
    pub chunks: Vec<Chunk>,
    /// The sum of the chunks' sizes.
    size: usize,
    open: ChunkWriter,
}

impl Track {
    pub fn needed(name: &str, width: usize, share: usize) -> Self {
        Self { is_needed: true, ..Self::optional(name, width, share) }
    }

    pub fn optional(name: &str, width: usize, share: usize) -> Self {
        let (name, open) = (name.into(), ChunkWriter::default());
        Self { name, width, share, is_needed: false, stride: Some(1), chunks: Vec::new(), size: 0, open }
    }

    /// Adds a frame's table, which is made only if the track keeps that frame.
    pub fn offer(&mut self, frame: usize, pinned: &Pinned, table: impl FnOnce() -> Vec<i64>) {
        if self.keeps(frame, pinned) {
            self.open.push(frame, table(), self.width);
        }
        if self.open.is_full() {
            self.seal();
        }
    }

    /// Ends the chunk that is being written.
    pub fn seal(&mut self) {
        if let Some(chunk) = mem::take(&mut self.open).finish() {
            self.add(chunk);
        }
    }

    fn add(&mut self, chunk: Chunk) {
        self.size += chunk.bytes.len();
        self.chunks.push(chunk);
    }

    fn keeps(&self, frame: usize, pinned: &Pinned) -> bool {
        self.stride.is_some_and(|stride| frame.is_multiple_of(stride) || pinned.contains(&frame))
    }

    fn has_spare_frames(&self, pinned: &Pinned) -> bool {
        self.chunks.iter().flat_map(|chunk| &chunk.frames).any(|frame| !pinned.contains(frame))
    }

    /// Drops every other frame; or all, if only pinned ones are left.
    fn thin(&mut self, pinned: &Pinned) {
        self.seal();
        self.stride = self.stride.filter(|_| self.has_spare_frames(pinned)).map(|stride| 2 * stride);
        self.size = 0;
        for chunk in mem::take(&mut self.chunks) {
            match chunk.frames[..] {
                [frame] if self.keeps(frame, pinned) => {
                    self.seal();
                    self.add(chunk);
                }
                _ if chunk.frames.iter().any(|&frame| self.keeps(frame, pinned)) => {
                    chunk.unpack(self.width, |frame, table| self.offer(frame, pinned, || table.to_vec()));
                }
                _ => {}
            }
        }
        self.seal();
    }
}

/// Thins the tracks that are largest for their share, until all fit in this many bytes or none can give up more. Those
/// of one name are thinned together, so that two sides can be compared at the same frames.
pub fn fit(tracks: &mut [&mut Track], pinned: &Pinned, room: usize) {
    while tracks.iter().map(|track| track.size).sum::<usize>() > room {
        let can_yield = |track: &Track| track.size > 0 && !track.is_needed || track.has_spare_frames(pinned);
        let largest = tracks.iter().filter(|track| can_yield(track)).max_by_key(|track| track.size / track.share);
        let Some(name) = largest.map(|track| track.name.clone()) else { return };
        for track in tracks.iter_mut().filter(|track| track.name == name && can_yield(track)) {
            track.thin(pinned);
        }
    }
}
