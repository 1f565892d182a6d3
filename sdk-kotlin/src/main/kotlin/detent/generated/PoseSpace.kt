// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What the poses of a list of bones count from. */
@JvmInline
value class PoseSpace(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "PoseSpace($value)"

    companion object {
        /** Each is in its parent's frame, and the root's in the ragdoll's. */
        val LOCAL: PoseSpace = PoseSpace(0)

        /** Each is in the world. */
        val WORLD: PoseSpace = PoseSpace(1)

        private val NAMES = mapOf(
            LOCAL.value to "LOCAL",
            WORLD.value to "WORLD",
        )
    }
}

internal fun Call.put(value: PoseSpace): Call = put(value.value)

internal fun Results.getPoseSpace(): PoseSpace = PoseSpace(getInt())
