//! Each function on characters does what the engine's does.

use crate::calls::{assert_near, assert_same, fix, number, vec3};
use crate::scene::Scene;
use bytemuck::cast;
use detent::api::*;
use detent_core::math::{Pose, Quat, Vec3};
use detent_core::{CharacterControl, CharacterDef, CharacterHandle, CharacterInput, World};

/// A character on the ground, away from the scene's ball, and its twin.
fn walker(scene: &Scene) -> (DetentCharacter, World, CharacterHandle) {
    let def = DetentCharacterDef { position: vec3(10, 0, 0), ..get_sized!(detent_character_def_default()) };
    let mut twin = Scene::twin();
    let twins = twin.create_character(&CharacterDef::new(Vec3::from_ints(10, 0, 0))).unwrap();
    (get!(detent_world_create_character(scene.world, &def)), twin, twins)
}

#[test]
fn every_field_of_a_character_arrives_and_reads_back() {
    let scene = Scene::new();
    let (character, mut twin, twins) = walker(&scene);
    let (mut def, mut twin_def) = (DetentCharacterDef::default(), CharacterDef::default());
    set_both!(def, twin_def;
        position = Vec3::from_ints(9, 1, 2), rotation = -Quat::IDENTITY, velocity = Vec3::X, radius = number("0.25"),
        height = number("2"), crouch_height = number("1.5"), step_height = number("0.125"),
        snap_distance = number("0.375"), max_slope = number("0.75"), mass = number("60"),
        max_push_force = number("400"), speed = number("6"), crouch_speed = number("3"), acceleration = number("30"),
        air_acceleration = number("8"), jump_speed = number("7"), max_fall_speed = number("50"),
        coyote_time = number("0.5"), jump_buffer_time = number("0.625"), layers = 2, mask = 7, group = -3,
        user_data = 11
    );
    (def.control, twin_def.control) = (DetentCharacterControl::MANUAL, CharacterControl::Manual);
    (def.has_gravity, def.gravity, twin_def.gravity) = (true.into(), fix("20"), Some(number("20")));
    ok!(detent_character_set_def(scene.world, character, &def));
    twin.set_character_def(twins, &twin_def).unwrap();
    scene.assert_matches(&twin);
    assert_eq!(get_sized!(detent_character_get_def(scene.world, character)), def);
    assert_eq!(get!(detent_character_get_user_data(scene.world, character)), 11);
    let thin = DetentCharacterDef { radius: fix("0"), ..def };
    refused!(detent_character_set_def(scene.world, character, &thin), INVALID_VALUE, ": radius: ");
}

#[test]
fn it_walks_as_its_input_says() {
    let scene = Scene::new();
    let (character, mut twin, twins) = walker(&scene);
    let (mut input, mut twin_input) = (get_sized!(detent_character_input_default()), CharacterInput::default());
    set_both!(input, twin_input; movement = Vec3::X, crouch = true);
    ok!(detent_character_set_input(scene.world, character, &input));
    twin.set_character_input(twins, &twin_input).unwrap();
    assert_eq!(get_sized!(detent_character_get_input(scene.world, character)), input);
    get!(detent_world_step_many(scene.world, 20));
    twin.step_many(20);
    scene.assert_matches(&twin);

    let state = get_sized!(detent_character_get_state(scene.world, character));
    assert_eq!((state.ground_state, state.ground_body), (DetentGroundState::GROUNDED, scene.ground));
    assert_near(get!(detent_character_get_velocity(scene.world, character)).x, 2.5, 0.001);
    assert_same_fields!(state, twin.character_state(twins).unwrap();
        position, rotation, velocity, ground_collider, ground_part, ground_material, ground_point, ground_normal,
        ground_velocity, ground_turn, crouching, jumped, hit_wall, hit_ceiling, crushed
    );

    ok!(detent_character_set_input(
        scene.world,
        character,
        &DetentCharacterInput { jump: true.into(), ..Default::default() }
    ));
    get!(detent_world_step(scene.world));
    assert_eq!(get_sized!(detent_character_get_state(scene.world, character)).jumped, true.into());
}

#[test]
fn a_move_stops_at_the_ground_and_tells_of_it() {
    let scene = Scene::new();
    let (character, mut twin, twins) = walker(&scene);
    let above = Pose::new(Vec3::from_ints(10, 3, 0), Quat::IDENTITY);
    ok!(detent_character_set_pose(scene.world, character, &cast(above)));
    assert_same(get!(detent_character_get_pose(scene.world, character)), above);
    ok!(detent_character_set_velocity(scene.world, character, &vec3(1, 0, 0)));
    let moved = get_sized!(detent_character_move(scene.world, character, &vec3(0, -5, 0)));
    assert_near(moved.displacement.y, -3.0, 0.05);
    assert_eq!(moved.ground_state, DetentGroundState::GROUNDED);
    assert_eq!(get_list!(detent_character_get_hits(scene.world, character))[0].body, scene.ground);

    twin.set_character_pose(twins, above).unwrap();
    twin.set_character_velocity(twins, Vec3::X).unwrap();
    twin.move_character(twins, Vec3::from_ints(0, -5, 0)).unwrap();
    scene.assert_matches(&twin);
}

#[test]
fn it_is_listed_and_owns_a_body_until_it_is_removed() {
    let scene = Scene::new();
    let (world, (character, ..)) = (scene.world, walker(&scene));
    let body = get!(detent_character_get_body(world, character));
    assert_eq!(
        get_list!(detent_body_get_colliders(world, body)),
        [get!(detent_character_get_collider(world, character))]
    );
    assert_eq!(get!(detent_body_get_character(world, body)), character);
    assert_eq!(get!(detent_body_get_character(world, scene.body)), DetentCharacter::default());
    assert_eq!(get_list!(detent_world_get_characters(world)), [character]);
    let presence =
        || (get!(detent_world_get_character_count(world)), get!(detent_character_is_valid(world, character)).0);
    assert_eq!(presence(), (1, 1));
    ok!(detent_character_remove(world, character));
    assert_eq!(presence(), (0, 0));
}
