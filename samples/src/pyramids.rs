//! Stacks at rest: many lasting contacts, so the solver does most of the work.

use serde_json::Value;

use crate::parts::{cuboid, dynamic_body, ground_reaching, scene};

/// Metres between neighbouring pyramids.
const SPACING: f64 = 4.0;

/// A row of `count` pyramids of one-metre cubes, each one cube thick and `base` cubes wide at the bottom.
///
/// The ground grows with the row, so that every pyramid stands on it.
pub fn pyramids(count: usize, base: usize) -> Value {
    let half_length = SPACING * count as f64 / 2.0;
    let mut bodies = vec![ground_reaching(half_length + SPACING)];
    bodies.extend((0..count).flat_map(|index| pyramid(base, SPACING * index as f64 - half_length)));
    scene(bodies, Vec::new())
}

fn pyramid(base: usize, z: f64) -> impl Iterator<Item = Value> {
    (0..base).flat_map(move |row| {
        let width = base - row;
        let left = -((width - 1) as f64) / 2.0;
        (0..width).map(move |column| dynamic_body(cuboid([0.5; 3]), [left + column as f64, row as f64 + 0.5, z]))
    })
}
