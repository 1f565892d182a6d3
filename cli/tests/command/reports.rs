//! What a run prints, and when.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn zero_steps_report_the_initial_state() {
    let folder = Folder::with_bodies(
        r#"{"name": "a", "position": [1, 2, 3], "velocity": [4, 5, 6], "angular_velocity": [7, 8, 9]},
        {"type": "static", "rotation": [0, 2, 0, 0]}"#,
    );
    let checksum = detent_scene::load_file(folder.path("scene.json")).unwrap().world.checksum();
    let first = json!({"name": "a", "position": [1, 2, 3], "rotation": [0, 0, 0, 1], "velocity": [4, 5, 6],
        "angular_velocity": [7, 8, 9], "sleeping": false});
    let second = json!({"position": [0, 0, 0], "rotation": [0, 1, 0, 0], "velocity": [0, 0, 0],
        "angular_velocity": [0, 0, 0], "sleeping": false});
    let expected = json!({"steps": 0, "tick": 0, "ms_per_step": 0.0, "checksum": format!("{checksum:016x}"),
        "bodies": [first, second], "events": [], "warnings": []});
    assert_eq!(folder.report("scene.json", &["--steps", "0"]), expected);
}

#[test]
fn a_run_is_600_steps_of_the_library() {
    let mut scene = detent_scene::load_file(CHAIN).unwrap();
    scene.world.step_many(600);
    let report = Folder::new().report(CHAIN, &[]);
    assert_eq!([&report["steps"], &report["tick"]], [600, 600]);
    assert_eq!(report["checksum"], format!("{:016x}", scene.world.checksum()));
}

#[test]
fn numbers_are_exact_and_shortest() {
    let folder = Folder::with_bodies(r#"{"position": [0.1000, -25e-1, 123456789012.1234567890123456789]}"#);
    let output = folder.output(&["run", "scene.json", "--json", "--steps", "0"]);
    assert!(output.contains(r#""position":[0.1,-2.5,123456789012.1234567890123456789]"#), "{output}");
}

#[test]
fn every_reports_each_step_at_most_once() {
    let cases: [(_, _, &[u64]); 5] =
        [("7", "3", &[3, 6, 7]), ("6", "3", &[3, 6]), ("2", "1", &[1, 2]), ("2", "5", &[2]), ("0", "1", &[0])];
    for (steps, every, expected) in cases {
        let reports = Folder::new().reports(CHAIN, &["--steps", steps, "--every", every]);
        assert_eq!(reports.iter().map(|report| &report["steps"]).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_removed_body_is_null() {
    let (folder, mut scene) = (Folder::new(), detent_scene::load_file(CHAIN).unwrap());
    scene.world.remove_body(scene.bodies()[1].handle).unwrap();
    fs::write(folder.path("cut"), scene.snapshot().unwrap()).unwrap();
    let bodies = &folder.report("cut", &["--steps", "1"])["bodies"];
    assert_eq!([&bodies[1], &bodies[2]["name"]], [&Value::Null, &json!("link 2")]);
}

#[test]
fn warnings_are_reported() {
    let folder = Folder::with_bodies(r#"{"velocity": [0, -20000, 0]}"#);
    let warning = detent_core::Warnings::SPEED.messages().next().unwrap();
    assert_eq!(folder.report("scene.json", &["--steps", "2"])["warnings"], json!([warning]));
    assert!(folder.output(&["run", "scene.json", "--steps", "2"]).contains(warning));
}

#[test]
fn the_summary_is_short_and_agrees_with_the_reports() {
    let (folder, flags) = (Folder::new(), ["--steps", "3", "--every", "2"]);
    let summary = folder.output(&[&["run", PYRAMID], &flags[..]].concat());
    for report in folder.reports(PYRAMID, &flags) {
        assert!(summary.contains(report["checksum"].as_str().unwrap()), "{summary}");
    }
    assert!(summary.contains("bodies: 211") && summary.contains("top") && summary.lines().count() < 20, "{summary}");
}

#[test]
fn a_profile_adds_a_field_and_changes_no_other() {
    let (folder, flags) = (Folder::new(), ["--steps", "4", "--every", "2"]);
    let profiled = folder.reports(CHAIN, &[&flags[..], &["--profile"]].concat());
    assert_eq!(profiled.len(), 2);
    for (mut report, plain) in profiled.into_iter().zip(folder.reports(CHAIN, &flags)) {
        let profile = report.as_object_mut().unwrap().remove("profile").unwrap();
        report["ms_per_step"] = plain["ms_per_step"].clone();
        assert_eq!(report, plain);
        let phases = profile["phases_ms"].as_object().unwrap();
        assert!(detent_core::ProfilePhase::ALL.iter().all(|phase| phases.contains_key(phase.name())));
        let sum: f64 = phases.values().map(|time| time.as_f64().unwrap()).sum();
        // Each mean is rounded down to a nanosecond.
        assert!((sum - profile["ms_per_step"].as_f64().unwrap()).abs() <= 1e-6 * phases.len() as f64);
    }
}

#[test]
fn a_profile_has_the_counters_and_the_memory_of_the_library() {
    let mut world = detent_scene::load_file(PYRAMID).unwrap().world;
    world.step_many(3);
    let (counters, memory) = (world.counters(), world.memory_usage());
    let profile = &Folder::new().report(PYRAMID, &["--steps", "3", "--threads", "1", "--profile"])["profile"];
    let expected = json!({"bodies": 211, "awake_bodies": 210, "colliders": 211, "joints": 0, "pairs": counters.pairs,
        "contacts": counters.contacts, "awake_contacts": counters.contacts, "contact_points": counters.contact_points,
        "awake_islands": 1, "sleeping_islands": 0});
    assert_eq!(profile["counters"], expected);
    let expected = json!({"state": memory.state, "scratch": memory.scratch, "geometry": 0, "total": memory.total()});
    assert_eq!(profile["memory_bytes"], expected);
}

#[test]
fn a_profile_follows_the_summary_even_without_steps_or_with_a_sync_test() {
    for flags in [&["--steps", "0"][..], &["--steps", "3", "--sync-test", "2"]] {
        let output = Folder::new().output(&[&["run", CHAIN, "--profile"], flags].concat());
        let places = ["checksum  ", "narrow phase", "awake islands", "scratch"].map(|text| output.find(text).unwrap());
        assert!(places.is_sorted() && !output.contains("NaN"), "{output}");
    }
}

#[test]
fn names_stay_text() {
    let name = "箱\"\\\u{1b}[2J\r\u{7f}\u{9b}\u{202e}";
    let folder = Folder::with_bodies(&json!({"name": name}).to_string());
    assert_eq!(folder.report("scene.json", &[])["bodies"][0]["name"], name);
    for arguments in [&["run", "scene.json"][..], &["run", "scene.json", "--json"]] {
        let output = folder.output(arguments);
        assert!(
            output.contains('箱') && !output.contains(['\u{1b}', '\r', '\u{7f}', '\u{9b}', '\u{202e}']),
            "{output:?}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    Folder::new().assert_quiet_without_reader(&["run", CHAIN, "--json", "--every", "1", "--steps", "1000000000000"]);
}

#[test]
fn version() {
    assert_eq!(Folder::new().output(&["--version"]), format!("detent {}\n", detent_core::VERSION));
}
