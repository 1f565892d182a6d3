// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** Whether a player is in the match, as far as this peer knows now. Tick code must ask `Tick.isPresent`. */
@JvmInline
value class PlayerState(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "PlayerState($value)"

    companion object {
        /** They have not joined yet. */
        val ABSENT: PlayerState = PlayerState(0)

        /** They are in the match. */
        val PLAYING: PlayerState = PlayerState(1)

        /** They are in the match, but have been silent for `interruptTimeout`. */
        val INTERRUPTED: PlayerState = PlayerState(2)

        /** They left, and may come back. */
        val LEFT: PlayerState = PlayerState(3)

        /** They were silent for `disconnectTimeout`, and may come back. */
        val TIMED_OUT: PlayerState = PlayerState(4)

        private val NAMES = mapOf(
            ABSENT.value to "ABSENT",
            PLAYING.value to "PLAYING",
            INTERRUPTED.value to "INTERRUPTED",
            LEFT.value to "LEFT",
            TIMED_OUT.value to "TIMED_OUT",
        )
    }
}

internal fun Call.put(value: PlayerState): Call = put(value.value)

internal fun Results.getPlayerState(): PlayerState = PlayerState(getInt())
