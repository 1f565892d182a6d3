//! The flags of `detent diff`.

use std::path::PathBuf;

use clap::Args;

use super::Import;

#[derive(Args)]
pub struct DiffOptions {
    /// A scene, a glTF file, a snapshot or a replay
    pub a: PathBuf,
    /// Another
    pub b: PathBuf,
    /// Print one JSON object, with every difference
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub import: Import,
}
