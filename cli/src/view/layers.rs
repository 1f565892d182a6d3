//! The core's debug drawing, as a track for each layer.

use std::collections::BTreeSet;
use std::mem;

use detent_core::math::Vec3;
use detent_core::{BodyLoad, DebugDrawSettings, DebugDrawing, DebugLayers, World};
use serde::Serialize;

use super::cast::Cast;
use super::scale::{Scale, median, percentile};
use super::track::{Pinned, Track};

/// A row of strokes: 1 for a line and 0 for a point; the change of colour, as RGB; the start's coarse coordinates; its
/// fine ones, from the end of the row before; and the way to its own end.
const STROKE_WIDTH: usize = 11;
/// Lines need fewer bits than bodies, whose rounding would show as a shiver.
const SPARED_BITS: u32 = 2;
/// A shaft and four barbs. The page draws heads of its own.
const LINES_OF_AN_ARROW: usize = 5;
/// A load is stored as its logarithm, in steps of 4%.
const LOAD_STEPS_AN_OCTAVE: f64 = 16.0;

pub struct Layers {
    tracks: Vec<(DebugLayers, Track)>,
    drawing: DebugDrawing,
    /// Those that ever showed anything.
    pub used: BTreeSet<String>,
    pub is_truncated: bool,
    /// For each frame that had any, a force and a load that few exceeded, in N.
    high_forces: Vec<f64>,
    high_loads: Vec<f64>,
}

/// What the page needs to read the layers, and to give them scales that hold for the whole run.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LayerScales {
    fraction_bits: u32,
    /// In N.
    high_force: Option<f64>,
    high_load: Option<f64>,
}

impl Layers {
    pub fn new() -> Self {
        // Outlines are stored once for each shape.
        let layers = (DebugLayers::all() - DebugLayers::SHAPES).iter_names().map(|(name, layer)| {
            let (width, share) = match layer {
                DebugLayers::SLEEP | DebugLayers::LOAD => (1, 4),
                DebugLayers::CONTACTS | DebugLayers::CONTACT_FORCES => (STROKE_WIDTH, 3),
                _ => (STROKE_WIDTH, 1),
            };
            (layer, Track::optional(&name.to_lowercase(), width, share))
        });
        let (tracks, drawing, used) = (layers.collect(), DebugDrawing::default(), BTreeSet::new());
        Self { tracks, drawing, used, is_truncated: false, high_forces: Vec::new(), high_loads: Vec::new() }
    }

    pub fn tracks(&mut self) -> impl Iterator<Item = &mut Track> {
        self.tracks.iter_mut().map(|(_, track)| track)
    }

    pub fn record(
        &mut self,
        frame: usize,
        pinned: &Pinned,
        world: &World,
        loads: &[BodyLoad],
        cast: &Cast,
        scale: &Scale,
    ) {
        let mut tracks = mem::take(&mut self.tracks);
        for (layer, track) in &mut tracks {
            let mut is_used = false;
            track.offer(frame, pinned, || {
                let table = match *layer {
                    DebugLayers::LOAD => self.loads(loads, cast),
                    drawn => self.table(drawn, world, cast, scale),
                };
                is_used = table.iter().any(|&value| value != 0);
                table
            });
            if is_used && !self.used.contains(&track.name) {
                self.used.insert(track.name.clone());
            }
        }
        self.tracks = tracks;
    }

    pub fn scales(&self, scale: &Scale) -> LayerScales {
        let [high_force, high_load] = [&self.high_forces, &self.high_loads].map(|highs| median(highs.iter().copied()));
        LayerScales { fraction_bits: stroke_bits(scale), high_force, high_load }
    }

    fn table(&mut self, layer: DebugLayers, world: &World, cast: &Cast, scale: &Scale) -> Vec<i64> {
        let mut settings = DebugDrawSettings::new(layer);
        (settings.force_scale, settings.marker_size) = (scale.force_scale(), scale.marker_size());
        world.debug_draw(&settings, &mut self.drawing).expect("the settings are in range");
        self.is_truncated |= self.drawing.is_truncated;
        match layer {
            DebugLayers::SLEEP => cast.table(self.drawing.points.iter().map(|point| (point.body, [rgb(point.color)]))),
            DebugLayers::CONTACT_FORCES => {
                self.drawing.lines = self.drawing.lines.iter().step_by(LINES_OF_AN_ARROW).copied().collect();
                let lengths = self.drawing.lines.iter().map(|line| line.start.distance(line.end).to_f64());
                self.high_forces.extend(percentile(lengths, 95).map(|length| length / scale.force_scale().to_f64()));
                strokes(&self.drawing, scale)
            }
            _ => strokes(&self.drawing, scale),
        }
    }

    /// A body that is not dynamic has 0, one without load has 1, and 2 stands for 2^-64 N.
    fn loads(&mut self, loads: &[BodyLoad], cast: &Cast) -> Vec<i64> {
        self.high_loads.extend(percentile(loads.iter().map(|it| it.load.to_f64()).filter(|&load| load > 0.0), 95));
        let code = |load: f64| (((load.log2() + 64.0) * LOAD_STEPS_AN_OCTAVE).round() + 2.0).max(1.0) as i64;
        cast.table(loads.iter().map(|it| (it.body, [code(it.load.to_f64())])))
    }
}

fn stroke_bits(scale: &Scale) -> u32 {
    scale.fraction_bits(f64::INFINITY).saturating_sub(SPARED_BITS)
}

fn rgb(color: u32) -> i64 {
    (color >> 8).into()
}

fn strokes(drawing: &DebugDrawing, scale: &Scale) -> Vec<i64> {
    let lines = drawing.lines.iter().map(|line| (true, line.color, [line.start, line.end]));
    let points = drawing.points.iter().map(|point| (false, point.color, [point.position; 2]));
    let (bits, mut last_color, mut last_end) = (stroke_bits(scale), 0, [0; 3]);
    let mut table = Vec::with_capacity((drawing.lines.len() + drawing.points.len()) * STROKE_WIDTH);
    for (is_line, color, ends) in lines.chain(points) {
        let [start, end] = ends.map(|end: Vec3| scale.place(end, bits));
        let way = [0, 1, 2].map(|axis| Scale::way(start.map(|part| part[axis]), end.map(|part| part[axis])));
        table.extend([is_line.into(), rgb(color) - last_color]);
        table.extend(start[0]);
        table.extend([0, 1, 2].map(|axis| start[1][axis] - last_end[axis]));
        table.extend(way);
        (last_color, last_end) = (rgb(color), [0, 1, 2].map(|axis| start[1][axis] + way[axis]));
    }
    table
}
