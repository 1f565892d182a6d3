//! Events and sleep in reports.

use serde_json::{Value, json};

use crate::support::*;

fn events(reports: &[Value]) -> Vec<Value> {
    reports.iter().flat_map(|report| report["events"].as_array().unwrap().clone()).collect()
}

fn outlines(events: &[Value]) -> Value {
    events.iter().map(|event| json!([event["type"], event["bodies"]])).collect()
}

/// A ball of 2 kg falls 1.25 m through a trigger, and sleeps. At tick 100 one in the same slot replaces it.
fn with_drop() -> Folder {
    let ball =
        json!({"position": [0, 1.75, 0], "mass": 2, "colliders": [{"shape": {"type": "sphere", "radius": 0.5}}]});
    let floor = json!({"type": "static", "colliders": [
        {"position": [0, 1.1, 0], "sensor": true, "shape": {"type": "box", "half_extents": [1, 0.01, 1]}},
        {"shape": {"type": "plane", "normal": [0, 1, 0]}},
    ]});
    let timeline =
        json!([{"tick": 100, "op": "remove_body", "body": 1}, {"tick": 100, "op": "add_body", "body": ball}]);
    let folder = Folder::new();
    folder.write_scene(
        "scene",
        json!({"config": {"gravity": [0, -10, 0]}, "bodies": [floor, ball], "timeline": timeline}),
    );
    folder
}

#[test]
fn events_name_bodies_by_index_and_tell_of_the_impact() {
    let events = events(&with_drop().reports("scene", &["--steps", "115"]));
    let expected = json!([
        ["trigger_enter", [0, 1]],
        ["trigger_exit", [0, 1]],
        ["contact_begin", [0, 1]],
        ["contact_end", [0, 1]],
        ["trigger_enter", [0, 2]]
    ]);
    assert_eq!(outlines(&events), expected);
    assert_eq!(events[3], json!({"tick": 101, "type": "contact_end", "bodies": [0, 1], "colliders": [1, 0]}));
    let impact = &events[2];
    let near = |value: &Value, expected: f64, margin: f64| (value.as_f64().unwrap() - expected).abs() <= margin;
    assert!(near(&impact["tick"], 30.5, 0.5) && near(&impact["closing_speed"], 5.0, 0.25), "{impact}");
    assert!(near(&impact["normal"][1], 1.0, 1e-6) && near(&impact["point"][1], 0.0, 0.05), "{impact}");
    assert!(near(&impact["impulse"], 10.0, 0.7) && near(&impact["sliding_speed"], 0.0, 1e-6), "{impact}");
}

#[test]
fn each_event_is_reported_once_however_the_run_is_cut() {
    let folder = with_drop();
    let run = |file, flags: &[&str]| folder.reports(file, &[&["--events", "all", "--steps"], flags].concat());
    let whole = events(&run("scene", &["140", "--record", "replay", "--snapshot-every", "101"]));
    assert_eq!(events(&run("scene", &["140", "--every", "7", "--sync-test", "5"])), whole);
    for report in run("scene", &["140", "--every", "1"]) {
        assert!(events(std::slice::from_ref(&report)).iter().all(|event| event["tick"] == report["tick"]));
    }
    let parts = [run("scene", &["101", "--save", "saved"]), run("saved", &["0"]), run("saved", &["39"])];
    assert_eq!(events(&parts.concat()), whole);
    let shown = folder.json(&["replay", "replay", "--tick", "101", "--events", "all"], 0);
    assert!(events(&[shown]).iter().eq(whole.iter().filter(|event| event["tick"] == 101)));
}

#[test]
fn sleep_is_reported_and_its_events_on_request() {
    let folder = with_drop();
    let report = folder.report("scene", &["--steps", "100", "--events", "sleep,trigger_exit"]);
    assert_eq!([&report["bodies"][0]["sleeping"], &report["bodies"][1]["sleeping"]], [false, true]);
    assert_eq!(outlines(&events(&[report])), json!([["trigger_exit", [0, 1]], ["sleep", [1]]]));
    assert_eq!(folder.report("scene", &["--events", "none"])["events"], json!([]));
    assert!(folder.refusal(&["run", "scene", "--json", "--events", "slep"]).contains("contact_persist"));
    let summary = folder.output(&["run", "scene", "--steps", "100"]);
    let counts = "events    contact_begin: 1, trigger_enter: 1, trigger_exit: 1, sleep: 1\n";
    assert!(summary.contains("asleep: 1,") && summary.contains(counts), "{summary}");
}

#[test]
fn a_body_that_a_game_removed_before_a_save_keeps_its_index() {
    let folder = with_drop();
    let mut scene = detent_scene::load_file(folder.path("scene")).unwrap();
    scene.world.step_many(40);
    scene.world.remove_body(scene.bodies()[1].handle).unwrap();
    // The entries still to come name that body.
    let mut roster: Value = serde_json::from_slice(&scene.attachment()).unwrap();
    (roster["timeline"], roster["timeline_indices"]) = (json!([]), json!([]));
    let attachments = [(detent_scene::SCENE_ATTACHMENT, &roster.to_string().into_bytes()[..])];
    std::fs::write(folder.path("saved"), scene.world.snapshot_with_attachments(&attachments).unwrap()).unwrap();
    assert_eq!(outlines(&events(&folder.reports("saved", &["--steps", "1"]))), json!([["contact_end", [0, 1]]]));
}

#[test]
fn the_examples_pass_a_sync_test_and_their_replays_verify() {
    let folder = Folder::new();
    for scene in [SHAPES, CONVEYOR, POND] {
        let plain = folder.report(scene, &["--steps", "130"]);
        let flags = ["--steps", "130", "--sync-test", "3", "--record", "replay", "--snapshot-every", "35"];
        let tested = folder.report(scene, &flags);
        assert!(["checksum", "events"].iter().all(|&field| tested[field] == plain[field]), "{scene}");
        assert_eq!(folder.json(&["replay", "replay"], 0)["verified"], true);
        assert_eq!(folder.json(&["replay", "replay", "--tick", "130"], 0)["checksum"], plain["checksum"]);
    }
}

#[test]
fn a_diff_spells_layers_as_a_scene_does() {
    let folder = Folder::new();
    for (name, mask) in [("a", json!([0, 63])), ("b", json!({"except": [5]}))] {
        let collider = json!({"mask": mask, "shape": {"type": "sphere", "radius": 1}});
        folder.write_scene(name, json!({"bodies": [{"colliders": [collider]}]}));
    }
    let difference = &folder.json(&["diff", "a", "b"], 1)["differences"][0];
    assert_eq!(
        json!([difference["field"], difference["a"], difference["b"]]),
        json!(["colliders[0].mask", [0, 63], {"except": [5]}])
    );
}
