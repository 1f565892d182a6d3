// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** A player, as this peer sees them. */
data class PlayerInfo(
    /** The peer that they play on. */
    val peer: Int,
    /** Whether they are in the match. */
    val state: PlayerState,
    /** The smoothed time to their peer and back, in s, or 0 if no packet has made that trip. */
    val ping: Double,
    /** How far their clock is ahead of this peer's, in ticks. Sessions steer it towards 0. */
    val ticksAhead: Double,
    /** Their inputs are known for the ticks before this one, and guessed from it on. */
    val knownUntil: Long,
    /** Whether they play on this peer. */
    val isLocal: Boolean,
)

internal fun Call.put(value: PlayerInfo): Call {
    put(value.peer)
    put(value.state)
    put(value.ping)
    put(value.ticksAhead)
    put(value.knownUntil)
    put(value.isLocal)
    putZeros(7)
    return this
}

internal fun Results.getPlayerInfo(): PlayerInfo = getStruct(40) { start ->
    PlayerInfo(
        peer = at(start + 0).getInt(),
        state = at(start + 4).getPlayerState(),
        ping = at(start + 8).getDouble(),
        ticksAhead = at(start + 16).getDouble(),
        knownUntil = at(start + 24).getLong(),
        isLocal = at(start + 32).getBoolean(),
    )
}
