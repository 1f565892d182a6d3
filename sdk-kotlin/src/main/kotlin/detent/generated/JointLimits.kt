// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentJointLimitsHard
import uniffi.detent.detentJointLimitsSoft

/** The range of an angle, a travel or a length. */
data class JointLimits(
    /** In radians or m. */
    val low: Fix128,
    /** It is not under `low`. */
    val high: Fix128,
    /** What pushes back beyond them, if they are soft. */
    val spring: Spring,
    /** Whether they give way, as `spring` says. Otherwise they are hard. */
    val isSoft: Boolean,
) {
    companion object {
        /** Limits that do not give way. */
        fun hard(low: Fix128, high: Fix128): JointLimits {
            val result = Call.start().put(low).put(high).ask(::detentJointLimitsHard)
            return result.getJointLimits()
        }

        /** Limits that give way. */
        fun soft(low: Fix128, high: Fix128, spring: Spring): JointLimits {
            val result = Call.start().put(low).put(high).put(spring).ask(::detentJointLimitsSoft)
            return result.getJointLimits()
        }
    }
}

internal fun Call.put(value: JointLimits): Call {
    put(value.low)
    put(value.high)
    put(value.spring)
    put(value.isSoft)
    putZeros(7)
    return this
}

internal fun Results.getJointLimits(): JointLimits = getStruct(80) { start ->
    JointLimits(
        low = at(start + 0).getFix128(),
        high = at(start + 16).getFix128(),
        spring = at(start + 32).getSpring(),
        isSoft = at(start + 72).getBoolean(),
    )
}
