//! The flags of `detent convert`.

use std::path::PathBuf;

use clap::Args;

use super::Import;

#[derive(Args)]
pub struct ConvertOptions {
    /// A .gltf or .glb file
    #[arg(value_name = "IN")]
    pub file: PathBuf,
    /// The scene file to write
    pub out: PathBuf,
    #[command(flatten)]
    pub import: Import,
}
