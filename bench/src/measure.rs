//! Runs the engines in turns, so that a change in the machine's speed falls on all of them alike.

use std::alloc::System;
use std::num::NonZeroUsize;
use std::time::Instant;

use anyhow::{Context, Result};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

use crate::engine::{Engine, Place};
use crate::play::Player;
use crate::workload::Workload;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// An engine with its type erased, so that engines fit in one list.
pub struct Runner {
    pub name: &'static str,
    pub supports_threads: bool,
    run: fn(&Workload, usize, NonZeroUsize) -> Result<Round>,
    /// Runs a workload for some ticks, and keeps every body's place at each.
    pub track: fn(&Workload, usize) -> Result<Vec<Vec<Place>>>,
}

impl Runner {
    pub const fn of<E: Engine>() -> Self {
        Self { name: E::NAME, supports_threads: E::SUPPORTS_THREADS, run: run_round::<E>, track: track::<E> }
    }
}

/// An engine at one thread count.
pub struct Contender {
    pub runner: &'static Runner,
    pub threads: usize,
}

/// The heights of the dynamic bodies, in metres. Engines that simulated the same thing roughly agree on them.
#[derive(Clone, Copy)]
pub struct Heights {
    pub mean: f64,
    pub lowest: f64,
}

impl Heights {
    fn of(bodies: &[Place]) -> Self {
        let heights = || bodies.iter().map(|body| body.position[1]);
        Self { mean: heights().sum::<f64>() / bodies.len() as f64, lowest: heights().fold(f64::INFINITY, f64::min) }
    }
}

struct Round {
    milliseconds_per_step: f64,
    dynamic_bodies: usize,
    bytes: usize,
    heights: Heights,
}

/// One contender's result on one workload.
pub struct Measurement {
    pub scene: &'static str,
    pub dynamic_bodies: usize,
    pub engine: &'static str,
    pub threads: usize,
    /// The median of the rounds' means.
    pub milliseconds_per_step: f64,
    /// What the world held after the last step of the last round.
    pub bytes: usize,
    /// At that time.
    pub heights: Heights,
}

/// Measures every contender on every workload. The results are grouped by workload.
pub fn in_turns(
    workloads: &[Workload],
    contenders: &[Contender],
    rounds: NonZeroUsize,
    steps: NonZeroUsize,
) -> Result<Vec<Measurement>> {
    let mut series: Vec<_> = workloads
        .iter()
        .flat_map(|workload| contenders.iter().map(move |contender| Series { workload, contender, rounds: Vec::new() }))
        .collect();
    for round in 1..=rounds.get() {
        eprintln!("Round {round} of {rounds}");
        series.iter_mut().try_for_each(|series| series.add_round(steps))?;
    }
    Ok(series.iter().map(Series::summary).collect())
}

/// One contender's rounds on one workload.
struct Series<'a> {
    workload: &'a Workload,
    contender: &'a Contender,
    rounds: Vec<Round>,
}

impl Series<'_> {
    fn add_round(&mut self, steps: NonZeroUsize) -> Result<()> {
        let Contender { runner, threads } = *self.contender;
        let round = (runner.run)(self.workload, threads, steps)
            .with_context(|| format!("{} cannot run {}", runner.name, self.workload.name))?;
        self.rounds.push(round);
        Ok(())
    }

    fn summary(&self) -> Measurement {
        let last = self.rounds.last().expect("there is at least one round");
        Measurement {
            scene: self.workload.name,
            dynamic_bodies: last.dynamic_bodies,
            engine: self.contender.runner.name,
            threads: self.contender.threads,
            milliseconds_per_step: median(self.rounds.iter().map(|round| round.milliseconds_per_step).collect()),
            bytes: last.bytes,
            heights: last.heights,
        }
    }
}

/// The world is dropped before this returns, so its threads cannot slow the next contender.
fn run_round<E: Engine>(workload: &Workload, threads: usize, steps: NonZeroUsize) -> Result<Round> {
    let held = || ALLOCATOR.stats().bytes_allocated - ALLOCATOR.stats().bytes_deallocated + E::foreign_bytes();
    let (before, mut player) = (held(), Player::<E>::new(workload, threads)?);
    player.advance(workload.lead_in)?;
    let start = Instant::now();
    player.advance(steps.get())?;
    let (milliseconds_per_step, bytes) =
        (start.elapsed().as_secs_f64() * 1e3 / steps.get() as f64, held().saturating_sub(before));
    let bodies: Vec<_> = player.engine.places().into_iter().filter(|place| place.is_dynamic).collect();
    Ok(Round { milliseconds_per_step, dynamic_bodies: bodies.len(), bytes, heights: Heights::of(&bodies) })
}

fn track<E: Engine>(workload: &Workload, ticks: usize) -> Result<Vec<Vec<Place>>> {
    let mut player = Player::<E>::new(workload, 1)?;
    (0..=ticks).map(|tick| player.advance(tick.min(1)).map(|()| player.engine.places())).collect()
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

#[cfg(test)]
mod tests {
    use super::median;

    #[test]
    fn median_takes_odd_and_even_counts() {
        assert_eq!(median(vec![9.0, 1.0, 2.0]), 2.0);
        assert_eq!(median(vec![9.0, 1.0, 4.0, 2.0]), 3.0);
    }
}
