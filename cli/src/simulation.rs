//! A scene that is being stepped, and what that has cost.

use std::time::{Duration, Instant};

use detent_scene::Scene;

pub struct Simulation {
    pub scene: Scene,
    /// Steps of this run. The world's tick is ahead of it after resuming a snapshot.
    pub steps: u64,
    time_in_steps: Duration,
}

impl Simulation {
    pub fn new(scene: Scene) -> Self {
        Self { scene, steps: 0, time_in_steps: Duration::ZERO }
    }

    pub fn step(&mut self) {
        let start = Instant::now();
        self.scene.world.step();
        self.time_in_steps += start.elapsed();
        self.steps += 1;
    }

    /// The mean so far, to the nanosecond; 0 before the first step.
    pub fn milliseconds_per_step(&self) -> f64 {
        self.time_in_steps.as_nanos().checked_div(self.steps.into()).unwrap_or(0) as f64 / 1e6
    }

    /// Sixteen hex digits.
    pub fn checksum(&self) -> String {
        format!("{:016x}", self.scene.world.checksum())
    }
}
