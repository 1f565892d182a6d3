//! Runs each target on its seeds and on what fuzzing has found, with no instrumented build.

use detent_fuzz::{Dice, TARGETS, Target, files, reseal_replay, reseal_snapshot};
use std::panic::catch_unwind;

fn named(name: &str) -> Target {
    TARGETS.into_iter().find(|target| target.name == name).expect(name)
}

#[test]
fn every_finding_is_fixed() {
    for folder in files::paths("fuzz/findings") {
        let target = named(folder.file_name().unwrap().to_str().unwrap());
        for path in files::paths(&format!("fuzz/findings/{}", target.name)) {
            let input = std::fs::read(&path).unwrap();
            assert!(catch_unwind(|| (target.run)(&input)).is_ok(), "{}", path.display());
        }
    }
}

#[test]
fn every_target_takes_its_seeds_and_can_change_them() {
    for target in TARGETS {
        let (seeds, mut dice) = ((target.seeds)(), Dice::new(0));
        seeds.iter().for_each(|seed| (target.run)(seed));
        let changed = seeds.iter().filter(|&seed| (target.mutate)(seed, &mut dice).is_some_and(|it| it != *seed));
        assert!(changed.count() > seeds.len() / 3, "{}", target.name);
    }
}

#[test]
fn the_seeds_of_the_readers_load() {
    for target in ["scene", "gltf", "snapshot"].map(named) {
        let mut options = detent_scene::LoadOptions::default();
        options.static_level = true;
        for (index, seed) in (target.seeds)().iter().enumerate() {
            let outcome = detent_scene::load_with(seed, &options);
            outcome.unwrap_or_else(|error| panic!("seed {index} of {}: {error}", target.name));
        }
    }
}

/// The targets have their own account of where the hashes lie, which must keep up with the formats.
#[test]
fn resealing_leaves_a_sound_file_as_it_is() {
    assert!((named("snapshot").seeds)().iter().all(|seed| reseal_snapshot(seed) == *seed));
    assert!((named("replay").seeds)().iter().all(|seed| reseal_replay(seed) == *seed));
}
