//! Every stored scene, snapshot and replay opens whole: bit for bit under the semantics id that wrote it, and with all
//! that the user made under any other.

use detent_conformance::stored::*;
use detent_core::math::{Fix128, Vec3};
use detent_core::{SEMANTICS_ID, SNAPSHOT_VERSION, World};
use detent_net::{Error, REPLAY_VERSION, Replay};
use detent_samples::forgery::reseal;
use detent_scene::{SCENE_VERSION, Scene};
use std::fs;

/// Where a snapshot holds its semantics id.
const SEMANTICS_BYTES: std::ops::Range<usize> = 16..20;

fn files(format: &str, latest: u32) -> impl Iterator<Item = Vec<u8>> {
    (1..=latest).map(move |version| path(format, version)).map(|path| {
        fs::read(&path).unwrap_or_else(|error| panic!("{path:?}: {error}. Each format version needs a stored file"))
    })
}

fn play_to(mut scene: Scene, tick: u64) -> Scene {
    while scene.world.tick() < tick {
        simulate(&mut scene).unwrap();
    }
    scene
}

fn as_from_another_release(snapshot: &[u8]) -> Vec<u8> {
    let mut bytes = snapshot.to_vec();
    bytes[SEMANTICS_BYTES].copy_from_slice(&u32::MAX.to_le_bytes());
    reseal(&mut bytes);
    bytes
}

/// All that does not depend on how the bodies have moved.
fn what_was_made(scene: &Scene) -> Vec<String> {
    let world = &scene.world;
    let mut made = vec![format!("{:?}", (world.settings(), world.tick(), world.rng(), world.game_data()))];
    made.push(format!("{:?}", (scene.bodies(), scene.ragdolls(), scene.material_number("rubber"))));
    made.extend(world.materials().map(|material| format!("{material:?}")));
    made.extend(world.material_pairs().map(|pair| format!("{pair:?}")));
    for body in scene.body_handles().filter(|&body| world.contains_body(body)) {
        let mut def = world.body_def(body).unwrap();
        (def.position, def.rotation, def.velocity, def.angular_velocity) = Default::default();
        made.push(format!("{:?}", (def, world.body_game_data(body))));
        made.extend(world.body_colliders(body).unwrap().map(|it| format!("{:?}", world.collider_def(it))));
    }
    for character in world.characters() {
        let mut def = world.character_def(character).unwrap();
        (def.position, def.rotation, def.velocity) = Default::default();
        made.push(format!("{:?}", (def, world.character_input(character))));
    }
    // A ragdoll's motors follow its motion.
    let joints = world.joints().map(|joint| world.joint_def(joint).unwrap());
    made.extend(joints.filter(|def| world.body_ragdoll(def.bodies[0]) == Ok(None)).map(|def| format!("{def:?}")));
    made.extend(world.fields().map(|it| format!("{:?}", world.field_def(it))));
    made.extend(world.vehicles().map(|it| format!("{:?}", (world.vehicle_def(it), world.vehicle_input(it)))));
    made.extend(world.clips().map(|it| format!("{:?}", world.clip_def(it))));
    made.extend(
        world
            .ragdolls()
            .map(|it| format!("{:?}", (world.ragdoll_bones(it), world.ragdoll_layers(it), world.ragdoll_ik_goals(it)))),
    );
    made
}

/// The drifter flies along X at 2 m/s, and the scene has 64 ticks a second.
fn assert_the_drifter_is_on_time(scene: &Scene) {
    let drifter = scene.bodies().iter().find(|body| body.name.as_deref() == Some("drifter")).unwrap().handle;
    let expected = Vec3::new(Fix128::from_ratio(scene.world.tick() as i64, 32), 50.into(), Fix128::ZERO);
    assert!(scene.world.body_state(drifter).unwrap().position.distance(expected) < Fix128::from_ratio(1, 1_000_000));
    assert_eq!(scene.world.body_user_data(drifter), Ok(u64::MAX));
    assert_eq!(scene.world.body_game_data(drifter).unwrap(), [0x00, 0xff, 0x7f]);
}

#[test]
fn every_stored_scene_plays_its_whole_timeline() {
    for bytes in files("scene", SCENE_VERSION) {
        let scene = play_to(detent_scene::load(&bytes).unwrap(), LAST_TICK);
        let world = &scene.world;
        assert_the_drifter_is_on_time(&scene);
        assert_eq!((world.body_count(), world.joint_count(), world.field_count()), (55, 29, 6));
        assert_eq!((world.character_count(), world.vehicle_count(), world.ragdoll_count()), (3, 2, 2));
    }
}

#[test]
fn every_stored_snapshot_holds_what_its_scene_made_and_the_rest_of_the_timeline() {
    let saved = play_to(level().unwrap(), SNAPSHOT_TICK);
    let ended = play_to(level().unwrap(), LAST_TICK);
    for bytes in files("snapshot", SNAPSHOT_VERSION).flat_map(|bytes| [as_from_another_release(&bytes), bytes]) {
        let loaded = detent_scene::load(&bytes).unwrap();
        let checksum = loaded.world.checksum();
        assert_the_drifter_is_on_time(&loaded);
        assert_eq!(what_was_made(&loaded), what_was_made(&saved));
        let resumed = play_to(loaded, LAST_TICK);
        assert_eq!(resumed.bodies(), ended.bodies());
        if bytes[SEMANTICS_BYTES] == SEMANTICS_ID.to_le_bytes() {
            assert_eq!((checksum, resumed.world.checksum()), (saved.world.checksum(), ended.world.checksum()));
        }
    }
}

#[test]
fn every_stored_replay_holds_its_players_their_inputs_and_its_snapshots() {
    for bytes in files("replay", REPLAY_VERSION) {
        let mut replay = Replay::from_bytes(bytes).unwrap();
        assert_eq!((replay.info().game_hash, replay.last_tick(), replay.is_complete()), (GAME_HASH, LAST_TICK, true));
        let stints: Vec<_> = replay.stints().iter().map(|stint| (stint.player, stint.first_tick)).collect();
        assert_eq!(stints, [(0, 0), (1, JOINING_TICK)]);
        for tick in 0..LAST_TICK {
            let stored = replay.inputs_at(tick).unwrap();
            assert_eq!([0, 1].map(|player| stored.read_input::<[u8; 1]>(player).unwrap()), inputs(tick));
        }
        for tick in [0, SNAPSHOT_TICK] {
            let mut world = World::default();
            let attachments = replay.load_snapshot(&mut world, tick).unwrap();
            let scene = Scene::resume(world, &attachments).unwrap();
            assert_eq!(what_was_made(&scene), what_was_made(&play_to(level().unwrap(), tick)));
        }
    }
}

#[test]
fn a_stored_replay_verifies_unless_the_semantics_id_has_changed() {
    for bytes in files("replay", REPLAY_VERSION) {
        let (replay, mut scene) = (Replay::from_bytes(bytes).unwrap(), level().unwrap());
        if replay.semantics_id() != SEMANTICS_ID {
            assert!(matches!(replay.check_playable(), Err(Error::OtherSemantics { .. })));
            continue;
        }
        for tick in 0..=LAST_TICK {
            assert_eq!(replay.checksum_at(tick), Some(scene.world.checksum()), "at {tick}: raise SEMANTICS_ID");
            simulate(&mut scene).unwrap();
        }
    }
}
