// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** Why a session ended. */
@JvmInline
value class EndReason(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "EndReason($value)"

    companion object {
        /** It has not. */
        val NOT_ENDED: EndReason = EndReason(0)

        /** This peer left. */
        val LEFT: EndReason = EndReason(1)

        /** The match did not start, or was not found, within `connectTimeout`. */
        val CONNECT_TIMEOUT: EndReason = EndReason(2)

        /** The match went on without this peer, which had been silent or behind for too long. */
        val DROPPED: EndReason = EndReason(3)

        /** Every player left, and this peer was only watching or joining. */
        val DESERTED: EndReason = EndReason(4)

        /** The snapshot that it downloaded was unsound. */
        val INVALID_SNAPSHOT: EndReason = EndReason(5)

        /** Refused: another peer has another law id, that is, another semantics id or other settings of the world. */
        val OTHER_LAW: EndReason = EndReason(6)

        /** Refused: another peer's world starts with another checksum. */
        val OTHER_WORLD: EndReason = EndReason(7)

        /** Refused: another peer's inputs have another size. */
        val OTHER_INPUT_SIZE: EndReason = EndReason(8)

        /** Refused: another peer has another `gameHash`. */
        val OTHER_GAME: EndReason = EndReason(9)

        /** Refused: another peer has other `player_peers`. */
        val OTHER_PLAYERS: EndReason = EndReason(10)

        private val NAMES = mapOf(
            NOT_ENDED.value to "NOT_ENDED",
            LEFT.value to "LEFT",
            CONNECT_TIMEOUT.value to "CONNECT_TIMEOUT",
            DROPPED.value to "DROPPED",
            DESERTED.value to "DESERTED",
            INVALID_SNAPSHOT.value to "INVALID_SNAPSHOT",
            OTHER_LAW.value to "OTHER_LAW",
            OTHER_WORLD.value to "OTHER_WORLD",
            OTHER_INPUT_SIZE.value to "OTHER_INPUT_SIZE",
            OTHER_GAME.value to "OTHER_GAME",
            OTHER_PLAYERS.value to "OTHER_PLAYERS",
        )
    }
}

internal fun Call.put(value: EndReason): Call = put(value.value)

internal fun Results.getEndReason(): EndReason = EndReason(getInt())
