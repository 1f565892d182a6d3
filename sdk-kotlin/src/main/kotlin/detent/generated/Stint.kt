// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** A stretch of ticks for which a player was in the game. */
data class Stint(
    /** The first tick with an input of theirs. */
    val firstTick: Long,
    /** The tick after the last with one. */
    val endTick: Long,
    /** The player. */
    val player: Int,
)

internal fun Call.put(value: Stint): Call {
    put(value.firstTick)
    put(value.endTick)
    put(value.player)
    putZeros(4)
    return this
}

internal fun Results.getStint(): Stint = getStruct(24) { start ->
    Stint(
        firstTick = at(start + 0).getLong(),
        endTick = at(start + 8).getLong(),
        player = at(start + 16).getInt(),
    )
}
