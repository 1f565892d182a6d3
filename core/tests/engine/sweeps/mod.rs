//! Continuous collision.

mod exceptions;
mod extremes;
mod sliding;
mod targets;
mod walls;

use crate::rig::*;

/// The speed of a bullet, in m/s.
const SPEED: f64 = 400.0;
/// Half the size of a bullet, and half the thickness of a wall, in m.
const RADIUS: f64 = 0.01;

fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.next_fix().to_f64()
}

fn continuous(part: Part) -> Part {
    part.with(|body| body.continuous = true)
}

/// The first is upright and has no spin. The others are turned any way, and spin at up to 3,000 rad/s.
fn tumbling(part: Part, rng: &mut Rng, round: usize) -> Part {
    let spin = rng.unit_vector() * fix([0.0, 0.0, 100.0, 3_000.0][round % 4]);
    if round == 0 { part } else { part.turned(rng.rotation()).spinning(floats(spin)) }
}

fn center(world: &World, body: BodyHandle) -> [f64; 3] {
    let state = world.state(body);
    floats(state.position + state.rotation.rotate(world.mass_properties(body).unwrap().center_of_mass))
}

/// A wall across X at the origin.
fn wall() -> Part {
    fixed(cuboid([RADIUS, 500.0, 500.0]))
}

/// A ball that flies along X from 10 m before the origin.
fn ball_bullet() -> Part {
    dynamic(sphere(RADIUS)).at([-10.0, 0.0, 0.0]).moving([SPEED, 0.0, 0.0])
}
