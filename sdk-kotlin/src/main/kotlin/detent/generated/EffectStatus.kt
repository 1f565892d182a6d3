// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What is known of an effect. */
@JvmInline
value class EffectStatus(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "EffectStatus($value)"

    companion object {
        /** It has been simulated for the first time, perhaps on a guess. */
        val PREDICTED: EffectStatus = EffectStatus(0)

        /** It happened, on every peer. */
        val CONFIRMED: EffectStatus = EffectStatus(1)

        /** It came of a wrong guess, and never happened. */
        val CANCELLED: EffectStatus = EffectStatus(2)

        private val NAMES = mapOf(
            PREDICTED.value to "PREDICTED",
            CONFIRMED.value to "CONFIRMED",
            CANCELLED.value to "CANCELLED",
        )
    }
}

internal fun Call.put(value: EffectStatus): Call = put(value.value)

internal fun Results.getEffectStatus(): EffectStatus = EffectStatus(getInt())
