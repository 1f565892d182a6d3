//! Checkpoints and snapshots.

use crate::scene::Scene;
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
