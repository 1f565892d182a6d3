//! Materials, filters and the settings of sleep reach the engine field for field.

use crate::calls::{fix, vec3};
use crate::scene::{Scene, engine_handle};
use detent::api::*;
use detent_core::math::{Fix128, Vec3};
use detent_core::{ColliderHandle, CombineRule, Material, MaterialPair};

fn number(text: &str) -> Fix128 {
    text.parse().unwrap()
}

#[test]
fn a_material_is_set_read_and_removed() {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    let material = DetentMaterial {
        friction: fix("0.1"),
        static_friction: fix("0.2"),
        has_static_friction: true.into(),
        restitution: fix("0.3"),
        rolling_resistance: fix("0.4"),
        friction_direction: vec3(1, 2, 3),
        has_friction_direction: true.into(),
        directional_friction: fix("0.5"),
        surface_velocity: vec3(4, 5, 6),
        friction_combine: DetentCombineRule::MULTIPLY,
        restitution_combine: DetentCombineRule::MIN,
        ..get_sized!(detent_material_default())
    };
    let mut expected = Material::new(number("0.1"), number("0.3"));
    (expected.static_friction, expected.rolling_resistance) = (Some(number("0.2")), number("0.4"));
    (expected.friction_direction, expected.directional_friction) = (Some(Vec3::from_ints(1, 2, 3)), number("0.5"));
    expected.surface_velocity = Vec3::from_ints(4, 5, 6);
    (expected.friction_combine, expected.restitution_combine) = (CombineRule::Multiply, CombineRule::Min);
    ok!(detent_world_set_material(scene.world, 9, &material));
    twin.set_material(9, &expected).unwrap();
    scene.assert_matches(&twin);
    assert_eq!(get_sized!(detent_world_get_material(scene.world, 9)), material);
    assert_eq!(get_list!(detent_world_get_materials(scene.world)), [9]);
    assert_eq!([8, 9].map(|it| get!(detent_world_has_material(scene.world, it)).0), [0, 1]);

    ok!(detent_world_remove_material(scene.world, 9));
    let (mut out, size) = (material, size_of_val(&material));
    refused!(detent_world_get_material(scene.world, 9, &mut out, size), NOT_FOUND, "material 9");
    let unknown = DetentMaterial { restitution_combine: DetentCombineRule(5), ..material };
    refused!(detent_world_set_material(scene.world, 9, &unknown), INVALID_VALUE, "restitution_combine: 5 is not");
    scene.assert_unchanged();
}

#[test]
fn a_pair_of_materials_is_set_read_and_removed() {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    let pair = DetentMaterialPair {
        friction: fix("0.1"),
        static_friction: fix("0.2"),
        has_static_friction: true.into(),
        restitution: fix("0.3"),
        rolling_resistance: fix("0.4"),
        ..get_sized!(detent_material_pair_default())
    };
    let mut expected = MaterialPair::default();
    (expected.friction, expected.static_friction) = (number("0.1"), Some(number("0.2")));
    (expected.restitution, expected.rolling_resistance) = (number("0.3"), number("0.4"));
    ok!(detent_world_set_material_pair(scene.world, 5, 2, &pair));
    twin.set_material_pair(2, 5, &expected).unwrap();
    scene.assert_matches(&twin);
    assert_eq!(get_sized!(detent_world_get_material_pair(scene.world, 2, 5)), pair);
    assert_eq!(
        get_list!(detent_world_get_material_pairs(scene.world)),
        [DetentMaterialNumbers { first: 2, second: 5 }]
    );
    assert_eq!([2, 5].map(|it| get!(detent_world_has_material_pair(scene.world, 2, it)).0), [0, 1]);
    ok!(detent_world_remove_material_pair(scene.world, 2, 5));
    scene.assert_unchanged();
}

#[test]
fn a_collider_has_its_filter_and_each_of_its_switches() {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    let handle = ColliderHandle::from_bits(scene.collider.bits);
    for switches in (0..4).map(|on| [0, 1, 2, 3].map(|index| index == on)) {
        let [sensor, one_way, persist_events, ignores_static] = switches.map(Into::into);
        let def = DetentColliderDef {
            layers: 6,
            mask: 9,
            group: -2,
            material: 3,
            sensor,
            one_way,
            persist_events,
            ignores_static,
            ..Default::default()
        };
        ok!(detent_collider_set_def(scene.world, scene.collider, &def));
        let mut expected = twin.collider_def(handle).unwrap();
        (expected.layers, expected.mask, expected.group, expected.material) = (6, 9, -2, 3);
        [expected.sensor, expected.one_way, expected.persist_events, expected.ignores_static] = switches;
        twin.set_collider_def(handle, &expected).unwrap();
        scene.assert_matches(&twin);
        assert_eq!(get_sized!(detent_collider_get_def(scene.world, scene.collider)), def);
    }
}

#[test]
fn a_body_and_a_world_have_their_thresholds_of_sleep() {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    let settings = DetentSettings { sleep_speed: fix("0.25"), sleep_time: fix("2"), ..Default::default() };
    ok!(detent_world_set_settings(scene.world, &settings));
    let mut expected = twin.settings();
    (expected.sleep_speed, expected.sleep_time) = (number("0.25"), number("2"));
    twin.set_settings(&expected).unwrap();
    assert_eq!(get_sized!(detent_world_get_settings(scene.world)), settings);

    let def = DetentBodyDef {
        sleep_speed: fix("3"),
        has_sleep_speed: true.into(),
        can_sleep: false.into(),
        continuous: true.into(),
        ..Default::default()
    };
    ok!(detent_body_set_def(scene.world, scene.body, &def));
    let mut expected = detent_core::BodyDef::default();
    (expected.sleep_speed, expected.can_sleep, expected.continuous) = (Some(number("3")), false, true);
    twin.set_body_def(engine_handle(scene.body), &expected).unwrap();
    scene.assert_matches(&twin);
    assert_eq!(get_sized!(detent_body_get_def(scene.world, scene.body)), def);
}
