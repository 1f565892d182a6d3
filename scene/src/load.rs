//! Tells the kinds of file apart by their content, and keeps to their size limits.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use detent_core::is_snapshot;
use detent_core::limits::MAX_SNAPSHOT_BYTES;

use crate::error::SceneError;
use crate::limits::MAX_SCENE_BYTES;
use crate::scene::Scene;
use crate::{json, read, snapshot};

/// Enough for the signature of any kind of file.
const HEAD_BYTES: u64 = 16;
const BINARY_GLTF_SIGNATURE: &[u8] = b"glTF";

/// Loads a scene file or a snapshot, whichever the bytes hold.
pub fn load(bytes: &[u8]) -> Result<Scene, SceneError> {
    check_size(bytes.len() as u64, size_limit(bytes))?;
    if is_snapshot(bytes) {
        snapshot::load(bytes)
    } else if bytes.starts_with(BINARY_GLTF_SIGNATURE) {
        Err(read::gltf_unsupported())
    } else {
        read::scene(json::parse(bytes)?)
    }
}

/// Reads a file or a pipe, and [loads](load) it. It stops reading at the size limit.
pub fn load_file(path: impl AsRef<Path>) -> Result<Scene, SceneError> {
    let file = File::open(path)?;
    load_reader(&file, file.metadata()?.len())
}

/// Reads to the end, and [loads](load) that. It stops reading at the size limit, or at once if `stated_size` is past
/// that. Give 0 where the size is not known.
pub fn load_reader(mut reader: impl Read, stated_size: u64) -> Result<Scene, SceneError> {
    let mut bytes = Vec::new();
    reader.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes)?;
    let limit = size_limit(&bytes);
    check_size(stated_size, limit)?;
    // A pipe states no size, so one byte beyond the limit is what gives it away.
    reader.take(limit + 1 - bytes.len() as u64).read_to_end(&mut bytes)?;
    load(&bytes)
}

fn size_limit(head: &[u8]) -> u64 {
    if is_snapshot(head) { MAX_SNAPSHOT_BYTES } else { MAX_SCENE_BYTES }
}

pub(crate) fn check_size(size: u64, limit: u64) -> Result<(), SceneError> {
    if size <= limit { Ok(()) } else { Err(SceneError::TooLarge { limit }) }
}
