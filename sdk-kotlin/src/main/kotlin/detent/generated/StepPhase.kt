// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** Where a split step has paused. */
@JvmInline
value class StepPhase(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "StepPhase($value)"

    companion object {
        /** The contacts have been found, and nothing has been solved. */
        val CONTACTS: StepPhase = StepPhase(0)

        private val NAMES = mapOf(
            CONTACTS.value to "CONTACTS",
        )
    }
}

internal fun Call.put(value: StepPhase): Call = put(value.value)

internal fun Results.getStepPhase(): StepPhase = StepPhase(getInt())
