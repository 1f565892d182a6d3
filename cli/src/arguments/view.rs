//! The flags of `detent view`.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::{Import, Machine};

/// The most steps on one page: ten minutes at 60 Hz.
pub const MAX_VIEW_STEPS: u64 = 36_000;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct ViewOptions {
    /// A scene, a glTF file, a snapshot or a replay, recognised by its content
    pub file: PathBuf,
    /// Another, to lay over it; the page opens at the first tick that differs
    pub other: Option<PathBuf>,
    /// The page to write [default: FILE's name with .html added, in the current folder]
    #[arg(long, value_name = "PAGE")]
    pub out: Option<PathBuf>,
    /// How many ticks to show after the first [default: 600, or the rest of a replay]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=MAX_VIEW_STEPS))]
    pub steps: Option<u64>,
    /// The first tick to show [default: the file's first]
    #[arg(long, value_name = "TICK")]
    pub from: Option<u64>,
    /// The size to keep the page under, in MB; past it, words and layers are kept for fewer ticks
    #[arg(long, value_name = "MB", default_value_t = 30, value_parser = value_parser!(u32).range(1..=250))]
    pub max_size: u32,
    #[command(flatten)]
    pub machine: Machine,
    #[command(flatten)]
    pub import: Import,
}
