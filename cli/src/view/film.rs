//! Runs the files side by side, and records each frame.

use std::collections::BTreeSet;

use detent_core::math::Fix128;
use serde::Serialize;

use super::cast::Actor;
use super::comparison::Comparison;
use super::layers::LayerScales;
use super::looks::{Look, Looks};
use super::readings::Readings;
use super::scale::Scale;
use super::shapes::ShapeEntry;
use super::side::{Side, Stage};
use super::source::Source;
use super::span::Span;
use super::track::{self, Pinned, Track};
use crate::failure::Failure;
use crate::progress::Progress;

pub struct Film<'a> {
    sources: Vec<Source<'a>>,
    pub sides: Vec<Side>,
    span: Span,
    stage: Stage,
    comparison: Option<Comparison>,
    /// As they are in the first frame.
    tick_rate: u32,
    gravity: [f64; 3],
}

/// All of a film but its tracks. `cli/page/src/types.d.ts` declares the same.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Description<'a> {
    ticks: &'a [u64],
    pinned_frames: &'a Pinned,
    tick_rate: u32,
    gravity: [f64; 3],
    scale: &'a Scale,
    shapes: &'a [ShapeEntry],
    looks: &'a [Look],
    sides: Vec<SideDescription<'a>>,
    comparison: &'a Option<Comparison>,
    notes: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SideDescription<'a> {
    name: String,
    actors: &'a [Actor],
    readings: &'a Readings,
    used_layers: &'a BTreeSet<String>,
    layer_scales: LayerScales,
}

impl<'a> Film<'a> {
    /// The tracks are kept within `room` bytes as they grow.
    pub fn shoot(mut sources: Vec<Source<'a>>, span: Span, room: usize) -> Result<Self, Failure> {
        for source in &mut sources {
            let mut progress = Progress::new(span.ticks[0] - source.tick(), true);
            source.advance_to(span.ticks[0], || progress.advance())?;
        }
        let mut film = Self::new(sources, span);
        let mut progress = Progress::new(film.span.ticks.len() as u64, true);
        for frame in 0..film.span.ticks.len() {
            film.record(frame)?;
            film.fit(room);
            progress.advance();
        }
        film.sides.iter_mut().flat_map(Side::tracks).for_each(Track::seal);
        Ok(film)
    }

    fn new(sources: Vec<Source<'a>>, span: Span) -> Self {
        let world = &sources[0].simulation.scene.world;
        let stage =
            Stage { scale: Scale::of(world), looks: Looks::default(), pinned: [0, span.ticks.len() - 1].into() };
        Self {
            sides: sources.iter().map(|_| Side::new()).collect(),
            comparison: sources.as_array().map(|pair| Comparison::new(pair, &span)),
            tick_rate: world.settings().tick_rate,
            gravity: world.settings().gravity.to_array().map(Fix128::to_f64),
            sources,
            span,
            stage,
        }
    }

    fn record(&mut self, frame: usize) -> Result<(), Failure> {
        self.sources.iter_mut().try_for_each(|source| source.advance_to(self.span.ticks[frame], || ()))?;
        let differing = self.comparison.as_mut().map_or_else(Default::default, |comparison| {
            let differing = comparison.compare(frame, [0, 1].map(|side| &self.sources[side].simulation.scene));
            self.stage.pinned.extend(comparison.key_frames());
            differing
        });
        for ((side, source), differing) in self.sides.iter_mut().zip(&self.sources).zip(&differing) {
            side.record(frame, &source.simulation, differing, &mut self.stage);
        }
        Ok(())
    }

    /// Thins the tracks until they take at most this many bytes, if they can.
    pub fn fit(&mut self, room: usize) {
        track::fit(&mut self.sides.iter_mut().flat_map(Side::tracks).collect::<Vec<_>>(), &self.stage.pinned, room);
    }

    pub fn description(&self) -> Description<'_> {
        let Stage { scale, looks, pinned } = &self.stage;
        let sides = self.sides.iter().zip(&self.sources).map(|(side, source)| SideDescription {
            name: source.name(),
            actors: &side.cast.actors,
            readings: &side.readings,
            used_layers: &side.layers.used,
            layer_scales: side.layers.scales(scale),
        });
        Description {
            ticks: &self.span.ticks,
            pinned_frames: pinned,
            tick_rate: self.tick_rate,
            gravity: self.gravity,
            scale,
            shapes: &looks.shapes.entries,
            looks: &looks.entries,
            sides: sides.collect(),
            comparison: &self.comparison,
            notes: self.notes(),
        }
    }

    pub fn summary(&self) -> String {
        let ticks = format!("ticks {} to {}", self.span.ticks[0], self.span.ticks[self.span.ticks.len() - 1]);
        match self.comparison.as_ref().map(|comparison| comparison.tick) {
            None => ticks,
            Some(None) => format!("{ticks}; the two agree"),
            Some(Some(tick)) => format!("{ticks}; the two differ at tick {tick}"),
        }
    }

    /// What falls short of the whole run, but for thinned tracks.
    pub fn notes(&self) -> Vec<String> {
        let lacks_outlines = self.stage.looks.shapes.lacks_outlines;
        let lacks_lines = self.sides.iter().any(|side| side.layers.is_truncated);
        let shortfalls = [
            self.span.note.clone(),
            lacks_outlines.then(|| "the layer of shapes leaves out outlines with too many lines".into()),
            lacks_lines
                .then(|| "a layer has more lines at one tick than a debug drawing holds, and lacks the rest".into()),
        ];
        self.sources.iter().map(Source::note).chain(shortfalls).flatten().collect()
    }
}
