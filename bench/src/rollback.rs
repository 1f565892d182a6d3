//! What a rollback costs in Detent, against its step.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use detent_core::{CheckpointRing, World};
use detent_samples::{level, pile, pyramids};

use crate::markdown::{Column, table};

/// How far a rollback goes back, in ticks.
const DEPTH: u64 = 8;

/// Mean times in ms.
struct Costs {
    step: f64,
    save: f64,
    restore: f64,
    checksum: f64,
    /// A restore and [`DEPTH`] ticks, each with its save and its checksum, as in a session.
    rollback: f64,
}

struct Row {
    scene: &'static str,
    threads: u32,
    costs: Costs,
}

/// A table of each scene's round with the median share.
pub fn report(thread_counts: &[u32], rounds: usize, steps: usize) -> Result<String> {
    let load = |scene: serde_json::Value| detent_scene::load(scene.to_string().as_bytes()).map(|scene| scene.world);
    let mut rows = Vec::new();
    let scenes = [
        ("pyramids", load(pyramids(20, 20))?),
        ("pile", load(pile(2000, 10))?),
        // 100,352 triangles and 10,000 boxes, and then only the part that the props reach.
        ("large level", level(224, 100)),
        ("small level", level(36, 16)),
    ];
    for (scene, start) in scenes {
        for &threads in thread_counts {
            let mut costs = (0..rounds).map(|_| measure(&start, threads, steps)).collect::<Result<Vec<_>>>()?;
            costs.sort_by(|a, b| a.share().total_cmp(&b.share()));
            rows.push(Row { scene, threads, costs: costs.swap_remove(rounds / 2) });
        }
    }
    let milliseconds =
        |heading, time: fn(&Costs) -> f64| Column::numbers(heading, &rows, |row| format!("{:.3}", time(&row.costs)));
    Ok(table(&[
        Column::text("scene", &rows, |row| row.scene.into()),
        Column::numbers("threads", &rows, |row| row.threads.to_string()),
        milliseconds("step, ms", |costs| costs.step),
        milliseconds("save", |costs| costs.save),
        milliseconds("restore", |costs| costs.restore),
        milliseconds("checksum", |costs| costs.checksum),
        Column::numbers("all three / step", &rows, |row| format!("{:.1}%", 100.0 * row.costs.share())),
        Column::numbers("rollback of 8, in steps", &rows, |row| format!("{:.2}", row.costs.rollback / row.costs.step)),
    ]))
}

impl Costs {
    fn share(&self) -> f64 {
        (self.save + self.restore + self.checksum) / self.step
    }
}

/// Two worlds take turns over the same ticks, so that noise hits both alike. One only steps. The other rolls back
/// after every [`DEPTH`] ticks, to a checkpoint that has had time to leave the cache.
fn measure(start: &World, threads: u32, steps: usize) -> Result<Costs> {
    let (mut plain, mut rolling) = (copy(start, threads)?, copy(start, threads)?);
    let (mut ring, laps) = (CheckpointRing::new(DEPTH as u32 + 1)?, (steps as u64).div_ceil(DEPTH));
    let [mut step, mut save, mut restore, mut checksum, mut rollback] = [Duration::ZERO; 5];
    ring.save(&rolling);
    for _ in 0..laps {
        timed(&mut step, || (0..DEPTH).for_each(|_| assert!(plain.step().is_empty())));
        let tick = rolling.tick();
        for _ in 0..DEPTH {
            rolling.step();
            ring.save(&rolling);
        }
        let began = Instant::now();
        timed(&mut restore, || ring.restore(&mut rolling, tick))?;
        for _ in 0..DEPTH {
            rolling.step();
            timed(&mut save, || ring.save(&rolling));
            black_box(timed(&mut checksum, || rolling.checksum()));
        }
        rollback += began.elapsed();
    }
    assert_eq!(rolling.checksum(), plain.checksum());
    let mean = |total: Duration, count: u64| 1e3 * total.as_secs_f64() / count as f64;
    let [step, save, checksum] = [step, save, checksum].map(|total| mean(total, laps * DEPTH));
    Ok(Costs { step, save, checksum, restore: mean(restore, laps), rollback: mean(rollback, laps) })
}

/// A world that has made its first step, which builds the level's tree.
fn copy(start: &World, threads: u32) -> Result<World> {
    let mut world = World::from_checkpoint(&start.checkpoint());
    world.set_thread_count(threads)?;
    world.step();
    Ok(world)
}

fn timed<T>(total: &mut Duration, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = work();
    *total += began.elapsed();
    result
}
