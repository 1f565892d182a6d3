//! The flags of `detent run`.

use std::path::PathBuf;

use clap::{Args, value_parser};
use detent_core::limits::MAX_RING_CAPACITY;
use detent_net::DEFAULT_SNAPSHOT_INTERVAL;

use super::{EventChoice, Import, Machine};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct RunOptions {
    /// A scene, a glTF file or a snapshot, recognised by its content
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
    #[command(flatten)]
    pub events: EventChoice,
    /// Also report the time of each phase of the step, counters and memory
    #[arg(long)]
    pub profile: bool,
    #[command(flatten)]
    pub machine: Machine,
    /// Write a self-contained snapshot at the end
    #[arg(long, value_name = "OUT")]
    pub save: Option<PathBuf>,
    /// Write a replay as the run goes
    #[arg(long, value_name = "OUT")]
    pub record: Option<PathBuf>,
    /// Ticks between the snapshots in that replay
    #[arg(long, value_name = "K", requires = "record", default_value_t = DEFAULT_SNAPSHOT_INTERVAL)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub snapshot_every: u32,
    /// After each step, go back K ticks and simulate them again; exit 1 at the first checksum that differs
    #[arg(long, value_name = "K", value_parser = value_parser!(u32).range(1..i64::from(MAX_RING_CAPACITY)))]
    pub sync_test: Option<u32>,
    #[command(flatten)]
    pub import: Import,
}
