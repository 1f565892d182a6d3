// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** Whether a force field moves light and heavy bodies alike. */
@JvmInline
value class FieldMode(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "FieldMode($value)"

    companion object {
        /** It does, as gravity does: a strength is in m/s^2, and an impulse in m/s. */
        val ACCELERATION: FieldMode = FieldMode(0)

        /** It moves heavy ones less: a strength is in N, and an impulse in N s. */
        val FORCE: FieldMode = FieldMode(1)

        private val NAMES = mapOf(
            ACCELERATION.value to "ACCELERATION",
            FORCE.value to "FORCE",
        )
    }
}

internal fun Call.put(value: FieldMode): Call = put(value.value)

internal fun Results.getFieldMode(): FieldMode = FieldMode(getInt())
