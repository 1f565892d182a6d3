//! Snapshots keep a scene's order and names.

use detent_core::{BodyDef, World};
use detent_scene::{SceneError, load_file};

use crate::support::*;

#[test]
fn a_resumed_scene_goes_on_with_the_same_bits() {
    let mut scene = load_file(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/chain.json")).unwrap();
    scene.world.step_many(10);
    let mut resumed = detent_scene::load(&scene.snapshot().unwrap()).unwrap();
    assert_eq!(resumed.bodies(), scene.bodies());
    assert!(resumed.joint_handles().eq(scene.joint_handles()));
    scene.world.step_many(10);
    resumed.world.step_many(10);
    assert_eq!(resumed.world.checksum(), scene.world.checksum());
}

#[test]
fn a_removed_body_keeps_its_index_and_an_added_one_takes_the_next() {
    let mut scene = load(&with_fields(r#""bodies": [{"name": "gone"}, {"name": "kept"}]"#));
    let [gone, kept] = [0, 1].map(|index| scene.bodies()[index].handle);
    scene.world.remove_body(gone).unwrap();
    let added = scene.world.create_body(&BodyDef::default()).unwrap();
    let resumed = detent_scene::load(&scene.snapshot().unwrap()).unwrap();
    assert!(!resumed.world.contains_body(resumed.bodies()[0].handle));
    assert!(resumed.body_handles().skip(1).eq([kept, added]));
    assert!(resumed.bodies().iter().map(|body| body.name.as_deref()).eq([Some("gone"), Some("kept"), None]));
}

#[test]
fn a_plain_snapshot_lists_bodies_in_the_order_of_the_world() {
    let mut world = load(&with_fields(r#""bodies": [{"name": "a"}, {}, {}]"#)).world;
    let second = world.bodies().nth(1).unwrap();
    world.remove_body(second).unwrap();
    let resumed = detent_scene::load(&world.snapshot().unwrap()).unwrap();
    assert!(resumed.body_handles().eq(world.bodies()));
    assert!(resumed.bodies().iter().all(|body| body.name.is_none()));
}

#[test]
fn an_unsound_attachment_is_refused() {
    let mut world = World::default();
    let body = world.create_body(&BodyDef::default()).unwrap().to_bits();
    world.step();
    let timeline = |entry: &str, indices: &str| {
        let roster = format!(r#""version": 1, "bodies": [[{body}, null]], "joints": []"#);
        format!(r#"{{{roster}, "timeline": [{entry}], "timeline_indices": [{indices}]}}"#)
    };
    let cases = [
        ("nonsense".to_owned(), "is malformed"),
        (r#"{"version": 2, "bodies": [], "joints": []}"#.to_owned(), "has version 2"),
        (format!(r#"{{"version": 1, "bodies": [[{body}, null], [{body}, null]], "joints": []}}"#), "index 1 to a body"),
        (format!(r#"{{"version": 1, "bodies": [[{}, "a"]], "joints": []}}"#, body + 1), "index 0 to a body"),
        (format!(r#"{{"version": 1, "bodies": [], "joints": [{body}]}}"#), "index 0 to a joint"),
        (r#"{"version": 1, "bodies": [], "joints": [], "fields": [7]}"#.to_owned(), "index 0 to a field"),
        (
            r#"{"version": 1, "bodies": [], "joints": [], "removed_bodies": [[0, 7]]}"#.to_owned(),
            "calls body 0 removed",
        ),
        (timeline(r#"{"tick": 1, "op": "remove_body", "body": 1}"#, "0"), "timeline[0].body: names body 1"),
        (timeline(r#"{"tick": 0, "op": "remove_body", "body": 0}"#, "0"), "timeline[0].tick: is before"),
        (timeline(r#"{"tick": 1, "op": "remove_body", "body": 0}"#, ""), "0 indices for a timeline of 1"),
    ];
    for (attachment, cause) in cases {
        let snapshot = world.snapshot_with_attachments(&[("detent-scene", attachment.as_bytes())]).unwrap();
        let error = detent_scene::load(&snapshot).unwrap_err();
        assert!(matches!(error, SceneError::Snapshot(_)) && error.to_string().contains(cause), "{error}");
    }
}
