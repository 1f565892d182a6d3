//! Short ways to write a glTF file and to read its bodies back.

use detent_core::math::{Pose, Vec3};
use detent_core::{BodyHandle, ColliderDef};
use detent_scene::{LoadOptions, Scene};
use serde_json::{Value, json};

pub use crate::support::stepped;

pub const YARD: &str = include_str!("../../../../examples/gltf/yard.gltf");
pub const PHYSICS: &str = "KHR_physics_rigid_bodies";

/// Its shape 0 is a cube of 1 m, and its shape 1 a ball of 1 m across.
pub fn file(nodes: Value) -> Value {
    let shapes = json!([{"type": "box", "box": {"size": [1, 1, 1]}}, {"type": "sphere", "sphere": {"radius": 0.5}}]);
    let mut file = json!({"asset": {"version": "2.0"}, "extensions": {"KHR_implicit_shapes": {"shapes": shapes}}});
    // A test writes a node's physics beside its other fields.
    let nest = |mut node: Value| {
        for part in ["motion", "collider", "trigger", "joint"] {
            if let Some(value) = node.as_object_mut().unwrap().remove(part) {
                node["extensions"][PHYSICS][part] = value;
            }
        }
        node
    };
    file["nodes"] = nodes.as_array().unwrap().iter().cloned().map(nest).collect();
    file
}

/// With the yard's mesh: a wedge of 2 by 1 by 2 m, which stands on y = 0 and is high at -X.
pub fn with_wedge(mut file: Value) -> Value {
    let yard: Value = serde_json::from_str(YARD).unwrap();
    for list in ["meshes", "accessors", "bufferViews", "buffers"] {
        file[list] = yard[list].clone();
    }
    file
}

pub fn with_list(mut file: Value, name: &str, list: Value) -> Value {
    file["extensions"][PHYSICS][name] = list;
    file
}

pub fn cube() -> Value {
    json!({"geometry": {"shape": 0}})
}

pub fn ball() -> Value {
    json!({"geometry": {"shape": 1}})
}

/// Its top is at y = 0.
pub fn floor(collider: Value) -> Value {
    json!({"translation": [0, -0.5, 0], "scale": [100, 1, 100], "collider": collider})
}

pub fn glb(json: &Value, chunk: &[u8]) -> Vec<u8> {
    let mut text = json.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    let header = [*b"glTF", word(2), word(28 + text.len() + chunk.len()), word(text.len()), *b"JSON"].concat();
    [&header[..], &text, &word(chunk.len()), b"BIN\0", chunk].concat()
}

#[track_caller]
pub fn load(file: &Value) -> Scene {
    load_with(file, &LoadOptions::default())
}

#[track_caller]
pub fn load_with(file: &Value, options: &LoadOptions) -> Scene {
    detent_scene::load_with(file.to_string().as_bytes(), options).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
pub fn assert_refused(file: &Value, parts: &[&str]) {
    let message = detent_scene::load(file.to_string().as_bytes()).expect_err("it loaded").to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
}

#[track_caller]
pub fn body(scene: &Scene, node: u32) -> BodyHandle {
    scene.bodies().iter().find(|body| body.node == Some(node)).expect("the node is a body").handle
}

pub fn pose(scene: &Scene, node: u32) -> Pose {
    let def = scene.world.body_def(body(scene, node)).unwrap();
    Pose::new(def.position, def.rotation)
}

pub fn position(scene: &Scene, node: u32) -> [f64; 3] {
    floats(pose(scene, node).position)
}

pub fn velocity(scene: &Scene, node: u32) -> [f64; 3] {
    floats(scene.world.body_def(body(scene, node)).unwrap().velocity)
}

pub fn spin(scene: &Scene, node: u32) -> [f64; 3] {
    floats(scene.world.body_def(body(scene, node)).unwrap().angular_velocity)
}

pub fn colliders(scene: &Scene, node: u32) -> Vec<ColliderDef> {
    let listed = scene.bodies().iter().find(|body| body.node == Some(node)).unwrap();
    listed.colliders.iter().map(|&it| scene.world.collider_def(it).unwrap()).collect()
}

pub fn floats(vector: Vec3) -> [f64; 3] {
    vector.to_array().map(|number| number.to_f64())
}

pub fn length(vector: [f64; 3]) -> f64 {
    vector.iter().map(|it| it * it).sum::<f64>().sqrt()
}

#[track_caller]
pub fn assert_near<const N: usize>(actual: [f64; N], expected: [f64; N], tolerance: f64) {
    let is_near = actual.iter().zip(expected).all(|(actual, expected)| (actual - expected).abs() <= tolerance);
    assert!(is_near, "{actual:?} is not within {tolerance} of {expected:?}");
}
