//! The command line. The doc comments in this folder are the text of `--help`.

mod common;
mod convert;
mod diff;
mod replay;
mod run;
mod view;

use clap::{Parser, Subcommand};

pub use common::{EventChoice, Import, Machine};
pub use convert::ConvertOptions;
pub use diff::DiffOptions;
pub use replay::ReplayOptions;
pub use run::RunOptions;
pub use view::{MAX_VIEW_STEPS, ViewOptions};

/// Runs scenes on Detent, a deterministic fixed-point 3D physics engine.
#[derive(Parser)]
#[command(name = "detent", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Simulate a scene or a glTF file, or resume a snapshot
    Run(RunOptions),
    /// Describe and verify a replay, or show one of its ticks
    Replay(ReplayOptions),
    /// Show where two snapshots or two replays differ
    Diff(DiffOptions),
    /// Write a web page that plays a simulation, or overlays two
    View(ViewOptions),
    /// Write a glTF file as a scene file that runs to the same checksums
    Convert(ConvertOptions),
}
