//! Where two sides differ: at which tick first, and in which bodies.

use std::collections::HashSet;

use detent_core::BodyHandle;
use detent_scene::Scene;
use serde::Serialize;

use super::source::Source;
use super::span::Span;
use crate::differences::{self, Difference, pair_at};

/// The page lists this many of the fields that differ first.
const MOST_LISTED: usize = 100;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    /// The first tick that differs. With two replays it may lie outside the page, or between two frames.
    pub tick: Option<u64>,
    /// The frame to open at: that of `tick`, or else `compared_frame`.
    frame: Option<usize>,
    /// The first frame that has both sides at one tick, with different checksums.
    compared_frame: Option<usize>,
    /// Whether bodies are paired by index. If not, they are by handle.
    pairs_by_index: bool,
    /// For people: the inputs that differ in the step before `tick`, and the fields that differ at `compared_frame`.
    differences: Vec<[String; 3]>,
    difference_count: usize,
}

impl Comparison {
    pub fn new(sources: &[Source; 2], span: &Span) -> Self {
        let pairs_by_index = sources.iter().all(|source| source.simulation.scene.has_own_order());
        let tick = span.recorded_difference;
        let frame = tick.and_then(|tick| span.ticks.binary_search(&tick).ok());
        let mut comparison = Self { tick, frame, pairs_by_index, ..Self::default() };
        if let (Some(tick), [Some(a), Some(b)]) = (tick, sources.each_ref().map(Source::replay)) {
            comparison.list(&differences::of_inputs([a, b], tick));
        }
        comparison
    }

    /// The frames that must keep their words.
    pub fn key_frames(&self) -> impl Iterator<Item = usize> {
        self.frame.into_iter().chain(self.compared_frame)
    }

    /// Gives each side's bodies that differ at a frame.
    pub fn compare(&mut self, frame: usize, scenes: [&Scene; 2]) -> [HashSet<BodyHandle>; 2] {
        let [a, b] = scenes.map(|scene| &scene.world);
        if a.tick() != b.tick() || a.checksum() == b.checksum() {
            return Default::default();
        }
        let state =
            |side: usize, body| (scenes[side].world.body_state(body).ok(), scenes[side].world.is_sleeping(body).ok());
        let mut pairs: Vec<_> = self.pairs(scenes).into_iter().filter(|&[a, b]| state(0, a) != state(1, b)).collect();
        if self.compared_frame.is_none() {
            self.compared_frame = Some(frame);
            (self.frame, self.tick) = (self.frame.or(Some(frame)), self.tick.or(Some(a.tick())));
            let differences = differences::between(scenes);
            pairs.extend(differences.iter().filter_map(|difference| self.pair_of(difference, scenes)));
            self.list(&differences);
        }
        [0, 1].map(|side| pairs.iter().map(|pair| pair[side]).collect())
    }

    fn list(&mut self, differences: &[Difference]) {
        let room = MOST_LISTED - self.differences.len();
        self.differences.extend(differences.iter().take(room).map(Difference::texts));
        self.difference_count += differences.len();
    }

    /// Where a side lacks a body, its handle names nothing.
    fn pairs(&self, scenes: [&Scene; 2]) -> Vec<[BodyHandle; 2]> {
        let listed = scenes.map(|scene| if self.pairs_by_index { scene.bodies() } else { &[] });
        let by_index = (0..listed[0].len().max(listed[1].len())).map(|index| pair_at(index, scenes));
        let indexed: HashSet<BodyHandle> = listed.into_iter().flatten().map(|body| body.handle).collect();
        let others = scenes.into_iter().flat_map(|scene| scene.world.bodies()).filter(|body| !indexed.contains(body));
        by_index.chain(others.map(|body| [body; 2])).collect()
    }

    fn pair_of(&self, difference: &Difference, scenes: [&Scene; 2]) -> Option<[BodyHandle; 2]> {
        match difference.body() {
            (Some(index), _) if self.pairs_by_index => Some(pair_at(index, scenes)),
            (_, handle) => handle.map(|bits| [BodyHandle::from_bits(bits); 2]),
        }
    }
}
