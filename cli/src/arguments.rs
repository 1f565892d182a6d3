//! The command line. The doc comments here are the text of `--help`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};
use detent_core::limits::MAX_THREADS;

/// Runs scenes on Detent, a deterministic fixed-point 3D physics engine.
#[derive(Parser)]
#[command(name = "detent", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Simulate a scene, or resume a snapshot
    Run(RunOptions),
    /// Not supported yet
    #[command(hide = true)]
    Diff {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct RunOptions {
    /// A scene or a snapshot, recognised by its content
    pub file: PathBuf,
    /// How many ticks to run; 0 reports the initial state
    #[arg(long, value_name = "N", default_value_t = 600)]
    pub steps: u64,
    /// Print reports, one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Report after every K steps, and after the last
    #[arg(long, value_name = "K", value_parser = value_parser!(u64).range(1..))]
    pub every: Option<u64>,
    /// Worker threads [default: all cores]
    #[arg(long, value_name = "T", value_parser = value_parser!(u32).range(1..=i64::from(MAX_THREADS)))]
    pub threads: Option<u32>,
    /// Use the portable lanes
    #[arg(long)]
    pub no_simd: bool,
    /// Write a self-contained snapshot at the end
    #[arg(long, value_name = "OUT")]
    pub save: Option<PathBuf>,
    /// Not supported yet
    #[arg(long, value_name = "K", hide = true)]
    pub sync_test: Option<u32>,
}
