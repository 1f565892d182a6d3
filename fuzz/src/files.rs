//! The files that the project holds for its targets.

use std::fs;
use std::path::{Path, PathBuf};

/// Each file of a folder of the workspace, in the order of their names. A missing folder has none.
pub fn paths(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder));
    let mut paths: Vec<_> = entries.into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The contents of those with an extension.
pub fn read(folders: &[&str], extension: &str) -> Vec<Vec<u8>> {
    let paths = folders.iter().flat_map(|folder| paths(folder));
    paths.filter(|path| path.extension().is_some_and(|it| it == extension)).map(|it| fs::read(it).unwrap()).collect()
}
