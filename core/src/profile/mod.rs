//! Where the time of a step goes. No result of the simulation depends on anything here.

mod phase;
mod profiler;

pub use phase::ProfilePhase;
pub use profiler::Profiler;

use core::time::Duration;

/// The wall time of some steps, by phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    steps: u64,
    slowest_step: Duration,
    /// By the number of the phase.
    times: [Duration; ProfilePhase::ALL.len()],
}

impl Profile {
    /// How many steps were finished.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The time of all the steps, which is the sum over the phases.
    pub fn total(&self) -> Duration {
        self.times.into_iter().fold(Duration::ZERO, Duration::saturating_add)
    }

    /// The time of the step that took longest.
    pub fn slowest_step(&self) -> Duration {
        self.slowest_step
    }

    /// The time of one phase in all the steps.
    pub fn time(&self, phase: ProfilePhase) -> Duration {
        self.times[phase as usize]
    }

    /// Each phase with its time, in the order of [`ProfilePhase::ALL`].
    pub fn phases(&self) -> impl ExactSizeIterator<Item = (ProfilePhase, Duration)> + use<> {
        let profile = *self;
        ProfilePhase::ALL.iter().map(move |&phase| (phase, profile.time(phase)))
    }
}
