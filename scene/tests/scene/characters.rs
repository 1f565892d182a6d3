//! Characters, and the entries that act on them.

use detent_core::math::{Fix128, Vec3};
use detent_core::{CharacterControl, CharacterDef, CharacterState, GroundState};
use detent_scene::Scene;

use crate::support::*;

fn on_floor(character: &str, timeline: &str) -> String {
    with_fields(&format!(r#""bodies": [{FLOOR}], "characters": [{{{character}}}], "timeline": [{timeline}]"#))
}

fn state(scene: &Scene, index: usize) -> CharacterState {
    scene.world.character_state(scene.character_handles().nth(index).unwrap()).unwrap()
}

#[test]
fn every_field_reaches_the_engine() {
    let scene = load(&on_floor(
        r#""name": "ann", "position": [1, 2, 3], "velocity": [4, 5, 6], "radius": 0.1, "height": 2, "crouch_height": 1,
        "step_height": 0.2, "snap_distance": 0.3, "max_slope": 0.4, "mass": 7, "max_push_force": 8,
        "control": "manual", "speed": 9, "crouch_speed": 10, "acceleration": 11, "air_acceleration": 12,
        "jump_speed": 13, "gravity": 14, "max_fall_speed": 15, "coyote_time": 0.5, "jump_buffer_time": 0.6,
        "layers": [1], "mask": [2], "group": -3, "user_data": 16"#,
        "",
    ));
    let mut def = CharacterDef::new(vector(1, 2, 3));
    [def.radius, def.height, def.crouch_height] = [1, 20, 10].map(tenths);
    [def.step_height, def.snap_distance, def.max_slope, def.coyote_time, def.jump_buffer_time] =
        [2, 3, 4, 5, 6].map(tenths);
    [def.mass, def.max_push_force, def.speed, def.crouch_speed] = [7, 8, 9, 10].map(Fix128::from_int);
    [def.acceleration, def.air_acceleration, def.jump_speed, def.max_fall_speed] =
        [11, 12, 13, 15].map(Fix128::from_int);
    (def.velocity, def.control, def.gravity) = (vector(4, 5, 6), CharacterControl::Manual, Some(14.into()));
    (def.layers, def.mask, def.group, def.user_data) = (2, 4, -3, 16);
    let character = scene.character_handles().next().unwrap();
    assert_eq!(scene.world.character_def(character).unwrap(), def);
    let body = &scene.bodies()[1];
    assert_eq!((body.handle, body.name.as_deref()), (scene.world.character_body(character).unwrap(), Some("ann")));
}

#[test]
fn an_input_holds_until_an_entry_names_it() {
    let timeline = r#"{"tick": 20, "op": "set_character_input", "character": 0, "jump": true}"#;
    let scene = stepped(load(&on_floor(r#""input": {"movement": [1, 0, 0]}"#, timeline)), 21);
    let state = state(&scene, 0);
    assert_eq!((state.jumped, state.ground_state, state.velocity.x), (true, GroundState::Airborne, 5.into()));
}

#[test]
fn entries_add_move_change_and_remove() {
    let timeline = r#"{"tick": 1, "op": "add_character", "character": {"name": "bo", "position": [5, 0, 0], "control": "manual"}},
        {"tick": 2, "op": "remove_character", "character": 0},
        {"tick": 3, "op": "move_character", "character": 1, "displacement": [0, -1, 2]},
        {"tick": 4, "op": "set_character", "character": 1, "height": 1},
        {"tick": 5, "op": "add_body", "body": {}}"#;
    let scene = assert_resumes_and_rewinds(&on_floor("", timeline), 7);
    let handles: Vec<_> = scene.character_handles().collect();
    assert!(!scene.world.contains_character(handles[0]) && !scene.world.contains_body(scene.bodies()[1].handle));
    assert!(state(&scene, 1).position.distance(Vec3::from_ints(5, 0, 2)) < tenths(1));
    assert_eq!(scene.world.character_def(handles[1]).unwrap().height, Fix128::ONE);
    assert_eq!((scene.bodies()[2].name.as_deref(), scene.bodies().len()), (Some("bo"), 4));
}

#[test]
fn faults_are_placed() {
    let cases = [
        (r#""radius": 0"#, "radius: must be between"),
        (r#""jump": true"#, "jump: unknown field"),
        (r#""control": "auto""#, "control: unknown control"),
        (r#""input": {"movement": [1e9, 0, 0]}"#, "input.movement: must"),
    ];
    for (fields, start) in cases {
        assert_refused(&on_floor(fields, ""), &format!("characters[0].{start}"));
    }
    let cases = [
        (r#""op": "set_character_input", "character": 1"#, "character: names character 1, but"),
        (r#""op": "set_character", "character": 0, "mass": -1"#, "mass: must be between"),
        (r#""op": "move_character", "character": 0, "displacement": [1e5, 0, 0]"#, "displacement: must be between"),
        (r#""op": "set_velocity", "body": 1, "velocity": [1, 0, 0]"#, "body: names body 1, which is a character's"),
    ];
    for (fields, start) in cases {
        assert_refused(&on_floor("", &format!(r#"{{"tick": 1, {fields}}}"#)), &format!("timeline[0].{start}"));
    }
    let late = r#"{"tick": 2, "op": "set_character", "character": 0}, {"tick": 1, "op": "remove_body", "body": 1}"#;
    assert_refused(&on_floor("", late), "timeline[0].character: names character 0, which has been removed");
}
