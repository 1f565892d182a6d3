//! Mixed shapes falling into a pit: contacts begin and end all the time.

use serde_json::Value;

use crate::parts::{capsule, cuboid, dynamic_body, ground, rotated, scene, sphere, static_body};
use crate::random::Random;

const SEED: u32 = 1;
/// Metres between neighbours at the start: enough that none touch, however they are turned.
const SPACING: f64 = 0.9;
/// The largest sideways offset, in metres. It keeps columns of spheres from balancing.
const JITTER: f64 = 0.015;
const WALL_HALF_HEIGHT: f64 = 10.0;
const WALL_HALF_THICKNESS: f64 = 0.5;

/// `count` spheres, capsules and boxes dropped between four walls, in layers of `side` by `side`.
///
/// # Panics
///
/// If there are bodies to place and `side` is zero.
pub fn pile(count: usize, side: usize) -> Value {
    let shapes = [sphere(0.25), capsule(0.15, 0.15), cuboid([0.25; 3])];
    let mut random = Random::new(SEED);
    let mut bodies = vec![ground()];
    bodies.extend(walls(side));
    for (index, shape) in shapes.into_iter().cycle().take(count).enumerate() {
        let position = starting_position(index, side, &mut random);
        bodies.push(rotated(dynamic_body(shape, position), random.rotation()));
    }
    scene(bodies, Vec::new())
}

fn walls(side: usize) -> impl Iterator<Item = Value> {
    let distance = SPACING / 2.0 * side as f64 + 0.75;
    let half_length = distance + WALL_HALF_THICKNESS;
    [-distance, distance].into_iter().flat_map(move |offset| {
        [
            static_body(cuboid([WALL_HALF_THICKNESS, WALL_HALF_HEIGHT, half_length]), [offset, WALL_HALF_HEIGHT, 0.0]),
            static_body(cuboid([half_length, WALL_HALF_HEIGHT, WALL_HALF_THICKNESS]), [0.0, WALL_HALF_HEIGHT, offset]),
        ]
    })
}

fn starting_position(index: usize, side: usize, random: &mut Random) -> [f64; 3] {
    let middle = (side as f64 - 1.0) / 2.0;
    let [x, z] = [index % side, index / side % side]
        .map(|place| SPACING * (place as f64 - middle) + random.uniform(-JITTER, JITTER));
    let layer = index / (side * side);
    [x, 0.6 + SPACING * layer as f64, z]
}
