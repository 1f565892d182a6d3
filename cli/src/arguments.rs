//! The command line. The doc comments here are the text of `--help`.

use std::path::PathBuf;
use std::thread;

use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand, value_parser};
use detent_core::limits::{MAX_RING_CAPACITY, MAX_THREADS};
use detent_core::{EventType, World};
use detent_net::DEFAULT_SNAPSHOT_INTERVAL;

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
    /// Describe and verify a replay, or show one of its ticks
    Replay(ReplayOptions),
    /// Show where two snapshots or two replays differ
    Diff(DiffOptions),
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
    #[command(flatten)]
    pub events: EventChoice,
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
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct ReplayOptions {
    /// A replay, from `detent run --record` or from a game
    pub file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Report the state at this tick
    #[arg(long, value_name = "T")]
    pub tick: Option<u64>,
    #[command(flatten)]
    pub events: EventChoice,
    /// Write the state at --tick as a self-contained snapshot
    #[arg(long, value_name = "OUT", requires = "tick")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub machine: Machine,
}

#[derive(Args)]
pub struct DiffOptions {
    /// A scene, a snapshot or a replay
    pub a: PathBuf,
    /// Another
    pub b: PathBuf,
    /// Print one JSON object, with every difference
    #[arg(long)]
    pub json: bool,
}

/// The types of event that a report has unless others are asked for.
const USUAL_EVENTS: [&str; 5] = ["contact_begin", "contact_end", "trigger_enter", "trigger_exit", "joint_break"];
const OTHER_EVENT_WORDS: [&str; 6] = ["contact_persist", "sleep", "wake", "default", "all", "none"];

// Which events a report lists.
#[derive(Args, Clone)]
pub struct EventChoice {
    /// The types of event to report, with commas between; "default" stands for the first five
    #[arg(long, value_name = "TYPES", requires = "json", value_delimiter = ',', default_value = "default")]
    #[arg(value_parser = PossibleValuesParser::new(USUAL_EVENTS.into_iter().chain(OTHER_EVENT_WORDS)))]
    events: Vec<String>,
}

impl EventChoice {
    pub fn includes(&self, event_type: EventType) -> bool {
        let name = event_type.name();
        self.events
            .iter()
            .any(|word| word == name || word == "all" || word == "default" && USUAL_EVENTS.contains(&name))
    }
}

// What changes a simulation's speed, but never its bits.
#[derive(Args, Clone, Copy, Default)]
pub struct Machine {
    /// Worker threads [default: all cores]
    #[arg(long, value_name = "T", value_parser = value_parser!(u32).range(1..=i64::from(MAX_THREADS)))]
    threads: Option<u32>,
    /// Use the portable lanes
    #[arg(long)]
    no_simd: bool,
}

impl Machine {
    pub fn configure(self, world: &mut World) -> detent_core::Result<()> {
        let all_cores =
            || thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_THREADS as usize) as u32);
        world.set_simd(!self.no_simd);
        world.set_threads(self.threads.unwrap_or_else(all_cores))
    }
}
