//! Shapes: their mass, their building and their storage.

mod height_fields;
mod hulls;
mod meshes;
mod solids;
mod storage;

use crate::rig::*;

/// The volume, the centre of mass and the inertia over the mass that a shape gives a body.
fn spread(shape: &Shape) -> (f64, [f64; 3], [[f64; 3]; 3]) {
    let (mut world, density) = (space(), (1_000.0 / shape.volume().unwrap().to_f64()).min(1e12));
    let body = dynamic(shape.clone()).density(density).add(&mut world);
    let MassProperties { mass, center_of_mass, inertia, .. } = world.mass_properties(body).unwrap();
    (mass.to_f64() / fix(density).to_f64(), floats(center_of_mass), inertia.rows.map(|row| floats(row / mass)))
}

/// Checks a volume, a centre of mass and an inertia over the mass, each to within a fraction of its size.
#[track_caller]
fn assert_spread(shape: &Shape, (volume, center, gyration): (f64, [f64; 3], [[f64; 3]; 3]), fraction: f64) {
    let (found, size) = (spread(shape), gyration[0][0] + gyration[1][1] + gyration[2][2]);
    assert_near(found.0, volume, volume * fraction);
    assert_near_vector(vector(found.1), center, size.sqrt() * fraction);
    (0..3).for_each(|row| assert_near_vector(vector(found.2[row]), gyration[row], size * fraction));
}

fn diagonal([x, y, z]: [f64; 3]) -> [[f64; 3]; 3] {
    [[x, 0.0, 0.0], [0.0, y, 0.0], [0.0, 0.0, z]]
}

fn box_spread([x, y, z]: [f64; 3], center: [f64; 3]) -> (f64, [f64; 3], [[f64; 3]; 3]) {
    (8.0 * x * y * z, center, diagonal([y * y + z * z, x * x + z * z, x * x + y * y].map(|sum| sum / 3.0)))
}

fn as_mesh(shape: Shape) -> Mesh {
    if let Shape::Mesh(mesh) = shape { mesh } else { unreachable!() }
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T>, start: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}
