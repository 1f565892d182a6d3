//! What every call returns.

use bytemuck::{Pod, Zeroable};

/// How a call ended. In C, with anything but `DETENT_STATUS_OK`, `detent_last_error_message` names the cause.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct DetentStatus(pub u32);

impl DetentStatus {
    /// The call succeeded.
    pub const OK: Self = Self(0);
    /// A pointer is null or misaligned.
    pub const INVALID_POINTER: Self = Self(1);
    /// A handle is zero, or names something that no longer exists.
    pub const STALE_HANDLE: Self = Self(2);
    /// A value is impossible, or outside the limits.
    pub const INVALID_VALUE: Self = Self(3);
    /// A result is outside the range of `DetentFix128`.
    pub const OVERFLOW: Self = Self(4);
    /// An output array is too short. In C, `out_count` has the length that it needs.
    pub const BUFFER_TOO_SMALL: Self = Self(5);
    /// The call does not apply to a body or a shape of this type.
    pub const WRONG_TYPE: Self = Self(6);
    /// The world holds as many objects of this kind as it can, or a skeleton as many bones.
    pub const FULL: Self = Self(7);
    /// The bytes are not a whole, sound snapshot.
    pub const INVALID_SNAPSHOT: Self = Self(8);
    /// What was asked for is not there, such as an attachment, or a tick that is no longer kept.
    pub const NOT_FOUND: Self = Self(9);
    /// This build or this system cannot do it.
    pub const UNSUPPORTED: Self = Self(10);
    /// Another thread is in a call on the same object, and one of the two calls changes it.
    pub const BUSY: Self = Self(11);
    /// Detent has a bug. Every object that the call used is now poisoned.
    pub const INTERNAL_ERROR: Self = Self(12);
    /// An earlier call on this object hit an internal error, so it can only be destroyed.
    pub const POISONED: Self = Self(13);
    /// A snapshot leaves geometry to hashes, and that geometry is not at hand.
    pub const MISSING_GEOMETRY: Self = Self(14);
    /// The call does not suit the moment, such as one for the next tick before the last has been stepped.
    pub const WRONG_STATE: Self = Self(15);
    /// The bytes are not a sound replay.
    pub const INVALID_REPLAY: Self = Self(16);
    /// A build with another semantics id recorded the replay, so this one can show only its snapshots.
    pub const OTHER_SEMANTICS: Self = Self(17);
    /// Playing a replay gave another state than was recorded.
    pub const DESYNC: Self = Self(18);
    /// A file or a socket failed.
    pub const IO_ERROR: Self = Self(19);
    /// The bytes are not a sound scene file, or the world refused an entry of its timeline.
    pub const INVALID_SCENE: Self = Self(20);
}
