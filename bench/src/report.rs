//! Compares measurements with each other, in tables.

use crate::detent::Detent;
use crate::engine::Engine;
use crate::markdown::{Column, table};
use crate::measure::Measurement;

/// Each time, over that of Detent's fastest rival on as many threads, and as a speed-up over the same engine's on
/// one thread.
pub fn times(rows: &[Measurement]) -> String {
    let mut columns = vec![
        Column::text("scene", rows, |row| row.scene.into()),
        Column::numbers("bodies", rows, |row| row.dynamic_bodies.to_string()),
        Column::text("engine", rows, |row| row.engine.into()),
        Column::numbers("threads", rows, |row| row.threads.to_string()),
        Column::numbers("ms a step", rows, |row| format!("{:.3}", row.milliseconds_per_step)),
        Column::numbers("time / fastest rival", rows, |row| ratio(Some(row), fastest_rival(rows, row))),
    ];
    if rows.iter().any(|row| row.threads > 1) {
        let alone = |row: &Measurement| peers(rows, row, 1).find(|other| other.engine == row.engine);
        columns.push(Column::numbers("speed-up", rows, |row| ratio(alone(row), Some(row))));
    }
    columns.push(Column::numbers("mean height (m)", rows, |row| format!("{:.3}", row.heights.mean)));
    columns.push(Column::numbers("lowest (m)", rows, |row| format!("{:.3}", row.heights.lowest)));
    table(&columns)
}

/// What each body costs in time and in memory.
pub fn growth(rows: &[Measurement]) -> String {
    table(&[
        Column::text("scene", rows, |row| row.scene.into()),
        Column::numbers("bodies", rows, |row| row.dynamic_bodies.to_string()),
        Column::text("engine", rows, |row| row.engine.into()),
        Column::numbers("threads", rows, |row| row.threads.to_string()),
        Column::numbers("µs a body", rows, |row| {
            format!("{:.2}", 1e3 * row.milliseconds_per_step / row.dynamic_bodies as f64)
        }),
        Column::numbers("bytes a body", rows, |row| (row.bytes / row.dynamic_bodies).to_string()),
    ])
}

/// Those on the same workload as `row`, and on `threads` threads.
fn peers<'a>(rows: &'a [Measurement], row: &Measurement, threads: usize) -> impl Iterator<Item = &'a Measurement> {
    let wanted = (row.scene, row.dynamic_bodies, threads);
    rows.iter().filter(move |other| (other.scene, other.dynamic_bodies, other.threads) == wanted)
}

/// The fastest other engine than Detent, on the same workload and threads as `row`.
pub fn fastest_rival<'a>(rows: &'a [Measurement], row: &Measurement) -> Option<&'a Measurement> {
    let rivals = peers(rows, row, row.threads).filter(|other| other.engine != Detent::NAME);
    rivals.min_by(|a, b| a.milliseconds_per_step.total_cmp(&b.milliseconds_per_step))
}

/// One time over another, or a dash if the run left either out.
fn ratio(numerator: Option<&Measurement>, denominator: Option<&Measurement>) -> String {
    match numerator.zip(denominator) {
        Some((above, below)) => format!("{:.2}", above.milliseconds_per_step / below.milliseconds_per_step),
        None => "-".into(),
    }
}
