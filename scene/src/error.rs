//! Why a file was refused, and where.

use std::{fmt, io};

pub(crate) type Result<T> = std::result::Result<T, SceneError>;

/// Why a scene could not be loaded, stepped or saved. Its text is one line, without control characters.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SceneError {
    /// The file is not a sound scene.
    #[error("{0}")]
    Invalid(Problem),
    /// The file uses a part of the format that this version does not have.
    #[error("{0}")]
    Unsupported(Problem),
    /// The engine refused an entry of the timeline when its tick came, such as an impulse past the largest speed.
    #[error("{0}")]
    Timeline(Problem),
    /// The file is beyond the limit for its kind.
    #[error("the file is larger than the limit of {limit} bytes")]
    #[non_exhaustive]
    TooLarge {
        /// In bytes.
        limit: u64,
    },
    /// A snapshot is unsound, or could not be made.
    #[error(transparent)]
    Snapshot(detent_core::Error),
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The path to the value, such as `bodies[3].colliders[0].shape.radius`. It is empty for the file as a whole.
    pub place: String,
    /// What is wrong there.
    pub cause: String,
    /// Where that is in the text, if the problem lies at one spot.
    pub location: Option<Location>,
}

impl Problem {
    pub(crate) fn of_file(cause: impl Into<String>, location: Option<Location>) -> Self {
        Self { place: String::new(), cause: cause.into(), location }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if !self.place.is_empty() {
            write!(formatter, "{}: ", self.place)?;
        }
        formatter.write_str(&self.cause)?;
        self.location.map_or(Ok(()), |Location { line, column }| write!(formatter, " (line {line}, column {column})"))
    }
}

/// A spot in a file's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
}

impl Location {
    /// The spot that follows these bytes of UTF-8.
    pub(crate) fn after(text: &[u8]) -> Self {
        let lines = || text.split(|&byte| byte == b'\n');
        let last_line = String::from_utf8_lossy(lines().next_back().unwrap_or_default());
        Self { line: lines().count(), column: last_line.chars().count() + 1 }
    }
}

/// A file's own text, made short and safe for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST_CHARACTERS: usize = 48;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}...", text[..end].escape_debug()),
        None => text.escape_debug().to_string(),
    }
}
