//! Where two scenes or two replays differ, with each body as its user knows it.

mod difference;

use std::collections::HashMap;

use detent_core::BodyHandle;
use detent_net::Replay;
use detent_scene::Scene;

pub use self::difference::{Difference, first_lines};

/// Empty only if their checksums agree.
pub fn between(scenes: [&Scene; 2]) -> Vec<Difference> {
    let [a, b] = scenes.map(|scene| &scene.world);
    let checksums = [a.checksum(), b.checksum()];
    if checksums[0] == checksums[1] {
        return Vec::new();
    }
    let (mut by_handle, indices) = (a.differences(b), Indices::new(scenes));
    let pairs_by_index = scenes.iter().all(|scene| scene.has_own_order());
    if pairs_by_index {
        // That leaves the world's own fields, and bodies that a game added beside its scene's.
        by_handle.retain(|difference| difference.body.is_none_or(|body| indices.find(body).is_none()));
    }
    let mut found: Vec<_> = by_handle.into_iter().map(|difference| indices.identify(difference)).collect();
    if pairs_by_index {
        found.extend(by_index(scenes));
    }
    if found.is_empty() { vec![Difference::of_checksums(checksums)] } else { found }
}

/// The inputs that differ in the step that led to a tick, if both replays have that step.
pub fn of_inputs(replays: [&Replay; 2], tick: u64) -> Vec<Difference> {
    let [Some(a), Some(b)] = replays.map(|replay| replay.inputs_at(tick.checked_sub(1)?)) else { return Vec::new() };
    let players = (0..a.player_count().max(b.player_count())).filter(|&player| a.input(player) != b.input(player));
    let digits = |player| [&a, &b].map(|step| step.input(player).map(hex::encode));
    players.map(|player| Difference::of_digits(format!("inputs[{player}]"), digits(player))).collect()
}

fn by_index(scenes: [&Scene; 2]) -> impl Iterator<Item = Difference> {
    (0..scenes[0].bodies().len().max(scenes[1].bodies().len())).flat_map(move |index| {
        let handles = pair_at(index, scenes);
        let differences = scenes[0].world.body_differences(handles[0], &scenes[1].world, handles[1]);
        let owner = scenes[usize::from(!scenes[0].world.contains_body(handles[0]))];
        differences.into_iter().map(move |difference| Difference::new(difference, owner, Some(index)))
    })
}

/// Each scene's body with an index. Where a scene has none, the handle names nothing.
pub fn pair_at(index: usize, scenes: [&Scene; 2]) -> [BodyHandle; 2] {
    scenes.map(|scene| scene.bodies().get(index).map(|body| body.handle).unwrap_or_default())
}

/// The index of each handle in two scenes, with a scene that has its own order first.
struct Indices<'a>([(&'a Scene, HashMap<BodyHandle, usize>); 2]);

impl<'a> Indices<'a> {
    fn new(mut scenes: [&'a Scene; 2]) -> Self {
        scenes.sort_by_key(|scene| !scene.has_own_order());
        let present = |scene: &Scene| {
            scene.body_handles().zip(0..).filter(|&(body, _)| scene.world.contains_body(body)).collect()
        };
        Self(scenes.map(|scene| (scene, present(scene))))
    }

    fn find(&self, body: BodyHandle) -> Option<(&'a Scene, usize)> {
        self.0.iter().find_map(|(scene, indices)| Some((*scene, *indices.get(&body)?)))
    }

    fn identify(&self, difference: detent_core::Difference) -> Difference {
        let (owner, index) = difference.body.and_then(|body| self.find(body)).unzip();
        Difference::new(difference, owner.unwrap_or(self.0[0].0), index)
    }
}
