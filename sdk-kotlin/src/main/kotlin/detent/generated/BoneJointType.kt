// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** How a bone turns against its parent. */
@JvmInline
value class BoneJointType(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "BoneJointType($value)"

    companion object {
        /** Its axis stays within `swingY` and `swingZ`, and it twists about that from `minAngle` to `maxAngle`. */
        val CONE_TWIST: BoneJointType = BoneJointType(0)

        /** It turns about its axis, from `minAngle` to `maxAngle`. */
        val HINGE: BoneJointType = BoneJointType(1)

        /** It turns freely. */
        val BALL: BoneJointType = BoneJointType(2)

        /** It does not turn. */
        val FIXED: BoneJointType = BoneJointType(3)

        private val NAMES = mapOf(
            CONE_TWIST.value to "CONE_TWIST",
            HINGE.value to "HINGE",
            BALL.value to "BALL",
            FIXED.value to "FIXED",
        )
    }
}

internal fun Call.put(value: BoneJointType): Call = put(value.value)

internal fun Results.getBoneJointType(): BoneJointType = BoneJointType(getInt())
