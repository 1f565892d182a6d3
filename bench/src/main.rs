//! Times physics engines against each other on the benchmark scenes, and prints Markdown tables.

mod answers;
mod bones;
mod box3d;
mod chart;
mod detent;
mod engine;
mod markdown;
mod measure;
mod options;
mod play;
mod rapier;
mod rays;
mod report;
mod rollback;
mod scene;
mod sleepers;
#[cfg(test)]
mod tests;
mod workload;

use anyhow::{Context, Result, ensure};
use clap::Parser;

use crate::measure::Runner;
use crate::options::Options;

/// Every engine, in the order of the tables.
const ENGINES: &[Runner] =
    &[Runner::of::<detent::Detent>(), Runner::of::<box3d::Box3d>(), Runner::of::<rapier::Rapier>()];

fn main() -> Result<()> {
    let options = Options::parse();
    ensure!(!cfg!(debug_assertions), "a debug build leaves the engines unoptimised: use `cargo run --release`");
    if options.rollback {
        let threads = options.threads.iter().map(|count| count.get().try_into()).collect::<Result<Vec<_>, _>>()?;
        println!("{}", rollback::report(&threads, options.rounds.get(), options.steps.get())?);
        return Ok(());
    }
    if options.answers {
        println!("{}", answers::report()?);
        return Ok(());
    }
    if options.rays {
        println!("{}", rays::report(options.rounds.get())?);
        return Ok(());
    }
    if options.sleepers {
        println!("{}", sleepers::report(options.rounds.get(), options.steps.get())?);
        return Ok(());
    }
    let workloads = options.workloads()?;
    let measurements = measure::in_turns(&workloads, &options.contenders(), options.rounds, options.steps)?;
    println!("Mean time of {} steps, median of {} rounds.\n", options.steps, options.rounds);
    println!("{}", report::times(&measurements));
    if options.growth {
        println!("{}", report::growth(&measurements));
    }
    if let Some(path) = &options.chart {
        std::fs::write(path, chart::svg(&measurements)).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
