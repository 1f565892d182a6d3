//! A file that the command writes, with the words for its failures.

use std::error::Error;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use detent_files::Destination;
use detent_scene::Scene;

use crate::failure::Failure;

pub struct OutFile<'a> {
    /// As the user spelt it.
    path: &'a Path,
    destination: Destination,
}

impl<'a> OutFile<'a> {
    /// Fails if a save is bound to, so make it before the work.
    pub fn new(path: &'a Path) -> Result<Self, Failure> {
        Ok(Self { path, destination: Destination::new(path).map_err(|cause| Failure::write(path, cause))? })
    }

    /// As [`Self::new`], for a path that must not be one of the command's inputs. `role` says what those are to the user.
    pub fn apart_from(path: &'a Path, inputs: &[&Path], role: &str) -> Result<Self, Failure> {
        let out = Self::new(path)?;
        if inputs.iter().any(|input| out.would_replace(input)) {
            return Err(out.failure(format!("it is {role}, which would be lost")));
        }
        Ok(out)
    }

    /// Whether a later save to either would replace the other.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.destination.path() == other.destination.path() || self.would_replace(other.path)
    }

    fn would_replace(&self, file: &Path) -> bool {
        matches!([self.path, file].map(fs::canonicalize), [Ok(own), Ok(other)] if own == other)
    }

    pub fn save_snapshot(&self, scene: &Scene) -> Result<(), Failure> {
        self.save(&scene.snapshot().map_err(|cause| self.failure(cause))?)
    }

    pub fn save(&self, bytes: &[u8]) -> Result<(), Failure> {
        self.destination.save(bytes).map_err(|cause| self.failure(cause))
    }

    pub fn save_with<T, E>(&self, write: impl FnOnce(File) -> Result<T, E>) -> Result<T, Failure>
    where
        E: From<io::Error> + Error + 'static,
    {
        self.destination.save_with(write).map_err(|cause| self.failure(cause))
    }

    pub fn failure(&self, cause: impl Into<Box<dyn Error>>) -> Failure {
        Failure::write(self.path, cause)
    }
}
