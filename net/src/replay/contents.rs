//! A replay's bytes, checked, with the place of each tick and snapshot.

use super::ReplayInfo;
use super::format::{self, FIRST_RECORD, Header, Record, kind, refusal, too_short};
use crate::error::Result;
use crate::limits::{MAX_REPLAY_BYTES, MAX_TICK};
use crate::tick::Tick;
use std::collections::BTreeMap;
use std::ops::Range;

/// The bytes of a tick's record before its inputs.
const TICK_HEAD: usize = size_of::<u64>() + 1;

pub struct Contents {
    bytes: Vec<u8>,
    pub header: Header,
    /// Where the record of each tick has its contents.
    ticks: Vec<u32>,
    /// By their ticks. The first tick has one.
    pub snapshots: BTreeMap<u64, Range<usize>>,
    pub is_complete: bool,
}

pub fn check_size(size: u64) -> Result<()> {
    if size <= MAX_REPLAY_BYTES { Ok(()) } else { Err(refusal(format!("it is larger than {MAX_REPLAY_BYTES} bytes"))) }
}

impl Contents {
    pub fn new(bytes: Vec<u8>) -> Result<Self> {
        format::check_preamble(&bytes)?;
        let first = format::open(&bytes, FIRST_RECORD).filter(|it| it.kind == kind::HEADER).ok_or_else(too_short)?;
        let header: Header = borsh::from_slice(first.contents).map_err(|_| malformed(FIRST_RECORD))?;
        let (ticks, snapshots) = Default::default();
        let mut contents = Self { bytes: Vec::new(), header, ticks, snapshots, is_complete: false };
        contents.info().check().map_err(|error| refusal(error.to_string()))?;
        if header.first_tick > MAX_TICK {
            return Err(malformed(FIRST_RECORD));
        }
        contents.index(&bytes, first.next)?;
        if !contents.snapshots.contains_key(&header.first_tick) {
            return Err(too_short());
        }
        Ok(Self { bytes, ..contents })
    }

    fn index(&mut self, bytes: &[u8], mut offset: usize) -> Result<()> {
        while let Some(record) = format::open(bytes, offset).filter(|_| !self.is_complete) {
            self.add(&record).ok_or_else(|| malformed(offset))?;
            offset = record.next;
        }
        // A crash leaves a torn record or zeros at the end, but never the mark of a finished recording.
        if offset < bytes.len() && (self.is_complete || format::seems_finished(bytes, offset)) {
            return Err(refusal(format!("it is damaged at byte {offset}, after tick {}", self.last_tick())));
        }
        Ok(())
    }

    fn add(&mut self, record: &Record) -> Option<()> {
        match record.kind {
            kind::TICK => {
                let present = u32::from(*record.contents.get(TICK_HEAD - 1)?);
                let length = TICK_HEAD + (present.count_ones() * self.header.input_size) as usize;
                (present >> self.header.player_count == 0 && record.contents.len() == length).then_some(())?;
                self.ticks.push(record.start as u32);
            }
            kind::SNAPSHOT => {
                let tick = u64::from_le_bytes(*record.contents.first_chunk()?);
                (self.header.first_tick..=self.last_tick()).contains(&tick).then_some(())?;
                let range = record.start + size_of::<u64>()..record.start + record.contents.len();
                self.snapshots.entry(tick).or_insert(range);
            }
            kind::END => self.is_complete = true,
            _ => return None,
        }
        Some(())
    }

    pub fn info(&self) -> ReplayInfo {
        let Header { player_count, input_size, game_hash, .. } = self.header;
        ReplayInfo { player_count, input_size, game_hash }
    }

    pub fn last_tick(&self) -> u64 {
        self.header.first_tick + self.ticks.len() as u64
    }

    /// The file from the record of the step that leaves this tick.
    fn record_of(&self, tick: u64) -> Option<&[u8]> {
        let index = usize::try_from(tick.checked_sub(self.header.first_tick)?).ok()?;
        Some(&self.bytes[*self.ticks.get(index)? as usize..])
    }

    pub fn checksum_at(&self, tick: u64) -> Option<u64> {
        if tick == self.header.first_tick {
            return Some(self.header.first_checksum);
        }
        self.record_of(tick.checked_sub(1)?)?.first_chunk().copied().map(u64::from_le_bytes)
    }

    pub fn read_tick(&self, number: u64, tick: &mut Tick) -> Option<()> {
        let (head, mut inputs) = self.record_of(number)?.split_at(TICK_HEAD);
        let (present, size) = (head[TICK_HEAD - 1], self.header.input_size as usize);
        let input = |player: u32| if present >> player & 1 == 1 { inputs.split_off(..size) } else { None };
        tick.fill(number, size, (0..self.header.player_count).map(input));
        Some(())
    }

    pub fn snapshot(&self, tick: u64) -> Option<&[u8]> {
        self.snapshots.get(&tick).map(|range| &self.bytes[range.clone()])
    }
}

fn malformed(offset: usize) -> crate::Error {
    refusal(format!("its record at byte {offset} is malformed"))
}
