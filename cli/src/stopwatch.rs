//! The mean wall time of one kind of call.

use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Stopwatch {
    total: Duration,
    calls: u64,
    last: Option<Duration>,
}

impl Stopwatch {
    pub fn time<T>(&mut self, call: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = call();
        self.total += *self.last.insert(start.elapsed());
        self.calls += 1;
        result
    }

    pub fn calls(&self) -> u64 {
        self.calls
    }

    /// The time of the latest call.
    pub fn last(&self) -> Option<Duration> {
        self.last
    }

    pub fn mean_milliseconds(&self) -> f64 {
        mean_milliseconds(self.total, self.calls)
    }
}

/// To the nanosecond; 0 if there were no calls.
pub fn mean_milliseconds(total: Duration, calls: u64) -> f64 {
    total.as_nanos().checked_div(calls.into()).unwrap_or(0) as f64 / 1e6
}
