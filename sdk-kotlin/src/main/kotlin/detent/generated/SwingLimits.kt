// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentSwingLimitsHard
import uniffi.detent.detentSwingLimitsSoft

/** The cone around the first body's axis that the second's stays in. It is elliptical if the angles differ. */
data class SwingLimits(
    /** How far it may turn either way about the joint's Y, in radians from 0 to pi. */
    val angleY: Fix128,
    /** The same about the joint's Z. */
    val angleZ: Fix128,
    /** What pushes back beyond them, if they are soft. */
    val spring: Spring,
    /** Whether they give way, as `spring` says. Otherwise they are hard. */
    val isSoft: Boolean,
) {
    companion object {
        /** A cone that does not give way. */
        fun hard(angleY: Fix128, angleZ: Fix128): SwingLimits {
            val result = Call.start().put(angleY).put(angleZ).ask(::detentSwingLimitsHard)
            return result.getSwingLimits()
        }

        /** A cone that gives way. */
        fun soft(angleY: Fix128, angleZ: Fix128, spring: Spring): SwingLimits {
            val result = Call.start().put(angleY).put(angleZ).put(spring).ask(::detentSwingLimitsSoft)
            return result.getSwingLimits()
        }
    }
}

internal fun Call.put(value: SwingLimits): Call {
    put(value.angleY)
    put(value.angleZ)
    put(value.spring)
    put(value.isSoft)
    putZeros(7)
    return this
}

internal fun Results.getSwingLimits(): SwingLimits = getStruct(80) { start ->
    SwingLimits(
        angleY = at(start + 0).getFix128(),
        angleZ = at(start + 16).getFix128(),
        spring = at(start + 32).getSpring(),
        isSoft = at(start + 72).getBoolean(),
    )
}
