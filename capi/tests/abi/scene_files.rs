//! Scene files and prefabs give the worlds that the Rust reader does.

use crate::calls::vec3;
use bytemuck::cast;
use detent::api::*;
use detent_core::World;
use detent_scene::Prefab;
use std::ffi::CString;

const FILE: &str = r#"{"format": "detent-scene", "version": 1, "materials": [{"name": "ice"}],
    "bodies": [{"name": "car", "user_data": 1, "colliders": [{"shape": {"type": "sphere", "radius": 1}, "user_data": 2}]}, {}],
    "joints": [{"type": "ball", "bodies": [0, 1], "anchors": [[0, 0, 0], [0, 0, 0]], "user_data": 3}],
    "fields": [{"type": "drag", "user_data": 4}],
    "characters": [{"user_data": 5}],
    "vehicles": [{"chassis": 0, "user_data": 6}],
    "ragdolls": [{"humanoid": {}, "user_data": 7}],
    "clips": [{"duration": 1, "keyframes": [{"bone": 1, "time": 0}], "user_data": 8}]}"#;

#[test]
fn a_file_with_a_timeline_plays_as_in_rust_in_each_of_its_worlds() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes/timeline.json");
    let (mut twin, path) = (detent_scene::load_file(path).unwrap(), CString::new(path).unwrap());
    let (file, hash) = (get!(detent_scene_file_open(path.as_ptr())), twin.world.checksum());
    let worlds = [(); 2].map(|()| get!(detent_scene_file_create_world(file)));
    for _ in 0..200 {
        twin.step().unwrap();
        for world in worlds {
            ok!(detent_scene_file_apply_timeline(file, world));
            let _: DetentWarnings = get!(detent_world_step(world));
            assert_eq!(twin.world.checksum(), get!(detent_world_get_checksum(world)));
        }
    }
    assert_eq!(hash, get!(detent_scene_file_get_hash(file)));
    ok!(detent_scene_file_destroy(file));
    assert_eq!(DetentBool::from(false), get!(detent_scene_file_is_valid(file)));
    worlds.into_iter().for_each(|world| ok!(detent_world_destroy(world)));
}

#[test]
fn parts_are_found_by_name_and_by_user_data() {
    let file = get!(detent_scene_file_create(FILE.as_ptr(), FILE.len()));
    let (world, twin) = (get!(detent_scene_file_create_world(file)), detent_scene::load(FILE.as_bytes()).unwrap());
    let car = get!(detent_scene_file_find_body(file, world, c"car".as_ptr()));
    assert_eq!(1, get!(detent_scene_file_find_material(file, c"ice".as_ptr())));
    let found: [u64; 8] = [
        cast::<DetentBody, _>(get!(detent_world_find_body(world, 1))),
        cast::<DetentCollider, _>(get!(detent_world_find_collider(world, 2))),
        cast::<DetentJoint, _>(get!(detent_world_find_joint(world, 3))),
        cast::<DetentField, _>(get!(detent_world_find_field(world, 4))),
        cast::<DetentCharacter, _>(get!(detent_world_find_character(world, 5))),
        cast::<DetentVehicle, _>(get!(detent_world_find_vehicle(world, 6))),
        cast::<DetentRagdoll, _>(get!(detent_world_find_ragdoll(world, 7))),
        cast::<DetentClip, _>(get!(detent_world_find_clip(world, 8))),
    ];
    let expected = [
        twin.bodies()[0].handle.to_bits(),
        twin.bodies()[0].colliders[0].to_bits(),
        twin.joint_handles().next().unwrap().to_bits(),
        twin.field_handles().next().unwrap().to_bits(),
        twin.character_handles().next().unwrap().to_bits(),
        twin.vehicle_handles().next().unwrap().to_bits(),
        twin.ragdolls()[0].handle.to_bits(),
        twin.clip_handles().next().unwrap().to_bits(),
    ];
    assert_eq!(found, expected);

    ok!(detent_body_remove(world, car));
    assert_eq!(DetentBody::default(), get!(detent_world_find_body(world, 1)));
    refused!(detent_scene_file_find_body(file, world, c"car".as_ptr()) -> out, NOT_FOUND, "no body named \"car\"");
    refused!(detent_scene_file_find_material(file, c"tar".as_ptr()) -> out, NOT_FOUND, "no material named \"tar\"");
    ok!(detent_world_destroy(world));
    ok!(detent_scene_file_destroy(file));
}

#[test]
fn a_bad_file_is_refused_with_its_place() {
    let text = FILE.replace("\"radius\": 1", "\"radius\": -1");
    let place = "bodies[0].colliders[0].shape.radius";
    refused!(detent_scene_file_create(text.as_ptr(), text.len()) -> out, INVALID_SCENE, place);
    refused!(detent_prefab_create(text.as_ptr(), text.len(), 0) -> out, INVALID_SCENE, place);
    refused!(detent_scene_file_open(c"no such file.json".as_ptr()) -> out, IO_ERROR, "no such file.json");
}

#[test]
fn a_prefab_spawns_as_in_rust() {
    let (prefab, twin_prefab) =
        (get!(detent_prefab_create(FILE.as_ptr(), FILE.len(), 5)), Prefab::load(FILE.as_bytes(), 5).unwrap());
    let (world, mut twin) = (get!(detent_world_create(&Default::default())), World::default());
    let pose = DetentPose { position: vec3(1, 2, 3), ..get!(detent_pose_identity()) };
    let instance = get!(detent_world_spawn(world, prefab, &pose, 77));
    assert_eq!(twin_prefab.spawn(&mut twin, cast(pose), 77), Ok(instance));
    assert_eq!(twin.checksum(), get!(detent_world_get_checksum(world)));
    assert_eq!([instance], *get_list!(detent_world_get_instances(world)));
    assert_eq!((5, twin_prefab.hash()), (get!(detent_prefab_get_number(prefab)), get!(detent_prefab_get_hash(prefab))));
    assert_eq!(twin_prefab.material_number("ice"), Some(get!(detent_prefab_find_material(prefab, c"ice".as_ptr()))));

    let key = get!(detent_prefab_get_key(prefab, instance, 3));
    assert_eq!(twin_prefab.key(instance, 3), Some(key));
    assert_eq!([instance, 0], [key, 3].map(|key| get!(detent_keys_get_instance(key))));
    let body = twin_prefab.find_body(&twin, instance, 1).unwrap();
    assert_eq!(get!(detent_prefab_find_body(prefab, world, instance, 1)), body.into());
    assert_eq!(twin.body_user_data(body).ok(), twin_prefab.key(instance, 1));
    assert_eq!(5, get!(detent_keys_get_prefab_number(key)));
    assert_eq!(detent_scene::combine_hashes(1, 2), get!(detent_combine_hashes(1, 2)));
    refused!(detent_keys_get_prefab_number(3) -> out, NOT_FOUND, "not from a spawn");
    refused!(detent_prefab_get_key(prefab, 1, 3) -> out, INVALID_VALUE, "not spawned from prefab 5");
    refused!(detent_prefab_get_key(prefab, instance, 9) -> out, NOT_FOUND, "the id 9");

    ok!(detent_prefab_destroy(prefab));
    assert_eq!(DetentBool::from(false), get!(detent_prefab_is_valid(prefab)));
    assert_eq!([true, false].map(DetentBool::from), [key; 2].map(|key| get!(detent_world_despawn(world, key))));
    ok!(detent_world_destroy(world));
}

#[test]
fn a_prefab_from_a_path_is_the_one_from_its_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a shot.json");
    let name = std::ffi::CString::new(path.to_str().unwrap()).unwrap();
    refused!(detent_prefab_open(name.as_ptr(), 5) -> out, IO_ERROR, "a shot.json");
    std::fs::write(path, FILE).unwrap();
    let prefab = get!(detent_prefab_open(name.as_ptr(), 5));
    assert_eq!(get!(detent_prefab_get_hash(prefab)), Prefab::load(FILE.as_bytes(), 5).unwrap().hash());
}
