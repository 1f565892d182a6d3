// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.
#nullable enable

namespace Detent
{
    /// <summary>How a call ended.</summary>
    /// <remarks>A later library may add values.</remarks>
    public enum Status : uint
    {
        /// <summary>The call succeeded.</summary>
        Ok = 0,

        /// <summary>A pointer is null or misaligned.</summary>
        InvalidPointer = 1,

        /// <summary>A handle is zero, or names something that no longer exists.</summary>
        StaleHandle = 2,

        /// <summary>A value is impossible, or outside the limits.</summary>
        InvalidValue = 3,

        /// <summary>A result is outside the range of <c>Fix128</c>.</summary>
        Overflow = 4,

        /// <summary>An output array is too short.</summary>
        BufferTooSmall = 5,

        /// <summary>The call does not apply to a body or a shape of this type.</summary>
        WrongType = 6,

        /// <summary>The world holds as many objects of this kind as it can, or a skeleton as many bones.</summary>
        Full = 7,

        /// <summary>The bytes are not a whole, sound snapshot.</summary>
        InvalidSnapshot = 8,

        /// <summary>What was asked for is not there, such as an attachment, or a tick that is no longer kept.</summary>
        NotFound = 9,

        /// <summary>This build or this system cannot do it.</summary>
        Unsupported = 10,

        /// <summary>Another thread is in a call on the same object, and one of the two calls changes it.</summary>
        Busy = 11,

        /// <summary>Detent has a bug. Every object that the call used is now poisoned.</summary>
        InternalError = 12,

        /// <summary>An earlier call on this object hit an internal error, so it can only be destroyed.</summary>
        Poisoned = 13,

        /// <summary>A snapshot leaves geometry to hashes, and that geometry is not at hand.</summary>
        MissingGeometry = 14,

        /// <summary>
        /// The call does not suit the moment, such as one for the next tick before the last has been stepped.
        /// </summary>
        WrongState = 15,

        /// <summary>The bytes are not a sound replay.</summary>
        InvalidReplay = 16,

        /// <summary>
        /// A build with another semantics id recorded the replay, so this one can show only its snapshots.
        /// </summary>
        OtherSemantics = 17,

        /// <summary>Playing a replay gave another state than was recorded.</summary>
        Desync = 18,

        /// <summary>A file or a socket failed.</summary>
        IoError = 19,

        /// <summary>The bytes are not a sound scene file, or the world refused an entry of its timeline.</summary>
        InvalidScene = 20,
    }
}
