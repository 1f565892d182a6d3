//! Debug drawing against known answers.

mod bodies;
mod contacts;
mod controllers;
mod fields;
mod joints;
mod settings;
mod shapes;

use crate::rig::*;

/// The lines of a circle.
const CIRCLE: usize = 24;
/// The lines of an arrow, of which the first is its shaft.
const ARROW: usize = 5;
/// The default size of a marker, in m.
const MARKER: f64 = 0.25;

fn draw_with(world: &World, layers: DebugLayers, change: impl FnOnce(&mut DebugDrawSettings)) -> DebugDrawing {
    let (mut settings, mut drawing) = (DebugDrawSettings::new(layers), DebugDrawing::default());
    change(&mut settings);
    world.debug_draw(&settings, &mut drawing).unwrap();
    drawing
}

fn draw(world: &World, layers: DebugLayers) -> DebugDrawing {
    draw_with(world, layers, |_| {})
}

fn ends(lines: &[DebugLine]) -> impl Iterator<Item = Vec3> {
    lines.iter().flat_map(|line| [line.start, line.end])
}

fn span(line: &DebugLine) -> Vec3 {
    line.end - line.start
}

#[track_caller]
fn assert_fills(lines: &[DebugLine], low: [f64; 3], high: [f64; 3], tolerance: f64) {
    assert_near_vector(ends(lines).reduce(Vec3::min).unwrap(), low, tolerance);
    assert_near_vector(ends(lines).reduce(Vec3::max).unwrap(), high, tolerance);
}

#[track_caller]
fn assert_has_line(lines: &[DebugLine], from: [f64; 3], to: [f64; 3]) {
    let joins = |a: Vec3, b: Vec3| length(a - vector(from)) + length(b - vector(to)) < 1e-3;
    assert!(lines.iter().any(|it| joins(it.start, it.end) || joins(it.end, it.start)), "none from {from:?} to {to:?}");
}

/// Draws every layer of two equal worlds: whole, and then with extreme settings and a box that ends at a body.
/// Their counters, energy and loads must agree too.
#[track_caller]
pub fn assert_draw_alike(worlds: [&World; 2]) {
    let (checksum, last) = (worlds[0].checksum(), worlds[0].bodies().last());
    let corner = last.map_or(Vec3::ZERO, |body| worlds[0].state(body).position);
    let [first, second] = worlds.map(|world| {
        let extreme = draw_with(world, DebugLayers::all(), |settings| {
            (settings.force_scale, settings.marker_size) = (Fix128::MAX, limits::MAX_SIZE);
            settings.bounds = Some([corner, Vec3::splat(Fix128::MAX)]);
            settings.body = last.filter(|_| checksum % 2 == 0);
        });
        [draw(world, DebugLayers::all()), extreme]
    });
    assert!(first == second, "equal worlds are drawn differently");
    let [first, second] = worlds.map(|world| (world.counters(), world.energy(), world.body_loads()));
    assert_eq!(first, second);
    assert_eq!(worlds[0].checksum(), checksum);
}
