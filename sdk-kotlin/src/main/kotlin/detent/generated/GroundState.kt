// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What is under a character. */
@JvmInline
value class GroundState(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "GroundState($value)"

    companion object {
        /** Nothing. */
        val AIRBORNE: GroundState = GroundState(0)

        /** Ground that it can stand on. */
        val GROUNDED: GroundState = GroundState(1)

        /** A slope that is too steep to stand on. */
        val SLIDING: GroundState = GroundState(2)

        private val NAMES = mapOf(
            AIRBORNE.value to "AIRBORNE",
            GROUNDED.value to "GROUNDED",
            SLIDING.value to "SLIDING",
        )
    }
}

internal fun Call.put(value: GroundState): Call = put(value.value)

internal fun Results.getGroundState(): GroundState = GroundState(getInt())
