//! The gallery's scenes show what they promise, and agree with known answers.

use std::f64::consts::PI;

use detent_core::math::Vec3;
use detent_core::{BodyHandle, BodyState, JointHandle};
use detent_scene::{Scene, load_file};

use crate::support::stepped;

/// The length of a default run.
const TICKS: u32 = 600;
/// In m/s².
const GRAVITY: f64 = 9.81;

fn example(name: &str) -> Scene {
    load_file(format!("{}/../examples/scenes/{name}.json", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The bodies whose names hold `part`. There is at least one.
#[track_caller]
fn named(scene: &Scene, part: &str) -> Vec<BodyHandle> {
    let matches = scene.bodies().iter().filter(|body| body.name.as_ref().is_some_and(|name| name.contains(part)));
    let handles: Vec<_> = matches.map(|body| body.handle).collect();
    assert!(!handles.is_empty(), "no body is named {part}");
    handles
}

fn state(scene: &Scene, body: BodyHandle) -> BodyState {
    scene.world.body_state(body).unwrap()
}

fn height(scene: &Scene, body: BodyHandle) -> f64 {
    state(scene, body).position.y.to_f64()
}

/// The cosine of the angle between the body's Y axis and the world's.
fn uprightness(scene: &Scene, body: BodyHandle) -> f64 {
    state(scene, body).rotation.rotate(Vec3::Y).y.to_f64()
}

fn broken_joints(scene: &Scene) -> usize {
    scene.joint_handles().filter(|&joint| !scene.world.joint_def(joint).unwrap().enabled).count()
}

#[track_caller]
fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!((value - expected).abs() <= tolerance, "{value} is not within {tolerance} of {expected}");
}

#[test]
fn every_domino_falls_in_its_turn_and_the_ball_fells_the_pyramid() {
    let scene = example("dominoes");
    let dominoes = named(&scene, "domino");
    let standing = |scene: &Scene| dominoes.iter().filter(|&&domino| uprightness(scene, domino) > 0.99).count();
    assert_eq!(standing(&scene), 70);

    let scene = stepped(scene, TICKS / 4);
    let fallen = dominoes.len() - standing(&scene);
    assert!(fallen > 10 && dominoes[fallen..].iter().all(|&domino| uprightness(&scene, domino) > 0.99));
    let top_block = named(&scene, "block 10")[0];
    assert_near(height(&scene, top_block), 3.5 * 0.22, 0.01);

    let scene = stepped(scene, TICKS - TICKS / 4);
    for domino in dominoes {
        assert!(uprightness(&scene, domino).abs() < 0.6 && height(&scene, domino) > 0.0, "{domino:?}");
    }
    assert!((0.0..0.3).contains(&height(&scene, top_block)));
}

#[test]
fn the_anchors_carry_the_weight_of_the_empty_bridge() {
    let mut scene = example("bridge");
    for traveller in [named(&scene, "barrel"), named(&scene, "boulder")].concat() {
        scene.world.remove_body(traveller).unwrap();
    }
    let ground = [named(&scene, "gorge"), named(&scene, "towers")].concat();
    // A joint reports the force on its second body.
    let lift = |scene: &Scene, joint: JointHandle| {
        let force = scene.world.joint_state(joint).unwrap().force.y.to_f64();
        match scene.world.joint_def(joint).unwrap().bodies.map(|body| ground.contains(&body)) {
            [true, false] => force,
            [false, true] => -force,
            _ => 0.0,
        }
    };
    // The bridge swings a little as it settles, so this takes the mean over time.
    let (ticks, mut total) = (180, 0.0);
    for _ in 0..ticks {
        // Stepping the world skips the timeline, which names the travellers.
        scene.world.step();
        total += scene.joint_handles().map(|joint| lift(&scene, joint)).sum::<f64>();
    }
    let (planks, cables, hangers) = (12.0 * 30.0, 26.0 * 8.0, 24.0 * 5.0);
    let weight = (planks + cables + hangers) * GRAVITY;
    assert_near(total / f64::from(ticks), weight, 0.005 * weight);
}

#[test]
fn the_bridge_sags_under_the_barrels_and_breaks_under_the_boulder() {
    let scene = example("bridge");
    let middle = named(&scene, "plank 6")[0];
    let unloaded = height(&scene, middle);
    let scene = stepped(scene, 60);
    assert!(height(&scene, middle) < unloaded - 0.1);

    let scene = stepped(scene, 330);
    assert_eq!(broken_joints(&scene), 0);

    let scene = stepped(scene, TICKS - 390);
    assert!(broken_joints(&scene) > 0);
    for barrel in named(&scene, "barrel") {
        assert!(state(&scene, barrel).position.x.to_f64() > 4.8, "it is short of the far bank");
        assert_near(height(&scene, barrel), 0.4, 0.02);
    }
    let (gorge_floor, radius) = (-3.5, 0.7);
    assert_near(height(&scene, named(&scene, "boulder")[0]), gorge_floor + radius, 0.02);
}

#[test]
fn the_car_jumps_stays_upright_and_scatters_the_crates() {
    let mut scene = example("hills");
    let (car, top_crate) = (named(&scene, "car")[0], named(&scene, "crate 10")[0]);
    let vehicle = scene.vehicle_handles().next().unwrap();
    let (start, crate_start) = (state(&scene, car).position, state(&scene, top_crate).position);
    let mut ticks_in_the_air = 0;
    for _ in 0..TICKS {
        scene = stepped(scene, 1);
        assert!(uprightness(&scene, car) > 0.9);
        ticks_in_the_air += u32::from(scene.world.vehicle_state(vehicle).unwrap().wheels_on_ground == 0);
    }
    assert!(ticks_in_the_air > 20);
    let end = scene.world.vehicle_state(vehicle).unwrap();
    assert_eq!(end.wheels_on_ground, 4);
    assert_near(end.speed.to_f64(), 0.0, 0.05);
    assert!(state(&scene, car).position.distance(start).to_f64() > 25.0);
    assert!(state(&scene, top_crate).position.distance(crate_start).to_f64() > 2.0);
    assert!(named(&scene, "crate").into_iter().all(|body| height(&scene, body) > 0.0), "one fell off the terrain");
}

#[test]
fn the_ragdolls_reach_the_foot_of_the_stairs_in_one_piece() {
    let scene = example("stairs");
    let bones = named(&scene, ".");
    assert_eq!(bones.len(), 4 * 14);
    assert!(bones.iter().all(|&bone| height(&scene, bone) > 5.5));

    let scene = stepped(scene, TICKS);
    for bone in bones {
        assert!((0.0..1.0).contains(&height(&scene, bone)), "{:?}", state(&scene, bone));
    }
    assert_eq!(broken_joints(&scene), 0);
    for joint in scene.joint_handles() {
        assert_near(scene.world.joint_state(joint).unwrap().travel.length().to_f64(), 0.0, 0.005);
    }
}

/// The share of a lying cylinder that is under water, with its axis at `height` above the surface.
fn submerged_share(height: f64, radius: f64) -> f64 {
    let angle = 2.0 * (height / radius).acos();
    (angle - angle.sin()) / (2.0 * PI)
}

#[test]
fn everything_in_the_pool_displaces_its_own_weight_or_sinks() {
    let scene = stepped(example("crates"), TICKS);
    let height_of = |name| height(&scene, named(&scene, name)[0]);
    // The surface is at 0, and densities are relative to the water's.
    let crate_height = 0.6;
    for (name, density) in [("cork", 0.2), ("pine", 0.45), ("oak", 0.7), ("sodden", 0.85)] {
        assert_near(height_of(name), crate_height * (0.5 - density), 0.01);
    }
    assert_near(height_of("stone"), -2.0 + crate_height / 2.0, 0.01);
    for (name, density) in [("barrel 1", 0.3), ("barrel 2", 0.5), ("barrel 3", 0.4)] {
        assert_near(submerged_share(height_of(name), 0.32), density, 0.01);
    }
    let (logs, cargo) = (6.0 * PI * 0.2 * 0.2 * 2.4, 0.6 * 0.6 * 0.6);
    assert_near(submerged_share(height_of("raft"), 0.2), 0.4 + 0.5 * cargo / logs, 0.01);
}
