//! The flags of `detent replay`.

use std::path::PathBuf;

use clap::Args;

use super::{EventChoice, Machine};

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
