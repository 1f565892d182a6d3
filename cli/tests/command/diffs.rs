//! `detent diff`.

use std::fs;

use detent_core::{BodyDef, World};
use serde_json::{Value, json};

use crate::support::*;

/// The handle of the second body that a world creates.
const SECOND: u64 = 1 << 32 | 1;

fn agreement() -> Value {
    json!({"tick": null, "differences": []})
}

/// Scenes `a` and `b`, in which an entry of tick 60 puts a body one bit apart: 2^-64 m.
fn nudged_scenes() -> Folder {
    let folder = Folder::new();
    for (name, x) in [("a", 0.0), ("b", 0.5_f64.powi(64))] {
        let timeline = json!([{"tick": 60, "op": "set_pose", "body": 1, "position": [x, 0, 0]}]);
        let ball = json!({"name": "ball", "gravity_scale": 0, "can_sleep": false});
        folder.write_scene(name, json!({"bodies": [{}, ball], "timeline": timeline}));
    }
    folder
}

fn nudge() -> Value {
    json!({"tick": 61, "differences": [{"body": 1, "name": "ball", "handle": SECOND, "field": "position",
        "a": [0, 0, 0], "b": [5e-20, 0, 0]}]})
}

#[test]
fn snapshots_differ_once_a_nudge_of_one_bit_has_come() {
    let folder = nudged_scenes();
    for (steps, code, expected) in [("0", 0, agreement()), ("60", 0, agreement()), ("61", 1, nudge())] {
        folder.report("a", &["--steps", steps, "--save", "saved a"]);
        folder.report("b", &["--steps", steps, "--save", "saved b"]);
        assert_eq!(folder.json(&["diff", "saved a", "saved b"], code), expected);
    }
    assert_eq!(folder.json(&["diff", "a", "b"], 0), agreement());
}

#[test]
fn replays_differ_at_the_tick_after_the_nudge() {
    let folder = nudged_scenes();
    folder.record("a", "replay a");
    folder.record("b", "replay b");
    assert_eq!(folder.json(&["diff", "replay a", "replay b"], 1), nudge());
    folder.report("a", &["--steps", "61", "--save", "saved a"]);
    assert_eq!(folder.json(&["diff", "saved a", "replay b"], 1), nudge());
    assert_eq!(folder.json(&["diff", "replay a", "saved a"], 0), agreement());
}

#[test]
fn replays_are_compared_on_the_ticks_that_they_share() {
    let folder = Folder::new();
    folder.record(TIMELINE, "whole");
    folder.report(TIMELINE, &["--steps", "20", "--record", "start"]);
    folder.report(TIMELINE, &["--steps", "25", "--save", "state"]);
    folder.record("state", "rest");
    assert_eq!(folder.json(&["diff", "whole", "rest"], 0), agreement());
    assert!(folder.output(&["diff", "whole", "rest"]).contains("shared ticks, 25 to 120"));
    assert!(folder.refusal(&["diff", "start", "rest", "--json"]).contains("shares no tick"));
    assert!(folder.refusal(&["diff", "start", "state"]).contains("not tick 25"));
    assert!(folder.refusal(&["diff", "start", "missing"]).starts_with("error: missing: "));
}

#[test]
fn replays_of_a_game_give_the_inputs_and_the_states_that_they_have() {
    let folder = Folder::new();
    folder.record_game("a", 1, &[7]);
    folder.record_game("b", 2, &[7]);
    folder.record_game("b without a snapshot", 2, &[]);
    let input = json!({"body": null, "field": "inputs[0]", "a": "01", "b": "02"});
    let data = json!({"body": 1, "handle": SECOND, "user_data": 77, "field": "game_data", "a": "01", "b": "02"});
    assert_eq!(folder.json(&["diff", "a", "b"], 1), json!({"tick": 7, "differences": [input, data]}));
    let [a, b] = ["a", "b"].map(|name| folder.json(&["replay", name, "--tick", "7"], 0)["checksum"].take());
    let checksum = json!({"body": null, "field": "checksum", "a": a, "b": b});
    assert_eq!(folder.json(&["diff", "a", "b without a snapshot"], 1)["differences"], json!([input, checksum]));
}

#[test]
fn other_semantics_ids_are_mentioned() {
    let folder = nudged_scenes();
    folder.record("a", "replay a");
    folder.record("b", "replay b");
    folder.set_semantics_id("replay b", 999);
    let (text, _) = folder.exit_with(&["diff", "replay a", "replay b"], 1);
    assert!(
        ["at tick 61", "b has 999", "no state to compare", "checksum"].iter().all(|it| text.contains(it)),
        "{text}"
    );
}

#[test]
fn bodies_of_scenes_pair_by_index_whatever_their_handles() {
    let folder = Folder::new();
    let [add, remove] =
        [json!({"tick": 0, "op": "add_body", "body": {}}), json!({"tick": 0, "op": "remove_body", "body": 0})];
    for (name, timeline) in [("a", json!([add, remove])), ("b", json!([remove, add, add]))] {
        folder.write_scene(name, json!({"bodies": [{}], "timeline": timeline}));
        folder.report(name, &["--steps", "1", "--save", name]);
    }
    let expected = json!([{"body": 1, "handle": SECOND, "field": "handle", "a": SECOND, "b": 3_u64 << 32},
        {"body": 2, "handle": SECOND, "field": "exists", "a": false, "b": true}]);
    assert_eq!(folder.json(&["diff", "a", "b"], 1)["differences"], expected);
}

#[test]
fn bodies_of_plain_worlds_pair_by_handle_even_after_a_save() {
    let (folder, mut world) = (Folder::new(), World::default());
    let [_, second, _] = [(); 3].map(|()| world.create_body(&BodyDef::default()).unwrap());
    fs::write(folder.path("b"), world.snapshot().unwrap()).unwrap();
    world.remove_body(second).unwrap();
    fs::write(folder.path("a"), world.snapshot().unwrap()).unwrap();
    let expected = json!([{"body": 1, "handle": SECOND, "field": "exists", "a": false, "b": true}]);
    for name in ["a", "b"] {
        folder.report(name, &["--steps", "0", "--save", name]);
        assert_eq!(folder.json(&["diff", "a", "b"], 1)["differences"], expected);
    }
}

#[test]
fn a_difference_that_no_field_shows_is_still_listed() {
    let folder = Folder::new();
    for (name, order) in [("a", [0, 1]), ("b", [1, 0])] {
        let timeline = order.map(|body| json!({"tick": 0, "op": "remove_body", "body": body}));
        folder.write_scene(name, json!({"bodies": [{}, {}], "timeline": timeline}));
        folder.report(name, &["--steps", "1", "--save", name]);
    }
    let first = &folder.json(&["diff", "a", "b"], 1)["differences"][0];
    assert!(first["body"].is_null() && first["field"].as_str().unwrap().starts_with("internal."), "{first}");
}

#[test]
fn the_text_is_short_and_names_stay_text() {
    let folder = Folder::new();
    for (name, last_byte) in [("a", "aa"), ("b", "bb")] {
        let body = json!({"name": "箱\u{1b}[2J\u{9b}", "game_data": "00".repeat(500) + last_byte});
        folder.write_scene(name, json!({"bodies": vec![body; 20]}));
    }
    let (text, _) = folder.exit_with(&["diff", "a", "b"], 1);
    assert!(text.ends_with("00bb\"\nand 12 more\n") && text.lines().all(|line| line.len() < 120), "{text}");
    for output in [text, folder.exit_with(&["diff", "a", "b", "--json"], 1).0] {
        assert!(output.contains('箱') && !output.contains(['\u{1b}', '\u{9b}']), "{output:?}");
    }
}
