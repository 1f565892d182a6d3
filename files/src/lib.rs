//! Saves a file so that it is either all new, or as it was. Every file that Detent writes goes through here.
#![forbid(unsafe_code)]

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

/// Makes these bytes the whole of a file, now. See [`Destination`].
pub fn save(path: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
    Destination(path.as_ref().into()).save(bytes)
}

/// A regular file to create or to replace. A link stands for the file that it leads to.
#[derive(Debug)]
pub struct Destination(PathBuf);

impl Destination {
    /// Fails now if a save is bound to. It changes nothing, so the save can come much later, or never.
    pub fn new(path: impl AsRef<Path>) -> io::Result<Self> {
        let real = resolve(path.as_ref())?;
        draft_beside(&real)?;
        Ok(Self(real))
    }

    /// The file's absolute path, without links.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Makes these bytes the whole file.
    pub fn save(&self, bytes: &[u8]) -> io::Result<()> {
        self.save_with(|mut draft| draft.write_all(bytes))
    }

    /// Has a draft written, which takes the file's place and its permissions once it is on the disk. `write` may keep
    /// its handle, to go on adding to the file afterwards.
    pub fn save_with<T, E: From<io::Error>>(&self, write: impl FnOnce(File) -> Result<T, E>) -> Result<T, E> {
        // Something else may have come to the path since it was checked.
        let real = resolve(&self.0)?;
        let draft = draft_beside(&real)?;
        keep_permissions(&real, draft.as_file())?;
        let result = write(draft.as_file().try_clone()?)?;
        draft.as_file().sync_all()?;
        draft.persist(real).map_err(|failure| failure.error)?;
        Ok(result)
    }
}

/// A rename would also replace a link, a device or a read-only file, so this follows the first and refuses the others.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    match fs::metadata(path) {
        Ok(earlier) if earlier.is_dir() => Err(folder_error()),
        Ok(earlier) if !earlier.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(_) => OpenOptions::new().append(true).open(path).and_then(|_| fs::canonicalize(path)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => resolve_new(path),
        Err(error) => Err(error),
    }
}

fn resolve_new(path: &Path) -> io::Result<PathBuf> {
    let absolute = path::absolute(path)?;
    let names_a_file = !path.to_string_lossy().ends_with(path::is_separator);
    let (folder, name) =
        absolute.parent().zip(absolute.file_name()).filter(|_| names_a_file).ok_or_else(folder_error)?;
    match fs::read_link(path) {
        Ok(target) => resolve(&folder.join(target)),
        Err(_) => Ok(fs::canonicalize(folder)?.join(name)),
    }
}

fn folder_error() -> io::Error {
    io::Error::new(io::ErrorKind::IsADirectory, "it is a folder")
}

/// A rename is atomic only within one file system, hence the same folder. `File::create_new` gives the draft the usual
/// permissions, where a temporary file would be private.
fn draft_beside(file: &Path) -> io::Result<NamedTempFile> {
    Builder::new().prefix(".detent-").make_in(file.parent().unwrap_or(file), |draft| File::create_new(draft))
}

/// Some file systems give all files the same permissions, and refuse any call to set them.
fn keep_permissions(earlier: &Path, draft: &File) -> io::Result<()> {
    match fs::metadata(earlier).map(|earlier| earlier.permissions()) {
        Ok(permissions) if permissions != draft.metadata()?.permissions() => draft.set_permissions(permissions),
        _ => Ok(()),
    }
}
