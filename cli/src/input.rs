//! Tells replays from scenes and snapshots by their content.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use detent_net::limits::MAX_REPLAY_BYTES;
use detent_net::{Replay, is_replay};
use detent_scene::Scene;

use crate::failure::Failure;

/// Enough for a replay's signature.
const HEAD_BYTES: u64 = 16;

pub enum Input {
    /// A scene file or a snapshot.
    State(Box<Scene>),
    Replay(Box<Replay>),
}

pub fn load(path: &Path) -> Result<Input, Failure> {
    read(path).map_err(|cause| Failure::input(path, cause))
}

/// It opens the file only once, since that may be a pipe.
fn read(path: &Path) -> Result<Input, Box<dyn Error>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    (&file).take(HEAD_BYTES).read_to_end(&mut bytes)?;
    if !is_replay(&bytes) {
        return Ok(Input::State(detent_scene::load_reader(bytes.chain(file))?.into()));
    }
    // With the head, this goes past the limit, which is what gives a larger file away.
    file.take(MAX_REPLAY_BYTES).read_to_end(&mut bytes)?;
    Ok(Input::Replay(Replay::from_bytes(bytes)?.into()))
}
