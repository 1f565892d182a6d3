//! A scene that is being stepped, and what that has cost.

use std::time::Duration;

use detent_scene::{Scene, SceneError};

use crate::json;
use crate::stopwatch::Stopwatch;
use crate::sync_test::SyncTest;

pub struct Simulation {
    pub scene: Scene,
    pub sync_test: Option<SyncTest>,
    /// It leaves out the timeline, and the steps that a sync test repeats.
    stepping: Stopwatch,
}

impl Simulation {
    pub fn new(scene: Scene) -> Self {
        Self { scene, sync_test: None, stepping: Stopwatch::default() }
    }

    pub fn step(&mut self) -> Result<(), SceneError> {
        self.scene.apply_timeline()?;
        self.stepping.time(|| self.scene.world.step());
        Ok(())
    }

    /// The wall time of the step that led to the world's tick, unless that state was loaded.
    pub fn last_step(&self) -> Option<Duration> {
        self.stepping.last()
    }

    /// Steps of this run. The world's tick is ahead of it after resuming a snapshot.
    pub fn steps(&self) -> u64 {
        self.stepping.calls()
    }

    pub fn milliseconds_per_step(&self) -> f64 {
        self.stepping.mean_milliseconds()
    }

    pub fn checksum(&self) -> String {
        json::hash(self.scene.world.checksum())
    }
}
