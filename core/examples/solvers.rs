//! Measures both solvers on the same scenes, and prints the tables of `docs/solvers.md`.
//!
//! Without arguments it measures accuracy, which is the same on every machine. With `--time` it times steps.

use detent_core::math::{Quat, Vec3};
use detent_core::{BodyHandle, JointDef, SolverType, World};
use detent_samples::build::*;
use std::process::ExitCode;
use std::time::{Duration, Instant};

const SOLVERS: [(SolverType, u32); 5] =
    [(SolverType::Tgs, 4), (SolverType::Tgs, 8), (SolverType::Xpbd, 4), (SolverType::Xpbd, 8), (SolverType::Xpbd, 16)];

/// Fills a world, and runs it for one figure.
type Measure = fn(&mut World) -> f64;

const ACCURACY: &[(&str, Measure)] = &[
    ("a chain of 20 links dropped from level: the widest joint, mm", |world| widest_opening(world, 1.0)),
    ("the same with a last link 100 times as heavy", |world| widest_opening(world, 100.0)),
    ("a pendulum of 1 m let go from level: the height lost in 20 s, mm", lost_swing),
    ("a cube on one 100 times lighter: how far it moves, mm", |world| heavy_on_light(world, 100.0)),
    ("on one 300 times lighter", |world| heavy_on_light(world, 300.0)),
    ("on one 1,000 times lighter", |world| heavy_on_light(world, 1_000.0)),
    ("the top of a tower of 12 cubes: how far it moves, mm", |world| tower(world, 12)),
    ("of a tower of 20", |world| tower(world, 20)),
    ("of a pyramid 20 wide", |world| {
        let top = pyramid(world);
        drift(world, top)
    }),
    ("400 bodies in a bin after 10 s: their mean speed, mm/s", restlessness),
    ("the time until they all sleep, s", time_to_sleep),
];

const TIMES: &[(&str, Measure)] = &[
    ("a step of the pyramid, µs", |world| {
        pyramid(world);
        step_time(world)
    }),
    ("a step of the bin", |world| {
        bin(world);
        step_time(world)
    }),
    ("a step of the chain", |world| {
        chain(world, 1.0);
        step_time(world)
    }),
];

fn main() -> ExitCode {
    match std::env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [] => print_table(ACCURACY),
        [flag] if flag == "--time" => print_table(TIMES),
        _ => {
            eprintln!("usage: solvers [--time]");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn print_table(cases: &[(&str, Measure)]) {
    let headings = SOLVERS.map(|(solver, substeps)| format!("{}, {substeps}", format!("{solver:?}").to_uppercase()));
    println!("| case | {} |\n|---|{}", headings.join(" | "), "--:|".repeat(SOLVERS.len()));
    for (name, measure) in cases {
        let figures = SOLVERS.map(|(solver, substeps)| {
            let mut world = earth();
            let mut settings = world.settings();
            (settings.solver, settings.substeps) = (solver, substeps);
            world.set_settings(&settings).unwrap();
            let figure = measure(&mut world);
            format!("{figure:.*}", usize::from(figure < 10.0))
        });
        println!("| {name} | {} |", figures.join(" | "));
    }
}

fn position(world: &World, body: BodyHandle) -> Vec3 {
    world.body_state(body).unwrap().position
}

/// How far a body moves in 15 s, in mm.
fn drift(world: &mut World, body: BodyHandle) -> f64 {
    let start = position(world, body);
    world.step_many(900);
    1e3 * position(world, body).distance(start).to_f64()
}

/// The median of 300 steps, in µs.
fn step_time(world: &mut World) -> f64 {
    let mut times = [Duration::ZERO; 300].map(|_| {
        let start = Instant::now();
        world.step();
        start.elapsed()
    });
    times.sort();
    1e6 * times[times.len() / 2].as_secs_f64()
}

fn chain(world: &mut World, last_weight: f64) {
    let mut previous = fixed(sphere(0.05)).add(world);
    let level = Quat::from_axis_angle(Vec3::Z, fix(-90f64.to_radians()));
    for link in 0..20 {
        let part = dynamic(capsule(0.15, 0.1)).at([0.5 * f64::from(link) + 0.25, 0.0, 0.0]).turned(level);
        let next = part.density(if link == 19 { 1e3 * last_weight } else { 1e3 }).add(world);
        let anchors = [vector([0.0, if link == 0 { 0.0 } else { 0.25 }, 0.0]), vector([0.0, -0.25, 0.0])];
        world.create_joint(&JointDef::ball([previous, next], anchors)).unwrap();
        previous = next;
    }
}

/// In 10 s.
fn widest_opening(world: &mut World, last_weight: f64) -> f64 {
    chain(world, last_weight);
    let links: Vec<_> = world.bodies().skip(1).collect();
    let mut widest = 0f64;
    for _ in 0..600 {
        world.step();
        let mut end = Vec3::ZERO;
        for state in links.iter().map(|&link| world.body_state(link).unwrap()) {
            let half = state.rotation.rotate(vector([0.0, 0.25, 0.0]));
            widest = widest.max(end.distance(state.position - half).to_f64());
            end = state.position + half;
        }
    }
    1e3 * widest
}

fn lost_swing(world: &mut World) -> f64 {
    let pivot = fixed(sphere(0.01)).add(world);
    let bob = dynamic(sphere(0.1)).at([1.0, 0.0, 0.0]).add(world);
    world.create_joint(&JointDef::ball([pivot, bob], [Vec3::ZERO, -Vec3::X])).unwrap();
    world.step_many(1_200);
    let heights = (0..80).map(|_| {
        world.step();
        position(world, bob).y.to_f64()
    });
    -1e3 * heights.fold(f64::MIN, f64::max)
}

fn heavy_on_light(world: &mut World, ratio: f64) -> f64 {
    fixed(plane()).add(world);
    dynamic(cube(1.0)).at([0.0, 0.5, 0.0]).density(1e3 / ratio).add(world);
    let heavy = dynamic(cube(1.0)).at([0.0, 1.5, 0.0]).add(world);
    drift(world, heavy)
}

fn tower(world: &mut World, count: u32) -> f64 {
    fixed(plane()).add(world);
    let place = |level: f64| [0.01 * (2.4 * level).sin(), level + 0.5, 0.01 * (2.4 * level).cos()];
    let cubes: Vec<_> = (0..count).map(|level| dynamic(cube(1.0)).at(place(level.into())).add(world)).collect();
    drift(world, cubes[cubes.len() - 1])
}

/// Returns its top.
fn pyramid(world: &mut World) -> BodyHandle {
    let mut last = fixed(plane()).add(world);
    for (row, column) in (0..20).flat_map(|row| (0..20 - row).map(move |column| (f64::from(row), f64::from(column)))) {
        last = dynamic(cube(1.0)).at([column + row / 2.0, row + 0.5, 0.0]).add(world);
    }
    last
}

fn bin(world: &mut World) -> Vec<BodyHandle> {
    fixed(plane()).add(world);
    for [x, z] in [[2.2, 0.0], [-2.2, 0.0], [0.0, 2.2], [0.0, -2.2]] {
        let half = |offset: f64| if offset == 0.0 { 2.0 } else { 0.2 };
        fixed(cuboid([half(x), 10.0, half(z)])).at([x, 10.0, z]).add(world);
    }
    let shapes = [sphere(0.3), capsule(0.15, 0.2), cube(0.5), cylinder(0.25, 0.25)];
    let place = |index: u32| {
        let [x, y, z] = [index % 5, index / 25, index / 5 % 5].map(f64::from);
        [0.75 * (x - 2.0) + 0.05 * y.sin(), 0.8 * y + 0.5, 0.75 * (z - 2.0) + 0.05 * y.cos()]
    };
    (0..400)
        .zip(shapes.iter().cycle())
        .map(|(index, shape)| dynamic(shape.clone()).at(place(index)).add(world))
        .collect()
}

fn restlessness(world: &mut World) -> f64 {
    let bodies = bin(world);
    world.step_many(600);
    let speeds = bodies.iter().map(|&body| world.body_state(body).unwrap().velocity.length().to_f64());
    1e3 * speeds.sum::<f64>() / bodies.len() as f64
}

/// Infinite, if they are awake after 30 s.
fn time_to_sleep(world: &mut World) -> f64 {
    let mut settings = world.settings();
    settings.sleep = true;
    world.set_settings(&settings).unwrap();
    bin(world);
    let ticks = (1..=1_800).find(|_| {
        world.step();
        world.awake_body_count() == 0
    });
    ticks.map_or(f64::INFINITY, |ticks| f64::from(ticks) / 60.0)
}
