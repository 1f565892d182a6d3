//! Saves a file so that it is either all new, or as it was.

use std::error::Error;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use detent_scene::Scene;
use tempfile::{Builder, NamedTempFile};

use crate::failure::Failure;

/// Fails if [`snapshot`] is bound to. It leaves nothing behind, so a run that is interrupted does not either.
pub fn check(path: &Path) -> Result<(), Failure> {
    let draft = destination(path).and_then(|destination| draft_beside(&destination));
    draft.map(drop).map_err(|cause| Failure::write("save", path, cause))
}

/// As [`check`], for a path that must not be one of a command's inputs. `role` says what those are to the user.
pub fn check_apart(path: &Path, inputs: &[&Path], role: &str) -> Result<(), Failure> {
    if inputs.iter().any(|input| is_same_file(input, path)) {
        return Err(Failure::write("save", path, format!("it is {role}, which would be lost")));
    }
    check(path)
}

pub fn snapshot(path: &Path, scene: &Scene) -> Result<(), Failure> {
    replace(path, |file| Ok(file.write_all(&scene.snapshot()?)?)).map_err(|cause| Failure::write("save", path, cause))
}

/// Has a draft written, and renames it once it is on the disk.
pub fn replace<T>(
    path: &Path,
    write: impl FnOnce(&mut File) -> Result<T, Box<dyn Error>>,
) -> Result<T, Box<dyn Error>> {
    let destination = destination(path)?;
    let mut draft = draft_beside(&destination)?;
    if let Ok(earlier) = fs::metadata(&destination) {
        draft.as_file().set_permissions(earlier.permissions())?;
    }
    let result = write(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(destination).map_err(|failure| failure.error)?;
    Ok(result)
}

/// Whether both paths lead to one file that exists, so that to replace either is to replace the other.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    matches!([first, second].map(fs::canonicalize), [Ok(first), Ok(second)] if first == second)
}

/// The file to create or replace. A rename would also replace a link, a device or a read-only file, so this follows
/// the first and refuses the others.
fn destination(path: &Path) -> io::Result<PathBuf> {
    match fs::metadata(path) {
        Ok(earlier) if !earlier.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(_) => OpenOptions::new().append(true).open(path).and_then(|_| fs::canonicalize(path)),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        Err(_) if path.to_string_lossy().ends_with(std::path::is_separator) => Err(io::Error::other("it is a folder")),
        Err(_) => std::path::absolute(path),
    }
}

/// A rename is atomic only within one file system, hence the same folder. `File::create_new` gives the draft the usual
/// permissions, where a temporary file would be private.
fn draft_beside(destination: &Path) -> io::Result<NamedTempFile> {
    let folder = destination.parent().unwrap_or(destination);
    Builder::new().prefix(".detent-").make_in(folder, |draft| File::create_new(draft))
}
