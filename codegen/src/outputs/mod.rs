//! What is generated, a module a language.

mod c;

mod conformance;

mod cpp;

mod csharp;

mod fuzz;

mod kotlin;

mod swift;

mod unreal;

use crate::model::Api;
use crate::render;
use anyhow::Result;
use minijinja::Value;
use std::path::Path;

/// All that is generated, in order. The shims come first, because cbindgen and csbindgen read them from disk.
pub const OUTPUTS: &[Output] = &[
    c::SHIMS,
    c::HEADER,
    conformance::OUTPUT,
    fuzz::OUTPUT,
    cpp::OUTPUT,
    csharp::OUTPUT,
    swift::OUTPUT,
    kotlin::OUTPUT,
    unreal::OUTPUT,
];

/// Files that are generated together.
pub struct Output {
    /// What messages call them.
    pub name: &'static str,
    /// The folders that hold nothing but these files, from the root of the workspace.
    pub folders: &'static [&'static str],
    /// Makes them.
    pub generate: fn(Source) -> Result<Vec<File>>,
}

/// What files are generated from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    /// The API.
    pub api: &'a Api,
    /// The root of the workspace.
    pub root: &'a Path,
}

/// A generated file.
pub struct File {
    /// Where it goes, from the root of the workspace.
    pub path: String,
    /// What it holds.
    pub text: String,
}

impl Source<'_> {
    /// Fills a template of Rust, and formats it.
    fn rust_file(self, path: &str, template: &str, context: Value) -> Result<File> {
        let text = render::text(&render::templates(self.root), template, context)?;
        Ok(File { path: path.into(), text: render::rustfmt(&text, self.root)? })
    }
}
