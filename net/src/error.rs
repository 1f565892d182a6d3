//! Why a call was refused.

use std::fmt::Display;

/// Why a call was refused. A refused call changes nothing, unless its variant says so.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A value is impossible, or outside the [limits](crate::limits).
    #[error("{field}: {reason}")]
    InvalidValue {
        /// The field or argument.
        field: &'static str,
        /// What is wrong with it.
        reason: String,
    },
    /// The call does not suit the moment, such as one for the next tick before the last has been stepped.
    #[error("{0}")]
    WrongState(String),
    /// The bytes are not a sound replay.
    #[error("invalid replay: {0}")]
    InvalidReplay(String),
    /// A build with another semantics id made the replay, so this one can show only its snapshots.
    #[error(
        "the replay cannot be verified or played: it was recorded under semantics id {recorded}, and this build has \
         {}, which gives other bits. Its snapshots still load",
        detent_core::SEMANTICS_ID
    )]
    #[non_exhaustive]
    OtherSemantics {
        /// The id of the build that recorded it.
        recorded: u32,
    },
    /// Playing a replay gave another state than was recorded. The world is left in that state, for a diff.
    #[error("desync at tick {tick}: the replay has the checksum {recorded:016x}, but playing it gives {played:016x}")]
    #[non_exhaustive]
    Desync {
        /// The world's tick at the first state that differs.
        tick: u64,
        /// The checksum in the replay.
        recorded: u64,
        /// The world's checksum.
        played: u64,
    },
    /// The engine refused, as when a snapshot is unsound.
    #[error(transparent)]
    Engine(#[from] detent_core::Error),
    /// A file or a socket failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// The result of a call that can be refused.
pub type Result<T> = std::result::Result<T, Error>;

pub(crate) fn invalid(field: &'static str, reason: impl Into<String>) -> Error {
    Error::InvalidValue { field, reason: reason.into() }
}

/// Bytes as a struct of their size.
pub(crate) fn read_struct<T: bytemuck::Pod>(field: &'static str, bytes: &[u8]) -> Result<T> {
    let mismatch = || format!("has {} bytes, but the struct has {}", bytes.len(), size_of::<T>());
    bytemuck::try_pod_read_unaligned(bytes).map_err(|_| invalid(field, mismatch()))
}

pub(crate) fn check_range<T: PartialOrd + Display>(field: &'static str, value: T, low: T, high: T) -> Result<()> {
    if low <= value && value <= high {
        return Ok(());
    }
    Err(invalid(field, format!("must be between {low} and {high}, but is {value}")))
}
