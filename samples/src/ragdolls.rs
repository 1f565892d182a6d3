//! A heap of ragdolls: limits, motors and contacts together.

use std::f64::consts::{FRAC_1_SQRT_2, TAU};

use serde_json::{Value, json};

use crate::parts::{ground, scene};
use crate::random::Random;

/// `count` limp humanoids that lie one above another, face up and face down by turns, and fall into a heap.
pub fn ragdolls(count: usize) -> Value {
    let (mut heap, mut random) = (scene(vec![ground()], Vec::new()), Random::new(6));
    heap["ragdolls"] = (0..count).map(|index| lying(index, random.uniform(0.0, TAU))).collect();
    heap
}

/// A quarter turn about X, then `heading` about Y. The point a metre up from its feet is over the origin.
fn lying(index: usize, heading: f64) -> Value {
    let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
    let [sine, cosine] = [libm::sin(heading / 2.0), libm::cos(heading / 2.0)].map(|part| part * FRAC_1_SQRT_2);
    json!({
        "humanoid": {"height": 1.8, "mass": 75},
        "position": [-side * libm::sin(heading), 0.5 + 0.35 * index as f64, -side * libm::cos(heading)],
        "rotation": [side * cosine, sine, -side * sine, cosine],
    })
}
