// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What a joint allows. */
@JvmInline
value class JointType(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "JointType($value)"

    companion object {
        /** The anchors stay together, and the bodies turn freely about them. It takes a `rotationMotor`. */
        val BALL: JointType = JointType(0)

        /** The anchors stay together, and the bodies do not turn against each other. */
        val FIXED: JointType = JointType(1)

        /** The anchors and the axes stay together. It takes `limits` and a `motor` on its angle. */
        val HINGE: JointType = JointType(2)

        /**
         * The second anchor moves along the first body's axis, and nothing turns. It takes `limits` and a `motor` on
         * its travel.
         */
        val SLIDER: JointType = JointType(3)

        /**
         * The anchors stay `length` apart. With `limits` it is a rope, and with a `motor` a winch or a ram; `length`
         * then does not count.
         */
        val DISTANCE: JointType = JointType(4)

        /** A `spring` pulls the anchors to `length` apart. It takes `limits` and a `motor` on the distance. */
        val SPRING: JointType = JointType(5)

        /**
         * A ball joint with `swingLimits` between the axes, `limits` on the twist about them, and a `rotationMotor`.
         */
        val CONE_TWIST: JointType = JointType(6)

        /**
         * Each axis from `linearX` to `angularZ` is free, locked, limited or driven. It also takes `swingLimits` and a
         * `rotationMotor`.
         */
        val SIX_AXIS: JointType = JointType(7)

        /**
         * A rope from each anchor to its ground anchor. The first, plus `ratio` times the second, is at most `length`.
         */
        val PULLEY: JointType = JointType(8)

        /**
         * The second body turns about its axis `ratio` times as far as the first about its own. Each anchor is on its
         * wheel's axle, and other joints hold the wheels.
         */
        val GEAR: JointType = JointType(9)

        /**
         * The second body moves `ratio` metres along its axis for each radian that the first turns about its own. Other
         * joints hold both.
         */
        val RACK_AND_PINION: JointType = JointType(10)

        /**
         * A `spring` pulls the second anchor to the first, which `Joint.setTarget` moves. The first body is usually
         * static. It takes a `rotationMotor`.
         */
        val MOUSE: JointType = JointType(11)

        private val NAMES = mapOf(
            BALL.value to "BALL",
            FIXED.value to "FIXED",
            HINGE.value to "HINGE",
            SLIDER.value to "SLIDER",
            DISTANCE.value to "DISTANCE",
            SPRING.value to "SPRING",
            CONE_TWIST.value to "CONE_TWIST",
            SIX_AXIS.value to "SIX_AXIS",
            PULLEY.value to "PULLEY",
            GEAR.value to "GEAR",
            RACK_AND_PINION.value to "RACK_AND_PINION",
            MOUSE.value to "MOUSE",
        )
    }
}

internal fun Call.put(value: JointType): Call = put(value.value)

internal fun Results.getJointType(): JointType = JointType(getInt())
