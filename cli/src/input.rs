//! Tells replays from scenes and snapshots by their content.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::path::Path;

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
    let (file, mut head) = (File::open(path)?, Vec::new());
    (&file).take(HEAD_BYTES).read_to_end(&mut head)?;
    let (whole, stated_size) = (head.chain(&file), file.metadata()?.len());
    Ok(match is_replay(&head) {
        true => Input::Replay(Replay::from_reader(whole, stated_size)?.into()),
        false => Input::State(detent_scene::load_reader(whole, stated_size)?.into()),
    })
}
