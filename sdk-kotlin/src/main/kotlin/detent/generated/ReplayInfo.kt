// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What a replay holds. */
data class ReplayInfo(
    /** The world's tick at its start. */
    val firstTick: Long,
    /** The world's tick at its end. */
    val lastTick: Long,
    /** The game's own hash, which tells whether its code can play the replay. */
    val gameHash: Long,
    /** That of the build that recorded it. */
    val semanticsId: Int,
    /** How many players the match has room for. */
    val playerCount: Int,
    /** The size of an input, in bytes. */
    val inputSize: Int,
    /** Whether its recording was finished, and not cut off. */
    val isComplete: Boolean,
    /** Whether this build can play and verify it. If not, `Replay.playTo` says why, and its snapshots still load. */
    val isPlayable: Boolean,
)

internal fun Call.put(value: ReplayInfo): Call {
    put(value.firstTick)
    put(value.lastTick)
    put(value.gameHash)
    put(value.semanticsId)
    put(value.playerCount)
    put(value.inputSize)
    put(value.isComplete)
    put(value.isPlayable)
    putZeros(2)
    return this
}

internal fun Results.getReplayInfo(): ReplayInfo = getStruct(40) { start ->
    ReplayInfo(
        firstTick = at(start + 0).getLong(),
        lastTick = at(start + 8).getLong(),
        gameHash = at(start + 16).getLong(),
        semanticsId = at(start + 24).getInt(),
        playerCount = at(start + 28).getInt(),
        inputSize = at(start + 32).getInt(),
        isComplete = at(start + 36).getBoolean(),
        isPlayable = at(start + 37).getBoolean(),
    )
}
