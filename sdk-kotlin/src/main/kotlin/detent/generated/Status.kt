// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** How a call ended. */
@JvmInline
value class Status(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "Status($value)"

    companion object {
        /** The call succeeded. */
        val OK: Status = Status(0)

        /** A pointer is null or misaligned. */
        val INVALID_POINTER: Status = Status(1)

        /** A handle is zero, or names something that no longer exists. */
        val STALE_HANDLE: Status = Status(2)

        /** A value is impossible, or outside the limits. */
        val INVALID_VALUE: Status = Status(3)

        /** A result is outside the range of `Fix128`. */
        val OVERFLOW: Status = Status(4)

        /** An output array is too short. */
        val BUFFER_TOO_SMALL: Status = Status(5)

        /** The call does not apply to a body or a shape of this type. */
        val WRONG_TYPE: Status = Status(6)

        /** The world holds as many objects of this kind as it can, or a skeleton as many bones. */
        val FULL: Status = Status(7)

        /** The bytes are not a whole, sound snapshot. */
        val INVALID_SNAPSHOT: Status = Status(8)

        /** What was asked for is not there, such as an attachment, or a tick that is no longer kept. */
        val NOT_FOUND: Status = Status(9)

        /** This build or this system cannot do it. */
        val UNSUPPORTED: Status = Status(10)

        /** Another thread is in a call on the same object, and one of the two calls changes it. */
        val BUSY: Status = Status(11)

        /** Detent has a bug. Every object that the call used is now poisoned. */
        val INTERNAL_ERROR: Status = Status(12)

        /** An earlier call on this object hit an internal error, so it can only be destroyed. */
        val POISONED: Status = Status(13)

        /** A snapshot leaves geometry to hashes, and that geometry is not at hand. */
        val MISSING_GEOMETRY: Status = Status(14)

        /** The call does not suit the moment, such as one for the next tick before the last has been stepped. */
        val WRONG_STATE: Status = Status(15)

        /** The bytes are not a sound replay. */
        val INVALID_REPLAY: Status = Status(16)

        /** A build with another semantics id recorded the replay, so this one can show only its snapshots. */
        val OTHER_SEMANTICS: Status = Status(17)

        /** Playing a replay gave another state than was recorded. */
        val DESYNC: Status = Status(18)

        /** A file or a socket failed. */
        val IO_ERROR: Status = Status(19)

        /** The bytes are not a sound scene file, or the world refused an entry of its timeline. */
        val INVALID_SCENE: Status = Status(20)

        private val NAMES = mapOf(
            OK.value to "OK",
            INVALID_POINTER.value to "INVALID_POINTER",
            STALE_HANDLE.value to "STALE_HANDLE",
            INVALID_VALUE.value to "INVALID_VALUE",
            OVERFLOW.value to "OVERFLOW",
            BUFFER_TOO_SMALL.value to "BUFFER_TOO_SMALL",
            WRONG_TYPE.value to "WRONG_TYPE",
            FULL.value to "FULL",
            INVALID_SNAPSHOT.value to "INVALID_SNAPSHOT",
            NOT_FOUND.value to "NOT_FOUND",
            UNSUPPORTED.value to "UNSUPPORTED",
            BUSY.value to "BUSY",
            INTERNAL_ERROR.value to "INTERNAL_ERROR",
            POISONED.value to "POISONED",
            MISSING_GEOMETRY.value to "MISSING_GEOMETRY",
            WRONG_STATE.value to "WRONG_STATE",
            INVALID_REPLAY.value to "INVALID_REPLAY",
            OTHER_SEMANTICS.value to "OTHER_SEMANTICS",
            DESYNC.value to "DESYNC",
            IO_ERROR.value to "IO_ERROR",
            INVALID_SCENE.value to "INVALID_SCENE",
        )
    }
}

internal fun Call.put(value: Status): Call = put(value.value)

internal fun Results.getStatus(): Status = Status(getInt())
