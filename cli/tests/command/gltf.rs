//! glTF files in each command. The tests of `detent-scene` check what they become.

use std::fs;

use serde_json::{Value, json};

use crate::support::*;

impl Folder {
    /// `art/level.gltf`: a triangle without physics at (1, 2, 3), with its buffer beside it.
    pub fn with_level() -> Self {
        let folder = Self::new();
        let corners = [0.0_f32, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0];
        let level = json!({
            "asset": {"version": "2.0"},
            "scenes": [{"nodes": [1]}],
            "nodes": [{}, {"name": "floor", "mesh": 0, "translation": [1, 2, 3]}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}],
            "buffers": [{"uri": "level.bin", "byteLength": 36}],
        });
        fs::create_dir(folder.path("art")).unwrap();
        fs::write(folder.path("art/level.gltf"), level.to_string()).unwrap();
        fs::write(folder.path("art/level.bin"), corners.map(f32::to_le_bytes).as_flattened()).unwrap();
        folder
    }
}

fn without_time(mut report: Value) -> Value {
    report["ms_per_step"].take();
    report
}

#[test]
fn a_converted_file_and_a_snapshot_give_the_same_reports() {
    let folder = Folder::new();
    assert!(folder.output(&["convert", YARD, "yard.json"]).starts_with("wrote yard.json; bodies: "));
    let [original, converted] = [YARD, "yard.json"].map(|file| without_time(folder.report(file, &["--steps", "90"])));
    assert_eq!(original, converted);
    let ball = original["bodies"].as_array().unwrap().iter().find(|body| body["name"] == "ball").unwrap();
    assert_eq!(ball["node"], 11);

    folder.report(YARD, &["--steps", "40", "--save", "snapshot"]);
    let resumed = folder.report("snapshot", &["--steps", "50", "--sync-test", "3"]);
    assert_eq!([&resumed["checksum"], &resumed["bodies"]], [&original["checksum"], &original["bodies"]]);
    folder.exit_with(&["diff", YARD, "yard.json"], 0);
}

#[test]
fn a_file_without_physics_loads_only_on_request() {
    let folder = Folder::with_level();
    for command in [&["run", "art/level.gltf"][..], &["view", "art/level.gltf"], &["convert", "art/level.gltf", "out"]]
    {
        let message = folder.refusal(command);
        assert!(message.contains("art/level.gltf: ") && message.contains("static level"), "{message}");
        assert_eq!(folder.file_count(), 1);
    }
    folder.output(&["convert", "art/level.gltf", "level.json", "--static-level"]);
    folder.output(&["view", "art/level.gltf", "--static-level", "--steps", "1"]);
    folder.exit_with(&["diff", "art/level.gltf", "level.json", "--static-level"], 0);
}

#[test]
fn axes_move_a_level_to_where_each_engine_has_its_art() {
    let folder = Folder::with_level();
    for (axes, position) in [("gltf", [1, 2, 3]), ("unity", [-1, 2, 3]), ("unreal", [1, 3, 2])] {
        let body = &folder.report("art/level.gltf", &["--static-level", "--axes", axes])["bodies"][0];
        assert_eq!(json!([body["name"], body["node"], body["position"]]), json!(["floor", 1, position]));
    }
}

#[test]
fn a_conversion_that_fails_leaves_both_files_as_they_were() {
    let folder = Folder::with_level();
    fs::write(folder.path("out"), "earlier").unwrap();
    folder.report(PYRAMID, &["--steps", "0", "--save", "snapshot"]);
    fs::remove_file(folder.path("art/level.bin")).unwrap();
    for (file, out, cause) in [
        ("art/level.gltf", "out", r#"buffers[0]: "level.bin" is missing"#),
        ("art/level.gltf", "art/../art/level.gltf", "it is the file to convert"),
        (YARD, "no folder/out", "cannot save to no folder/out"),
        ("snapshot", "out", "this is a snapshot"),
        ("absent", "out", "absent: "),
    ] {
        let message = folder.refusal(&["convert", file, out, "--static-level"]);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(fs::read_to_string(folder.path("out")).unwrap(), "earlier");
}
