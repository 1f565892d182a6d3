//! Finds a run's most violent tick. Contacts are beginning and ending there, so a snapshot has the most to lose.

use std::collections::BTreeMap;

use anyhow::Result;
use detent_core::math::{Fix128, Vec3};
use detent_core::{Checkpoint, World};
use detent_cross::Snapshot;

/// A change of velocity in one tick, in m/s, that is three times what gravity gives at 60 ticks a second.
const BLOW: Fix128 = Fix128::HALF;

pub struct Impacts {
    /// By the bits of each body's handle.
    velocities: BTreeMap<u64, Vec3>,
    most_struck: u32,
    most_violent: Checkpoint,
}

impl Impacts {
    pub fn new(world: &World) -> Result<Self> {
        Ok(Self { velocities: velocities(world)?, most_struck: 0, most_violent: world.checkpoint() })
    }

    /// Looks at the tick that has just ended. A later tick wins a tie, so that a calm scene's contacts have settled.
    pub fn watch(&mut self, world: &World) -> Result<()> {
        let now = velocities(world)?;
        let changes = now.iter().filter_map(|(body, after)| Some(after.distance(*self.velocities.get(body)?)));
        let struck = changes.filter(|&change| change > BLOW).count() as u32;
        if struck >= self.most_struck {
            self.most_struck = struck;
            world.save_checkpoint(&mut self.most_violent);
        }
        self.velocities = now;
        Ok(())
    }

    /// The tick, of those watched, in which most bodies were struck.
    pub fn snapshot(&self) -> Result<Snapshot> {
        let world = World::from_checkpoint(&self.most_violent);
        Ok(Snapshot { tick: world.tick(), struck_bodies: self.most_struck, bytes: world.snapshot()? })
    }
}

fn velocities(world: &World) -> Result<BTreeMap<u64, Vec3>> {
    world.bodies().map(|body| Ok((body.to_bits(), world.body_state(body)?.velocity))).collect()
}

#[cfg(test)]
mod tests {
    use detent_samples::build::{dynamic, earth, fixed, plane, sphere};

    use super::Impacts;

    #[test]
    fn the_snapshot_is_of_the_tick_in_which_most_bodies_land() {
        let mut world = earth();
        fixed(plane()).add(&mut world);
        for (x, fall) in [(0.0, 0.3), (2.0, 1.25), (4.0, 1.25), (6.0, 3.0)] {
            dynamic(sphere(0.5)).at([x, 0.5 + fall, 0.0]).add(&mut world);
        }
        let mut impacts = Impacts::new(&world).unwrap();
        for _ in 0..60 {
            world.step();
            impacts.watch(&world).unwrap();
        }
        let snapshot = impacts.snapshot().unwrap();
        assert_eq!(snapshot.struck_bodies, 2);
        assert!((30..=32).contains(&snapshot.tick), "a fall of 1.25 m takes half a second, not {}", snapshot.tick);
    }
}
