//! Tells replays from scenes, snapshots and glTF files by their content.

use std::error::Error;
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use detent_net::{Replay, is_replay};
use detent_scene::{LoadOptions, Scene};

use crate::failure::Failure;
use crate::output;

/// Enough for a replay's signature.
const HEAD_BYTES: u64 = 16;
const MOST_NOTES: usize = 10;

pub enum Input {
    /// A scene file, a snapshot or a glTF file.
    State(Box<Scene>),
    Replay(Box<Replay>),
}

pub fn load(path: &Path, options: &LoadOptions) -> Result<Input, Failure> {
    let input = read(path, options).map_err(|cause| Failure::input(path, cause))?;
    if let Input::State(scene) = &input {
        print_notes(path, scene);
    }
    Ok(input)
}

/// Says what a glTF file has that its scene lacks.
pub fn print_notes(path: &Path, scene: &Scene) {
    let remark = |note: &dyn Display| output::remark(&format!("note: {}: {note}", path.display()));
    scene.notes().iter().take(MOST_NOTES).for_each(|note| remark(note));
    if scene.notes().len() > MOST_NOTES {
        remark(&format_args!("and {} more", scene.notes().len() - MOST_NOTES));
    }
}

/// It opens the file only once, since that may be a pipe.
fn read(path: &Path, options: &LoadOptions) -> Result<Input, Box<dyn Error>> {
    let (file, mut head) = (File::open(path)?, Vec::new());
    (&file).take(HEAD_BYTES).read_to_end(&mut head)?;
    let (whole, stated_size) = (head.chain(&file), file.metadata()?.len());
    Ok(match is_replay(&head) {
        true => Input::Replay(Replay::from_reader(whole, stated_size)?.into()),
        false => Input::State(detent_scene::load_reader_with(whole, stated_size, &options.for_file(path))?.into()),
    })
}
