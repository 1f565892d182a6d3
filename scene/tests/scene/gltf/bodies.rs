//! Which nodes become bodies, and their motion.

use std::f64::consts::FRAC_1_SQRT_2 as HALF_ROOT;

use detent_core::math::Vec3;
use detent_core::{BodyDef, BodyType};
use serde_json::{Value, json};

use super::support::*;

fn def(node: Value) -> BodyDef {
    let scene = load(&file(json!([node])));
    scene.world.body_def(body(&scene, 0)).unwrap()
}

/// The velocity and the spin of a cube after an impulse of 1 N·s along Y, at (1, 0, 1).
fn struck(mut motion: Value) -> ([f64; 3], [f64; 3]) {
    motion["gravityFactor"] = json!(0);
    let mut scene = load(&file(json!([{"motion": motion, "collider": cube()}])));
    scene.world.apply_impulse_at_point(body(&scene, 0), Vec3::Y, Vec3::from_ints(1, 0, 1)).unwrap();
    let scene = stepped(scene, 1);
    (velocity(&scene, 0), spin(&scene, 0))
}

#[test]
fn a_body_keeps_its_node_and_its_name_and_falls() {
    let scene = load(&file(json!([{"name": "lamp"}, {"name": "a \"b\"\n", "motion": {}}, {"collider": cube()}])));
    let listed: Vec<_> = scene.bodies().iter().map(|body| (body.node, body.name.as_deref())).collect();
    assert_eq!(listed, [(Some(1), Some("a \"b\"\n")), (Some(2), None)]);
    assert_near(velocity(&stepped(scene, 60), 1), [0.0, -9.81, 0.0], 1e-9);
    let balloon = load(&file(json!([{"motion": {"gravityFactor": -0.5}}])));
    assert_near(velocity(&stepped(balloon, 60), 0), [0.0, 4.905, 0.0], 1e-9);
}

#[test]
fn colliders_belong_to_the_nearest_motion_above_them() {
    let scene = load(&file(json!([
        {"translation": [10, 0, 0], "rotation": [0, 0, HALF_ROOT, HALF_ROOT], "scale": [2, 2, 2], "children": [1]},
        {"translation": [1, 0, 0], "motion": {}, "children": [2, 4]},
        {"translation": [0, 1, 0], "children": [3]},
        {"translation": [0, 0, 1], "collider": cube()},
        {"translation": [3, 0, 0], "motion": {}, "collider": ball()},
    ])));
    assert_eq!(scene.bodies().len(), 2);
    assert_near(position(&scene, 1), [10.0, 2.0, 0.0], 1e-9);
    assert_near(position(&scene, 4), [10.0, 8.0, 0.0], 1e-9);
    let [collider] = &colliders(&scene, 1)[..] else { panic!() };
    assert_near(floats(collider.position), [0.0, 2.0, 2.0], 1e-9);
    assert_near([scene.world.mass_properties(body(&scene, 1)).unwrap().mass.to_f64()], [8000.0], 1e-3);
}

#[test]
fn a_matrix_is_the_same_as_its_parts() {
    let parts = json!({"translation": [1, 2, 3], "rotation": [0, 1, 0, 0], "scale": [2, 3, 4]});
    let matrix = json!({"matrix": [-2, 0, 0, 0, 0, 3, 0, 0, 0, 0, -4, 0, 1, 2, 3, 1]});
    let [first, second] = [parts, matrix].map(|mut node| {
        (node["motion"], node["collider"]) = (json!({}), cube());
        load(&file(json!([node]))).world.checksum()
    });
    assert_eq!(first, second);
}

#[test]
fn only_the_default_scene_counts() {
    let mut file = file(json!([{"motion": {}}, {"children": [2]}, {"motion": {}}, {"motion": {}}]));
    (file["scenes"], file["scene"]) = (json!([{"nodes": [0]}, {"nodes": [1]}]), json!(1));
    assert_eq!(load(&file).bodies().iter().map(|body| body.node).collect::<Vec<_>>(), [Some(2)]);
}

#[test]
fn velocities_and_the_centre_of_mass_are_in_the_nodes_frame() {
    let motion = json!({"linearVelocity": [1, 0, 0], "angularVelocity": [0, 2, 0], "centerOfMass": [1, 1, 0]});
    let def = def(json!({"rotation": [0, 0, HALF_ROOT, HALF_ROOT], "scale": [2, -3, 1], "motion": motion}));
    assert_near(floats(def.velocity), [0.0, 1.0, 0.0], 1e-9);
    assert_near(floats(def.angular_velocity), [-2.0, 0.0, 0.0], 1e-9);
    assert_near(floats(def.center_of_mass.unwrap()), [2.0, -3.0, 0.0], 1e-9);
}

#[test]
fn mass_and_inertia_answer_an_impulse() {
    let (velocity, spin) = struck(json!({"mass": 2, "inertiaDiagonal": [4, 4, 4]}));
    assert_near(velocity, [0.0, 0.5, 0.0], 1e-6);
    assert_near(spin, [-0.25, 0.0, 0.25], 1e-6);
    let turned =
        json!({"mass": 2, "inertiaDiagonal": [10, 30, 20], "inertiaOrientation": [0, HALF_ROOT, 0, HALF_ROOT]});
    assert_near(struck(turned).1, [-0.05, 0.0, 0.1], 1e-4);
    assert_near(struck(json!({"inertiaDiagonal": [4, 4, 4]})).0, [0.0, 0.001, 0.0], 1e-9);
}

#[test]
fn zero_stands_for_infinite() {
    assert_eq!(def(json!({"motion": {"mass": 0}})).body_type, BodyType::Kinematic);
    assert_eq!(def(json!({"motion": {"mass": f32::MAX}})).body_type, BodyType::Kinematic);
    assert_eq!(struck(json!({"mass": 1, "inertiaDiagonal": [0, 0, 0]})), ([0.0, 1.0, 0.0], [0.0; 3]));
    assert_near(struck(json!({"mass": 1, "inertiaDiagonal": [0, 2, 2]})).1, [0.0, 0.0, 0.5], 1e-5);
    let (velocity, spin) = struck(json!({"mass": 0, "inertiaDiagonal": [2, 2, 2]}));
    assert_eq!(velocity, [0.0; 3]);
    assert_near(spin, [-0.5, 0.0, 0.5], 1e-6);
}

#[test]
fn a_cube_that_turns_about_one_axis_only_lands_on_its_edge() {
    let (sine, cosine) = 0.1_f64.sin_cos();
    let motion = json!({"mass": 1, "inertiaDiagonal": [0, 0.2, 0]});
    let tilted =
        json!({"translation": [0, 1, 0], "rotation": [sine, 0, 0, cosine], "motion": motion, "collider": cube()});
    let scene = stepped(load(&file(json!([tilted, floor(cube())]))), 300);
    assert_near([position(&scene, 0)[1]], [0.5 * (0.2_f64.sin() + 0.2_f64.cos())], 0.003);
}

#[test]
fn a_kinematic_body_keeps_its_velocity() {
    let motion = json!({"isKinematic": true, "mass": 1e-30, "linearVelocity": [1, 0, 0]});
    assert_near(position(&stepped(load(&file(json!([{"motion": motion}]))), 60), 0), [1.0, 0.0, 0.0], 1e-9);
}
