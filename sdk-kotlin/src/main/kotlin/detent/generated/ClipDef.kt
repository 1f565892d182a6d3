// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentClipDefDefault

/** Describes all of a clip but its keyframes. Its numbers are kept to 2^-32. */
data class ClipDef(
    /**
     * Whether it repeats, with each bone's last keyframe leading to its first. Off by default: it then holds its ends.
     */
    val looping: Boolean = DEFAULTS.looping,
    /** In s. 1 by default. */
    val duration: Fix128 = DEFAULTS.duration,
    /** The game's own. It is saved, restored and checksummed, so it must not be a pointer. */
    val userData: Long = DEFAULTS.userData,
) {
    companion object {
        private val DEFAULTS: ClipDef by lazy {
            val result = Call.start().ask(::detentClipDefDefault)
            result.getClipDef()
        }
    }
}

internal fun Call.put(value: ClipDef): Call {
    put(32)
    put(value.looping)
    putZeros(3)
    put(value.duration)
    put(value.userData)
    return this
}

internal fun Results.getClipDef(): ClipDef = getStruct(32) { start ->
    ClipDef(
        looping = at(start + 4).getBoolean(),
        duration = at(start + 8).getFix128(),
        userData = at(start + 24).getLong(),
    )
}
