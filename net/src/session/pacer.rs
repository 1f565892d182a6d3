//! Turns the game's time into ticks, a little faster or slower so that the peers' clocks stay together.

use std::time::Duration;

/// A lead below this, in s, is noise.
const DEAD_ZONE: f64 = 0.008;
/// The share by which the clock's rate changes for each second of lead, and the most that it changes.
const STEERING: (f64, f64) = (2.5, 0.1);
/// A clock that is further behind than this, in s, has had a hitch or has just joined, and may visibly hurry.
const FAR_BEHIND: f64 = 0.1;
/// As [`STEERING`], for such a clock.
const HURRYING: (f64, f64) = (9.0, 3.0);
/// So that frames of 16,666 µs each give a tick at 60 Hz. The debt is carried, so no time is gained.
const ALLOWANCE: f64 = 0.001;

pub struct Pacer {
    /// The ticks before this one have had their time.
    pub due: u64,
    /// The time since then, in ticks.
    credit: f64,
    pub tick_rate: u32,
}

impl Pacer {
    pub fn new(due: u64, tick_rate: u32) -> Self {
        Self { due, credit: 0.0, tick_rate }
    }

    pub fn position(&self) -> f64 {
        self.due as f64 + self.credit
    }

    /// How far the clock is into the next tick, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.credit.clamp(0.0, 1.0)
    }

    pub fn ticks_in(&self, time: Duration) -> f64 {
        time.as_secs_f64() * f64::from(self.tick_rate)
    }

    /// Adds time, given how many ticks this clock is ahead. Returns the ticks that steering added.
    pub fn accrue(&mut self, elapsed: Duration, lead: f64) -> f64 {
        let lead = lead / f64::from(self.tick_rate);
        let excess = lead - lead.clamp(-DEAD_ZONE, DEAD_ZONE);
        let (gain, most) = if lead < -FAR_BEHIND { HURRYING } else { STEERING };
        let seconds = ((-excess * gain).clamp(-most, most) * elapsed.as_secs_f64()).clamp(-excess.abs(), excess.abs());
        let steering = seconds * f64::from(self.tick_rate);
        self.credit += self.ticks_in(elapsed) + steering;
        steering
    }

    pub fn has_a_tick(&self) -> bool {
        self.credit >= 1.0 - ALLOWANCE
    }

    pub fn spend(&mut self) {
        (self.due, self.credit) = (self.due + 1, self.credit - 1.0);
    }

    /// Time that could not be spent is lost, or the game would race after each wait.
    pub fn forfeit(&mut self) {
        self.credit = self.credit.min(1.0);
    }
}
