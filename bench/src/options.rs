//! The command line, and the scenes and engines that it chooses.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;
use clap::builder::PossibleValuesParser;
use detent_samples::BENCHMARKS;

use crate::ENGINES;
use crate::measure::{Contender, Runner};
use crate::workload::{GROWTH, Workload};

/// Times physics engines in turns on the benchmark scenes, and prints Markdown tables.
#[derive(Parser)]
pub struct Options {
    /// A scene to run; repeat it for several [default: all]
    #[arg(long = "scene", value_name = "NAME", value_parser = BENCHMARKS.map(|benchmark| benchmark.name))]
    scenes: Vec<String>,

    /// An engine to run, in any case; repeat it for several [default: all]
    #[arg(long = "engine", value_name = "NAME", ignore_case = true, value_parser = engine_names())]
    engines: Vec<String>,

    /// How many times each engine runs each scene, from a fresh world
    #[arg(long, value_name = "N", default_value = "5")]
    pub rounds: NonZeroUsize,

    /// Steps in each round
    #[arg(long, value_name = "N", default_value = "200")]
    pub steps: NonZeroUsize,

    /// Thread counts, such as 1,2; an engine without threads runs on one
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "1")]
    pub threads: Vec<NonZeroUsize>,

    /// Run pyramids and pile with 1,000, 10,000 and 100,000 bodies, and give the time and the memory of each body
    #[arg(long)]
    pub growth: bool,

    /// Run Detent on these lanes in place of the best: avx512, avx2, neon or portable
    #[arg(long, value_name = "NAME", conflicts_with_all = ["rollback", "rays", "sleepers", "answers"])]
    lanes: Option<String>,

    /// Also draw the times on one thread as a chart, in this SVG file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["growth", "engines", "rollback", "rays", "sleepers", "answers"])]
    pub chart: Option<PathBuf>,

    /// Measure how far each engine is from some known answers
    #[arg(long, conflicts_with_all = ["growth", "scenes", "engines", "threads", "steps", "rounds", "rollback", "rays", "sleepers"])]
    pub answers: bool,

    /// Time Detent's checkpoints, checksums and rollbacks against its step
    #[arg(long, conflicts_with_all = ["growth", "scenes", "engines"])]
    pub rollback: bool,

    /// Time the same rays against the settled terrain in Detent and Box3D, and check that they agree
    #[arg(long, conflicts_with_all = ["growth", "scenes", "engines", "threads", "steps", "rollback"])]
    pub rays: bool,

    /// Time Detent's step of 200 awake bodies, alone and among 10,000 sleeping ones
    #[arg(long, conflicts_with_all = ["growth", "scenes", "engines", "threads", "rollback", "rays"])]
    pub sleepers: bool,
}

impl Options {
    pub fn workloads(&self) -> Result<Vec<Workload>> {
        let benchmarks: &[_] = if self.growth { &GROWTH } else { &BENCHMARKS };
        for name in &self.scenes {
            ensure!(benchmarks.iter().any(|benchmark| benchmark.name == name), "--growth has no scene `{name}`");
        }
        let chosen = benchmarks.iter().filter(|benchmark| is_chosen(&self.scenes, benchmark.name));
        chosen.map(|benchmark| Ok(Workload { lanes: self.lanes.clone(), ..Workload::of(benchmark)? })).collect()
    }

    pub fn contenders(&self) -> Vec<Contender> {
        let runners = ENGINES.iter().filter(|runner| is_chosen(&self.engines, runner.name));
        runners
            .flat_map(|runner| self.thread_counts(runner).into_iter().map(move |threads| Contender { runner, threads }))
            .collect()
    }

    fn thread_counts(&self, runner: &Runner) -> BTreeSet<usize> {
        self.threads.iter().map(|count| if runner.supports_threads { count.get() } else { 1 }).collect()
    }
}

fn engine_names() -> PossibleValuesParser {
    PossibleValuesParser::new(ENGINES.iter().map(|runner| runner.name))
}

fn is_chosen(choices: &[String], name: &str) -> bool {
    choices.is_empty() || choices.iter().any(|choice| choice.eq_ignore_ascii_case(name))
}
