//! Each kind of error names its place and its cause.

use detent_scene::{Problem, SceneError};

use crate::support::*;

const JOINED: &str = r#""bodies": [0, 1], "anchors": [[0, 0, 0], [0, 0, 0]]"#;
const SHAPE: &str = "bodies[0].colliders[0].shape";

#[track_caller]
fn assert_invalid(text: &str, place: &str, cause: &str) -> Problem {
    let SceneError::Invalid(problem) = refusal(text) else { panic!("{text}: {:?}", refusal(text)) };
    assert!(problem.place == place && problem.cause.contains(cause), "{problem}");
    problem
}

#[track_caller]
fn assert_unsupported(text: &str, place: &str, feature: &str) {
    let SceneError::Unsupported(problem) = refusal(text) else { panic!("{text}: {:?}", refusal(text)) };
    assert!(problem.place == place && problem.cause.contains(feature), "{problem}");
    assert!(problem.cause.contains("does not support") && problem.cause.ends_with(" yet"), "{problem}");
}

fn line_and_column(problem: Problem) -> (usize, usize) {
    problem.location.map(|location| (location.line, location.column)).unwrap()
}

#[test]
fn format_and_version() {
    assert_invalid("[]", "", "must be an object, but is a list");
    assert_invalid(r#"{"name": "a package"}"#, "format", "missing");
    assert_invalid(r#"{"other": 1, "format": "obj", "version": 1}"#, "format", "detent-scene");
    assert_invalid(r#"{"format": "detent-scene"}"#, "version", "missing");
    assert_invalid(r#"{"format": "detent-scene", "version": 0}"#, "version", "at least 1");
    assert_unsupported(r#"{"cloth": [], "format": "detent-scene", "version": 2}"#, "version", "version 2");
}

#[test]
fn unknown_fields_and_words() {
    assert_invalid(&with_fields(r#""lights": []"#), "lights", "unknown field; expected one of: format, ");
    assert_invalid(&with_config(r#""tickRate": 1"#), "config.tickRate", r#"did you mean "tick_rate"?"#);
    assert_invalid(&with_collider(r#""shpae": {}"#), "bodies[0].colliders[0].shpae", r#"did you mean "shape"?"#);
    assert_invalid(&with_shape(r#""typ": "box""#), &format!("{SHAPE}.typ"), r#"did you mean "type"?"#);
    assert_invalid(&with_shape(r#""radius": 1, "type": "box""#), &format!("{SHAPE}.radius"), "unknown field");
    assert_invalid(&with_shape(r#""type": "blob""#), &format!("{SHAPE}.type"), r#"unknown shape type "blob""#);
    assert_invalid(&with_body(r#""type": "Static""#), "bodies[0].type", r#"did you mean "static"?"#);
    assert_invalid(&with_body(r#""locks": ["linear_x", "up"]"#), "bodies[0].locks[1]", "unknown lock");
    assert_invalid(&with_joint(r#""type": "ball", "limits": [0, 1]"#), "joints[0].limits", "unknown field");
}

#[test]
fn repeated_and_missing_fields() {
    assert_invalid(&with_fields(r#""version": 1"#), "version", "repeated field");
    assert_invalid(&with_body(r#""mass": 1, "m\u0061ss": 1"#), "bodies[0].mass", "repeated field");
    assert_invalid(&with_shape(r#""type": "box", "type": "sphere""#), &format!("{SHAPE}.type"), "repeated field");
    assert_invalid(&with_collider(""), SHAPE, "missing");
    assert_invalid(&with_shape(r#""type": "sphere""#), &format!("{SHAPE}.radius"), "missing");
    assert_invalid(&with_joint(r#""type": "ball", "bodies": [0, 1]"#), "joints[0].anchors", "missing");
}

#[test]
fn wrong_types_and_lengths() {
    assert_invalid(&with_fields(r#""bodies": {}"#), "bodies", "must be a list, but is an object");
    assert_invalid(&with_fields(r#""bodies": [{}, []]"#), "bodies[1]", "must be an object, but is a list");
    assert_invalid(&with_config(r#""sleep": 1"#), "config.sleep", "must be true or false, but is 1");
    assert_invalid(&with_body(r#""name": 7"#), "bodies[0].name", "must be text");
    assert_invalid(&with_body(r#""name": "\ud800""#), "bodies[0].name", "surrogate");
    assert_invalid(&with_body(r#""mass": null"#), "bodies[0].mass", "must be a number, but is null");
    assert_invalid(&with_body(r#""position": [0, "1", 0]"#), "bodies[0].position[1]", r#"but is the text "1""#);
    assert_invalid(&with_body(r#""position": [0, 0, 0, 0]"#), "bodies[0].position", "3 numbers, but holds 4");
    assert_invalid(&with_body(r#""rotation": [0, 0, 0]"#), "bodies[0].rotation", "but holds 3");
    assert_invalid(&with_body(r#""inertia": [[1, 0, 0], 1, 1]"#), "bodies[0].inertia[1]", "a list of 3 numbers");
}

#[test]
fn bad_indices() {
    let joint = |bodies| with_joint(&format!(r#""type": "ball", {}"#, JOINED.replace("[0, 1]", bodies)));
    assert_invalid(&joint("[0, 3]"), "joints[0].bodies[1]", "names body 3, but there are only 3");
    assert_invalid(&joint("[-1, 0]"), "joints[0].bodies[0]", "whole number");
    assert_invalid(&joint("[1, 1]"), "joints[0].bodies", "two different bodies");
    let mesh = with_shape(r#""type": "mesh", "vertices": [[0, 0, 0]], "triangles": [[0, 0, 0], [0, 0, 1]]"#);
    assert_invalid(&mesh, &format!("{SHAPE}.triangles[1]"), "names vertex 1");
}

#[test]
fn impossible_values() {
    assert_invalid(&with_config(r#""tick_rate": 0"#), "config.tick_rate", "between 1 and");
    assert_invalid(&with_config(r#""substeps": 4294967300"#), "config.substeps", "whole number");
    assert_invalid(&with_body(r#""position": [1e400, 0, 0]"#), "bodies[0].position[0]", "outside the range");
    assert_invalid(&with_body(r#""rotation": [0, 0, 0, 0]"#), "bodies[0].rotation", "must not be zero");
    assert_invalid(&with_body(r#""inertia": [1, 1, 1]"#), "bodies[0].inertia", "`mass`");
    for field in ["velocity", "angular_velocity"] {
        let moving = with_body(&format!(r#""{field}": [0, 1, 0], "type": "static""#));
        assert_invalid(&moving, &format!("bodies[0].{field}"), "static body");
    }
    assert_invalid(&with_shape(r#""type": "sphere", "radius": -1"#), &format!("{SHAPE}.radius"), "but is -1");
    let bouncy = with_collider(&format!(r#"{BALL}, "restitution": 2"#));
    assert_invalid(&bouncy, "bodies[0].colliders[0].restitution", "between 0 and 1");
    let falling_plane = with_body(r#""colliders": [{"shape": {"type": "plane", "normal": [0, 1, 0]}}]"#);
    assert_invalid(&falling_plane, SHAPE, "static body");
}

#[test]
fn syntax_errors_and_misspellings_have_a_line_and_a_column() {
    let cases = [
        (r#""position": [0, 1, 0,]"#, "bodies[0].position", "trailing comma", 21),
        (r#""name": "é箱","#, "bodies[0]", "trailing comma", 13),
        (r#""name": "é箱", // a note"#, "bodies[0]", "comments are not allowed", 15),
        (r#""mass": NaN"#, "bodies[0].mass", "must be finite", 9),
        (r#""mass": -Infinity"#, "bodies[0].mass", "must be finite", 10),
        (r#""name": "é箱", "postion": 1"#, "bodies[0].postion", r#"did you mean "position"?"#, 15),
        (r#""mass": -1"#, "bodies[0].mass", "but is -1", 9),
    ];
    for (fields, place, cause, column) in cases {
        let problem = assert_invalid(&with_body(&format!("\r\n\n{fields}\n")), place, cause);
        assert_eq!(line_and_column(problem), (3, column), "{fields}");
    }
}

#[test]
fn every_cut_of_a_file_is_refused() {
    let text = with_body(&format!("\n\"name\": \"箱\",\r\n\"colliders\": [{{{BALL}}}]"));
    for length in 0..text.len() {
        assert!(matches!(detent_scene::load(&text.as_bytes()[..length]), Err(SceneError::Invalid(_))), "{length}");
    }
    assert_invalid(" \n", "", "the file is empty");
    assert_invalid(&format!("{text} {text}"), "", "trailing characters");
}

#[test]
fn messages_are_short_and_hold_no_control_characters() {
    let word = format!(r"\u001b[2J\n{}{}", '\u{9b}', "long".repeat(1000));
    for fields in [format!(r#""{word}": 1"#), format!(r#""{word}": ?"#), format!(r#""type": "{word}""#)] {
        let message = refusal(&with_body(&fields)).to_string();
        assert!(message.len() < 500 && !message.contains(char::is_control), "{message:?}");
    }
}
