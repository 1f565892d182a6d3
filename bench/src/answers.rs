//! Scenes whose right answer is known, and how far each engine is from it.

use anyhow::Result;
use detent_core::math::Quat;
use detent_samples::build::{fix, vector};
use detent_samples::parts::{cuboid, dynamic_body, ground, scene, sphere, static_body};
use detent_samples::{chains, pyramids};
use serde_json::{Value, json};

use crate::ENGINES;
use crate::engine::Place;
use crate::markdown::{Column, table};
use crate::workload::Workload;

/// Every body's place at every tick, from tick 0.
pub type Track = [Vec<Place>];

/// That of the scenes, in m/s².
const GRAVITY: f64 = 10.0;

struct Case {
    name: &'static str,
    scene: fn() -> Value,
    ticks: usize,
    /// In metres.
    error: fn(&Track) -> f64,
}

const CASES: &[Case] = &[
    Case {
        name: "a free fall of 5 m",
        scene: || lone(sphere(0.5), 10.5),
        ticks: 60,
        error: |track| drift(track) - GRAVITY / 2.0,
    },
    Case {
        name: "a cube at 6 m/s slides 3 m",
        scene: || with_velocity(lone(cuboid([0.5; 3]), 0.5), 6.0),
        ticks: 120,
        error: |track| drift(track) - 3.0,
    },
    Case {
        name: "a ball rolls down a slope of 3 in 4 for 2 s",
        scene: || tilted(lone(sphere(0.5), 0.5), [6.0, -8.0, 0.0]),
        ticks: 120,
        error: |track| drift(track) - 6.0 * 5.0 / 7.0 * 2.0,
    },
    Case {
        name: "a cube stays on a slope of 1 in 2 for 15 s",
        scene: || tilted(lone(cuboid([0.5; 3]), 0.5), [4.5, -9.0, 0.0]),
        ticks: 900,
        error: drift,
    },
    Case {
        name: "a ball from 5 m bounces to 3.2 m",
        scene: bouncing_ball,
        ticks: 130,
        error: |track| highest(&track[70..]) - 3.7,
    },
    Case {
        name: "a pendulum of 1 m keeps its height for 20 s",
        scene: pendulum,
        ticks: 1_280,
        error: |track| highest(&track[1_200..]),
    },
    Case { name: "the top of a pyramid 20 wide stays for 15 s", scene: || pyramids(1, 20), ticks: 900, error: drift },
    Case { name: "the top of a tower of 12 cubes", scene: || tower(12, 1.0, 0.01), ticks: 900, error: drift },
    Case { name: "of a tower of 30", scene: || tower(30, 1.0, 0.01), ticks: 900, error: drift },
    Case { name: "of three cubes of 1 cm", scene: || tower(3, 0.01, 0.0), ticks: 900, error: drift },
    Case {
        name: "of a cube on one 1,000 times lighter",
        scene: || with_density(tower(2, 1.0, 0.0), 1, 1.0),
        ticks: 900,
        error: drift,
    },
    Case {
        name: "no joint of a chain of 20 links opens in 10 s",
        scene: || chains(1, 20),
        ticks: 600,
        error: widest_opening,
    },
    Case {
        name: "with a last link 100 times as heavy",
        scene: || with_density(chains(1, 20), 21, 1e5),
        ticks: 600,
        error: widest_opening,
    },
];

/// A table of each engine's errors in mm.
pub fn report() -> Result<String> {
    let mut columns = vec![Column::text("known answer; the error in mm", CASES, |case| case.name.into())];
    for runner in ENGINES {
        let error = |case: &Case| {
            Ok(1e3 * (case.error)(&(runner.track)(&Workload::new(case.name, &(case.scene)())?, case.ticks)?).abs())
        };
        let errors = CASES.iter().map(error).collect::<Result<Vec<f64>>>()?;
        columns.push(Column::numbers(runner.name, &errors, |&error| format!("{error:.*}", usize::from(error < 100.0))));
    }
    Ok(table(&columns))
}

fn lone(shape: Value, height: f64) -> Value {
    scene(vec![ground(), dynamic_body(shape, [0.0, height, 0.0])], Vec::new())
}

fn with_velocity(mut scene: Value, speed: f64) -> Value {
    scene["timeline"] = json!([{"tick": 0, "op": "set_velocity", "body": 1, "velocity": [speed, 0, 0]}]);
    scene
}

fn tilted(mut scene: Value, gravity: [f64; 3]) -> Value {
    scene["config"]["gravity"] = json!(gravity);
    scene
}

fn with_density(mut scene: Value, body: usize, density: f64) -> Value {
    scene["bodies"][body]["colliders"][0]["density"] = json!(density);
    scene
}

/// Both surfaces have the restitution, so it does not matter how an engine mixes them.
fn bouncing_ball() -> Value {
    let mut scene = lone(sphere(0.5), 5.5);
    (0..2).for_each(|body| scene["bodies"][body]["colliders"][0]["restitution"] = json!(0.8));
    scene
}

/// It is let go from the height of its pivot, which is 0.
fn pendulum() -> Value {
    let bodies = vec![static_body(sphere(0.01), [0.0; 3]), dynamic_body(sphere(0.1), [1.0, 0.0, 0.0])];
    scene(bodies, vec![json!({"type": "ball", "bodies": [0, 1], "anchors": [[0, 0, 0], [-1, 0, 0]]})])
}

/// Each cube is `offset` from the middle, in another direction.
fn tower(count: u32, edge: f64, offset: f64) -> Value {
    let place = |level: f64| [offset * (2.4 * level).sin(), (level + 0.5) * edge, offset * (2.4 * level).cos()];
    let cubes = (0..count).map(|level| dynamic_body(cuboid([edge / 2.0; 3]), place(level.into())));
    scene([ground()].into_iter().chain(cubes).collect(), Vec::new())
}

fn last_body(places: &[Place]) -> [f64; 3] {
    places[places.len() - 1].position
}

fn distance(from: [f64; 3], to: [f64; 3]) -> f64 {
    from.iter().zip(to).map(|(from, to)| (to - from).powi(2)).sum::<f64>().sqrt()
}

/// How far the last body ends up from its start.
fn drift(track: &Track) -> f64 {
    distance(last_body(&track[0]), last_body(&track[track.len() - 1]))
}

fn highest(track: &Track) -> f64 {
    track.iter().map(|places| last_body(places)[1]).fold(f64::MIN, f64::max)
}

/// For one chain, after its ground and its pivot.
fn widest_opening(track: &Track) -> f64 {
    let end = |place: &Place, along: f64| {
        let [x, y, z, w] = place.rotation.map(fix);
        let half = if place.is_dynamic { along } else { 0.0 };
        (vector(place.position) + Quat::new(x, y, z, w).rotate(vector([0.0, half, 0.0])))
            .to_array()
            .map(|part| part.to_f64())
    };
    let joints = track.iter().flat_map(|places| places[1..].windows(2));
    joints.map(|pair| distance(end(&pair[0], 0.25), end(&pair[1], -0.25))).fold(0.0, f64::max)
}
