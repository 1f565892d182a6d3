//! Scene files, as levels and as prefabs.

use crate::json::Donors;
use crate::{Dice, Target, exercise, files};
use detent_core::math::{Pose, Quat, Vec3};
use detent_scene::{Prefab, despawn};
use std::sync::LazyLock;

pub const TARGET: Target = Target { name: "scene", run, seeds, mutate };

/// A larger example has more of the same, and would only slow the search.
const LARGEST_SEED: usize = 6_000;

fn run(bytes: &[u8]) {
    let Ok(scene) = detent_scene::load(bytes).map_err(|error| error.to_string()) else { return };
    if let Ok(prefab) = Prefab::load(bytes, 1) {
        let mut world = scene.create_world();
        if let Ok(key) = prefab.spawn(&mut world, Pose::new(Vec3::Y, Quat::from_axis_angle(Vec3::X, 1.into())), 0) {
            despawn(&mut world, key);
        }
    }
    exercise::scene(scene);
}

pub fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = files::read(&["examples/scenes"], "json");
    seeds.retain(|seed| seed.len() <= LARGEST_SEED);
    [seeds, files::read(&["fuzz/seeds"], "json")].concat()
}

fn mutate(bytes: &[u8], dice: &mut Dice) -> Option<Vec<u8>> {
    static DONORS: LazyLock<Donors> = LazyLock::new(|| Donors::new(&seeds()));
    DONORS.mutate(bytes, dice)
}
