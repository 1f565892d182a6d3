//! Takes an engine through a scene's timeline, by its own API, as a game would.

use anyhow::Result;

use crate::engine::Engine;
use crate::scene::{Entry, Operation, Scene};
use crate::workload::Workload;

pub struct Player<'a, E> {
    pub engine: E,
    /// The entries that are still to come.
    timeline: &'a [Entry],
    tick: usize,
}

impl<'a, E: Engine> Player<'a, E> {
    pub fn new(workload: &'a Workload, threads: usize) -> Result<Self> {
        let Scene { timeline, .. } = &workload.scene;
        Ok(Self { engine: E::build(workload, threads)?, timeline, tick: 0 })
    }

    pub fn advance(&mut self, ticks: usize) -> Result<()> {
        for _ in 0..ticks {
            while let Some(entry) = self.timeline.first().filter(|entry| entry.tick == self.tick) {
                match entry.operation {
                    Operation::AddBody { ref body } => self.engine.add_body(body)?,
                    Operation::RemoveBody { body } => self.engine.remove_body(body)?,
                    Operation::SetVelocity { body, velocity } => self.engine.set_velocity(body, velocity)?,
                }
                self.timeline = &self.timeline[1..];
            }
            self.engine.step();
            self.tick += 1;
        }
        Ok(())
    }
}
