//! Materials, filters and sleep, in a scene's lists and in its timeline.

use detent_core::math::{Fix128, Vec3};
use detent_core::{ColliderDef, CombineRule, Material, MaterialPair};
use detent_scene::Scene;

use crate::support::*;

/// Three balls in a row without gravity, of which the last has two colliders, and the materials "ice" and "mud".
fn with_balls(more: &str) -> String {
    with_fields(&format!(
        r#""config": {{"gravity": [0, 0, 0]}}, "materials": [{{"name": "ice", "friction": 0.1}}, {{"name": "mud"}}],
        "bodies": [{{"colliders": [{{{BALL}, "restitution": 0.5}}]}},
            {{"position": [3, 0, 0], "colliders": [{{{BALL}, "material": "ice"}}]}},
            {{"position": [6, 0, 0], "colliders": [{{{BALL}}}, {{{BALL}}}]}}], {more}"#
    ))
}

fn after(entries: &str) -> Scene {
    stepped(load(&with_balls(&format!(r#""timeline": [{entries}]"#))), 3)
}

fn collider(scene: &Scene, body: usize, index: usize) -> ColliderDef {
    scene.world.collider_def(scene.bodies()[body].colliders[index]).unwrap()
}

fn sleepers(scene: &Scene) -> Vec<bool> {
    scene.body_handles().map(|body| scene.world.is_sleeping(body).unwrap()).collect()
}

#[test]
fn a_material_is_the_same_in_the_list_and_on_a_collider() {
    let fields = r#""friction": 0.1, "static_friction": 0.2, "restitution": 0.3, "rolling_resistance": 0.4,
        "friction_direction": [0, 0, 1], "directional_friction": 0.5, "surface_velocity": [1, 2, 3],
        "friction_combine": "min", "restitution_combine": "multiply""#;
    let mut expected = Material::new(tenths(1), tenths(3));
    (expected.static_friction, expected.rolling_resistance) = (Some(tenths(2)), tenths(4));
    (expected.friction_direction, expected.directional_friction) = (Some(Vec3::Z), tenths(5));
    (expected.friction_combine, expected.restitution_combine) = (CombineRule::Min, CombineRule::Multiply);
    expected.surface_velocity = vector(1, 2, 3);
    let scene = load(&with_fields(&format!(
        r#""materials": [{{}}, {{"name": "odd", {fields}}}], "bodies": [{{"colliders": [
        {{{BALL}, "material": "odd"}}, {{{BALL}, {fields}}}, {{{BALL}, "friction": 0.9}}, {{{fields}, {BALL}}}]}}]"#
    )));
    assert_eq!([0, 1, 2, 3].map(|index| collider(&scene, 0, index).material), [2, 3, 0, 3]);
    assert_eq!([2, 3].map(|number| scene.world.material(number)), [Some(expected); 2]);
    assert_eq!((scene.material_number("odd"), scene.world.materials().len()), (Some(2), 3));
}

#[test]
fn a_change_of_surface_keeps_what_it_leaves_out() {
    let scene = after(
        r#"{"tick": 0, "op": "set_collider", "body": 0, "rolling_resistance": 0.2},
        {"tick": 1, "op": "set_collider", "body": 0, "friction": 0},
        {"tick": 0, "op": "set_material", "material": "ice", "restitution": 1},
        {"tick": 1, "op": "set_collider", "body": 2, "collider": 1, "material": "ice", "static_friction": 0.3}"#,
    );
    let material = |body, index| scene.world.material(collider(&scene, body, index).material);
    let (mut rolling, ice) = (Material::new(Fix128::ZERO, tenths(5)), Material::new(tenths(1), Fix128::ONE));
    let mut sticky_ice = ice;
    (rolling.rolling_resistance, sticky_ice.static_friction) = (tenths(2), Some(tenths(3)));
    let materials = [material(0, 0), material(1, 0), material(2, 0), material(2, 1)];
    assert_eq!(materials, [Some(rolling), Some(ice), None, Some(sticky_ice)]);
}

#[test]
fn pairs_of_materials() {
    let scene = load(&with_balls(
        r#""material_pairs": [{"materials": ["mud", "ice"], "friction": 0.1, "static_friction": 0.2, "restitution": 0.3,
            "rolling_resistance": 0.4}],
        "timeline": [{"tick": 0, "op": "remove_material_pair", "materials": [1, 2]},
            {"tick": 0, "op": "set_material_pair", "materials": ["mud", 0]}]"#,
    ));
    let MaterialPair { friction, static_friction, restitution, rolling_resistance, .. } =
        scene.world.material_pair(1, 2).unwrap();
    assert_eq!([friction, static_friction.unwrap(), restitution, rolling_resistance], [1, 2, 3, 4].map(tenths));
    assert!(stepped(scene, 1).world.material_pairs().eq([[0, 2]]));
}

#[test]
fn layers_groups_and_switches() {
    let fields =
        r#""layers": [63, 0, 2], "mask": {"except": [1]}, "group": -7, "one_way": true, "persist_events": true"#;
    let def = first_collider(&with_collider(&format!("{BALL}, {fields}")));
    assert_eq!((def.layers, def.mask, def.group), (1 << 63 | 5, !2, -7));
    assert_eq!([def.one_way, def.persist_events, def.sensor], [true, true, false]);
    let scene = after(r#"{"tick": 0, "op": "set_collider", "body": 2, "mask": [], "sensor": true}"#);
    assert_eq!([0, 1].map(|index| collider(&scene, 2, index)).map(|def| (def.mask, def.sensor)), [(0, true); 2]);
    assert!(!def.ignores_static);
    assert!(first_collider(&with_collider(&format!(r#"{BALL}, "ignores_static": true"#))).ignores_static);
}

#[test]
fn ignored_pairs() {
    let scene = load(&with_balls(
        r#""ignored": [[0, 1], {"bodies": [2, 0], "colliders": [1, 0]}], "timeline": [
        {"tick": 0, "op": "set_ignored", "bodies": [1, 0], "ignored": false}, {"tick": 0, "op": "set_ignored", "bodies": [1, 2]}]"#,
    ));
    let ignored = |Scene { world, .. }: &Scene, [a, b, c]: &[detent_scene::SceneBody; 3]| {
        let bodies = [a, c].map(|body| world.are_bodies_ignored(body.handle, b.handle).unwrap());
        (bodies, [0, 1].map(|index| world.are_colliders_ignored(a.colliders[0], c.colliders[index]).unwrap()))
    };
    let bodies = scene.bodies().to_vec().try_into().unwrap();
    assert_eq!(ignored(&scene, &bodies), ([true, false], [false, true]));
    assert_eq!(ignored(&stepped(scene, 1), &bodies), ([false, true], [false, true]));
}

#[test]
fn settings_of_sleep_and_sweeps() {
    let settings = load(&with_config(r#""sleep_speed": 0.2, "sleep_time": 0.3"#)).world.settings();
    assert_eq!([settings.sleep_speed, settings.sleep_time], [2, 3].map(tenths));
    let fields = r#""continuous": true, "can_sleep": false, "sleep_speed": 0.4"#;
    let scene = after(&format!(r#"{{"tick": 0, "op": "set_body", "body": 1, {fields}}}"#));
    for def in [first_body(&with_body(fields)), scene.world.body_def(scene.bodies()[1].handle).unwrap()] {
        assert_eq!((def.continuous, def.can_sleep, def.sleep_speed), (true, false, Some(tenths(4))));
    }
}

#[test]
fn a_body_starts_asleep_whatever_refers_to_it() {
    let scene = load(&with_fields(&format!(
        r#""bodies": [{{"sleeping": true, "colliders": [{{{BALL}}}]}}, {{"sleeping": true}}, {{"position": [9, 0, 0]}}],
        "joints": [{{"type": "ball", "bodies": [0, 1], "anchors": [[0, 0, 0], [0, 0, 0]]}}], "ignored": [[0, 2]],
        "fields": [{{"type": "directional", "vector": [1, 0, 0]}}],
        "timeline": [{{"tick": 1, "op": "add_body", "body": {{"position": [5, 0, 0], "sleeping": true}}}},
            {{"tick": 5, "op": "wake", "body": 1}}, {{"tick": 5, "op": "sleep", "body": 2}}]"#
    )));
    let scene = stepped(scene, 5);
    assert_eq!(sleepers(&scene), [true, true, false, true]);
    assert_eq!(scene.world.body_state(scene.bodies()[0].handle).unwrap().position, Vec3::ZERO);
    assert_eq!(sleepers(&stepped(scene, 1)), [false, false, true, true]);
}

/// The added body reuses the slots of removed colliders, which come back in an order of the engine's.
#[test]
fn colliders_and_materials_keep_their_numbers_on_resuming() {
    let colliders =
        format!(r#"[{{{BALL}, "rolling_resistance": 0.1}}, {{{BALL}}}, {{{BALL}, "rolling_resistance": 0.2}}]"#);
    let text = with_balls(&format!(
        r#""timeline": [{{"tick": 0, "op": "remove_body", "body": 2}}, {{"tick": 0, "op": "remove_body", "body": 0}},
        {{"tick": 1, "op": "add_body", "body": {{"colliders": {colliders}}}}},
        {{"tick": 2, "op": "set_collider", "body": 3, "collider": 0, "group": 4, "rolling_resistance": 0.2}},
        {{"tick": 3, "op": "set_collider", "body": 3, "collider": 1, "rolling_resistance": 0.3}},
        {{"tick": 4, "op": "set_collider", "body": 1, "material": "mud"}}]"#
    ));
    assert_eq!(load(&text).world.checksum(), load(&with_balls(r#""timeline": []"#)).world.checksum());
    let scene = assert_resumes_and_rewinds(&text, 6);
    let numbers = [0, 1, 2].map(|index| collider(&scene, 3, index)).map(|def| (def.material, def.group));
    assert_eq!((numbers, collider(&scene, 1, 0).material), ([(4, 4), (5, 0), (4, 0)], 2));
}

#[test]
fn bad_lists() {
    let cases = [
        (r#""material_pairs": [{"materials": [0, 0]}]"#, "material_pairs[0].materials: must hold a material other"),
        (
            r#""material_pairs": [{"materials": [1, 2]}, {"materials": [2, 1]}]"#,
            "material_pairs[1]: names the same two",
        ),
        (r#""material_pairs": [{"materials": [1, 2], "restitution": 2}]"#, "material_pairs[0].restitution: must be"),
        (r#""ignored": [[1, 1]]"#, "ignored[0]: must be two different bodies"),
        (r#""ignored": [[1, 3]]"#, "ignored[0][1]: names body 3, but there are only 3"),
        (
            r#""ignored": [{"bodies": [2, 1], "colliders": [1, 1]}]"#,
            "ignored[0].colliders[1]: names collider 1, but body 1",
        ),
    ];
    cases.into_iter().for_each(|(list, expected)| assert_refused(&with_balls(list), expected));
    assert_refused(
        &with_fields(r#""materials": [{"name": "a"}, {"name": "a"}]"#),
        "materials[1].name: is the name of materials[0]",
    );
    assert_refused(
        &with_fields(r#""materials": [{"friction_combine": "mean"}]"#),
        "materials[0].friction_combine: unknown",
    );
}

#[test]
fn bad_colliders_and_bodies() {
    let cases = [
        (r#""layers": 5"#, "layers: must be a list of layers from 0 to 63"),
        (r#""mask": [64]"#, "mask[0]: must be a layer from 0 to 63, but is 64"),
        (r#""group": 2147483648"#, "group: must be a whole number from -2147483648"),
        (r#""material": "ice""#, r#"material: unknown material "ice"; the scene names none"#),
        (r#""rolling_resistance": -1"#, "rolling_resistance: must be between 0 and 10"),
        (r#""directional_friction": 1"#, "directional_friction: needs a `friction_direction`"),
    ];
    for (fields, expected) in cases {
        assert_refused(&with_collider(&format!("{BALL}, {fields}")), &format!("bodies[0].colliders[0].{expected}"));
    }
    for obstacle in [r#""type": "static""#, r#""can_sleep": false"#, r#""velocity": [1, 0, 0]"#] {
        assert_refused(&with_body(&format!(r#""sleeping": true, {obstacle}"#)), "bodies[0].sleeping: ");
    }
}

#[test]
fn bad_entries() {
    let cases = [
        (r#""op": "sleep", "body": 0"#, "body: cannot sleep"),
        (r#""op": "set_body", "body": 0, "linear_damping": -1"#, "linear_damping: must be between"),
        (r#""op": "set_collider", "body": 2, "collider": 2"#, "collider: names collider 2, but body 2 has only 2"),
        (r#""op": "set_collider", "body": 2, "friction": -1"#, "friction: must be between"),
        (r#""op": "set_material", "material": 0"#, "material: must not be 0"),
        (r#""op": "remove_material_pair", "materials": [1, 2]"#, "materials: names a pair that has no values"),
    ];
    let earlier = r#"{"tick": 0, "op": "set_body", "body": 0, "can_sleep": false}"#;
    for (fields, expected) in cases {
        let text = with_balls(&format!(r#""timeline": [{{"tick": 1, {fields}}}, {earlier}]"#));
        assert_refused(&text, &format!("timeline[0].{expected}"));
    }
}
