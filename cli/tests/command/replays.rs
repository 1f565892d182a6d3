//! `--record` and `detent replay`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use detent_core::SEMANTICS_ID;
use serde_json::json;

use crate::support::*;

#[test]
fn a_recorded_run_is_described_and_verified() {
    let folder = Folder::new();
    let checksum = folder.record(TIMELINE, "replay")["checksum"].take();
    let expected = json!({"first_tick": 0, "last_tick": 120, "complete": true, "semantics_id": SEMANTICS_ID,
        "game_hash": "0000000000000000", "player_count": 0, "input_size": 0, "stints": [], "snapshot_ticks": [0, 50, 100],
        "checksum": checksum, "verified": true, "unverified_reason": null, "desync_tick": null});
    assert_eq!(folder.json(&["replay", "replay", "--threads", "3", "--no-simd"], 0), expected);
    assert!(folder.output(&["replay", "replay"]).contains("verified   yes"));
    folder.report(CHAIN, &["--record", "replay"]);
    assert_eq!(folder.json(&["replay", "replay"], 0)["snapshot_ticks"], json!([0, 600]));
}

#[test]
fn any_tick_is_the_state_of_the_run_and_resumes_as_it() {
    let folder = Folder::new();
    for scene in [BOWL, TIMELINE] {
        let end = folder.record(scene, "replay");
        for tick in [0, 11, 50, 99, 120] {
            let state = folder.json(&["replay", "replay", "--tick", &tick.to_string(), "--save", "state"], 0);
            let run = folder.report(scene, &["--steps", &tick.to_string()]);
            assert!(["tick", "checksum", "bodies"].iter().all(|&field| state[field] == run[field]), "{tick}");
            assert_eq!(folder.report("state", &["--steps", &(120 - tick).to_string()])["checksum"], end["checksum"]);
        }
    }
    assert!(folder.refusal(&["replay", "replay", "--tick", "121"]).contains("ticks 0 to 120, and not tick 121"));
}

#[test]
fn a_replay_that_playing_does_not_reproduce_is_a_desync() {
    let folder = Folder::new();
    folder.record_desync("replay");
    let description = folder.json(&["replay", "replay"], 1);
    assert_eq!([&description["verified"], &description["desync_tick"]], [&json!(false), &json!(11)]);
    assert!(folder.exit_with(&["replay", "replay", "--tick", "15"], 1).1.contains("desync at tick 11"));
}

#[test]
fn a_truncated_replay_opens_up_to_its_last_whole_tick() {
    let folder = Folder::new();
    folder.record(TIMELINE, "whole");
    let mut bytes = fs::read(folder.path("whole")).unwrap();
    // The mark of the end has 9 bytes, so this also tears the last tick.
    fs::write(folder.path("cut"), &bytes[..bytes.len() - 10]).unwrap();
    let description = folder.json(&["replay", "cut"], 0);
    assert!(description["last_tick"] == 119 && description["complete"] == false && description["verified"] == true);
    assert!(folder.output(&["replay", "cut"]).contains("cut off"));
    fs::write(folder.path("cut"), &bytes[..200]).unwrap();
    assert!(folder.refusal(&["replay", "cut"]).contains("cut short"));
    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    fs::write(folder.path("altered"), bytes).unwrap();
    assert!(folder.refusal(&["replay", "altered"]).contains("damaged at byte"));
}

#[test]
fn a_killed_run_leaves_a_replay_that_verifies() {
    let folder = Folder::new();
    let mut command = folder.command(&["run", CHAIN, "--record", "replay", "--every", "5", "--steps", "1000000000"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let first_report = BufReader::new(child.stdout.as_mut().unwrap()).lines().next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(first_report.unwrap().unwrap().starts_with("tick 5:"));
    let description = folder.json(&["replay", "replay"], 0);
    assert!(description["last_tick"].as_u64().unwrap() >= 5 && description["verified"] == true, "{description}");
}

#[test]
fn a_games_replay_shows_its_players_and_only_its_snapshots() {
    let folder = Folder::new();
    folder.record_game("match", 1, &[4, 8]);
    let description = folder.json(&["replay", "match"], 0);
    let stint = |player, first_tick| json!({"player": player, "first_tick": first_tick, "end_tick": 10});
    assert_eq!([&description["stints"], &description["verified"]], [&json!([stint(0, 0), stint(1, 3)]), &json!(false)]);
    let text = folder.output(&["replay", "match"]);
    assert!(text.contains("player 1   ticks 3 to 10") && text.contains("tick code of the game"), "{text}");
    assert_eq!(folder.json(&["replay", "match", "--tick", "4"], 0)["bodies"][1]["game_data"], "01");
    assert!(folder.refusal(&["replay", "match", "--tick", "5"]).contains("at ticks 4 and 8"));
}

#[test]
fn a_replay_under_another_semantics_id_shows_only_its_snapshots() {
    let folder = Folder::new();
    folder.record(TIMELINE, "replay");
    folder.set_semantics_id("replay", 999);
    let description = folder.json(&["replay", "replay"], 0);
    assert!(
        description["verified"] == false
            && description["unverified_reason"].as_str().unwrap().contains("semantics id 999")
    );
    assert_eq!(folder.json(&["replay", "replay", "--tick", "50"], 0)["bodies"][3]["name"], "ball");
    assert!(folder.refusal(&["replay", "replay", "--tick", "101"]).contains("the nearest is at tick 100"));
}

#[test]
fn no_output_replaces_the_input_or_another_output() {
    let folder = Folder::with_bodies("{}");
    folder.record("scene.json", "replay");
    let contents = || ["scene.json", "replay"].map(|name| fs::read(folder.path(name)).unwrap());
    let before = contents();
    let cases: [(&[&str], _); 5] = [
        (&["run", "scene.json", "--record", "./scene.json"], "the file to run"),
        (&["run", "scene.json", "--record", "replay", "--save", "./replay"], "--save names the same file"),
        (&["run", "scene.json", "--record", "new", "--save", "./new"], "--save names the same file"),
        (&["run", "scene.json", "--every", "1", "--record", "missing/out"], "cannot save to missing/out"),
        (&["replay", "replay", "--tick", "0", "--save", "./replay"], "the replay itself"),
    ];
    for (arguments, cause) in cases {
        assert!(folder.refusal(arguments).contains(cause), "{arguments:?}");
    }
    assert_eq!((contents(), folder.file_count()), (before, 2));
}
