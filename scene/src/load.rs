//! Tells the kinds of file apart by their content, and keeps to their size limits.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use detent_core::is_snapshot;
use detent_core::limits::MAX_SNAPSHOT_BYTES;

use crate::error::{Problem, SceneError};
use crate::gltf::{self, Conversion};
use crate::json::Object;
use crate::limits::{MAX_GLB_BYTES, MAX_SCENE_BYTES};
use crate::options::LoadOptions;
use crate::scene::Scene;
use crate::{json, read, snapshot};

/// Enough for the signature of any kind of file.
const HEAD_BYTES: u64 = 16;
/// `detent-net` reads those files. Here they are only refused by name.
const REPLAY_SIGNATURE: &[u8] = b"\x89DETENT-RP";

pub(crate) enum Content<'a> {
    Snapshot,
    Scene(Object<'a>),
    /// With the binary chunk of a `.glb`.
    Gltf(Object<'a>, Option<&'a [u8]>),
}

/// Loads a scene file, a snapshot or a glTF file, whichever the bytes hold.
pub fn load(bytes: &[u8]) -> Result<Scene, SceneError> {
    load_with(bytes, &LoadOptions::default())
}

/// As [`load`], with options for a glTF file.
pub fn load_with(bytes: &[u8], options: &LoadOptions) -> Result<Scene, SceneError> {
    match content(bytes)? {
        Content::Snapshot => snapshot::load(bytes),
        Content::Scene(top) => read::scene(&top),
        Content::Gltf(top, chunk) => gltf::convert(&top, chunk, options).map(|conversion| conversion.scene),
    }
}

/// Reads a file or a pipe, and [loads](load) it. It stops reading at the size limit.
pub fn load_file(path: impl AsRef<Path>) -> Result<Scene, SceneError> {
    load_file_with(path, &LoadOptions::default())
}

/// As [`load_file`], with options for a glTF file.
pub fn load_file_with(path: impl AsRef<Path>, options: &LoadOptions) -> Result<Scene, SceneError> {
    load_with(&read_file(path.as_ref())?, &options.for_file(path))
}

/// Reads to the end, and [loads](load) that. It stops reading at the size limit, or at once if `stated_size` is past
/// that. Give 0 where the size is not known.
pub fn load_reader(reader: impl Read, stated_size: u64) -> Result<Scene, SceneError> {
    load_reader_with(reader, stated_size, &LoadOptions::default())
}

/// As [`load_reader`], with options for a glTF file.
pub fn load_reader_with(reader: impl Read, stated_size: u64, options: &LoadOptions) -> Result<Scene, SceneError> {
    load_with(&read_all(reader, stated_size)?, options)
}

/// Makes a scene file of a glTF file. Both load to the same bits. A scene file is checked, and stays as it is.
pub fn convert(bytes: &[u8], options: &LoadOptions) -> Result<Conversion, SceneError> {
    match content(bytes)? {
        Content::Snapshot => {
            Err(SceneError::Invalid(Problem::of_file("this is a snapshot, whose state no scene file can hold", None)))
        }
        Content::Scene(top) => Ok(Conversion { scene: read::scene(&top)?, text: format!("{}\n", top.node().text()) }),
        Content::Gltf(top, chunk) => gltf::convert(&top, chunk, options),
    }
}

/// Reads a file or a pipe, and [converts](convert) it.
pub fn convert_file(path: impl AsRef<Path>, options: &LoadOptions) -> Result<Conversion, SceneError> {
    convert(&read_file(path.as_ref())?, &options.for_file(path))
}

pub(crate) fn content(bytes: &[u8]) -> Result<Content<'_>, SceneError> {
    check_size(bytes.len() as u64, size_limit(bytes)?)?;
    if is_snapshot(bytes) {
        return Ok(Content::Snapshot);
    }
    let (text, chunk) = gltf::split(bytes)?;
    check_size(text.len() as u64, MAX_SCENE_BYTES)?;
    let top = json::parse(text)?.tagged_object()?;
    // `asset` is the one field that every glTF file has.
    let is_gltf = bytes.starts_with(gltf::SIGNATURE) || top.get("format").is_none() && top.get("asset").is_some();
    Ok(if is_gltf { Content::Gltf(top, chunk) } else { Content::Scene(top) })
}

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, SceneError> {
    let file = File::open(path)?;
    read_all(&file, file.metadata()?.len())
}

fn read_all(mut reader: impl Read, stated_size: u64) -> Result<Vec<u8>, SceneError> {
    let mut bytes = Vec::new();
    reader.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes)?;
    let limit = size_limit(&bytes)?;
    check_size(stated_size, limit)?;
    // A pipe states no size, so one byte beyond the limit is what gives it away.
    reader.take(limit + 1 - bytes.len() as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// It fails for a kind of file that is not read at any size.
fn size_limit(head: &[u8]) -> Result<u64, SceneError> {
    match head {
        _ if head.starts_with(REPLAY_SIGNATURE) => Err(SceneError::Invalid(Problem::of_file(
            "this is a replay, and not a scene file, a glTF file or a snapshot",
            None,
        ))),
        _ if is_snapshot(head) => Ok(MAX_SNAPSHOT_BYTES),
        _ if head.starts_with(gltf::SIGNATURE) => Ok(MAX_GLB_BYTES),
        _ => Ok(MAX_SCENE_BYTES),
    }
}

fn check_size(size: u64, limit: u64) -> Result<(), SceneError> {
    if size <= limit { Ok(()) } else { Err(SceneError::TooLarge { limit }) }
}
