//! Why the command gave up.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{}: {cause}", path.display())]
    Input { path: PathBuf, cause: Box<dyn Error> },
    #[error("cannot save to {}: {cause}", path.display())]
    Write { path: PathBuf, cause: Box<dyn Error> },
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    #[error(transparent)]
    Engine(#[from] detent_core::Error),
    /// The only failure that is no fault of the input.
    #[error("{message}")]
    Desync { tick: u64, message: String, details: Vec<String> },
}

impl Failure {
    pub fn input(path: &Path, cause: impl Into<Box<dyn Error>>) -> Self {
        Self::Input { path: path.into(), cause: cause.into() }
    }

    pub fn write(path: &Path, cause: impl Into<Box<dyn Error>>) -> Self {
        Self::Write { path: path.into(), cause: cause.into() }
    }
}
