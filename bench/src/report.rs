//! Compares measurements with each other, in tables.

use crate::box3d::Box3d;
use crate::engine::Engine;
use crate::markdown::{Column, table};
use crate::measure::Measurement;

/// Each time, over Box3D's on as many threads, and as a speed-up over the same engine's on one thread.
pub fn times(rows: &[Measurement]) -> String {
    let mut columns = vec![
        Column::text("scene", rows, |row| row.scene.into()),
        Column::numbers("bodies", rows, |row| row.dynamic_bodies.to_string()),
        Column::text("engine", rows, |row| row.engine.into()),
        Column::numbers("threads", rows, |row| row.threads.to_string()),
        Column::numbers("ms a step", rows, |row| format!("{:.3}", row.milliseconds_per_step)),
        Column::numbers("time / Box3D", rows, |row| ratio(Some(row), peer(rows, row, Box3d::NAME, row.threads))),
    ];
    if rows.iter().any(|row| row.threads > 1) {
        columns.push(Column::numbers("speed-up", rows, |row| ratio(peer(rows, row, row.engine, 1), Some(row))));
    }
    columns.push(Column::numbers("mean height (m)", rows, |row| format!("{:.3}", row.heights.mean)));
    columns.push(Column::numbers("lowest (m)", rows, |row| format!("{:.3}", row.heights.lowest)));
    table(&columns)
}

/// Each contender's time on a large scene over its time on the small one of the same name.
pub fn growth(measurements: &[Measurement]) -> String {
    let pairs: Vec<_> = measurements.iter().filter_map(|small| Some((small, larger(measurements, small)?))).collect();
    table(&[
        Column::text("scene", &pairs, |(small, _)| small.scene.into()),
        Column::numbers("bodies", &pairs, |(small, large)| {
            format!("{} to {}", small.dynamic_bodies, large.dynamic_bodies)
        }),
        Column::text("engine", &pairs, |(small, _)| small.engine.into()),
        Column::numbers("threads", &pairs, |(small, _)| small.threads.to_string()),
        Column::numbers("large time / small", &pairs, |&(small, large)| ratio(Some(large), Some(small))),
    ])
}

/// The measurement of `engine` on `threads` threads, on the same workload as `row`.
fn peer<'a>(rows: &'a [Measurement], row: &Measurement, engine: &str, threads: usize) -> Option<&'a Measurement> {
    let wanted = (row.scene, row.dynamic_bodies, engine, threads);
    rows.iter().find(|other| (other.scene, other.dynamic_bodies, other.engine, other.threads) == wanted)
}

/// The same contender's measurement on the same scene with more bodies.
fn larger<'a>(rows: &'a [Measurement], row: &Measurement) -> Option<&'a Measurement> {
    rows.iter().find(|other| {
        (other.scene, other.engine, other.threads) == (row.scene, row.engine, row.threads)
            && other.dynamic_bodies > row.dynamic_bodies
    })
}

/// One time over another, or a dash if the run left either out.
fn ratio(numerator: Option<&Measurement>, denominator: Option<&Measurement>) -> String {
    match numerator.zip(denominator) {
        Some((above, below)) => format!("{:.2}", above.milliseconds_per_step / below.milliseconds_per_step),
        None => "-".into(),
    }
}
