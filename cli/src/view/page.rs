//! Puts the viewer's source and a film into one HTML file.
//!
//! The film is lines of base64, so that no name from a file can be taken for markup. The first line is its description,
//! the second lists the tracks, and the rest are their chunks.

use std::collections::BTreeMap;
use std::io::{self, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::chunk::deflate;
use super::film::Film;
use super::track::Track;

macro_rules! page_file {
    ($($name:expr),+) => { include_str!(concat!("../../page/", $($name),+)) };
}

macro_rules! modules {
    ($($name:literal)+) => { [$(page_file!("src/", $name, ".js")),+] };
}

/// They become one module, so each comes after those that it imports, and no two declare the same name.
const MODULES: &[&str] = &modules!(
    "dom" "format" "chunk" "track" "film" "poses" "geometry" "pieces" "colors" "materials" "solids" "planes" "strokes"
    "layers" "framing" "stage" "state" "picture" "words" "inspector" "legends" "sidebar" "lanes" "timeline" "transport"
    "viewer" "input" "main"
);
/// In bytes, for the list of tracks and for the ends of lines.
const RESERVE: usize = 40_000;

pub struct Page {
    head: String,
    lines: Vec<Vec<u8>>,
    omissions: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct TrackEntry {
    width: usize,
    stride: Option<usize>,
    /// Among the chunks of all tracks.
    first_chunk: usize,
    /// The first frame of each of its chunks.
    starts: Vec<usize>,
}

const TAIL: &str = "</script>\n</body>\n</html>\n";

/// How many bytes of a film fit in a page of this size.
pub fn room_for_data(max_bytes: usize) -> usize {
    max_bytes.saturating_sub(head().len() + RESERVE) / 4 * 3
}

impl Page {
    /// It fails if the film does not fit, however thin its tracks are made.
    pub fn new(mut film: Film, max_bytes: usize) -> Result<Self, String> {
        let description = pack(&film.description());
        film.fit(room_for_data(max_bytes).saturating_sub(description.len()));
        let omissions = omissions(film.sides[0].tracks());
        let mut chunks = Vec::new();
        let sides = film.sides.iter_mut().map(|side| side.tracks().map(|track| list(track, &mut chunks)).collect());
        let listing = pack(&sides.collect::<Vec<BTreeMap<String, TrackEntry>>>());
        let page = Self { head: head(), lines: [description, listing].into_iter().chain(chunks).collect(), omissions };
        if page.size() > max_bytes {
            let needed = page.size().div_ceil(super::MEGABYTE);
            return Err(format!(
                "the shapes, the timeline and the first and last ticks alone take {needed} MB, which is over --max-size"
            ));
        }
        Ok(page)
    }

    /// In bytes.
    pub fn size(&self) -> usize {
        self.head.len() + self.lines.iter().map(|line| line.len().div_ceil(3) * 4 + 1).sum::<usize>() + TAIL.len()
    }

    /// What had to be thinned, in words.
    pub fn omissions(&self) -> &[String] {
        &self.omissions
    }

    pub fn write(&self, mut output: impl Write) -> io::Result<()> {
        output.write_all(self.head.as_bytes())?;
        self.lines.iter().try_for_each(|line| writeln!(output, "{}", BASE64_STANDARD.encode(line)))?;
        output.write_all(TAIL.as_bytes())?;
        output.flush()
    }
}

fn pack(value: &impl Serialize) -> Vec<u8> {
    deflate(&serde_json::to_vec(value).expect("its maps have text for keys"))
}

/// Moves a track's chunks to the end of a list.
fn list(track: &mut Track, chunks: &mut Vec<Vec<u8>>) -> (String, TrackEntry) {
    let starts = track.chunks.iter().map(|chunk| chunk.frames[0]).collect();
    let entry = TrackEntry { width: track.width, stride: track.stride, first_chunk: chunks.len(), starts };
    chunks.extend(track.chunks.drain(..).map(|chunk| chunk.bytes));
    (track.name.clone(), entry)
}

fn omissions<'a>(tracks: impl Iterator<Item = &'a mut Track>) -> Vec<String> {
    let mut names = BTreeMap::<Option<usize>, Vec<String>>::new();
    for track in tracks.filter(|track| track.stride != Some(1)) {
        names.entry(track.stride).or_default().push(track.name.replace('_', " "));
    }
    let sentence = |(stride, names): (Option<usize>, Vec<String>)| match stride {
        Some(stride) => format!("to fit, it keeps one frame in {stride} of: {}", names.join(", ")),
        None => format!("to fit, it leaves out: {}", names.join(", ")),
    };
    names.into_iter().map(sentence).collect()
}

/// All that comes before the film. The policy allows this script and this style, and no request of any kind.
fn head() -> String {
    let own: String = MODULES.iter().copied().flat_map(without_imports).collect();
    let script =
        format!("/* three.js\n\n{}*/\n{}\n{own}", page_file!("three/LICENSE"), page_file!("three/three.min.js"));
    let (style, body) = (page_file!("style.css"), page_file!("body.html"));
    let [script_hash, style_hash] = [&script, style].map(|text| BASE64_STANDARD.encode(Sha256::digest(text)));
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-{script_hash}'; style-src 'sha256-{style_hash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Detent</title>
<style>{style}</style>
</head>
<body>
{body}<script type="module">{script}</script>
<script id="film" type="text/plain">"#
    )
}

/// A module's lines, but for its `import` statements, which start a line and end one.
fn without_imports(module: &str) -> impl Iterator<Item = &str> {
    let mut is_in_import = false;
    module.split_inclusive('\n').filter(move |line| {
        let is_import = is_in_import || line.starts_with("import ");
        is_in_import = is_import && !line.trim_end().ends_with(';');
        !is_import
    })
}
