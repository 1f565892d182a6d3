//! Encodings, and the limits on a file.

use std::fs::{self, File};
use std::path::Path;

use detent_core::Shape;
use detent_scene::limits::{MAX_NESTING, MAX_SCENE_BYTES};
use detent_scene::{Prefab, SceneError, load_file, load_reader};

use crate::support::*;

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let text = with_body("\n\"position\": [1,\n2, 3\n]\n");
    assert_eq!(
        load(&format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))).world.checksum(),
        load(&text).world.checksum()
    );
}

#[test]
fn a_prefab_is_read_as_a_scene_is() {
    let prefab = |text: &str| Prefab::load(text.as_bytes(), 0);
    let text = with_body("\n\"position\": [1,\n2, 3\n]\n");
    let from_windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    assert_eq!(prefab(&from_windows).unwrap().hash(), prefab(&text).unwrap().hash());
    let refusal = prefab(&from_windows.replace("2, 3", "2, 3,")).unwrap_err().to_string();
    assert_eq!(refusal, "bodies[0].position: invalid JSON: trailing comma (line 3, column 5)");
}

#[test]
fn a_byte_order_mark_takes_no_column() {
    assert!(refusal("\u{feff}{\"é\": 1,}").to_string().ends_with("trailing comma (line 1, column 8)"));
}

#[test]
fn other_encodings_are_refused() {
    let message = detent_scene::load(b"{\n\"caf\xe9\": 1}").unwrap_err().to_string();
    assert_eq!(message, "the file is neither UTF-8 text nor a snapshot (line 2, column 5)");
}

#[test]
fn nesting_has_a_limit() {
    let nested = |depth| with_fields(&format!(r#""extras": {}{}"#, "[".repeat(depth - 1), "]".repeat(depth - 1)));
    assert_eq!(load(&nested(MAX_NESTING)).world.body_count(), 0);
    for depth in [MAX_NESTING + 1, 1_000_000] {
        assert!(refusal(&nested(depth)).to_string().contains("nested more than 100 deep"));
    }
    let brackets = "[".repeat(2 * MAX_NESTING);
    assert_eq!(load(&with_body(&format!(r#""extras": "\\", "name": "\"{brackets}""#))).world.body_count(), 1);
}

#[test]
fn a_huge_file_is_refused() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("huge-scene.json");
    File::create(&path).unwrap().set_len(MAX_SCENE_BYTES + 1).unwrap();
    let outcome = load_file(&path);
    fs::remove_file(&path).unwrap();
    assert!(matches!(outcome, Err(SceneError::TooLarge { limit: MAX_SCENE_BYTES, .. })), "{outcome:?}");
}

#[test]
fn a_stated_size_past_the_limit_is_refused_after_the_first_bytes() {
    let mut unread = &[b' '; 1_000][..];
    assert!(matches!(load_reader(&mut unread, MAX_SCENE_BYTES + 1), Err(SceneError::TooLarge { .. })));
    assert!(unread.len() > 900);
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    assert!(matches!(load_file("/dev/zero"), Err(SceneError::TooLarge { .. })));
}

#[test]
fn a_large_mesh_loads_whole() {
    const TRIANGLES: usize = 50_000;
    let vertices: Vec<_> = (0..TRIANGLES + 2).map(|index| format!("[{index}e-1, 0, {}]", index % 2)).collect();
    let triangles: Vec<_> = (0..TRIANGLES).map(|index| [index, index + 1 + index % 2, index + 2 - index % 2]).collect();
    let fields = format!(r#""type": "mesh", "vertices": [{}], "triangles": {triangles:?}"#, vertices.join(","));
    let Shape::Mesh(mesh) = first_collider(&with_shape(&fields)).shape else { panic!("not a mesh") };
    assert_eq!((mesh.triangles().len(), mesh.vertices().nth(TRIANGLES)), (TRIANGLES, Some(vector(5_000, 0, 0))));
}
