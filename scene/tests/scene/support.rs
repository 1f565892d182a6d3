//! Short ways to write a scene and to read one back.

use detent_core::math::{Fix128, Vec3};
use detent_core::{BodyDef, ColliderDef};
use detent_scene::{Scene, SceneError};

pub const BALL: &str = r#""shape": {"type": "sphere", "radius": 0.5}"#;
pub const FLOOR: &str = r#"{"type": "static", "colliders": [{"shape": {"type": "plane", "normal": [0, 1, 0]}}]}"#;

pub fn with_fields(fields: &str) -> String {
    format!(r#"{{"format": "detent-scene", "version": 1, {fields}}}"#)
}

pub fn with_config(fields: &str) -> String {
    with_fields(&format!(r#""config": {{{fields}}}"#))
}

pub fn with_body(fields: &str) -> String {
    with_fields(&format!(r#""bodies": [{{{fields}}}]"#))
}

pub fn with_collider(fields: &str) -> String {
    with_body(&format!(r#""type": "static", "colliders": [{{{fields}}}]"#))
}

pub fn with_shape(fields: &str) -> String {
    with_collider(&format!(r#""shape": {{{fields}}}"#))
}

/// A joint in a scene of three bodies.
pub fn with_joint(fields: &str) -> String {
    with_fields(&format!(r#""joints": [{{{fields}}}], "bodies": [{{}}, {{}}, {{}}]"#))
}

#[track_caller]
pub fn load(text: &str) -> Scene {
    detent_scene::load(text.as_bytes()).unwrap()
}

#[track_caller]
pub fn refusal(text: &str) -> SceneError {
    detent_scene::load(text.as_bytes()).expect_err(text)
}

pub fn first_body(text: &str) -> BodyDef {
    let scene = load(text);
    scene.world.body_def(scene.bodies()[0].handle).unwrap()
}

pub fn first_collider(text: &str) -> ColliderDef {
    let scene = load(text);
    let collider = scene.world.body_colliders(scene.bodies()[0].handle).unwrap().next().unwrap();
    scene.world.collider_def(collider).unwrap()
}

pub fn tenths(count: i64) -> Fix128 {
    Fix128::from_ratio(count, 10)
}

pub fn vector(x: i64, y: i64, z: i64) -> Vec3 {
    Vec3::from_ints(x, y, z)
}

/// Asserts how the message begins, and that it has a line.
#[track_caller]
pub fn assert_refused(text: &str, start: &str) {
    let message = refusal(text).to_string();
    assert!(message.starts_with(start) && message.contains("(line "), "{message}");
}

pub fn stepped(mut scene: Scene, steps: u32) -> Scene {
    (0..steps).for_each(|_| assert!(scene.step().unwrap().is_empty()));
    scene
}

/// Asserts that a scene ends the same if it is resumed at every tick, or rewound to its start. It returns that end.
#[track_caller]
pub fn assert_resumes_and_rewinds(text: &str, steps: u32) -> Scene {
    let (mut unbroken, mut resumed) = (load(text), load(text));
    let start = unbroken.world.checkpoint();
    for _ in 0..steps {
        unbroken = stepped(unbroken, 1);
        resumed = stepped(detent_scene::load(&resumed.snapshot().unwrap()).unwrap(), 1);
        assert_eq!((resumed.world.checksum(), resumed.bodies()), (unbroken.world.checksum(), unbroken.bodies()));
    }
    unbroken.world.restore_checkpoint(&start);
    assert_eq!(stepped(unbroken, steps).world.checksum(), resumed.world.checksum());
    resumed
}
