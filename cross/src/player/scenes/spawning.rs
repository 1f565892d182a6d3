//! Spawns and despawns a prefab at random poses. Its keys are part of the state, so they are compared too.

use anyhow::Result;
use detent_core::World;
use detent_core::math::{Pose, Vec3};
use detent_scene::{Prefab, despawn, instances};

const MOST_INSTANCES: usize = 5;
const TICKS_BETWEEN_SPAWNS: u64 = 6;
const FLAIL: &str = r#"{"format": "detent-scene", "version": 1,
    "bodies": [
        {"user_data": 1, "velocity": [1, 0, 0], "colliders": [{"shape": {"type": "box", "half_extents": [0.3, 0.1, 0.1]}}]},
        {"user_data": 2, "position": [0.6, 0, 0], "colliders": [{"rolling_resistance": 0.1, "shape": {"type": "sphere", "radius": 0.2}}]}
    ],
    "joints": [{"type": "hinge", "bodies": [0, 1], "anchors": [[0.3, 0, 0], [-0.3, 0, 0]], "user_data": 3}]}"#;

pub fn play(world: &mut World) -> Result<()> {
    if !world.tick().is_multiple_of(TICKS_BETWEEN_SPAWNS) {
        return Ok(());
    }
    let spawned = instances(world);
    if spawned.len() >= MOST_INSTANCES {
        despawn(world, spawned[0]);
    }
    let position = Vec3::from_ints(0, 3, 0) + world.rng_mut().unit_vector();
    let (pose, cause) = (Pose::new(position, world.rng_mut().rotation()), world.rng_mut().next_u64());
    Prefab::load(FLAIL.as_bytes(), 1)?.spawn(world, pose, cause)?;
    Ok(())
}
