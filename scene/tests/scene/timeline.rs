//! The timeline: what each op does, what is refused, and that it rewinds and resumes with the world.

use detent_core::math::{Quat, Vec3};
use detent_core::{BodyDef, BodyState};
use detent_scene::{Scene, SceneError, load_file};

use crate::support::*;

const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/timeline.json");

/// A static, a kinematic and a dynamic body of 2 kg, with a joint between the first two. A tick is a second.
fn with_timeline(entries: &str) -> String {
    with_fields(&format!(
        r#""config": {{"gravity": [0, 0, 0], "tick_rate": 1}}, "timeline": [{entries}],
        "bodies": [{{"type": "static"}}, {{"type": "kinematic"}}, {{"mass": 2, "inertia": [4, 4, 4]}}],
        "joints": [{{"type": "ball", "bodies": [0, 1], "anchors": [[0, 0, 0], [0, 0, 0]]}}]"#
    ))
}

fn state(scene: &Scene, index: usize) -> BodyState {
    scene.world.body_state(scene.bodies()[index].handle).unwrap()
}

fn applied(entries: &str) -> Scene {
    let mut scene = load(&with_timeline(entries));
    scene.apply_timeline().unwrap();
    scene
}

fn names(scene: &Scene) -> Vec<&str> {
    scene.bodies().iter().filter_map(|body| body.name.as_deref()).collect()
}

#[test]
fn an_entry_applies_before_the_step_from_its_tick_and_counts_for_nothing_until_then() {
    let scene =
        stepped(load(&with_timeline(r#"{"tick": 2, "op": "apply_impulse", "body": 2, "impulse": [6, 0, 0]}"#)), 2);
    assert_eq!(scene.world.checksum(), stepped(load(&with_timeline("")), 2).world.checksum());
    let after = state(&stepped(scene, 1), 2);
    assert_eq!((after.position, after.velocity), (vector(3, 0, 0), vector(3, 0, 0)));
}

#[test]
fn an_impulse_at_a_point_spins_the_body() {
    let scene = applied(r#"{"tick": 0, "op": "apply_impulse", "body": 2, "impulse": [6, 0, 0], "point": [0, 2, 0]}"#);
    assert_eq!(format!("{:.6}", state(&scene, 2).angular_velocity.z), "-3.000000");
}

#[test]
fn what_an_entry_leaves_out_stays_as_it_is() {
    let scene = applied(
        r#"{"tick": 0, "op": "set_velocity", "body": 1, "velocity": [9, 9, 9], "angular_velocity": [0, 1, 0]},
        {"tick": 0, "op": "set_pose", "body": 1, "position": [9, 9, 9], "rotation": [0, 2, 0, 0]},
        {"tick": 0, "op": "set_velocity", "body": 1, "velocity": [1, 2, 3]},
        {"tick": 0, "op": "set_pose", "body": 1, "position": [4, 5, 6]}"#,
    );
    let BodyState { position, rotation, velocity, angular_velocity, .. } = state(&scene, 1);
    assert_eq!([position, velocity, angular_velocity], [vector(4, 5, 6), vector(1, 2, 3), Vec3::Y]);
    assert_eq!(rotation, Quat::from_array([0, 10, 0, 0].map(tenths)));
}

#[test]
fn bodies_take_their_indices_in_the_order_of_ticks_and_keep_them() {
    let scene = load(&with_timeline(
        r#"{"tick": 2, "op": "add_body", "body": {"name": "second", "position": [7, 0, 0]}},
        {"tick": 1, "op": "remove_body", "body": 3},
        {"tick": 1, "op": "remove_joint", "joint": 0},
        {"tick": 0, "op": "add_body", "body": {"name": "first"}}"#,
    ));
    assert_eq!(scene.bodies().len(), 3);
    let scene = stepped(scene, 3);
    assert_eq!((names(&scene), state(&scene, 4).position), (vec!["first", "second"], vector(7, 0, 0)));
    assert!(!scene.world.contains_body(scene.bodies()[3].handle) && scene.world.joint_count() == 0);
}

#[test]
fn an_added_body_is_the_one_that_the_list_would_give() {
    let body = r#"{"type": "static", "rotation": [1, 2, 3, 4], "game_data": "00fF", "colliders": [{"rotation": [4, 3, 2, 1],
        "shape": {"type": "mesh", "vertices": [[0, 0, 0], [0, 0, 1], [1, 0, 0]], "triangles": [[0, 1, 2]]}}]}"#;
    let listed = stepped(load(&with_fields(&format!(r#""bodies": [{body}]"#))), 1);
    let added = load(&with_fields(&format!(r#""timeline": [{{"tick": 0, "op": "add_body", "body": {body}}}]"#)));
    let added = stepped(detent_scene::load(&added.snapshot().unwrap()).unwrap(), 1);
    assert_eq!(added.world.checksum(), listed.world.checksum());
    assert_eq!(added.world.body_game_data(added.bodies()[0].handle).unwrap(), [0, 255]);
}

#[test]
fn a_bad_entry_is_refused_at_load() {
    let cases = [
        (r#""op": "remove_body", "body": 0, "joint": 0"#, "joint: unknown field"),
        (r#""op": "remove_bodi""#, r#"op: unknown op "remove_bodi"; did you mean "remove_body"?"#),
        (r#""op": "remove_body""#, "body: is required"),
        (r#""op": "remove_body", "body": 3"#, "body: names body 3, but by then (tick 5) there are only 3"),
        (r#""op": "remove_body", "body": 1"#, "body: names body 1, which has been removed"),
        (r#""op": "remove_joint", "joint": 0"#, "joint: names joint 0, which has been removed"),
        (r#""op": "remove_joint", "joint": 1"#, "joint: names joint 1, but"),
        (r#""op": "apply_impulse", "body": 0, "impulse": [0, 0, 0]"#, "body: names body 0, which is not dynamic"),
        (r#""op": "apply_impulse", "body": 2, "impulse": [2e12, 0, 0]"#, "impulse: must be between"),
        (r#""op": "apply_impulse", "body": 2, "impulse": [0, 0, 0], "point": [2e12, 0, 0]"#, "point: must be between"),
        (r#""op": "set_velocity", "body": 0, "velocity": [0, 0, 0]"#, "body: names body 0, which is static"),
        (r#""op": "set_velocity", "body": 2, "velocity": [0, -20001, 0]"#, "velocity: must be between -20000 and"),
        (r#""op": "set_velocity", "body": 2, "velocity": [0, 0, 0], "angular_velocity": [0, 0, 5001]"#, "angular_vel"),
        (r#""op": "set_pose", "body": 0, "position": [0, 0, 2e12]"#, "position: must be between"),
        (r#""op": "set_pose", "body": 0, "position": [0, 0, 0], "rotation": [0, 0, 0, 0]"#, "rotation: must not be"),
        (r#""op": "add_body", "body": {"mass": 0}"#, "body.mass: must be between"),
        (
            r#""op": "add_body", "body": {"colliders": [{"shape": {"type": "plane", "normal": [0, 1, 0]}}]}"#,
            "body.colliders[0].shape: a plane or a height field can only",
        ),
    ];
    let others = r#"{"tick": 5, "op": "add_body", "body": {}}, {"tick": 4, "op": "remove_body", "body": 1}"#;
    for (fields, expected) in cases {
        let message = refusal(&with_timeline(&format!(r#"{{"tick": 5, {fields}}}, {others}"#))).to_string();
        assert!(message.starts_with(&format!("timeline[0].{expected}")) && message.contains("(line 1, "), "{message}");
    }
    assert!(refusal(&with_timeline(r#"{"tick": -1}"#)).to_string().starts_with("timeline[0].tick: must be a whole"));
}

#[test]
fn a_refusal_at_run_time_names_the_entry_of_the_file_and_undoes_its_tick() {
    let scene = load(&with_timeline(
        r#"{"tick": 1, "op": "add_body", "body": {}}, {"tick": 0, "op": "remove_joint", "joint": 0},
        {"tick": 1, "op": "apply_impulse", "body": 2, "impulse": [50000, 0, 0]}"#,
    ));
    let scene = stepped(scene, 1);
    for mut scene in [detent_scene::load(&scene.snapshot().unwrap()).unwrap(), scene] {
        let (checksum, error) = (scene.world.checksum(), scene.step().unwrap_err());
        let expected = "timeline[2].impulse: would take the body past the largest speed, 20000 m/s (at tick 1)";
        assert!(matches!(error, SceneError::Timeline(_)) && error.to_string() == expected, "{error}");
        assert_eq!(scene.world.checksum(), checksum);
    }
}

#[test]
fn rewinding_the_world_rewinds_the_scene() {
    let scene = stepped(load_file(EXAMPLE).unwrap(), 10);
    let checkpoint = scene.world.checkpoint();
    let mut scene = stepped(scene, 110);
    let checksum = scene.world.checksum();
    scene.world.restore_checkpoint(&checkpoint);
    assert_eq!(names(&scene), ["floor", "crate", "lamp"]);
    let scene = stepped(scene, 110);
    assert_eq!((scene.world.checksum(), names(&scene)[3]), (checksum, "ball"));
}

#[test]
fn a_scene_that_is_resumed_at_every_tick_is_the_unbroken_one() {
    let [mut unbroken, mut resumed] = [EXAMPLE; 2].map(|path| load_file(path).unwrap());
    for _ in 0..120 {
        unbroken = stepped(unbroken, 1);
        resumed = stepped(detent_scene::load(&resumed.snapshot().unwrap()).unwrap(), 1);
        assert_eq!((resumed.world.checksum(), names(&resumed)), (unbroken.world.checksum(), names(&unbroken)));
    }
}

#[test]
fn the_callers_own_bodies_do_not_take_the_indices_of_the_timeline() {
    let mut scene = load(&with_timeline(
        r#"{"tick": 0, "op": "add_body", "body": {}}, {"tick": 1, "op": "set_pose", "body": 3, "position": [7, 0, 0]}"#,
    ));
    let own = scene.world.create_body(&BodyDef::default()).unwrap();
    for scene in [detent_scene::load(&scene.snapshot().unwrap()).unwrap(), scene] {
        let scene = detent_scene::load(&stepped(scene, 1).snapshot().unwrap()).unwrap();
        assert_eq!(scene.bodies()[4].handle, own);
        let scene = stepped(scene, 1);
        assert_eq!([3, 4].map(|index| state(&scene, index).position), [vector(7, 0, 0), Vec3::ZERO]);
    }
}

#[test]
fn a_body_whose_entry_was_stepped_past_resumes_as_removed() {
    let entries = r#"{"tick": 0, "op": "add_body", "body": {}}, {"tick": 1, "op": "add_body", "body": {}}"#;
    let mut scene = load(&with_timeline(entries));
    scene.world.step();
    let scene = detent_scene::load(&stepped(scene, 1).snapshot().unwrap()).unwrap();
    assert!(scene.body_handles().skip(3).map(|body| scene.world.contains_body(body)).eq([false, true]));
}
