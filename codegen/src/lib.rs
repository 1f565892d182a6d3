//! Turns the definition of Detent's API in `capi/src/api` into a [model](model::Api) that belongs to no language, and
//! the model into the files that are committed.
//!
//! A new language is a template in `templates/` and a line in [`OUTPUTS`].

pub mod model;
pub mod parse;

mod header;
mod render;

use anyhow::{Context, Result};
use model::Api;
use std::fs;
use std::path::Path;

/// A generated file.
pub struct Output {
    /// Where it goes, from the root of the workspace.
    pub path: &'static str,
    /// Makes its text, from the model and the root of the workspace.
    pub generate: fn(&Api, &Path) -> Result<String>,
}

/// Every generated file. The header comes after the shims, because cbindgen reads those.
pub const OUTPUTS: &[Output] = &[
    Output { path: "capi/src/ffi.rs", generate: |api, root| render::rust("shims.rs.jinja", api, root) },
    Output {
        path: "capi/tests/abi/every_argument.rs",
        generate: |api, root| render::rust("every_argument.rs.jinja", api, root),
    },
    Output { path: "include/detent.h", generate: |_, root| header::generate(root) },
];

/// What to do with a file that is not as it should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Write it.
    Write,
    /// Only report it.
    Check,
}

/// Generates every output of the workspace at `root`, and returns the paths of those that were stale.
pub fn run(root: &Path, mode: Mode) -> Result<Vec<&'static str>> {
    let api = parse::folder(&root.join("capi/src/api"))?;
    let mut stale = Vec::new();
    for Output { path, generate } in OUTPUTS {
        let text = generate(&api, root).with_context(|| format!("cannot generate {path}"))?;
        // Git may check a file out with Windows line endings.
        if fs::read_to_string(root.join(path)).is_ok_and(|old| old.lines().eq(text.lines())) {
            continue;
        }
        stale.push(*path);
        if mode == Mode::Write {
            fs::write(root.join(path), text).with_context(|| format!("cannot write {path}"))?;
        }
    }
    Ok(stale)
}
