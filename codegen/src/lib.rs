//! Turns the definition of Detent's API in `capi/src/api` into a [model](model::Api) that belongs to no language, and
//! the model into the files that are committed.
//!
//! A new language is a module in `outputs/`, with its templates in `templates/`.

pub mod baseline;
pub mod model;
pub mod outputs;
pub mod parse;
pub mod sdk;

mod render;

use anyhow::{Context, Result};
use outputs::{File, OUTPUTS, Source};
use std::fs;
use std::path::Path;

/// What to do with a file that is not as it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Write it, or remove it if nothing generates it any longer.
    Write,
    /// Only report it.
    Check,
}

/// Generates every output of the workspace at `root`, and returns the paths of the files that were stale.
pub fn run(root: &Path, mode: Mode) -> Result<Vec<String>> {
    let api = parse::folder(&root.join("capi/src/api"))?;
    let mut stale = Vec::new();
    for output in OUTPUTS {
        let files = (output.generate)(Source { api: &api, root });
        let files = files.with_context(|| format!("cannot generate {}", output.name))?;
        for path in leftovers(root, output.folders, &files) {
            if mode == Mode::Write {
                fs::remove_file(root.join(&path)).with_context(|| format!("cannot remove {path}"))?;
            }
            stale.push(path);
        }
        for file in files.into_iter().filter(|file| !is_fresh(root, file)) {
            if mode == Mode::Write {
                write(root, &file).with_context(|| format!("cannot write {}", file.path))?;
            }
            stale.push(file.path);
        }
    }
    Ok(stale)
}

fn is_fresh(root: &Path, file: &File) -> bool {
    // Git may check a file out with Windows line endings.
    fs::read_to_string(root.join(&file.path)).is_ok_and(|old| old.lines().eq(file.text.lines()))
}

fn write(root: &Path, file: &File) -> std::io::Result<()> {
    let path = root.join(&file.path);
    fs::create_dir_all(path.parent().unwrap_or(root))?;
    fs::write(path, &file.text)
}

/// What stands in folders of generated files, but is no longer generated.
fn leftovers(root: &Path, folders: &[&str], files: &[File]) -> Vec<String> {
    let list = |folder| {
        let entries = fs::read_dir(root.join(folder)).into_iter().flatten().flatten();
        entries.map(move |entry| format!("{folder}/{}", entry.file_name().display()))
    };
    folders.iter().flat_map(list).filter(|path| files.iter().all(|file| file.path != *path)).collect()
}
