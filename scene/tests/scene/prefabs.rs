//! Prefabs: what a spawn adds, and the keys that it gives.

use detent_core::math::{Fix128, Pose, Quat, Vec3};
use detent_core::{BodyHandle, Material, Settings, World};
use detent_scene::{Prefab, despawn, instances, keys};

use crate::support::{BALL, FLOOR, load, stepped, tenths, vector, with_body, with_fields};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/scenes");

fn prefab(text: &str, number: u32) -> Prefab {
    Prefab::load(text.as_bytes(), number).unwrap()
}

fn ball() -> Prefab {
    prefab(&with_body(&format!(r#""user_data": 7, "colliders": [{{{BALL}, "user_data": 8}}]"#)), 3)
}

/// A quarter turn about Y, which takes X to -Z.
fn far_and_turned() -> Pose {
    Pose::new(vector(1000, 20, -3000), Quat::from_axis_angle(Vec3::Y, Fix128::FRAC_PI_2))
}

fn example_without_timeline(name: &str) -> String {
    let text = std::fs::read_to_string(format!("{EXAMPLES}/{name}.json")).unwrap();
    let mut scene: serde_json::Value = serde_json::from_str(&text).unwrap();
    scene.as_object_mut().unwrap().remove("timeline");
    scene.to_string()
}

fn position(world: &World, body: BodyHandle) -> Vec3 {
    world.body_state(body).unwrap().position
}

fn counts(world: &World) -> [usize; 8] {
    [
        world.body_count(),
        world.collider_count(),
        world.joint_count(),
        world.field_count(),
        world.character_count(),
        world.vehicle_count(),
        world.ragdoll_count(),
        world.clip_count(),
    ]
}

#[track_caller]
fn assert_moves_as_its_file(text: &str, steps: u32) {
    let (scene, pose) = (stepped(load(text), steps), far_and_turned());
    let mut world = World::new(&scene.world.settings()).unwrap();
    let instance = prefab(text, 9).spawn(&mut world, pose, 0).unwrap();
    world.step_many(steps);
    assert_eq!(counts(&world), counts(&scene.world));
    for (index, (original, copy)) in scene.body_handles().zip(world.bodies()).enumerate() {
        let gap = position(&world, copy).distance(pose.transform_point(position(&scene.world, original)));
        assert!(gap < Fix128::from_ratio(1, 200), "body {index} is {gap} m off");
    }
    assert!(despawn(&mut world, instance));
    assert_eq!(counts(&world), [0; 8]);
}

#[test]
fn each_example_moves_as_its_file_does_wherever_it_is_spawned() {
    for name in ["bowl", "car", "chain", "character", "conveyor", "linkage", "machines", "pond", "ragdoll", "shapes"] {
        println!("{name}");
        assert_moves_as_its_file(&example_without_timeline(name), 20);
    }
}

#[test]
fn velocities_inputs_goals_and_ignored_pairs_come_along() {
    let text = with_fields(&format!(
        r#""bodies": [{FLOOR},
            {{"position": [9, 3, 0], "velocity": [2, 0, 0], "angular_velocity": [0, 0, 5], "center_of_mass": [0, 0.4, 0],
              "colliders": [{{{BALL}}}]}},
            {{"position": [9, 3.2, 0], "colliders": [{{{BALL}}}]}},
            {{"position": [-9, 0.4, 0], "colliders": [{{{BALL}}}]}},
            {{"position": [0, 5, 9], "sleeping": true, "colliders": [{{{BALL}}}]}}],
        "ignored": [[1, 2], {{"bodies": [0, 3], "colliders": [0, 0]}}],
        "fields": [{{"type": "directional", "vector": [3, 0, 0], "bodies": [2]}}],
        "characters": [{{"position": [0, 0, -9], "input": {{"movement": [1, 0, 0]}}}}],
        "ragdolls": [
            {{"humanoid": {{}}, "blend": 1, "pose": [{{"bone": "left_upper_arm", "rotation": [0, 0, -0.4, 1]}}],
              "ik_goals": [{{"first_bone": "right_upper_arm", "last_bone": "right_forearm", "target": [0.3, 1.4, -0.4]}}]}},
            {{"humanoid": {{}}, "position": [4, 3, 4], "velocity": [1, 0, 0]}}]"#
    ));
    assert_moves_as_its_file(&text, 20);
}

#[test]
fn every_part_is_found_by_its_key() {
    let text = with_fields(&format!(
        r#""bodies": [{{"user_data": 1, "game_data": "2a", "colliders": [{{{BALL}, "user_data": 2}}]}}, {{}}],
        "joints": [{{"type": "ball", "bodies": [0, 1], "anchors": [[0, 0, 0], [0, 0, 0]], "user_data": 3}}],
        "fields": [{{"type": "drag", "user_data": 4}}],
        "characters": [{{"user_data": 5}}],
        "vehicles": [{{"chassis": 0, "user_data": 6}}],
        "ragdolls": [{{"humanoid": {{}}, "user_data": 7, "layers": [{{"clip": 0}}]}}],
        "clips": [{{"duration": 1, "keyframes": [{{"bone": 1, "time": 0}}], "user_data": 18446744073709551615}}]"#
    ));
    let (prefab, mut world) = (prefab(&text, 4095), World::default());
    let spawned = [0, 1].map(|_| prefab.spawn(&mut world, Pose::IDENTITY, 0).unwrap());
    for (index, instance) in spawned.into_iter().enumerate() {
        let key = |id| prefab.key(instance, id).unwrap();
        let body = world.find_body(key(1)).unwrap();
        assert_eq!(world.body_game_data(body).unwrap(), [42]);
        assert_eq!(world.collider_body(world.find_collider(key(2)).unwrap()), Ok(body));
        assert_eq!(world.joint_def(world.find_joint(key(3)).unwrap()).unwrap().bodies[0], body);
        assert_eq!(world.find_field(key(4)), world.fields().nth(index));
        assert_eq!(world.find_character(key(5)), world.characters().nth(index));
        assert_eq!(world.vehicle_def(world.find_vehicle(key(6)).unwrap()).unwrap().chassis, body);
        let layers = world.ragdoll_layers(world.find_ragdoll(key(7)).unwrap()).unwrap();
        assert_eq!(Some(layers[0].clip), world.find_clip(key(u64::MAX)));
        assert_eq!((keys::instance(key(7)), keys::prefab_number(key(7))), (Some(instance), Some(4095)));
        assert_eq!((prefab.key(instance, 8), ball().key(instance, 7), world.find_body(key(2))), (None, None, None));
    }
    assert!(despawn(&mut world, prefab.key(spawned[0], 3).unwrap()));
    assert_eq!(instances(&world), [spawned[1]]);
    assert!(!despawn(&mut world, spawned[0]) && !despawn(&mut world, 0));
}

#[test]
fn a_key_comes_from_its_cause_and_not_from_other_spawns() {
    let (ball, mut world) = (ball(), World::default());
    let spawn = |world: &mut World, cause| ball.spawn(world, Pose::IDENTITY, cause).unwrap();
    let start = world.checkpoint();
    let guessed = [spawn(&mut world, 1), spawn(&mut world, 2), spawn(&mut world, 2)];
    assert_eq!(instances(&world).len(), 3);
    world.restore_checkpoint(&start);
    assert!(instances(&world).is_empty());
    assert_eq!([spawn(&mut world, 2), spawn(&mut world, 2)], guessed[1..]);
    world.step();
    assert!(!guessed.contains(&spawn(&mut world, 1)));

    let mut joiner = World::default();
    joiner.load_snapshot(&world.snapshot().unwrap()).unwrap();
    assert_eq!(instances(&joiner), instances(&world));
}

#[test]
fn a_prefabs_materials_keep_clear_of_the_levels() {
    let text = with_fields(
        r#""materials": [{"name": "ice", "friction": 0.1}, {"friction": 0.2}],
        "material_pairs": [{"materials": ["ice", 0], "friction": 0.3}],
        "bodies": [{"type": "static", "colliders": [{"material": 2, "rolling_resistance": 0.4, "shape":
            {"type": "mesh", "vertices": [[0, 0, 0], [0, 0, 1], [1, 0, 0]], "triangles": [[0, 1, 2]], "materials": [1]}}]}]"#,
    );
    let (prefab, mut world) = (prefab(&text, 0), load(&with_fields(r#""materials": [{"friction": 0.9}]"#)).world);
    prefab.spawn(&mut world, Pose::IDENTITY, 0).unwrap();
    let ice = prefab.material_number("ice").unwrap();
    let ray = detent_core::Ray::between(
        Vec3::new(tenths(1), tenths(9), tenths(1)),
        vector(0, -1, 0) + Vec3::splat(tenths(1)),
    );
    assert_eq!(world.cast_ray(&ray, &Default::default()).unwrap().unwrap().material, ice);
    assert_eq!([1, ice].map(|it| world.material(it).unwrap().friction), [tenths(9), tenths(1)]);
    assert_eq!(world.material_pair(0, ice).unwrap().friction, tenths(3));
    let own = world.collider_def(world.find_collider(instances(&world)[0]).unwrap()).unwrap().material;
    assert_eq!(world.material(own).map(|it| (it.friction, it.rolling_resistance)), Some((tenths(2), tenths(4))));

    world.set_material(ice, &Material::new(tenths(5), tenths(0))).unwrap();
    prefab.spawn(&mut world, Pose::IDENTITY, 0).unwrap();
    assert_eq!((world.materials().len(), world.material(ice).unwrap().friction), (4, tenths(5)));
}

#[test]
fn a_sleeper_starts_awake_in_a_world_without_sleep() {
    let mut settings = Settings::default();
    settings.sleep = false;
    let mut world = World::new(&settings).unwrap();
    prefab(&with_body(r#""sleeping": true"#), 0).spawn(&mut world, Pose::IDENTITY, 0).unwrap();
    world.step();
    assert!(position(&world, world.bodies().next().unwrap()).y < Fix128::ZERO);
}

#[test]
fn a_refused_spawn_changes_nothing() {
    let text = with_fields(r#""materials": [{}], "bodies": [{}, {"position": [1, 0, 0]}]"#);
    let (prefab, mut world) = (prefab(&text, 0), World::default());
    for (pose, cause) in [
        (Pose::from_position(vector(1_000_000_000_000, 0, 0)), "position"),
        (Pose::from_position(Vec3::splat(Fix128::MAX)), "pose.position"),
        (Pose::new(Vec3::ZERO, Quat::from_array([Fix128::ZERO; 4])), "pose.rotation"),
    ] {
        let message = prefab.spawn(&mut world, pose, 0).unwrap_err().to_string();
        assert!(message.starts_with(cause), "{message}");
        assert_eq!(world.checksum(), World::default().checksum());
    }
}

#[test]
fn what_is_no_prefab_is_refused() {
    let bodies: Vec<_> = (0..=4096).map(|id| format!(r#"{{"user_data": {id}}}"#)).collect();
    for (bytes, number, cause) in [
        (with_body("").into_bytes(), 4096, "below 4096"),
        (with_body(r#""mass": -1"#).into(), 0, "bodies[0].mass"),
        (with_fields(r#""timeline": [{}]"#).into(), 0, "timeline[0]: a prefab cannot have a timeline"),
        (with_fields(&format!(r#""bodies": [{}]"#, bodies.join(","))).into(), 0, "but has 4097"),
        (World::default().snapshot().unwrap(), 0, "this is a snapshot"),
    ] {
        let message = Prefab::load(&bytes, number).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_hash_tells_contents_and_numbers_apart() {
    let hash = |fields, number| prefab(&with_body(fields), number).hash();
    assert_eq!(hash(r#""name": "a""#, 0), hash("", 0));
    assert_ne!(hash(r#""mass": 2"#, 0), hash("", 0));
    assert_ne!(hash("", 1), hash("", 0));
}
