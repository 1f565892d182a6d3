//! Tells replays from scenes, snapshots and glTF files by their content.

use std::error::Error;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use detent_core::is_snapshot;
use detent_net::{Replay, is_replay};
use detent_scene::{LoadOptions, Scene};

use crate::failure::Failure;
use crate::output;

/// Enough for the signature of a replay or a snapshot.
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

/// Anything but a replay.
pub fn load_state(path: &Path, options: &LoadOptions) -> Result<Box<Scene>, Failure> {
    match load(path, options)? {
        Input::State(scene) => Ok(scene),
        Input::Replay(_) => Err(Failure::input(path, "this is a replay; use `detent replay`")),
    }
}

pub fn load_replay(path: &Path) -> Result<Box<Replay>, Failure> {
    let (head, whole, stated_size) = open(path).map_err(|cause| Failure::input(path, cause))?;
    if is_replay(&head) {
        return Replay::from_reader(whole, stated_size).map(Box::new).map_err(|cause| Failure::input(path, cause));
    }
    let mut options = LoadOptions::default().for_file(path);
    options.static_level = true;
    let kind = match detent_scene::load_reader_with(whole, stated_size, &options) {
        Ok(_) if is_snapshot(&head) => "a snapshot",
        Ok(scene) if scene.is_from_gltf() => "a glTF file",
        Ok(_) => "a scene file",
        Err(cause) => {
            return Err(Failure::input(path, format!("this is no replay, and loads as nothing else: {cause}")));
        }
    };
    Err(Failure::input(path, format!("this is {kind}, and no replay; use `detent run`")))
}

/// Says what a glTF file has that its scene lacks.
pub fn print_notes(path: &Path, scene: &Scene) {
    let remark = |note: &dyn Display| output::remark(&format!("note: {}: {note}", path.display()));
    scene.notes().iter().take(MOST_NOTES).for_each(|note| remark(note));
    if scene.notes().len() > MOST_NOTES {
        remark(&format_args!("and {} more", scene.notes().len() - MOST_NOTES));
    }
}

fn read(path: &Path, options: &LoadOptions) -> Result<Input, Box<dyn Error>> {
    let (head, whole, stated_size) = open(path)?;
    Ok(match is_replay(&head) {
        true => Input::Replay(Replay::from_reader(whole, stated_size)?.into()),
        false => Input::State(detent_scene::load_reader_with(whole, stated_size, &options.for_file(path))?.into()),
    })
}

/// A file's first bytes, a reader of all of it, and its stated size. It opens the file once, since that may be a pipe.
fn open(path: &Path) -> io::Result<(Vec<u8>, impl Read, u64)> {
    let (file, mut head) = (File::open(path)?, Vec::new());
    (&file).take(HEAD_BYTES).read_to_end(&mut head)?;
    let stated_size = file.metadata()?.len();
    Ok((head.clone(), Cursor::new(head).chain(file), stated_size))
}
