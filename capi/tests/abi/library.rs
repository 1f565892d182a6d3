//! What the library says of itself, and of its errors.

use crate::calls::{assert_same, last_message};
use crate::scene::Scene;
use detent::api::*;
use detent_core::{AxisLocks, Warnings, limits};

#[test]
fn it_reports_the_engines_versions() {
    assert_eq!(get_text!(detent_get_version()), detent_core::VERSION);
    assert_eq!(get!(detent_get_abi_version()), DETENT_ABI_VERSION);
    assert_eq!(get!(detent_get_semantics_id()), detent_core::SEMANTICS_ID);
    assert_eq!(get!(detent_get_snapshot_version()), detent_core::SNAPSHOT_VERSION);
}

#[test]
fn it_reports_the_engines_limits() {
    let reported = get_sized!(detent_get_limits());
    assert_same(reported.min_size, limits::MIN_SIZE);
    assert_same(reported.max_friction, limits::MAX_FRICTION);
    assert_same(reported.max_impact_turn, limits::MAX_IMPACT_TURN);
    assert_same(reported.max_joint_ratio, limits::MAX_JOINT_RATIO);
    assert_eq!((reported.max_wheels, reported.max_bones), (limits::MAX_WHEELS, limits::MAX_BONES));
    assert_eq!((reported.max_rays, reported.max_hull_vertices), (limits::MAX_RAYS, limits::MAX_HULL_VERTICES));
    assert_eq!((reported.max_threads, reported.max_snapshot_bytes), (limits::MAX_THREADS, limits::MAX_SNAPSHOT_BYTES));
}

#[test]
fn a_world_starts_on_the_best_lanes_and_on_no_thread_of_its_own() {
    let (scene, capabilities) = (Scene::new(), get_sized!(detent_get_capabilities()));
    assert_eq!(
        ["portable", "avx2", "neon", "avx512", "simd128"][capabilities.lanes.0 as usize],
        detent_core::available_lanes()
    );
    assert_eq!(get!(detent_world_get_lanes(scene.world)), capabilities.lanes);
    ok!(detent_world_set_simd(scene.world, false.into()));
    assert_eq!(get!(detent_world_get_lanes(scene.world)), DetentLanes::PORTABLE);

    assert_eq!(get!(detent_world_get_thread_count(scene.world)), 1);
    if capabilities.has_threads == true.into() {
        ok!(detent_world_set_thread_count(scene.world, 2));
        assert_eq!(get!(detent_world_get_thread_count(scene.world)), 2);
    } else {
        refused!(detent_world_set_thread_count(scene.world, 2), UNSUPPORTED, "no threads");
    }
}

#[test]
fn flags_have_the_engines_bits() {
    type Locks = DetentAxisLocks;
    let locks =
        [Locks::LINEAR_X, Locks::LINEAR_Y, Locks::LINEAR_Z, Locks::ANGULAR_X, Locks::ANGULAR_Y, Locks::ANGULAR_Z];
    assert!(AxisLocks::all().iter().map(|lock| u32::from(lock.bits())).eq(locks.map(|lock| lock.0)));
    assert_eq!(
        [Locks::LINEAR.0, Locks::ANGULAR.0],
        [AxisLocks::LINEAR, AxisLocks::ANGULAR].map(|set| u32::from(set.bits()))
    );
    let warnings = [
        DetentWarnings::SPEED,
        DetentWarnings::ANGULAR_SPEED,
        DetentWarnings::POSITION,
        DetentWarnings::SOLVER,
        DetentWarnings::CROWD,
    ];
    assert!(Warnings::all().iter().map(DetentWarnings::from).eq(warnings));
}

#[test]
fn warnings_are_described_a_line_each() {
    assert_eq!(get_text!(detent_warnings_describe(DetentWarnings(0))), "");
    assert!(get_text!(detent_warnings_describe(Warnings::all().into())).lines().eq(Warnings::all().messages()));
}

#[test]
fn each_thread_keeps_its_own_last_failure() {
    refused!(detent_world_destroy(DetentWorld::default()), STALE_HANDLE, "world");
    assert_eq!(std::thread::spawn(last_message).join().unwrap(), "");
    get!(detent_get_abi_version());
    assert_eq!(last_message(), "detent_world_destroy: the world handle is stale: it was destroyed, or never created");
}

#[test]
fn a_long_message_is_cut_between_characters() {
    let scene = Scene::new();
    let snapshot = get_bytes!(detent_world_save_snapshot(scene.world));
    for start in ["", "x"] {
        let (name, out) = (format!("{start}{}\0", "é".repeat(1000)), std::ptr::null_mut());
        refused!(
            detent_snapshot_get_attachment(snapshot.as_ptr(), snapshot.len(), name.as_ptr().cast(), out, 0, &mut 0),
            NOT_FOUND,
            "éé"
        );
        assert!((510..512).contains(&last_message().len()));
    }
}
