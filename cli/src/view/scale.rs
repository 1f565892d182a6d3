//! Where a world is, and how large and heavy its bodies are, which sets the precision and the markers' sizes.

use detent_core::limits::{MAX_SIZE, MIN_SIZE};
use detent_core::math::{Fix128, Vec3};
use detent_core::{BodyHandle, World};
use serde::Serialize;

use super::chunk::{VALUE_BITS, split};

/// A position is rounded to this many bits of a body's size.
const BITS_OF_A_SIZE: i32 = 10;
/// A coordinate is two numbers, since it can have 70 bits. The lower has this many.
const FINE_BITS: u32 = 40;
/// In m, kg and m/s², for a world that has nothing to go by.
const USUAL_SIZE: f64 = 1.0;
const USUAL_MASS: f64 = 100.0;
const LEAST_ACCELERATION: f64 = 1.0;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Scale {
    /// All positions are measured from here, in whole metres.
    origin: [i64; 3],
    /// The length of a typical moving body, in m.
    size: f64,
    /// The arrows' length as they are stored, in m for each N. The page stretches them.
    force_scale: f64,
}

impl Scale {
    pub fn of(world: &World) -> Self {
        let mut bodies: Vec<BodyHandle> = world.moving_bodies().collect();
        let size = median(bodies.iter().filter_map(|&body| size_of(world, body))).unwrap_or(USUAL_SIZE);
        let masses = bodies.iter().filter_map(|&body| Some(world.mass_properties(body).ok()?.mass.to_f64()));
        let mass = median(masses.filter(|&mass| mass > 0.0)).unwrap_or(USUAL_MASS);
        let weight = mass * world.settings().gravity.length().to_f64().max(LEAST_ACCELERATION);
        if bodies.is_empty() {
            bodies.extend(world.bodies());
        }
        let positions = || bodies.iter().filter_map(|&body| Some(world.body_state(body).ok()?.position.to_array()));
        let origin = [0, 1, 2].map(|axis| median(positions().map(|it| it[axis].to_f64())).unwrap_or(0.0) as i64);
        Self { origin, size, force_scale: fixed(size / weight).to_f64() }
    }

    pub fn force_scale(&self) -> Fix128 {
        fixed(self.force_scale)
    }

    pub fn marker_size(&self) -> Fix128 {
        fixed(self.size * 0.4).clamp(MIN_SIZE, MAX_SIZE)
    }

    /// The bits after the point that place a typical body well, and also one of this size, in m.
    pub fn fraction_bits(&self, size: f64) -> u32 {
        (BITS_OF_A_SIZE - size.min(self.size).log2().round().max(-20.0) as i32).max(0) as u32
    }

    /// A point from the origin, in units of 2^-`fraction_bits` m: its coarse coordinates, and its fine ones.
    pub fn place(&self, point: Vec3, fraction_bits: u32) -> [[i64; 3]; 2] {
        let [x, y, z] = self.origin;
        let offset = (point - Vec3::from_ints(x, y, z)).to_array();
        let parts = offset.map(|coordinate| split(round(coordinate, fraction_bits), FINE_BITS));
        [0, 1].map(|part| parts.map(|parts| parts[part] as i64))
    }

    /// From one coarse and fine coordinate to another. It is cut to what a table holds, which is over 10^11 bodies' sizes.
    pub fn way(from: [i64; 2], to: [i64; 2]) -> i64 {
        let way = (i128::from(to[0] - from[0]) << FINE_BITS) + i128::from(to[1] - from[1]);
        way.clamp(-(1 << (VALUE_BITS - 2)), 1 << (VALUE_BITS - 2)) as i64
    }
}

/// A number in units of 2^-`fraction_bits`.
pub fn round(value: Fix128, fraction_bits: u32) -> i128 {
    split(value.to_bits(), 64 - fraction_bits)[0]
}

pub fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    percentile(values, 50)
}

pub fn percentile(values: impl Iterator<Item = f64>, percent: usize) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    let rank = values.len() * percent / 100;
    (rank < values.len()).then(|| *values.select_nth_unstable_by(rank, f64::total_cmp).1)
}

fn fixed(value: f64) -> Fix128 {
    Fix128::from_f64(value).unwrap_or(Fix128::MAX).max(Fix128::EPSILON)
}

/// The mean side of the box around its largest collider.
fn size_of(world: &World, body: BodyHandle) -> Option<f64> {
    let bounds = |collider| world.collider_def(collider).ok()?.shape.local_bounds().ok();
    let mean_side = |[low, high]: [Vec3; 2]| (high - low).dot(Vec3::splat(Fix128::ONE)).to_f64() / 3.0;
    world.body_colliders(body).ok()?.filter_map(bounds).map(mean_side).max_by(f64::total_cmp)
}
