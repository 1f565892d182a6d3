//! Debris that comes and goes: every tick creates and removes bodies.

use serde_json::{Value, json};

use crate::parts::{capsule, cuboid, dynamic_body, ground, rotated, scene, sphere};
use crate::random::Random;

/// How many places there are along each side of the square in which bodies appear.
const SIDE: usize = 20;
/// A step through those places that reaches them all, and puts no two bodies of a tick side by side.
const STRIDE: usize = 53;
/// Metres between them.
const SPACING: f64 = 0.9;

/// For `ticks`, `per_tick` spheres, capsules and boxes appear 3 m over the ground, and each is removed after
/// `lifetime` ticks.
pub fn churn(per_tick: usize, lifetime: usize, ticks: usize) -> Value {
    let (shapes, mut random) = ([sphere(0.25), capsule(0.15, 0.15), cuboid([0.25; 3])], Random::new(9));
    let mut timeline = Vec::new();
    for (index, shape) in shapes.into_iter().cycle().take(per_tick * ticks).enumerate() {
        let (tick, place) = (index / per_tick, index * STRIDE % (SIDE * SIDE));
        let [x, z] = [place % SIDE, place / SIDE].map(|place| SPACING * place as f64 + random.uniform(-0.1, 0.1));
        if tick >= lifetime {
            timeline.push(json!({"tick": tick, "op": "remove_body", "body": 1 + index - per_tick * lifetime}));
        }
        let body = rotated(dynamic_body(shape, [x, 3.0, z]), random.rotation());
        timeline.push(json!({"tick": tick, "op": "add_body", "body": body}));
    }
    let mut yard = scene(vec![ground()], Vec::new());
    yard["timeline"] = timeline.into();
    yard
}
