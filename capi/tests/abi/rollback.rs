//! Checkpoints and snapshots.

use crate::calls::vec3;
use crate::scene::{Scene, engine_handle};
use detent::api::*;
use std::ptr::{null, null_mut};

#[test]
fn a_checkpoint_rewinds_any_world() {
    let (scene, other) = (Scene::new(), Scene::new());
    let start = get!(detent_checkpoint_copy(scene.checkpoint));
    get!(detent_world_step_many(scene.world, 10));
    let later = scene.checksum();
    ok!(detent_world_save_checkpoint(scene.world, scene.checkpoint));
    assert_eq!([start, scene.checkpoint].map(|checkpoint| get!(detent_checkpoint_get_tick(checkpoint))), [0, 10]);
    ok!(detent_world_restore_checkpoint(scene.world, start));
    scene.assert_unchanged();

    ok!(detent_world_destroy(scene.world));
    ok!(detent_world_restore_checkpoint(other.world, scene.checkpoint));
    assert_eq!(other.checksum(), later);
    ok!(detent_checkpoint_destroy(start));
    assert_eq!([start, scene.checkpoint].map(|checkpoint| get!(detent_checkpoint_is_valid(checkpoint)).0), [0, 1]);
}

#[test]
fn snapshots_are_the_engines() {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    assert_eq!(get_bytes!(detent_world_save_snapshot(scene.world)), twin.snapshot().unwrap());
    twin.step_many(10);
    let snapshot = twin.snapshot().unwrap();
    ok!(detent_world_load_snapshot(scene.world, snapshot.as_ptr(), snapshot.len()));
    scene.assert_matches(&twin);
    assert_eq!([0, 1].map(|skip| get!(detent_snapshot_has_signature(snapshot[skip..].as_ptr(), 20)).0), [1, 0]);
}

#[test]
fn a_damaged_snapshot_changes_nothing() {
    let scene = Scene::new();
    let mut snapshot = detent_core::World::default().snapshot().unwrap();
    refused!(
        detent_world_load_snapshot(scene.world, snapshot.as_ptr(), snapshot.len() - 1),
        INVALID_SNAPSHOT,
        "cut short"
    );
    snapshot[30] ^= 1;
    refused!(detent_world_load_snapshot(scene.world, snapshot.as_ptr(), snapshot.len()), INVALID_SNAPSHOT, "altered");
    scene.assert_unchanged();
}

#[test]
fn attachments_travel_in_a_snapshot() {
    let scene = Scene::new();
    ok!(detent_attachments_set(scene.attachments, c"score".as_ptr(), b"old".as_ptr(), 3));
    ok!(detent_attachments_set(scene.attachments, c"empty".as_ptr(), null(), 0));
    ok!(detent_attachments_set(scene.attachments, c"score".as_ptr(), b"3-1".as_ptr(), 3));
    let snapshot = get_bytes!(detent_world_save_snapshot_with_attachments(scene.world, scene.attachments));
    let (bytes, count) = (snapshot.as_ptr(), snapshot.len());
    assert_eq!(get_bytes!(detent_snapshot_get_attachment(bytes, count, c"score".as_ptr())), b"3-1");
    assert_eq!(get_bytes!(detent_snapshot_get_attachment(bytes, count, c"empty".as_ptr())), b"");
    refused!(detent_snapshot_get_attachment(bytes, count, c"map".as_ptr(), null_mut(), 0) -> out, NOT_FOUND, "map");
    assert_eq!(get!(detent_attachments_is_valid(scene.attachments)), DetentBool(1));
    ok!(detent_attachments_destroy(scene.attachments));
    assert_eq!(get!(detent_attachments_is_valid(scene.attachments)), DetentBool(0));
}

#[test]
fn game_data_rewinds_through_a_ring() {
    let (scene, mut twin) = (Scene::new(), Scene::twin());
    let Scene { world, body, checkpoint_ring: ring, .. } = scene;
    ok!(detent_world_set_game_data(world, b"3-1".as_ptr(), 3));
    ok!(detent_body_set_game_data(world, body, b"hp".as_ptr(), 2));
    twin.set_game_data(b"3-1").unwrap();
    twin.set_body_game_data(engine_handle(body), b"hp").unwrap();
    for _ in 0..3 {
        ok!(detent_checkpoint_ring_save(ring, world));
        ok!(detent_body_set_game_data(world, body, null(), 0));
        get!(detent_world_step(world));
    }
    ok!(detent_checkpoint_ring_restore(ring, world, 0));
    scene.assert_matches(&twin);
    assert_eq!(
        [get_bytes!(detent_world_get_game_data(world)), get_bytes!(detent_body_get_game_data(world, body))],
        [&b"3-1"[..], b"hp"]
    );
    assert_eq!(get_list!(detent_world_get_moving_bodies(world)), [scene.platform, body]);
    assert_eq!(get!(detent_checkpoint_get_checksum(scene.checkpoint)), Scene::twin().checksum());

    ok!(detent_checkpoint_ring_forget_before(ring, 1));
    assert_eq!(
        (get_list!(detent_checkpoint_ring_get_ticks(ring)), get!(detent_checkpoint_ring_get_capacity(ring))),
        (vec![1, 2], 4)
    );
    assert_eq!([0, 1].map(|tick| get!(detent_checkpoint_ring_contains(ring, tick)).0), [0, 1]);
    refused!(detent_checkpoint_ring_restore(ring, world, 0), NOT_FOUND, "the oldest is 1");
    let other = Scene::new();
    assert!(
        get_text!(detent_world_describe_differences(world, other.world))
            .starts_with("game_data: \"332d31\" against \"\"\nbody ")
    );
}

#[test]
fn a_snapshot_without_geometry_needs_a_library() {
    let (scene, other) = (Scene::new(), Scene::new());
    let (corners, triangle) = ([vec3(0, 0, 0), vec3(0, 0, 1), vec3(1, 0, 0)], DetentTriangle { a: 0, b: 1, c: 2 });
    let mesh = get!(detent_shape_create_mesh(corners.as_ptr(), 3, &triangle, 1));
    get!(detent_body_create_collider(scene.world, scene.ground, mesh, &Default::default()));
    let (used, hashes) =
        (get!(detent_world_create_geometry_library(scene.world)), [get!(detent_shape_get_mesh_hash(mesh))]);
    let lean = get_bytes!(detent_world_save_snapshot_without_geometry(scene.world));
    assert_eq!(get_bytes!(detent_world_save_snapshot_without(scene.world, used, scene.attachments)), lean);
    assert_eq!(get_list!(detent_snapshot_get_omitted_geometry(lean.as_ptr(), lean.len())), hashes);
    refused!(detent_world_load_snapshot(other.world, lean.as_ptr(), lean.len()), MISSING_GEOMETRY, "mesh ");
    other.assert_unchanged();

    ok!(detent_geometry_library_insert(other.geometry_library, mesh));
    assert_eq!(get_list!(detent_geometry_library_get_hashes(other.geometry_library)), hashes);
    ok!(detent_world_load_snapshot_with_geometry(other.world, lean.as_ptr(), lean.len(), other.geometry_library));
    assert_eq!(other.checksum(), scene.checksum());
}

#[test]
fn a_save_replaces_a_file_whole_or_names_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let name = |file| std::ffi::CString::new(folder.path().join(file).to_str().unwrap()).unwrap();
    let (good, bad) = (name("a game.snapshot"), name("missing/a game.snapshot"));
    ok!(detent_save_file(good.as_ptr(), b"earlier".as_ptr(), 7));
    ok!(detent_save_file(good.as_ptr(), b"later".as_ptr(), 5));
    refused!(detent_save_file(bad.as_ptr(), b"later".as_ptr(), 5), IO_ERROR, "missing");
    assert_eq!(std::fs::read(folder.path().join("a game.snapshot")).unwrap(), b"later");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}
