// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** The bones of `Skeleton.createHumanoid`. Each one's number is its index. */
@JvmInline
value class HumanoidBone(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "HumanoidBone($value)"

    companion object {
        /** The root. */
        val PELVIS: HumanoidBone = HumanoidBone(0)

        /** From the waist. */
        val ABDOMEN: HumanoidBone = HumanoidBone(1)

        /** From the lowest ribs. */
        val CHEST: HumanoidBone = HumanoidBone(2)

        /** From the neck. */
        val HEAD: HumanoidBone = HumanoidBone(3)

        /** From the left shoulder. */
        val LEFT_UPPER_ARM: HumanoidBone = HumanoidBone(4)

        /** From the left elbow, with the hand. */
        val LEFT_FOREARM: HumanoidBone = HumanoidBone(5)

        /** From the right shoulder. */
        val RIGHT_UPPER_ARM: HumanoidBone = HumanoidBone(6)

        /** From the right elbow, with the hand. */
        val RIGHT_FOREARM: HumanoidBone = HumanoidBone(7)

        /** From the left hip. */
        val LEFT_THIGH: HumanoidBone = HumanoidBone(8)

        /** From the left knee. */
        val LEFT_SHIN: HumanoidBone = HumanoidBone(9)

        /** From the left ankle. */
        val LEFT_FOOT: HumanoidBone = HumanoidBone(10)

        /** From the right hip. */
        val RIGHT_THIGH: HumanoidBone = HumanoidBone(11)

        /** From the right knee. */
        val RIGHT_SHIN: HumanoidBone = HumanoidBone(12)

        /** From the right ankle. */
        val RIGHT_FOOT: HumanoidBone = HumanoidBone(13)

        private val NAMES = mapOf(
            PELVIS.value to "PELVIS",
            ABDOMEN.value to "ABDOMEN",
            CHEST.value to "CHEST",
            HEAD.value to "HEAD",
            LEFT_UPPER_ARM.value to "LEFT_UPPER_ARM",
            LEFT_FOREARM.value to "LEFT_FOREARM",
            RIGHT_UPPER_ARM.value to "RIGHT_UPPER_ARM",
            RIGHT_FOREARM.value to "RIGHT_FOREARM",
            LEFT_THIGH.value to "LEFT_THIGH",
            LEFT_SHIN.value to "LEFT_SHIN",
            LEFT_FOOT.value to "LEFT_FOOT",
            RIGHT_THIGH.value to "RIGHT_THIGH",
            RIGHT_SHIN.value to "RIGHT_SHIN",
            RIGHT_FOOT.value to "RIGHT_FOOT",
        )
    }
}

internal fun Call.put(value: HumanoidBone): Call = put(value.value)

internal fun Results.getHumanoidBone(): HumanoidBone = HumanoidBone(getInt())
