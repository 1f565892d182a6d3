// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** How a contact gets one value from two materials. If their rules differ, the later of this list is used. */
@JvmInline
value class CombineRule(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "CombineRule($value)"

    companion object {
        /** The average for friction, and the larger for restitution. A collider without a material has this rule. */
        val DEFAULT: CombineRule = CombineRule(0)

        /** The mean of the two. */
        val AVERAGE: CombineRule = CombineRule(1)

        /** The smaller. */
        val MIN: CombineRule = CombineRule(2)

        /** Their product. */
        val MULTIPLY: CombineRule = CombineRule(3)

        /** The larger. */
        val MAX: CombineRule = CombineRule(4)

        private val NAMES = mapOf(
            DEFAULT.value to "DEFAULT",
            AVERAGE.value to "AVERAGE",
            MIN.value to "MIN",
            MULTIPLY.value to "MULTIPLY",
            MAX.value to "MAX",
        )
    }
}

internal fun Call.put(value: CombineRule): Call = put(value.value)

internal fun Results.getCombineRule(): CombineRule = CombineRule(getInt())
