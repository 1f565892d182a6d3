//! The limits that a step can reach.

use crate::error::{Error, Result};
use crate::layout::Flags;
use bytemuck::{Pod, Zeroable};
use detent_core::Warnings;

/// The limits that a simulation has reached, as bits. A healthy one has none.
///
/// The step clamps in the same way on every machine, so a warning is never a desync.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentWarnings(pub u32);

impl Flags for DetentWarnings {}

impl DetentWarnings {
    /// A body reached the largest speed.
    pub const SPEED: Self = Self(1);
    /// A body reached the largest angular speed.
    pub const ANGULAR_SPEED: Self = Self(2);
    /// A body reached the edge of the world.
    pub const POSITION: Self = Self(4);
    /// Contacts or joints asked for more than the solver can hold, and were ignored for a step.
    pub const SOLVER: Self = Self(8);
    /// So many colliders, triggers or characters lay in each other that each met only some of the others.
    pub const CROWD: Self = Self(16);
}

impl From<Warnings> for DetentWarnings {
    fn from(warnings: Warnings) -> Self {
        Self(warnings.bits())
    }
}

/// A sentence for each warning, with a line feed between each two.
pub fn warnings_describe(warnings: DetentWarnings) -> Result<String> {
    let unknown = || Error::invalid("warnings", format_args!("{:#x} has a bit that is no warning", warnings.0));
    Ok(Warnings::from_bits(warnings.0).ok_or_else(unknown)?.messages().collect::<Vec<_>>().join("\n"))
}
