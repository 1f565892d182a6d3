//! Each player's inputs, tick by tick. An entry never changes once it is known, on any peer.

use crate::limits::MAX_TICK;
use crate::tick::Tick;
use borsh::{BorshDeserialize, BorshSerialize};
use std::ops::Range;

/// How many ticks of inputs and checksums are kept, for peers that are catching up.
pub const HISTORY: u64 = 1 << 14;
/// How far past the confirmed tick inputs and checksums are accepted. The rest will be sent again.
pub const FORESIGHT: u64 = HISTORY / 4;

/// An entry's first byte. The input follows, or zeros.
const ABSENT: u8 = 0;
const PRESENT: u8 = 1;

/// Some entries of a stream in a row, for a packet.
#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub struct Span {
    pub player: u8,
    first_tick: u64,
    /// Each is a count from 1, and the entry that so many ticks have.
    runs: Vec<u8>,
}

impl Span {
    pub fn is_sound(&self, player_count: usize, input_size: usize) -> bool {
        let is_run = |run: &[u8]| match run {
            [1..=u8::MAX, PRESENT, input @ ..] => input.len() == input_size,
            [1..=u8::MAX, ABSENT, input @ ..] => input.len() == input_size && input.iter().all(|&byte| byte == 0),
            _ => false,
        };
        usize::from(self.player) < player_count
            && self.first_tick <= MAX_TICK
            && self.runs.chunks(input_size + 2).all(is_run)
    }
}

pub struct Stream {
    origin: u64,
    end: u64,
    /// A ring of entries.
    entries: Vec<u8>,
    /// The last entry, which is the guess for all that follow.
    latest: Vec<u8>,
}

impl Stream {
    fn new(origin: u64, input_size: usize) -> Self {
        Self { origin, end: origin, entries: Vec::new(), latest: vec![ABSENT; 1 + input_size] }
    }

    /// The oldest tick that is kept.
    pub fn first(&self) -> u64 {
        self.origin.max(self.end.saturating_sub(HISTORY))
    }

    /// The first tick that is not known.
    pub fn end(&self) -> u64 {
        self.end
    }

    /// Guesses that the player is there from the start.
    pub fn expect_player(&mut self) {
        self.latest[0] = if self.end == self.origin { PRESENT } else { self.latest[0] };
    }

    fn place(&self, tick: u64) -> Range<usize> {
        let start = ((tick - self.origin) % HISTORY) as usize * self.latest.len();
        start..start + self.latest.len()
    }

    fn entry(&self, tick: u64) -> &[u8] {
        if tick < self.end { &self.entries[self.place(tick)] } else { &self.latest }
    }

    /// The input at a tick that is kept, or the guess at a later one.
    fn input(&self, tick: u64) -> Option<&[u8]> {
        self.entry(tick).strip_prefix(&[PRESENT])
    }

    fn repeat_latest(&mut self) {
        let place = self.place(self.end);
        self.entries.resize(self.entries.len().max(place.end), 0);
        self.entries[place].copy_from_slice(&self.latest);
        self.end += 1;
    }

    /// Writes a player's input for a tick, unless that has one. Ticks before it keep the last input, or zeros.
    pub fn write_input(&mut self, tick: u64, input: &[u8]) -> bool {
        let is_new = self.end <= tick;
        if is_new {
            self.latest[0] = PRESENT;
            (self.end..tick).for_each(|_| self.repeat_latest());
            self.latest[1..].copy_from_slice(input);
            self.repeat_latest();
        }
        is_new
    }

    pub fn write_absence(&mut self, end: u64) {
        while self.end < end {
            self.latest.fill(ABSENT);
            self.repeat_latest();
        }
    }

    /// Appends those of a sound span's entries that come next, up to a limit.
    pub fn accept(&mut self, span: &Span, limit: u64) {
        let mut tick = span.first_tick;
        for run in span.runs.chunks(1 + self.latest.len()) {
            let ticks = tick..(tick + u64::from(run[0])).min(limit);
            while ticks.contains(&self.end) {
                self.latest.copy_from_slice(&run[1..]);
                self.repeat_latest();
            }
            tick += u64::from(run[0]);
        }
    }

    /// Known ticks as spans of at most `room` bytes of runs.
    pub fn spans(&self, player: u8, ticks: Range<u64>, room: usize) -> Vec<Span> {
        let (mut spans, run_size) = (Vec::<Span>::new(), 1 + self.latest.len());
        for tick in ticks {
            let entry = self.entry(tick);
            match spans.last_mut().map(|span| &mut span.runs) {
                Some(runs) if runs.ends_with(entry) && runs[runs.len() - run_size] < u8::MAX => {
                    let count = runs.len() - run_size;
                    runs[count] += 1;
                }
                Some(runs) if runs.len() + run_size <= room => runs.extend([1].iter().chain(entry)),
                _ => spans.push(Span { player, first_tick: tick, runs: [&[1], entry].concat() }),
            }
        }
        spans
    }
}

/// A stream for each player.
pub struct Inputs {
    pub streams: Vec<Stream>,
    input_size: usize,
}

impl Inputs {
    pub fn new(origin: u64, player_count: usize, input_size: usize) -> Self {
        Self { streams: (0..player_count).map(|_| Stream::new(origin, input_size)).collect(), input_size }
    }

    /// The first tick at which any player's input is not known.
    pub fn known(&self) -> u64 {
        self.streams.iter().map(Stream::end).min().unwrap_or_default()
    }

    /// The oldest tick at which every player's input is kept.
    pub fn first(&self) -> u64 {
        self.streams.iter().map(Stream::first).max().unwrap_or_default()
    }

    pub fn ends(&self) -> Vec<u64> {
        self.streams.iter().map(Stream::end).collect()
    }

    /// What is known or guessed of a tick.
    pub fn at(&self, tick: u64) -> impl Iterator<Item = Option<&[u8]>> {
        self.streams.iter().map(move |stream| stream.input(tick))
    }

    pub fn fill(&self, number: u64, tick: &mut Tick) {
        tick.fill(number, self.input_size, self.at(number));
        tick.guessed = self.streams.iter().rev().fold(0, |bits, stream| bits << 1 | u8::from(stream.end <= number));
        tick.is_confirmed = tick.guessed == 0;
    }
}
