//! The scenes have the sizes that published timings assume.

use detent_samples::{BENCHMARKS, pyramids, ragdolls, terrain};
use serde_json::Value;

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn count_bodies(scene: &Value, kind: &str) -> usize {
    list(&scene["bodies"]).iter().filter(|body| body["type"] == kind).count()
}

fn first_shape(scene: &Value) -> &Value {
    &scene["bodies"][0]["colliders"][0]["shape"]
}

#[test]
fn benchmarks_have_their_bodies_and_joints() {
    let counts = BENCHMARKS.map(|benchmark| {
        let scene = (benchmark.scene)();
        (benchmark.name, count_bodies(&scene, "dynamic"), count_bodies(&scene, "static"), list(&scene["joints"]).len())
    });
    let expected = [
        ("pyramids", 4200, 1, 0),
        ("pile", 2000, 5, 0),
        ("terrain", 900, 1, 0),
        ("chains", 1000, 51, 1000),
        ("ragdolls", 0, 1, 0),
        ("stroll", 204, 9776, 0),
        ("churn", 0, 1, 0),
    ];
    assert_eq!(counts, expected);
    assert_eq!(list(&ragdolls(50)["ragdolls"]).len(), 50);
}

#[test]
fn terrain_has_two_triangles_a_cell() {
    let scene = terrain(30, 100);
    assert_eq!(list(&first_shape(&scene)["vertices"]).len(), 101 * 101);
    assert_eq!(list(&first_shape(&scene)["triangles"]).len(), 20_000);
}

#[test]
fn a_long_row_of_pyramids_stands_on_the_ground() {
    let scene = pyramids(200, 1);
    let reach = first_shape(&scene)["half_extents"][2].as_f64().unwrap();
    for body in list(&scene["bodies"]) {
        assert!(body["position"][2].as_f64().unwrap().abs() + 0.5 <= reach);
    }
}
