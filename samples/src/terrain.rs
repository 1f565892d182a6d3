//! Mixed shapes rolling over a triangle mesh: collision detection does most of the work.

use serde_json::{Value, json};

use crate::parts::{capsule, cuboid, dynamic_body, scene, sphere, static_body};

/// Metres between neighbours at the start.
const SPACING: f64 = 1.5;
const DROP_HEIGHT: f64 = 4.0;

/// `side` by `side` spheres, capsules and boxes dropped on hills of `cells` by `cells` one-metre squares.
pub fn terrain(side: usize, cells: usize) -> Value {
    let shapes = [sphere(0.4), capsule(0.3, 0.25), cuboid([0.4, 0.3, 0.4])];
    let mut bodies = vec![static_body(hills(cells, height), [0.0; 3])];
    for ([x, z], shape) in square(side, SPACING).zip(shapes.into_iter().cycle()) {
        bodies.push(dynamic_body(shape, [x, DROP_HEIGHT, z]));
    }
    scene(bodies, Vec::new())
}

/// The places of a square grid around the origin.
pub fn square(side: usize, spacing: f64) -> impl Iterator<Item = [f64; 2]> {
    (0..side * side)
        .map(move |index| [index % side, index / side].map(|place| (place as f64 - side as f64 / 2.0) * spacing))
}

/// A mesh of one-metre squares around the origin.
pub fn hills(cells: usize, height: fn(f64, f64) -> f64) -> Value {
    json!({"type": "mesh", "vertices": vertices(cells, height), "triangles": triangles(cells)})
}

fn vertices(cells: usize, height: fn(f64, f64) -> f64) -> Vec<[f64; 3]> {
    let coordinates = || (0..=cells).map(|place| place as f64 - cells as f64 / 2.0);
    coordinates().flat_map(|z| coordinates().map(move |x| [x, height(x, z), z])).collect()
}

/// Two triangles a cell, facing up.
fn triangles(cells: usize) -> Vec<[usize; 3]> {
    let stride = cells + 1;
    let corners = (0..cells).flat_map(|row| (0..cells).map(move |column| row * stride + column));
    corners
        .flat_map(|corner| [[corner, corner + stride, corner + 1], [corner + 1, corner + stride, corner + stride + 1]])
        .collect()
}

/// Ripples in a shallow bowl, which keeps bodies from rolling off. Rounding to 0.1 mm keeps the file short.
fn height(x: f64, z: f64) -> f64 {
    let exact = libm::sin(x / 3.0) * libm::cos(z / 3.0) + (x * x + z * z) / 600.0;
    libm::round(exact * 1e4) / 1e4
}
