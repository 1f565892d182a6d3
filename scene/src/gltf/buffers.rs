//! Finds a file's buffers: inside it, or in its folder. One that physics does not need is only looked for.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use data_url::DataUrl;
use percent_encoding::percent_decode_str;

use super::document::Buffer;
use super::fault::invalid;
use crate::error::{Result, excerpt};

pub struct Buffers<'a> {
    sources: Vec<Source<'a>>,
    /// Any number of buffers may name one file, which is read once.
    files: BTreeMap<PathBuf, SideFile>,
    size: u64,
}

enum Source<'a> {
    Bytes(Cow<'a, [u8]>),
    File(PathBuf),
}

#[derive(Default)]
struct SideFile {
    /// How much of it is in a buffer.
    length: usize,
    bytes: OnceCell<io::Result<Vec<u8>>>,
}

impl<'a> Buffers<'a> {
    /// `chunk` is the binary part of a `.glb`.
    pub fn find(buffers: &[Buffer], chunk: Option<&'a [u8]>, folder: Option<&Path>) -> Result<Self> {
        let mut found = Self { sources: Vec::new(), files: BTreeMap::new(), size: 0 };
        for (index, buffer) in buffers.iter().enumerate() {
            let source = source(buffer, chunk.filter(|_| index == 0), folder);
            let source = source.map_err(|cause| invalid(format_args!("buffers[{index}]"), cause))?;
            if let Source::File(path) = &source {
                let file = found.files.entry(path.clone()).or_default();
                file.length = file.length.max(*buffer.byte_length);
            }
            found.sources.push(source);
            found.size = found.size.max(*buffer.byte_length as u64);
        }
        Ok(found)
    }

    /// That of the largest, in bytes.
    pub fn size(&self) -> u64 {
        self.size
    }

    /// At least as many bytes as the buffer states.
    pub fn bytes(&self, index: usize) -> Result<&[u8]> {
        match &self.sources[index] {
            Source::Bytes(bytes) => Ok(bytes),
            Source::File(path) => {
                let file = &self.files[path];
                let bytes = file.bytes.get_or_init(|| read(path, file.length)).as_deref();
                bytes.map_err(|error| invalid(format_args!("buffers[{index}]"), format!("cannot be read: {error}")))
            }
        }
    }
}

fn read(path: &Path, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; length];
    File::open(path)?.read_exact(&mut bytes).map(|()| bytes)
}

fn source<'a>(
    buffer: &Buffer,
    chunk: Option<&'a [u8]>,
    folder: Option<&Path>,
) -> std::result::Result<Source<'a>, String> {
    let (source, length) = match buffer.uri.as_ref().map(|uri| &*uri.0) {
        None => {
            let chunk = chunk.ok_or("is missing: it has no \"uri\", and is not the binary chunk of a .glb file")?;
            (Source::Bytes(chunk.into()), chunk.len() as u64)
        }
        Some(uri) if uri.starts_with("data:") => {
            let url = DataUrl::process(uri).map_err(|error| format!("has a malformed data URI: {error}"))?;
            let (bytes, _) = url.decode_to_vec().map_err(|error| format!("has malformed base64: {error}"))?;
            let length = bytes.len() as u64;
            (Source::Bytes(bytes.into()), length)
        }
        Some(uri) => {
            let (path, length) = locate(uri, folder).map_err(|cause| format!("\"{}\" {cause}", excerpt(uri)))?;
            (Source::File(path), length)
        }
    };
    let stated = *buffer.byte_length as u64;
    if length < stated { Err(format!("is cut short: it has {length} of its {stated} bytes")) } else { Ok(source) }
}

/// The real path and the length of a file that is in the folder, or below it.
fn locate(uri: &str, folder: Option<&Path>) -> std::result::Result<(PathBuf, u64), String> {
    const OUTSIDE: &str = "is outside the glTF file's folder, and buffers are read only from there or below";
    let text = percent_decode_str(uri).decode_utf8().map_err(|_| "is not UTF-8 once its % escapes are decoded")?;
    // The text is judged first, so that nothing outside is touched, and every system takes the same files.
    let relative = stay_inside(&text.replace('\\', "/")).filter(|_| !text.contains(':')).ok_or(OUTSIDE)?;
    let folder = folder.ok_or("is a file of its own, so load the glTF file from its path, or name its folder")?;
    let missing = |error: io::Error| format!("is missing: {error}");
    let folder = Path::new(".").join(folder).canonicalize().map_err(missing)?;
    let path = folder.join(relative).canonicalize().map_err(missing)?;
    if !path.starts_with(&folder) {
        return Err(format!("is a link that {OUTSIDE}"));
    }
    let metadata = fs::metadata(&path).map_err(missing)?;
    if metadata.is_file() { Ok((path, metadata.len())) } else { Err("is not a plain file".into()) }
}

/// The path without `.` and `..`, if it never leaves the folder that it starts in.
fn stay_inside(path: &str) -> Option<PathBuf> {
    let mut inside = PathBuf::new();
    for component in Path::new(path).components() {
        match component {
            Component::Normal(name) => inside.push(name),
            Component::CurDir => {}
            Component::ParentDir if inside.pop() => {}
            _ => return None,
        }
    }
    Some(inside)
}
