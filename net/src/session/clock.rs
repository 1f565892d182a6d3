//! Letting ticks fall due, and writing this peer's inputs for them.

use super::link::{Kind, Link};
use super::{Phase, Session};
use std::time::Duration;

/// The most that the leader writes absences ahead, in ticks; otherwise it is a second. A joiner takes over where they
/// end, which gives it that long to reach the others, so nobody waits for it.
const LONGEST_ABSENCE_AHEAD: u32 = 240;
/// The most ticks that may be due and not simulated. A game that stops simulating thus stops its clock.
const MOST_OWED_TICKS: u64 = 1024;

impl Session {
    /// Adds time to the clock, steered towards the mean of the others'.
    pub(super) fn accrue(&mut self, elapsed: Duration) {
        let is_heard = |link: &&Link| link.silence(self.now) < self.settings.interrupt_timeout;
        let leads = || self.links.values().filter(is_heard).filter_map(|link| link.lead);
        let steering = self.pacer.accrue(elapsed, leads().sum::<f64>() / leads().count().max(1) as f64);
        // Measurements take a while to show it, and the clock would overshoot meanwhile.
        self.links.values_mut().filter_map(|link| link.lead.as_mut()).for_each(|lead| *lead += steering);
    }

    /// Lets as many ticks fall due as the time and the known inputs allow. Returns how many took the local inputs.
    pub(super) fn spend_time(&mut self) -> u32 {
        let mut taken = 0;
        self.watch_buffer();
        self.write_absences();
        while self.pacer.has_a_tick() && self.may_advance() {
            taken += u32::from(self.write_local_inputs());
            self.pacer.spend();
            self.write_absences();
        }
        self.is_waiting = self.has_begun && self.pacer.has_a_tick() && !matches!(self.phase, Phase::Ended(_));
        self.post.statistics.waits += u64::from(self.is_waiting);
        self.pacer.forfeit();
        taken
    }

    fn may_advance(&self) -> bool {
        let (due, known) = (self.pacer.due, self.inputs.known());
        let has_inputs = match &self.phase {
            // With neither delay nor prediction, the input that completes a tick is written as it falls due.
            Phase::Playing => due <= known + self.prediction_window(),
            Phase::Ended(_) => due < known && self.roster.leader().is_none(),
            _ => due < known && !self.is_buffering,
        };
        has_inputs && due < self.timeline.head + u64::from(self.pacer.tick_rate).min(MOST_OWED_TICKS)
    }

    /// A follower's clock keeps `spectator_delay` behind the inputs, and after running dry it waits for that many.
    fn watch_buffer(&mut self) {
        let (in_hand, wanted) = (self.inputs.known() as f64 - self.pacer.position(), self.settings.spectator_delay);
        let source = self.links.values_mut().find(|link| link.kind == Kind::Source);
        let is_dry = self.inputs.known() == self.pacer.due;
        self.is_buffering = source.is_some() && (is_dry || self.is_buffering && in_hand + 1.0 < wanted.into());
        if let Some(source) = source {
            source.sample_lead(f64::from(wanted) - in_hand);
        }
    }

    fn write_local_inputs(&mut self) -> bool {
        let (tick, mut has_written) = (self.pacer.due + u64::from(self.settings.input_delay), false);
        for (seat, stream) in self.seats.iter().zip(&mut self.inputs.streams) {
            if seat.is_writable && seat.peer == self.settings.local_peer {
                has_written |= stream.write_input(tick, &seat.input);
            }
        }
        has_written
    }

    fn write_absences(&mut self) {
        let ahead = self.pacer.tick_rate.min(LONGEST_ABSENCE_AHEAD) + self.settings.input_delay;
        for (seat, stream) in self.seats.iter().zip(&mut self.inputs.streams) {
            if seat.is_writable && seat.peer != self.settings.local_peer {
                stream.write_absence(self.pacer.due + u64::from(ahead));
            }
        }
    }
}
