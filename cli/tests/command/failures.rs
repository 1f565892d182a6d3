//! Bad input exits with 2, prints no report and says why.

use crate::support::*;

#[test]
fn a_bad_scene_is_named_with_the_place_and_the_cause() {
    let folder = Folder::with_bodies("{},\n{\"colliders\": [{\"shape\": {\"type\": \"sphere\", \"radius\": \"1\"}}]}");
    let problem = r#"bodies[1].colliders[0].shape.radius: must be a number, but is the text "1" (line 2, column 55)"#;
    assert_eq!(folder.refusal(&["run", "scene.json", "--json"]), format!("error: scene.json: {problem}\n"));
}

#[test]
fn a_missing_file_is_named_without_control_characters() {
    let message = Folder::new().refusal(&["run", "no such\u{1b}файл"]);
    assert!(message.starts_with(r"error: no such\u{1b}файл: "), "{message}");
}

#[test]
fn bad_flags_are_named() {
    let too_small = [("--every", "0"), ("--threads", "0"), ("--steps", "-1"), ("--sync-test", "0")];
    let others = [("--threads", "257"), ("--sync-test", "65536"), ("--snapshot-every", "5")];
    for (flag, value) in too_small.into_iter().chain(others) {
        assert!(Folder::new().refusal(&["run", CHAIN, flag, value]).contains(flag));
    }
}

#[test]
fn a_wrong_kind_of_file_is_named_as_what_it_is() {
    let folder = Folder::with_level();
    folder.report(CHAIN, &["--steps", "1", "--save", "snapshot", "--record", "replay"]);
    folder.output(&["view", CHAIN, "--steps", "1", "--out", "page"]);
    let cases: [(&[&str], _); 12] = [
        (&["run", "replay"], "this is a replay; use `detent replay`"),
        (&["replay", CHAIN], "this is a scene file, and no replay; use `detent run`"),
        (&["replay", "snapshot"], "this is a snapshot"),
        (&["replay", "art/level.gltf"], "this is a glTF file"),
        (&["convert", "replay", "out"], "this is a replay"),
        (&["convert", "snapshot", "out"], "this is a snapshot"),
        (&["convert", CHAIN, "art/level.gltf"], "this is a scene file"),
        (&["run", "page"], "this is a web page"),
        (&["replay", "page"], "this is a web page"),
        (&["view", "page"], "this is a web page"),
        (&["diff", CHAIN, "page"], "this is a web page"),
        (&["convert", "page", "out"], "this is a web page"),
    ];
    for (call, kind) in cases {
        let message = folder.refusal(call);
        assert!(message.contains(kind), "{call:?}: {message}");
    }
}
