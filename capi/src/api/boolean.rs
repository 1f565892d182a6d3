//! Truth values, as bytes that are checked.

use crate::error::{Error, Result};
use bytemuck::{Pod, Zeroable};

/// 0 for false, or 1 for true. Any other value is refused.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentBool(pub u8);

impl DetentBool {
    /// Its meaning, or an error that blames the named argument or field.
    pub(crate) fn to_bool(self, name: &str) -> Result<bool> {
        match self.0 {
            0 => Ok(false),
            1 => Ok(true),
            other => Err(Error::invalid(name, format_args!("must be 0 or 1, but is {other}"))),
        }
    }
}

impl From<bool> for DetentBool {
    fn from(value: bool) -> Self {
        Self(value.into())
    }
}
