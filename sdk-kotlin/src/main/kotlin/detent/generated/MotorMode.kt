// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What a motor aims at. */
@JvmInline
value class MotorMode(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "MotorMode($value)"

    companion object {
        /** Nothing. */
        val OFF: MotorMode = MotorMode(0)

        /** It gives a steady force or torque. */
        val FORCE: MotorMode = MotorMode(1)

        /** It keeps a velocity. With a velocity of zero it is a brake, or the joint's friction. */
        val VELOCITY: MotorMode = MotorMode(2)

        /** It pulls toward a position or rotation with its spring, which damps toward its velocity. */
        val POSITION: MotorMode = MotorMode(3)

        private val NAMES = mapOf(
            OFF.value to "OFF",
            FORCE.value to "FORCE",
            VELOCITY.value to "VELOCITY",
            POSITION.value to "POSITION",
        )
    }
}

internal fun Call.put(value: MotorMode): Call = put(value.value)

internal fun Results.getMotorMode(): MotorMode = MotorMode(getInt())
