// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** How wheels find the ground. */
@JvmInline
value class WheelCast(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "WheelCast($value)"

    companion object {
        /** A ray down the suspension. It is the quickest, but drops into gaps and meets a kerb all at once. */
        val RAY: WheelCast = WheelCast(0)

        /** A ball of the wheel's radius, which rolls over gaps and kerbs. */
        val SPHERE: WheelCast = WheelCast(1)

        private val NAMES = mapOf(
            RAY.value to "RAY",
            SPHERE.value to "SPHERE",
        )
    }
}

internal fun Call.put(value: WheelCast): Call = put(value.value)

internal fun Results.getWheelCast(): WheelCast = WheelCast(getInt())
