//! Saves a file so that it is either all new, or as it was.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

/// Fails if [`write`] is bound to. It leaves nothing behind, so a run that is interrupted does not either.
pub fn check(path: &Path) -> io::Result<()> {
    draft_beside(&destination(path)?).map(drop)
}

/// Writes a draft, and renames it once it is on the disk.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let destination = destination(path)?;
    let mut draft = draft_beside(&destination)?;
    if let Ok(earlier) = fs::metadata(&destination) {
        draft.as_file().set_permissions(earlier.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(destination).map(drop).map_err(|failure| failure.error)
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
