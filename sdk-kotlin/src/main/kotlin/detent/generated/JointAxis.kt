// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentJointAxisDriven
import uniffi.detent.detentJointAxisFree
import uniffi.detent.detentJointAxisLimited
import uniffi.detent.detentJointAxisLocked

/** One axis of a six-axis joint. */
data class JointAxis(
    /** How far it may move, if it is limited. */
    val limits: JointLimits,
    /** What drives it. */
    val motor: Motor,
    /** Whether it is held. Its limits and its motor then do nothing. */
    val isLocked: Boolean,
    /** Whether `limits` count. */
    val isLimited: Boolean,
) {
    companion object {
        /** An axis that moves without limit. */
        val FREE: JointAxis by lazy {
            val result = Call.start().ask(::detentJointAxisFree)
            result.getJointAxis()
        }

        /** An axis that does not move. */
        val LOCKED: JointAxis by lazy {
            val result = Call.start().ask(::detentJointAxisLocked)
            result.getJointAxis()
        }

        /** An axis that moves between hard limits. */
        fun limited(low: Fix128, high: Fix128): JointAxis {
            val result = Call.start().put(low).put(high).ask(::detentJointAxisLimited)
            return result.getJointAxis()
        }

        /** An axis that is driven, without limit. */
        fun driven(motor: Motor): JointAxis {
            val result = Call.start().put(motor).ask(::detentJointAxisDriven)
            return result.getJointAxis()
        }
    }
}

internal fun Call.put(value: JointAxis): Call {
    put(value.limits)
    put(value.motor)
    put(value.isLocked)
    put(value.isLimited)
    putZeros(6)
    return this
}

internal fun Results.getJointAxis(): JointAxis = getStruct(200) { start ->
    JointAxis(
        limits = at(start + 0).getJointLimits(),
        motor = at(start + 80).getMotor(),
        isLocked = at(start + 192).getBoolean(),
        isLimited = at(start + 193).getBoolean(),
    )
}
