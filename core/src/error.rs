//! Why a call was refused, and the range checks that say so.

use crate::math::narrow::Quat64;
use crate::math::{Fix128, Quat, Vec3};
use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A value is impossible, or outside the [limits](crate::limits).
    #[error("{field}: {reason}")]
    InvalidValue {
        /// The field or argument, such as `radius` or `triangles[7]`.
        field: String,
        /// What is wrong with it.
        reason: String,
    },
    /// A handle names nothing in this world. The text says what it should name, such as `body`.
    #[error("the {0} handle is stale: it names no {0} in this world")]
    StaleHandle(&'static str),
    /// The call does not apply to a body of this type.
    #[error("{0}")]
    WrongBodyType(&'static str),
    /// The world holds as many of these as it can.
    #[error("a world holds at most {limit} of each: no room for another {0}", limit = crate::limits::MAX_OBJECTS)]
    Full(&'static str),
    /// The bytes are not a whole, sound snapshot.
    #[error("invalid snapshot: {0}")]
    InvalidSnapshot(String),
    /// A snapshot leaves geometry to these hashes, and neither the world nor the given library has it.
    #[error("the snapshot needs geometry that is missing: hull, height field or mesh {}", name_hashes(.0))]
    MissingGeometry(Vec<[u8; 32]>),
    /// A ring of checkpoints does not have the tick.
    #[error("{0}")]
    NotKept(String),
    /// This build or this system cannot do it.
    #[error("{0}")]
    Unsupported(String),
}

/// The result of a call that can be refused.
pub type Result<T> = core::result::Result<T, Error>;

fn name_hashes(hashes: &[[u8; 32]]) -> String {
    const MOST_NAMED: usize = 8;
    let named: Vec<String> = hashes.iter().take(MOST_NAMED).map(hex::encode).collect();
    match hashes.len() - named.len() {
        0 => named.join(", "),
        more => format!("{}, and {more} more", named.join(", ")),
    }
}

pub(crate) fn invalid(field: impl Into<String>, reason: impl Into<String>) -> Error {
    Error::InvalidValue { field: field.into(), reason: reason.into() }
}

pub(crate) fn check_range<T: PartialOrd + Display>(field: &str, value: T, low: T, high: T) -> Result<()> {
    if low <= value && value <= high {
        return Ok(());
    }
    Err(invalid(field, format!("must be between {low} and {high}, but is {value}")))
}

pub(crate) fn check_vector(field: &str, vector: Vec3, limit: Fix128) -> Result<()> {
    vector.to_array().into_iter().try_for_each(|component| check_range(field, component, -limit, limit))
}

/// The unit vector along one of any length.
pub(crate) fn check_direction(field: &str, vector: Vec3) -> Result<Vec3> {
    vector.checked_normalize().ok_or_else(|| invalid(field, "must not be zero"))
}

pub(crate) fn check_rotation(field: &str, rotation: Quat) -> Result<Quat64> {
    Quat64::from_any(rotation).ok_or_else(|| invalid(field, "must not be zero"))
}

/// Refuses a list of more than `limit` items.
pub(crate) fn check_count(field: &str, count: usize, limit: u32) -> Result<()> {
    if count <= limit as usize {
        return Ok(());
    }
    Err(invalid(field, format!("must hold at most {limit}, but holds {count}")))
}

/// What `check` makes of each item of a list. The first that it refuses is blamed as in `wheels[2].radius`.
pub(crate) fn check_each<T, R>(
    field: &str,
    items: impl IntoIterator<Item = T>,
    mut check: impl FnMut(T) -> Result<R>,
) -> Result<Vec<R>> {
    let named = |(index, item)| check(item).map_err(|error| within_field(format_args!("{field}[{index}]"), error));
    items.into_iter().enumerate().map(named).collect()
}

/// Blames an invalid value on a field of `owner`: `radius` becomes `shape.radius`.
pub(crate) fn within_field(owner: impl Display, error: Error) -> Error {
    match error {
        Error::InvalidValue { field, reason } => invalid(format!("{owner}.{field}"), reason),
        other => other,
    }
}
