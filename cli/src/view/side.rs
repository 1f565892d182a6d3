//! All that is recorded of one file.

use std::collections::HashSet;

use detent_core::BodyHandle;

use super::cast::{Cast, POSE_WIDTH, WORDS_WIDTH};
use super::layers::Layers;
use super::looks::Looks;
use super::readings::Readings;
use super::scale::Scale;
use super::track::{Pinned, Track};
use crate::simulation::Simulation;

/// A layer's share of the room is from 1 to 4, so motion is the last thing to be thinned.
const POSES_SHARE: usize = 64;
const WORDS_SHARE: usize = 10;

pub struct Side {
    pub cast: Cast,
    pub readings: Readings,
    pub layers: Layers,
    poses: Track,
    words: Track,
}

/// What the sides have in common.
pub struct Stage {
    pub scale: Scale,
    pub looks: Looks,
    pub pinned: Pinned,
}

impl Side {
    pub fn new() -> Self {
        Self {
            cast: Cast::default(),
            readings: Readings::default(),
            layers: Layers::new(),
            poses: Track::needed("poses", POSE_WIDTH, POSES_SHARE),
            words: Track::needed("words", WORDS_WIDTH, WORDS_SHARE),
        }
    }

    pub fn tracks(&mut self) -> impl Iterator<Item = &mut Track> {
        [&mut self.poses, &mut self.words].into_iter().chain(self.layers.tracks())
    }

    pub fn record(
        &mut self,
        frame: usize,
        simulation: &Simulation,
        differing: &HashSet<BodyHandle>,
        stage: &mut Stage,
    ) {
        let (world, Stage { scale, looks, pinned }) = (&simulation.scene.world, stage);
        self.cast.call_roll(&simulation.scene, looks, scale);
        self.readings.record(simulation, &self.cast);
        self.poses.offer(frame, pinned, || self.cast.poses(world, differing, looks, scale));
        let loads = world.body_loads();
        self.words.offer(frame, pinned, || self.cast.words(world, &loads));
        self.layers.record(frame, pinned, world, &loads, &self.cast, scale);
    }
}
