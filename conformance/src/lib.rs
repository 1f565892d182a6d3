//! The answers that every SDK must give, worked out by the core. `cargo run -p detent-conformance` writes them.

pub mod stored;

mod arguments;
mod functions;
mod playground;
mod story;
mod vectors;
mod words;

use std::path::{Path, PathBuf};

/// Each file of answers, with what it should hold.
pub fn files() -> [(PathBuf, String); 2] {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let story = story::play().expect("the story makes only valid calls");
    [(folder.join("vectors.txt"), vectors::text()), (folder.join("story.txt"), story)]
}
