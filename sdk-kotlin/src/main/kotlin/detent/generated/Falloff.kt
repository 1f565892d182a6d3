// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** The share of a force field's strength that is left at a distance `r`. None is left beyond its `radius`. */
@JvmInline
value class Falloff(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "Falloff($value)"

    companion object {
        /** All of it. */
        val CONSTANT: Falloff = Falloff(0)

        /** `1 - r / radius`. */
        val LINEAR: Falloff = Falloff(1)

        /** `(coreRadius / r)^2`, and all of it within the core. */
        val INVERSE_SQUARE: Falloff = Falloff(2)

        private val NAMES = mapOf(
            CONSTANT.value to "CONSTANT",
            LINEAR.value to "LINEAR",
            INVERSE_SQUARE.value to "INVERSE_SQUARE",
        )
    }
}

internal fun Call.put(value: Falloff): Call = put(value.value)

internal fun Results.getFalloff(): Falloff = Falloff(getInt())
