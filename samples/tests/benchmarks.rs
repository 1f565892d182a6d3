//! Known answers on the benchmark scenes.

use detent_core::math::{Fix128, Pose, Vec3};
use detent_core::{BodyType, Warnings, World};
use detent_samples::{BENCHMARKS, pile, terrain};

fn load(scene: &serde_json::Value) -> World {
    detent_scene::load(scene.to_string().as_bytes()).unwrap().world
}

fn dynamic_positions(world: &World) -> Vec<[f64; 3]> {
    let defs = world.bodies().map(|body| world.body_def(body).unwrap());
    defs.filter(|def| def.body_type == BodyType::Dynamic)
        .map(|def| def.position.to_array().map(Fix128::to_f64))
        .collect()
}

#[test]
fn after_10_s_nothing_has_left_the_piles_bin_or_sunk_through_its_floor() {
    let mut world = load(&pile(2_000, 10));
    world.set_thread_count(2).unwrap();
    assert_eq!(world.step_many(600), Warnings::empty());
    let positions = dynamic_positions(&world);
    assert_eq!(positions.len(), 2_000);
    // The walls' inner faces are 4.75 m out, and the thinnest body is 0.15 m in radius.
    for [x, y, z] in positions {
        assert!(x.abs().max(z.abs()) < 4.61 && (0.14..5.0).contains(&y), "a body is at {x}, {y}, {z}");
    }
}

#[test]
fn nothing_falls_through_the_terrain() {
    let mut world = load(&terrain(30, 100));
    assert_eq!(world.step_many(300), Warnings::empty());
    for [x, y, z] in dynamic_positions(&world) {
        let ground = (x / 3.0).sin() * (z / 3.0).cos() + (x * x + z * z) / 600.0;
        assert!(y > ground + 0.2, "a body is at {x}, {y}, {z}");
    }
}

#[test]
fn each_scene_gives_the_same_result_1e9_m_from_the_origin() {
    let shift = Vec3::from_ints(1_000_000_000, -1_000_000_000, 1_000_000_000);
    for benchmark in BENCHMARKS {
        let scene = (benchmark.scene)();
        let (mut near, mut far) = (load(&scene), load(&scene));
        for body in near.bodies() {
            let state = near.body_state(body).unwrap();
            far.set_pose(body, Pose::new(state.position + shift, state.rotation)).unwrap();
        }
        near.step_many(70);
        far.step_many(70);
        for body in near.bodies() {
            let (near, far) = (near.body_state(body).unwrap(), far.body_state(body).unwrap());
            assert!(
                near.position.distance(far.position - shift) < Fix128::from_ratio(1, 1_000_000),
                "{}",
                benchmark.name
            );
        }
    }
}
