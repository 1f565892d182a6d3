// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** How contacts and joints are solved. */
@JvmInline
value class SolverType(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "SolverType($value)"

    companion object {
        /** Soft impulses in substeps, which start from those of the last step. */
        val TGS: SolverType = SolverType(0)

        /**
         * Extended position-based dynamics: each substep moves bodies out of their errors, and repeats no impulse. It
         * needs about 8 substeps, and stacks then sag less than with the default.
         */
        val XPBD: SolverType = SolverType(1)

        private val NAMES = mapOf(
            TGS.value to "TGS",
            XPBD.value to "XPBD",
        )
    }
}

internal fun Call.put(value: SolverType): Call = put(value.value)

internal fun Results.getSolverType(): SolverType = SolverType(getInt())
