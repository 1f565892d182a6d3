//! Fills templates with the model.

use crate::model::Api;
use anyhow::{Context, Result, ensure};
use heck::ToSnakeCase;
use minijinja::{Environment, UndefinedBehavior, context};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// Fills the named file of `templates/`, which sees the model as `api`.
fn template(name: &str, api: &Api, root: &Path) -> Result<String> {
    let source = std::fs::read_to_string(root.join("codegen/templates").join(name))?;
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    environment.add_filter("snake_case", |name: &str| name.to_snake_case());
    Ok(environment.render_named_str(name, &source, context!(api))?)
}

/// Fills a template of Rust, and formats it as the workspace's own code is.
pub fn rust(name: &str, api: &Api, root: &Path) -> Result<String> {
    let source = template(name, api, root)?;
    let mut rustfmt = Command::new("rustfmt")
        .args(["--edition", "2024"])
        .current_dir(root)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot run rustfmt")?;
    // rustfmt reads all of its input before it writes, so the pipes cannot deadlock.
    rustfmt.stdin.take().context("rustfmt has no input")?.write_all(source.as_bytes())?;
    let output = rustfmt.wait_with_output()?;
    ensure!(output.status.success(), "rustfmt refused what {name} made");
    Ok(String::from_utf8(output.stdout)?)
}
