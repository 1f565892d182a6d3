//! Timelines, the game's bytes and `--sync-test` in a run.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn reports_follow_the_timeline() {
    let reports = Folder::new().reports(TIMELINE, &["--steps", "111", "--every", "1"]);
    let ball = |tick: usize| reports[tick - 1]["bodies"].get(3);
    assert_eq!((ball(10), &ball(11).unwrap()["name"], ball(111)), (None, &json!("ball"), Some(&Value::Null)));
    // 400 N·s on 40 kg, less what friction takes in one step.
    let speed = |tick| ball(tick).unwrap()["velocity"][0].as_f64().unwrap();
    assert!(speed(30) == 0.0 && (9.0..=10.0).contains(&speed(31)), "{}", speed(31));
}

#[test]
fn an_entry_that_fails_is_named_and_nothing_is_saved() {
    let folder = Folder::new();
    let timeline = json!([{"tick": 3, "op": "apply_impulse", "body": 0, "impulse": [30000, 0, 0]}]);
    folder.write_scene("scene", json!({"bodies": [{}], "timeline": timeline}));
    let message = folder.refusal(&["run", "scene", "--save", "saved", "--record", "recorded"]);
    assert!(message.starts_with("error: scene: timeline[0].impulse: ") && message.contains("tick 3"), "{message}");
    assert!(!folder.path("saved").exists());
    assert_eq!(folder.json(&["replay", "recorded"], 0)["last_tick"], 3);
}

#[test]
fn game_data_is_reported_where_there_is_some() {
    let folder = Folder::new();
    folder.write_scene("scene", json!({"game_data": "00FF", "bodies": [{"game_data": "0a"}, {"game_data": ""}]}));
    let report = folder.report("scene", &["--steps", "1"]);
    assert_eq!([&report["game_data"], &report["bodies"][0]["game_data"]], ["00ff", "0a"]);
    assert_eq!(report["bodies"][1].get("game_data"), None);
}

#[test]
fn a_sync_test_changes_nothing_and_reports_its_costs() {
    let folder = Folder::new();
    let plain = folder.report(TIMELINE, &["--steps", "120"]);
    for depth in ["1", "8", "65535"] {
        let tested = folder.report(TIMELINE, &["--steps", "120", "--sync-test", depth]);
        assert!(["steps", "tick", "checksum", "bodies"].iter().all(|&field| tested[field] == plain[field]));
        assert!(["save_ms", "restore_ms", "checksum_ms"].iter().all(|&field| tested[field].is_f64()), "{tested}");
    }
}
