// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** How a contact gets one value from two materials. If their rules differ, the later of this list is used. */
@JvmInline
value class Combine(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "Combine($value)"

    companion object {
        /** The average for friction, and the larger for restitution. A collider without a material has this rule. */
        val DEFAULT: Combine = Combine(0)

        /** The mean of the two. */
        val AVERAGE: Combine = Combine(1)

        /** The smaller. */
        val MIN: Combine = Combine(2)

        /** Their product. */
        val MULTIPLY: Combine = Combine(3)

        /** The larger. */
        val MAX: Combine = Combine(4)

        private val NAMES = mapOf(
            DEFAULT.value to "DEFAULT",
            AVERAGE.value to "AVERAGE",
            MIN.value to "MIN",
            MULTIPLY.value to "MULTIPLY",
            MAX.value to "MAX",
        )
    }
}

internal fun Call.put(value: Combine): Call = put(value.value)

internal fun Results.getCombine(): Combine = Combine(getInt())
