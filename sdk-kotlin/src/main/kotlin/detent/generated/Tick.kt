// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentTickCreate
import uniffi.detent.detentTickDestroy
import uniffi.detent.detentTickEmit
import uniffi.detent.detentTickGetInput
import uniffi.detent.detentTickGetNumber
import uniffi.detent.detentTickGetPlayerCount
import uniffi.detent.detentTickGetStandardInput
import uniffi.detent.detentTickIsConfirmed
import uniffi.detent.detentTickIsGuessed
import uniffi.detent.detentTickIsPresent
import uniffi.detent.detentTickIsRepeat
import uniffi.detent.detentTickIsValid

/**
 * A tick to simulate: apply its inputs to the world, and step that once. Create one, and have `Session.nextTick` or
 * `Replay.nextTick` fill it again and again.
 *
 * Only its number, who is present and their inputs may affect the world. The rest differs between peers, and is for
 * sounds and effects.
 *
 * When it is closed: Destroys a tick.
 */
class Tick internal constructor(handle: ResourceHandle) : Resource(handle, ::detentTickDestroy) {
    /** Creates a tick without players, to be filled. */
    constructor() : this(create())

    /** Whether the tick exists: it was created, and has not been destroyed. */
    val isValid: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentTickIsValid)
            return result.getBoolean()
        }

    /** The world's tick before the step. */
    val number: Long
        get() {
            val result = Call.start().put(this).ask(::detentTickGetNumber)
            return result.getLong()
        }

    /** Whether this tick has been simulated before, and is repeated after a rollback. */
    val isRepeat: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentTickIsRepeat)
            return result.getBoolean()
        }

    /**
     * Whether no guess went into this tick or any before it. A predicted tick whose guesses prove right is not
     * simulated again, so watch `Session.confirmedTick` for that.
     */
    val isConfirmed: Boolean
        get() {
            val result = Call.start().put(this).ask(::detentTickIsConfirmed)
            return result.getBoolean()
        }

    /** How many players the match has room for. */
    val playerCount: Int
        get() {
            val result = Call.start().put(this).ask(::detentTickGetPlayerCount)
            return result.getInt()
        }

    /** Whether a player is in the game at this tick, and so has an input. */
    fun isPresent(player: Int): Boolean {
        val result = Call.start().put(this).putCount(player, "player").ask(::detentTickIsPresent)
        return result.getBoolean()
    }

    /** Whether a player's input, and whether the player is present at all, is a guess. */
    fun isGuessed(player: Int): Boolean {
        val result = Call.start().put(this).putCount(player, "player").ask(::detentTickIsGuessed)
        return result.getBoolean()
    }

    /** The input of a player who is present. For any other it fails with `Status.NOT_FOUND`. */
    fun getInput(player: Int): ByteArray {
        val result = Call.start().put(this).putCount(player, "player").ask(::detentTickGetInput)
        return result.getBytes()
    }

    /** The input of a player who is present, in a game that uses `StandardInput`. */
    fun getStandardInput(player: Int): StandardInput {
        val result = Call.start().put(this).putCount(player, "player").ask(::detentTickGetStandardInput)
        return result.getStandardInput()
    }

    /**
     * Adds an event of the game's own to the effects, with at most `maxEventDataSize` bytes of data. Call it in every
     * simulation of the tick, repeats too, before the step or after it. It never reaches the world.
     *
     * Once the next tick has been asked for, or on a tick that nothing handed out, the event is dropped.
     */
    fun emit(gameEvent: GameEvent, data: ByteArray = ByteArray(0)) {
        Call.start().put(this).put(gameEvent).put(data).send(::detentTickEmit)
    }

    /** The input of a player who is present, as a value of its size. Any other fails with [Status.NOT_FOUND]. */
    fun <T> getInput(player: Int, codec: PackedCodec<T>): T = codec.unpack(getInput(player), "input")

    companion object {
        private fun create(): ResourceHandle {
            val result = Call.start().ask(::detentTickCreate)
            return result.getResourceHandle()
        }
    }
}
