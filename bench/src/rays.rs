//! The same rays against the settled `terrain` scene, in Detent and in Box3D.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use detent_core::math::{Fix128, Rng, Vec3};
use detent_core::{QueryFilter, Ray, World};
use detent_samples::BENCHMARKS;
use detent_samples::build::{fix, vector};
use serde_json::json;

use crate::box3d::Box3d;
use crate::markdown::{Column, table};
use crate::measure::median;

const SETTLING_TICKS: u32 = 600;
const RAYS_OF_EACH_KIND: usize = 20_000;
/// By how much two hits may differ, in m.
const TOLERANCE: f64 = 0.002;
/// Floats may take a ray past an edge that it grazes, so one ray in this many may differ.
const RAYS_FOR_EACH_DIFFERENCE: usize = 1_000;

/// A ray in numbers that both engines hold exactly.
#[derive(Clone, Copy)]
struct Segment {
    origin: [f32; 3],
    translation: [f32; 3],
}

impl Segment {
    fn ray(&self) -> Ray {
        let [origin, translation] = [self.origin, self.translation].map(|floats| vector(floats.map(f64::from)));
        Ray::between(origin, origin + translation)
    }
}

struct Row {
    kind: &'static str,
    count: usize,
    hits: usize,
    differences: usize,
    /// Detent's and Box3D's, for one ray.
    nanoseconds: [f64; 2],
}

/// A table of the median round for each kind of ray, and for all of them mixed.
pub fn report(rounds: usize) -> Result<String> {
    let (mut world, box3d) = settled_worlds()?;
    let mut rng = Rng::new(1);
    // How far each falls for each metre forward, and how long it is.
    let kinds = [("downward", None, 30.0), ("slanted", Some(0.3..2.0), 50.0), ("grazing", Some(-0.02..0.08), 100.0)];
    let mut sets = Vec::new();
    for (kind, slopes, length) in kinds {
        let segments = (0..RAYS_OF_EACH_KIND).map(|_| {
            let slope = slopes.as_ref().map(|slopes| between(&mut rng, slopes.start, slopes.end));
            random_segment(&mut rng, &world, slope, length)
        });
        sets.push((kind, segments.collect::<Result<Vec<_>>>()?));
    }
    let mixed = (0..RAYS_OF_EACH_KIND).flat_map(|index| sets.iter().map(move |(_, set)| set[index])).collect();
    sets.push(("mixed", mixed));
    let rows = sets.iter().map(|(kind, set)| measure(kind, set, &world, &box3d, rounds)).collect::<Result<Vec<_>>>()?;
    let table = table(&[
        Column::text("rays", &rows, |row| row.kind.into()),
        Column::numbers("count", &rows, |row| row.count.to_string()),
        Column::numbers("hit", &rows, |row| format!("{:.0}%", 100.0 * row.hits as f64 / row.count as f64)),
        Column::numbers("differ", &rows, |row| row.differences.to_string()),
        Column::numbers("Detent, ns", &rows, |row| format!("{:.0}", row.nanoseconds[0])),
        Column::numbers("Box3D, ns", &rows, |row| format!("{:.0}", row.nanoseconds[1])),
        Column::numbers("Detent / Box3D", &rows, |row| format!("{:.2}", row.nanoseconds[0] / row.nanoseconds[1])),
    ]);
    let first = first_ray_microseconds(&mut world, sets[0].1[0].ray(), rounds);
    Ok(format!(
        "{table}\nDetent's first ray after a step takes {first:.0} µs, since it builds the tree of awake colliders."
    ))
}

/// Detent lets the bodies settle, and Box3D is given them where they came to lie.
fn settled_worlds() -> Result<(World, Box3d)> {
    let terrain = BENCHMARKS.iter().find(|benchmark| benchmark.name == "terrain").context("there is no terrain")?;
    let mut text = (terrain.scene)();
    let mut scene = detent_scene::load(text.to_string().as_bytes())?;
    scene.world.step_many(SETTLING_TICKS);
    for (index, body) in scene.body_handles().enumerate() {
        let state = scene.world.body_state(body)?;
        text["bodies"][index]["position"] = json!(state.position.to_array().map(Fix128::to_f64));
        text["bodies"][index]["rotation"] = json!(state.rotation.to_array().map(Fix128::to_f64));
    }
    let mut box3d = Box3d::new(&crate::scene::Scene::parse(&text.to_string())?, 1)?;
    box3d.update_trees();
    Ok((scene.world, box3d))
}

fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.next_fix().to_f64()
}

/// It starts over the middle 60 m, which hold the bodies: low above the surface if it is nearly level, and otherwise high.
fn random_segment(rng: &mut Rng, world: &World, slope: Option<f64>, length: f64) -> Result<Segment> {
    let [x, z] = [0; 2].map(|_| between(rng, -30.0, 30.0));
    let surface = world.cast_ray(&Ray::new(vector([x, 50.0, z]), -Vec3::Y), &QueryFilter::default())?;
    let clearance =
        if slope.is_some_and(|slope| slope < 0.1) { between(rng, 0.2, 2.0) } else { between(rng, 2.0, 15.0) };
    let height = surface.context("a ray missed the terrain")?.point.y.to_f64() + clearance;
    let (sine, cosine) = fix(between(rng, 0.0, std::f64::consts::TAU)).sin_cos();
    let direction = slope.map_or(-Vec3::Y, |slope| Vec3::new(cosine, fix(-slope), sine).normalize());
    let translation = (direction * fix(length)).to_array().map(Fix128::to_f32);
    Ok(Segment { origin: [x, height, z].map(|coordinate| coordinate as f32), translation })
}

fn measure(kind: &'static str, segments: &[Segment], world: &World, box3d: &Box3d, rounds: usize) -> Result<Row> {
    let (rays, filter): (Vec<Ray>, _) = (segments.iter().map(Segment::ray).collect(), QueryFilter::default());
    let (count, mut hits, mut differences) = (rays.len(), 0, 0);
    for (ray, segment) in rays.iter().zip(segments) {
        let own = world.cast_ray(ray, &filter)?.map(|hit| hit.distance.to_f64());
        let other = box3d
            .cast_ray(segment.origin, segment.translation)
            .map(|share| f64::from(share) * ray.max_distance.to_f64());
        hits += usize::from(own.is_some());
        differences += usize::from((own.unwrap_or(-1.0) - other.unwrap_or(-1.0)).abs() > TOLERANCE);
    }
    ensure!(
        differences <= count / RAYS_FOR_EACH_DIFFERENCE,
        "the engines differ on {differences} of {count} {kind} rays"
    );
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        times[0].push(nanoseconds_each(&rays, |ray| world.cast_ray(ray, &filter)));
        times[1].push(nanoseconds_each(segments, |segment| box3d.cast_ray(segment.origin, segment.translation)));
    }
    Ok(Row { kind, count, hits, differences, nanoseconds: times.map(median) })
}

fn first_ray_microseconds(world: &mut World, ray: Ray, rounds: usize) -> f64 {
    let round = |_| {
        world.step();
        nanoseconds_each(&[ray], |ray| world.cast_ray(ray, &QueryFilter::default())) / 1e3
    };
    median((0..rounds).map(round).collect())
}

fn nanoseconds_each<T, R>(items: &[T], work: impl Fn(&T) -> R) -> f64 {
    let began = Instant::now();
    for item in items {
        black_box(work(item));
    }
    began.elapsed().as_secs_f64() * 1e9 / items.len() as f64
}
