//! A large level on which little moves: what a step costs whatever it holds does most of the work.

use std::f64::consts::TAU;

use serde_json::{Value, json};

use crate::parts::{cuboid, dynamic_body, scene, sphere, static_body};
use crate::terrain::{hills, square};

const PROPS: usize = 200;
const PLAYERS: usize = 4;
/// How far the middle of the level is free of static boxes, in metres.
const CLEARING: f64 = 17.0;
/// In m/s.
const PACE: f64 = 4.0;
const TICKS_BETWEEN_INPUTS: usize = 10;

/// Four balls that are steered in circles for `ticks`, among 200 crates that sleep until they are hit. The level is a
/// mesh of `cells` by `cells` one-metre squares, with a square of static boxes that each are a body.
pub fn stroll(cells: usize, boxes_on_a_side: usize, ticks: usize) -> Value {
    let mut bodies: Vec<_> = (0..PLAYERS).map(|player| standing(sphere(0.5), [radius(player), 0.0], 0.5)).collect();
    bodies.extend(square(15, 2.0).take(PROPS).map(|[x, z]| standing(cuboid([0.3; 3]), [x, z], 0.35)));
    bodies.push(static_body(hills(cells, height), [0.0; 3]));
    let outside = square(boxes_on_a_side, 2.2).filter(|[x, z]| x.abs().max(z.abs()) > CLEARING);
    bodies.extend(outside.map(|[x, z]| static_body(cuboid([0.4; 3]), [x, height(x, z), z])));
    let mut level = scene(bodies, Vec::new());
    level["config"]["sleep"] = json!(true);
    let inputs = (0..ticks).step_by(TICKS_BETWEEN_INPUTS);
    level["timeline"] = inputs.flat_map(|tick| (0..PLAYERS).map(move |player| input(tick, player))).collect();
    level
}

fn height(x: f64, z: f64) -> f64 {
    libm::round(4e3 * libm::sin(x / 3.0) * libm::cos(z / 3.0)) / 1e4
}

fn standing(shape: Value, [x, z]: [f64; 2], above_ground: f64) -> Value {
    dynamic_body(shape, [x, height(x, z) + above_ground, z])
}

/// Of a player's circle, in metres.
fn radius(player: usize) -> f64 {
    4.0 + 2.0 * player as f64
}

fn input(tick: usize, player: usize) -> Value {
    let angle = (PACE * tick as f64 / 60.0 / radius(player)) % TAU;
    let velocity = [-PACE * libm::sin(angle), 0.0, PACE * libm::cos(angle)];
    json!({"tick": tick, "op": "set_velocity", "body": player, "velocity": velocity})
}
