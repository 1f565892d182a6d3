//! Why the command gave up.

use std::io;
use std::path::PathBuf;

use detent_scene::SceneError;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{}: {cause}", path.display())]
    Load { path: PathBuf, cause: SceneError },
    #[error("cannot save to {}: {cause}", path.display())]
    Save { path: PathBuf, cause: io::Error },
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    #[error(transparent)]
    Engine(#[from] detent_core::Error),
    #[error("this version of Detent does not support {0} yet")]
    Unsupported(&'static str),
}
