//! Implicit shapes, meshes and hulls, under scale.

use std::f64::consts::PI;

use detent_core::{ColliderDef, Shape};
use detent_scene::Scene;
use serde_json::{Value, json};

use super::support::*;

fn with_shape(shape: Value, mut node: Value) -> Value {
    node["collider"] = cube();
    let mut file = file(json!([node, {"translation": [0.25, 3, 0.25], "motion": {}, "collider": ball()}]));
    file["extensions"]["KHR_implicit_shapes"]["shapes"][0] = shape;
    file
}

fn scaled(shape: &Value, scale: [f64; 3]) -> Shape {
    colliders(&load(&with_shape(shape.clone(), json!({"scale": scale}))), 0).remove(0).shape
}

fn volume(shape: &Shape) -> f64 {
    shape.volume().unwrap().to_f64()
}

/// The corners of the box around a static body's first mesh or hull, in the world.
fn extent(scene: &Scene, node: u32) -> [f64; 6] {
    let ColliderDef { shape, position, rotation, .. } = colliders(scene, node).remove(0);
    let points: Vec<_> = match shape {
        Shape::Mesh(mesh) => mesh.vertices().collect(),
        Shape::Hull(hull) => hull.vertices().collect(),
        other => panic!("{other:?}"),
    };
    let placed = points.iter().map(|&point| pose(scene, node).transform_point(position + rotation.rotate(point)));
    let corners = [placed.clone().reduce(|a, b| a.min(b)), placed.reduce(|a, b| a.max(b))];
    corners.map(|corner| floats(corner.unwrap())).as_flattened().try_into().unwrap()
}

#[test]
fn each_implicit_shape_has_its_volume() {
    let cylinder =
        |bottom, top| json!({"type": "cylinder", "cylinder": {"height": 2, "radiusBottom": bottom, "radiusTop": top}});
    let capsule = json!({"type": "capsule", "capsule": {"height": 2, "radiusBottom": 1, "radiusTop": 1}});
    let cases = [
        (json!({"type": "box", "box": {"size": [1, 2, 3]}}), 6.0),
        (json!({"type": "box"}), 1.0),
        (json!({"type": "sphere", "sphere": {"radius": 1}}), PI * 4.0 / 3.0),
        (capsule, PI * 10.0 / 3.0),
        (cylinder(1, 1), PI * 2.0),
        (cylinder(1, 0), PI * 2.0 / 3.0),
        (cylinder(0, 1), PI * 2.0 / 3.0),
        (cylinder(2, 1), PI * 14.0 / 3.0),
    ];
    for (shape, expected) in cases {
        assert_near(
            [volume(&scaled(&shape, [1.0; 3])), volume(&scaled(&shape, [-2.0, 2.0, -2.0])) / 8.0],
            [expected; 2],
            1e-6,
        );
        // Where the engine has no such shape, a hull comes near it.
        assert_near([volume(&scaled(&shape, [1.0, -2.0, 3.0])) / 6.0 / expected], [1.0], 0.04);
    }
}

#[test]
fn a_stretched_ball_is_an_ellipsoid_and_a_sheared_cube_a_hull() {
    assert!(matches!(scaled(&json!({"type": "sphere"}), [1.0, 2.0, 3.0]), Shape::Ellipsoid { .. }));
    assert!(matches!(scaled(&json!({"type": "sphere"}), [1.0, 0.99999994, 1.0]), Shape::Sphere { .. }));
    let (sine, cosine) = (PI / 8.0).sin_cos();
    let scene = load(&file(
        json!([{"scale": [2, 1, 1], "children": [1]}, {"rotation": [0, 0, sine, cosine], "collider": cube()}]),
    ));
    let root = 2_f64.sqrt();
    assert_near(extent(&scene, 1), [-root, -root / 2.0, -0.5, root, root / 2.0, 0.5], 1e-6);
}

#[test]
fn a_scale_of_zero_turns_a_collider_off() {
    assert_eq!(colliders(&load(&file(json!([{"scale": [0, 0, 0], "motion": {}, "collider": cube()}]))), 0), []);
}

#[test]
fn planes_hold_a_ball_within_their_size() {
    let height = |plane: Value, node: Value| {
        position(&stepped(load(&with_shape(json!({"type": "plane", "plane": plane}), node)), 120), 1)[1]
    };
    let upside_down = json!({"rotation": [1, 0, 0, 0]});
    assert_near([height(json!({}), json!({"translation": [500, 1, 0]}))], [1.5], 0.005);
    assert_near([height(json!({"sizeX": 1, "sizeZ": 1}), json!({"scale": [-1, 1, 1]}))], [0.5], 0.005);
    assert_near([height(json!({"sizeX": 1, "doubleSided": true}), upside_down.clone())], [0.5], 0.005);
    assert!(height(json!({"sizeX": 1, "sizeZ": 1}), json!({"translation": [2, 0, 0]})) < -5.0);
    assert!(height(json!({"sizeX": 1, "sizeZ": 1}), upside_down) < -5.0);
}

#[test]
fn a_mesh_is_scaled_and_mirrored_with_its_outside_out() {
    for geometry in [json!({"node": 0}), json!({"node": 0, "convexHull": true}), json!({"mesh": 0})] {
        let node =
            json!({"mesh": 0, "translation": [5, 0, 0], "scale": [2, -3, 1], "collider": {"geometry": geometry}});
        let scene = load(&with_wedge(file(json!([node]))));
        assert_near(extent(&scene, 0), [3.0, -3.0, -1.0, 7.0, 0.0, 1.0], 1e-6);
        let shape = colliders(&scene, 0).remove(0).shape;
        assert_near([volume(&shape)], [12.0], 1e-6);
        assert!(!matches!(shape, Shape::Mesh(mesh) if !mesh.is_closed()));
    }
}

#[test]
fn a_geometrys_node_brings_its_descendants_but_not_its_own_transform() {
    let scene = load(&with_wedge(file(json!([
        {"collider": {"geometry": {"node": 1}}},
        {"mesh": 0, "translation": [50, 0, 0], "children": [2]},
        {"mesh": 0, "translation": [0, 0, 4], "scale": [1, 2, 1]},
    ]))));
    assert_near(extent(&scene, 0), [-1.0, 0.0, -1.0, 1.0, 2.0, 5.0], 1e-6);
}

#[test]
fn morphs_skins_and_instances_change_a_mesh() {
    let base =
        with_wedge(file(json!([{"mesh": 0, "collider": {"geometry": {"node": 0}}}, {"translation": [0, 7, 0]}])));
    let mut morphed = base.clone();
    (morphed["meshes"][0]["primitives"][0]["targets"], morphed["nodes"][0]["weights"]) =
        (json!([{"POSITION": 0}]), json!([0.5]));
    assert_near(extent(&load(&morphed), 0), [-1.5, 0.0, -1.5, 1.5, 1.5, 1.5], 1e-6);

    let mut instanced = base.clone();
    instanced["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"] = json!({"attributes": {"TRANSLATION": 0}});
    assert_near(extent(&load(&instanced), 0), [-2.0, 0.0, -2.0, 2.0, 2.0, 2.0], 1e-6);

    // Each vertex has four joints and four weights, all of them 1.
    let mut skinned = base;
    let mut add = |list: &str, item: Value| skinned[list].as_array_mut().unwrap().push(item);
    add("buffers", json!({"byteLength": 24, "uri": format!("data:;base64,{}", "AQEB".repeat(8))}));
    add("bufferViews", json!({"buffer": 1, "byteLength": 24}));
    add("accessors", json!({"bufferView": 2, "componentType": 5121, "count": 6, "type": "VEC4"}));
    skinned["meshes"][0]["primitives"][0]["attributes"] = json!({"POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 2});
    (skinned["skins"], skinned["nodes"][0]["skin"]) = (json!([{"joints": [0, 1]}]), json!(0));
    assert_near(extent(&load(&skinned), 0), [-1.0, 7.0, -1.0, 1.0, 8.0, 1.0], 1e-6);
}

#[test]
fn nodes_share_a_mesh_of_one_scale() {
    let node = |index: usize| {
        let (sine, cosine) = (index as f64).sin_cos();
        let scale = [1 + index % 2; 3];
        json!({"rotation": [0, sine, 0, cosine], "scale": scale, "collider": {"geometry": {"mesh": 0}}})
    };
    let text = with_wedge(file((0..100).map(node).collect())).to_string();
    assert_eq!(
        detent_scene::convert(text.as_bytes(), &Default::default()).unwrap().text.matches("vertices").count(),
        2
    );
}
