//! Fills templates, and lays text out as every language does.

use anyhow::{Context, Result, ensure};
use heck::{ToSnakeCase, ToUpperCamelCase};
use minijinja::{Environment, UndefinedBehavior, Value, path_loader};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// The width of a line in every language.
pub const LINE_WIDTH: usize = 120;

/// The files of `templates/`, and the filters that all of them have.
pub fn templates(root: &Path) -> Environment<'static> {
    let mut environment = Environment::new();
    environment.set_loader(path_loader(root.join("codegen/templates")));
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_trim_blocks(true);
    environment.set_lstrip_blocks(true);
    environment.add_filter("snake_case", |name: &str| name.to_snake_case());
    environment.add_filter("pascal_case", |name: &str| name.to_upper_camel_case());
    environment.add_filter("comment", |paragraphs: Vec<String>, prefix: &str| comment(&paragraphs, prefix, LINE_WIDTH));
    environment
}

/// Wraps paragraphs into lines that each start with `prefix`, which holds the indentation too.
pub fn comment(paragraphs: &[String], prefix: &str, width: usize) -> String {
    let wrapped: Vec<_> = paragraphs.iter().map(|paragraph| wrap(paragraph, prefix, width)).collect();
    wrapped.join(&format!("\n{}\n", prefix.trim_end()))
}

/// Breaks text between words, into lines that each start with `prefix`. The width counts that too.
pub fn wrap(text: &str, prefix: &str, width: usize) -> String {
    let options = textwrap::Options::new(width).initial_indent(prefix).subsequent_indent(prefix);
    textwrap::fill(text, options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// Fills the named template. The text ends with one line feed.
pub fn text(templates: &Environment, name: &str, context: Value) -> Result<String> {
    Ok(templates.get_template(name)?.render(context)?.trim().to_owned() + "\n")
}

/// Keeps one blank line of each run, and none at either end of a block, so that templates can be free with them.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::new();
    let mut follows_blank = false;
    for line in text.lines().map(str::trim_end) {
        if !line.is_empty() {
            let is_at_edge = tidied.ends_with("{\n") || line.trim_start() == "}";
            tidied.extend([if follows_blank && !is_at_edge { "\n" } else { "" }, line, "\n"]);
        }
        follows_blank = line.is_empty();
    }
    tidied
}

/// Formats Rust as the workspace's own code is.
pub fn rustfmt(source: &str, root: &Path) -> Result<String> {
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
    ensure!(output.status.success(), "rustfmt refused what a template made");
    Ok(String::from_utf8(output.stdout)?)
}
