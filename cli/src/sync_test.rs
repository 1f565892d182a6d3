//! `--sync-test`: rolls back after every step, and checks that the same ticks give the same states again.

use std::collections::VecDeque;

use detent_core::{CheckpointRing, World};
use detent_scene::{Scene, SceneError};

use crate::differences;
use crate::failure::Failure;
use crate::json::hash;
use crate::stopwatch::Stopwatch;

pub struct SyncTest {
    /// The states as they first were. Repeats are not saved over them, so that a desync can be shown.
    ring: CheckpointRing,
    /// One for each tick in the ring.
    checksums: VecDeque<u64>,
    saving: Stopwatch,
    restoring: Stopwatch,
    checksumming: Stopwatch,
}

/// The mean cost of each call, as a report has them.
#[derive(serde::Serialize)]
pub struct Costs {
    pub save_ms: f64,
    pub restore_ms: f64,
    pub checksum_ms: f64,
}

impl SyncTest {
    /// A test that goes back `depth` ticks, but not before the world's present one.
    pub fn new(depth: u32, world: &World) -> Result<Self, Failure> {
        let (checksums, saving, restoring, checksumming) = Default::default();
        let mut test = Self { ring: CheckpointRing::new(depth + 1)?, checksums, saving, restoring, checksumming };
        test.keep(world);
        Ok(test)
    }

    /// Call it after each step. It leaves the scene at the same tick, by way of `tick_code`.
    pub fn check(
        &mut self,
        scene: &mut Scene,
        mut tick_code: impl FnMut(&mut Scene) -> Result<(), SceneError>,
    ) -> Result<(), Failure> {
        self.keep(&scene.world);
        let oldest = self.ring.ticks().next().expect("a tick has just been kept");
        self.restoring.time(|| self.ring.restore(&mut scene.world, oldest))?;
        for (tick, &expected) in (oldest..).zip(&self.checksums) {
            if tick > oldest {
                // The same code passed this tick before, so even a refusal is a desync.
                tick_code(scene).map_err(|error| desync(tick, oldest, &error.to_string(), Vec::new()))?;
            }
            let checksum = self.checksumming.time(|| scene.world.checksum());
            if checksum != expected {
                let change = format!("the checksum went from {} (a) to {} (b)", hash(expected), hash(checksum));
                return Err(desync(tick, oldest, &change, self.differences(tick, scene)?));
            }
        }
        Ok(())
    }

    pub fn costs(&self) -> Costs {
        let [save_ms, restore_ms, checksum_ms] =
            [&self.saving, &self.restoring, &self.checksumming].map(Stopwatch::mean_milliseconds);
        Costs { save_ms, restore_ms, checksum_ms }
    }

    fn keep(&mut self, world: &World) {
        self.saving.time(|| self.ring.save(world));
        self.checksums.push_back(self.checksumming.time(|| world.checksum()));
        if self.checksums.len() > self.ring.ticks().len() {
            self.checksums.pop_front();
        }
    }

    fn differences(&self, tick: u64, repeated: &Scene) -> Result<Vec<String>, Failure> {
        let mut first = World::default();
        self.ring.restore(&mut first, tick)?;
        Ok(differences::first_lines(&differences::between([&first.into(), repeated])))
    }
}

fn desync(tick: u64, oldest: u64, what: &str, details: Vec<String>) -> Failure {
    Failure::Desync {
        tick,
        message: format!("desync at tick {tick}, simulated again from tick {oldest}: {what}"),
        details,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn test_run(depth: u32, steps: u32, mut before_step: impl FnMut(&mut Scene)) -> Result<(), Failure> {
        let text = r#"{"format": "detent-scene", "version": 1, "bodies": [{}, {"name": "ball"}]}"#;
        let mut scene = detent_scene::load(text.as_bytes()).unwrap();
        let mut test = SyncTest::new(depth, &scene.world)?;
        let mut tick_code = |scene: &mut Scene| {
            before_step(scene);
            scene.step().map(drop)
        };
        (0..steps).try_for_each(|_| {
            tick_code(&mut scene).unwrap();
            test.check(&mut scene, &mut tick_code)
        })
    }

    #[test]
    fn it_goes_back_as_far_as_asked_or_as_there_is() {
        let mut ticks = Vec::new();
        test_run(2, 4, |scene| ticks.push(scene.world.tick())).unwrap();
        assert_eq!(ticks, [0, 0, 1, 0, 1, 2, 1, 2, 3, 2, 3]);
    }

    #[test]
    fn tick_code_with_state_outside_the_world_is_caught() {
        let mut hits = 0;
        let outcome = test_run(3, 9, |scene| {
            if scene.world.tick() == 5 {
                hits += 1;
                scene.world.set_body_game_data(scene.bodies()[1].handle, &[hits]).unwrap();
            }
        });
        let failure = outcome.unwrap_err();
        assert_eq!(crate::exit_code(&failure), 1);
        let Failure::Desync { message, details, .. } = failure else { panic!("{failure}") };
        assert!(message.starts_with("desync at tick 6, simulated again from tick 3: "), "{message}");
        assert_eq!(details, ["body 1 (ball, handle 4294967297): game_data", "    a  \"01\"", "    b  \"02\""]);
    }
}
