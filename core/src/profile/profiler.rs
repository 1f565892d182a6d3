//! Reads a clock between phases. Each reading ends one lap and starts the next, so the phases add up to the step.

use super::{Profile, ProfilePhase};
use crate::error::{Error, Result};
use alloc::boxed::Box;
use core::mem::{replace, take};
use core::time::Duration;

type Clock = Box<dyn FnMut() -> Duration + Send + Sync>;

#[derive(Default)]
pub struct Profiler {
    /// It has a clock whenever this is set.
    is_enabled: bool,
    clock: Option<Clock>,
    profile: Profile,
    lap_start: Duration,
    /// The time of the latest step so far.
    step_time: Duration,
    /// A step's last lap comes after it is counted, so its time is dropped only when the next one starts.
    is_step_counted: bool,
}

impl Profiler {
    pub fn is_enabled(&self) -> bool {
        self.is_enabled
    }

    pub fn set_enabled(&mut self, enabled: bool) -> Result<()> {
        if enabled && self.clock.is_none() {
            let refusal = || Error::Unsupported("this build has no clock: give one to `set_profile_clock`".into());
            self.clock = Some(system_clock().ok_or_else(refusal)?);
        }
        self.is_enabled = enabled;
        Ok(())
    }

    pub fn set_clock(&mut self, clock: Clock) {
        self.clock = Some(clock);
    }

    pub fn profile(&self) -> Profile {
        self.profile
    }

    pub fn reset(&mut self) {
        (self.profile, self.step_time) = Default::default();
    }

    fn now(&mut self) -> Option<Duration> {
        self.clock.as_mut().filter(|_| self.is_enabled).map(|clock| clock())
    }

    /// Starts a lap. The time since the last one was the game's.
    pub fn resume(&mut self) {
        self.enter_step();
        self.lap_start = self.now().unwrap_or_default();
    }

    /// Gives the laps that follow to a new step, unless one is under way.
    pub fn enter_step(&mut self) {
        if take(&mut self.is_step_counted) {
            self.step_time = Duration::ZERO;
        }
    }

    /// Gives the time since the last lap to a phase.
    pub fn lap(&mut self, phase: ProfilePhase) {
        let Some(now) = self.now() else { return };
        let lap = now.saturating_sub(replace(&mut self.lap_start, now));
        let Profile { times, slowest_step, .. } = &mut self.profile;
        times[phase as usize] = times[phase as usize].saturating_add(lap);
        self.step_time = self.step_time.saturating_add(lap);
        *slowest_step = self.step_time.max(*slowest_step);
    }

    pub fn count_step(&mut self) {
        self.profile.steps += u64::from(self.is_enabled);
        self.is_step_counted = true;
    }
}

#[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
fn system_clock() -> Option<Clock> {
    let start = std::time::Instant::now();
    Some(Box::new(move || start.elapsed()))
}

/// On WebAssembly without a system, `Instant` exists, but panics.
#[cfg(not(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown")))))]
fn system_clock() -> Option<Clock> {
    None
}
