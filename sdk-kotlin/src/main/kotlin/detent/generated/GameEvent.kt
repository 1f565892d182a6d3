// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentGameEventDefault

/** What tells an event of the game's own from others after a rollback. */
data class GameEvent(
    /** What happened, by a number of the game's choice. */
    val eventType: Int = DEFAULTS.eventType,
    /** To whom: by default, to no body. It may have been removed. */
    val body: BodyHandle = DEFAULTS.body,
) {
    companion object {
        private val DEFAULTS: GameEvent by lazy {
            val result = Call.start().ask(::detentGameEventDefault)
            result.getGameEvent()
        }
    }
}

internal fun Call.put(value: GameEvent): Call {
    put(16)
    put(value.eventType)
    put(value.body)
    return this
}

internal fun Results.getGameEvent(): GameEvent = getStruct(16) { start ->
    GameEvent(
        eventType = at(start + 4).getInt(),
        body = at(start + 8).getBodyHandle(),
    )
}
