//! Why a call failed: a status for the program, and a message for its programmer.

use crate::api::DetentStatus;
use std::fmt::Display;

/// Why a call failed.
#[derive(Debug)]
pub struct Error {
    /// What the call returns.
    pub status: DetentStatus,
    /// What `detent_last_error_message` then gives, after the function's name.
    pub message: String,
}

/// The result of a call that can fail.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// An error with any status.
    #[cold]
    pub fn new(status: DetentStatus, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    /// An argument or a field has a value that it must not have.
    #[cold]
    pub fn invalid(name: &str, reason: impl Display) -> Self {
        Self::new(DetentStatus::INVALID_VALUE, format_args!("{name}: {reason}"))
    }

    /// The same error, said of a file or an address, if the system is what refused.
    #[cold]
    pub fn about(self, subject: &str) -> Self {
        match self.status {
            DetentStatus::IO_ERROR => Self::new(self.status, format_args!("{subject:?}: {}", self.message)),
            _ => self,
        }
    }

    /// The same error, said of one element of an array.
    #[cold]
    pub fn at(self, array: &str, index: usize) -> Self {
        Self::new(self.status, format_args!("{array}[{index}]: {}", self.message))
    }
}

impl From<detent_core::Error> for Error {
    fn from(error: detent_core::Error) -> Self {
        use detent_core::Error as Cause;
        let status = match error {
            Cause::StaleHandle(_) => DetentStatus::STALE_HANDLE,
            Cause::WrongBodyType(_) => DetentStatus::WRONG_TYPE,
            Cause::Full(_) => DetentStatus::FULL,
            Cause::InvalidSnapshot(_) => DetentStatus::INVALID_SNAPSHOT,
            Cause::MissingGeometry(_) => DetentStatus::MISSING_GEOMETRY,
            Cause::NotKept(_) => DetentStatus::NOT_FOUND,
            Cause::Unsupported(_) => DetentStatus::UNSUPPORTED,
            _ => DetentStatus::INVALID_VALUE,
        };
        Self::new(status, error)
    }
}

impl From<detent_net::Error> for Error {
    fn from(error: detent_net::Error) -> Self {
        use detent_net::Error as Cause;
        let status = match error {
            Cause::Engine(error) => return error.into(),
            Cause::WrongState(_) => DetentStatus::WRONG_STATE,
            Cause::InvalidReplay(_) => DetentStatus::INVALID_REPLAY,
            Cause::OtherSemantics { .. } => DetentStatus::OTHER_SEMANTICS,
            Cause::Desync { .. } => DetentStatus::DESYNC,
            Cause::Io(_) => DetentStatus::IO_ERROR,
            _ => DetentStatus::INVALID_VALUE,
        };
        Self::new(status, error)
    }
}

impl From<detent_scene::SceneError> for Error {
    fn from(error: detent_scene::SceneError) -> Self {
        use detent_scene::SceneError as Cause;
        let status = match error {
            Cause::Snapshot(error) => return error.into(),
            Cause::Unsupported(_) => DetentStatus::UNSUPPORTED,
            Cause::Io(_) => DetentStatus::IO_ERROR,
            _ => DetentStatus::INVALID_SCENE,
        };
        Self::new(status, error)
    }
}
