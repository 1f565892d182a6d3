//! How a scene is run never changes its bits.

use crate::support::*;

const SCENES: [&str; 12] =
    [PYRAMID, CHAIN, BOWL, TIMELINE, SHAPES, CONVEYOR, POND, MACHINES, LINKAGE, CHARACTER, CAR, RAGDOLL];

#[test]
fn threads_and_lanes_change_nothing() {
    let folder = Folder::new();
    for scene in SCENES {
        let checksum = |flags: &[&str]| folder.report(scene, &[&["--steps", "90"], flags].concat())["checksum"].take();
        let expected = checksum(&["--threads", "1"]);
        for flags in [&["--threads", "2"][..], &["--threads", "7"], &["--no-simd"]] {
            assert_eq!(checksum(flags), expected, "{scene} {flags:?}");
        }
    }
}

#[test]
fn the_flags_reach_the_world() {
    let summary = Folder::new().output(&["run", CHAIN, "--steps", "1", "--threads", "7", "--no-simd"]);
    assert!(summary.contains("threads: 7, lanes: portable"), "{summary}");
}

#[test]
fn saving_and_resuming_changes_nothing() {
    let folder = Folder::new();
    for scene in SCENES {
        folder.report(scene, &["--steps", "70", "--save", "halfway.json"]);
        let resumed = folder.report("halfway.json", &["--steps", "20"]);
        let unbroken = folder.report(scene, &["--steps", "90"]);
        assert_eq!(resumed["steps"], 20);
        for field in ["tick", "checksum", "bodies", "joints", "characters", "vehicles", "ragdolls"] {
            assert_eq!(resumed[field], unbroken[field], "{scene} {field}");
        }
    }
}
