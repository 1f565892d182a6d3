// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** Whose event an effect tells of. */
@JvmInline
value class EffectSource(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "EffectSource($value)"

    companion object {
        /** The world's. The effect has the fields of a `Event`. */
        val ENGINE: EffectSource = EffectSource(0)

        /** One from `Tick.emit`. The effect has `gameEventType`, `bodyA`, `data` and `dataSize`. */
        val GAME: EffectSource = EffectSource(1)

        private val NAMES = mapOf(
            ENGINE.value to "ENGINE",
            GAME.value to "GAME",
        )
    }
}

internal fun Call.put(value: EffectSource): Call = put(value.value)

internal fun Results.getEffectSource(): EffectSource = EffectSource(getInt())
