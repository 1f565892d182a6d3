//! `detent view`. The page's own source is in `cli/page`.
//!
//! A *frame* is a tick that the page can show, and a *side* is one of the files.

// Each module imports only from those above it.
mod chunk;
mod scale;
mod source;

mod shapes;
mod span;
mod track;

mod looks;

mod cast;

mod comparison;
mod layers;
mod readings;

mod side;

mod film;

mod page;

use std::io::BufWriter;
use std::path::{Path, PathBuf};

use self::film::Film;
use self::page::Page;
use self::source::Source;
use self::span::Span;
use crate::arguments::ViewOptions;
use crate::failure::Failure;
use crate::out_file::OutFile;
use crate::output;

const MEGABYTE: usize = 1_000_000;

pub fn view(options: &ViewOptions) -> Result<(), Failure> {
    let paths: Vec<&Path> = [&options.file].into_iter().chain(&options.other).map(PathBuf::as_path).collect();
    let out = options.out.clone().unwrap_or_else(|| default_out(&options.file));
    let out_file = OutFile::apart_from(&out, &paths, "a file to view")?;
    let sources = paths.iter().map(|path| Source::open(path, options)).collect::<Result<Vec<_>, _>>()?;
    let span = Span::choose(&sources, options)?;
    let max_bytes = options.max_size as usize * MEGABYTE;
    let film = Film::shoot(sources, span, page::room_for_data(max_bytes))?;
    let (summary, notes) = (film.summary(), film.notes());
    let page = Page::new(film, max_bytes).map_err(|cause| out_file.failure(cause))?;
    out_file.save_with(|file| page.write(BufWriter::new(file)))?;
    let megabytes = page.size() as f64 / MEGABYTE as f64;
    let mut lines = vec![format!("wrote {} ({megabytes:.1} MB): {summary}", out.display())];
    lines.extend(notes.iter().chain(page.omissions()).map(|note| format!("note: {note}")));
    output::print_lines(&lines)
}

/// The extension stays, so that the pages of `level.json` and `level.replay` do not replace each other.
fn default_out(file: &Path) -> PathBuf {
    PathBuf::from(file.file_name().unwrap_or("view".as_ref())).with_added_extension("html")
}
