//! The flags of `detent diff`.

use std::path::PathBuf;

use clap::Args;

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
