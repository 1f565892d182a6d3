//! Timing the phases of a world's steps.

use super::World;
use crate::error::Result;
use crate::profile::Profile;
use alloc::boxed::Box;
use core::time::Duration;

impl World {
    /// Starts or stops timing the phases of each step. It is off by default, and is no part of the state. Stopping
    /// keeps the [profile](Self::profile).
    ///
    /// Without the feature `std`, and on `wasm32-unknown-unknown`, it is refused until the world
    /// [has a clock](Self::set_profile_clock).
    pub fn set_profiling(&mut self, enabled: bool) -> Result<()> {
        self.scratch.profiler.set_enabled(enabled)
    }

    /// Whether its steps are being timed.
    pub fn is_profiling(&self) -> bool {
        self.scratch.profiler.is_enabled()
    }

    /// Replaces the system's clock with one that gives the time since any fixed moment. It is called between phases,
    /// one call at a time, and on one of the world's threads if it has any.
    pub fn set_profile_clock(&mut self, clock: impl FnMut() -> Duration + Send + Sync + 'static) {
        self.scratch.profiler.set_clock(Box::new(clock));
    }

    /// The time of all the steps that were timed since the last [`Self::reset_profile`], repeats after a restore too.
    pub fn profile(&self) -> Profile {
        self.scratch.profiler.profile()
    }

    /// Sets the profile back to zero.
    pub fn reset_profile(&mut self) {
        self.scratch.profiler.reset();
    }
}
