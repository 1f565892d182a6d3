// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentSpringFromFrequency
import uniffi.detent.detentSpringFromStiffness

/** A damped spring. */
data class Spring(
    /** In N/m, or N m/rad. */
    val stiffness: Fix128,
    /** In N s/m, or N m s/rad. */
    val damping: Fix128,
    /**
     * Whether both are multiplied by the mass or inertia that the joint's two bodies offer, so that they are in 1/s^2
     * and 1/s, and the spring feels the same on any bodies.
     */
    val perMass: Boolean,
) {
    companion object {
        /** A spring whose force does not depend on the bodies. */
        fun fromStiffness(stiffness: Fix128, damping: Fix128): Spring {
            val result = Call.start().put(stiffness).put(damping).ask(::detentSpringFromStiffness)
            return result.getSpring()
        }

        /**
         * A spring that swings `hertz` times a second on any bodies. A damping ratio of 1 just stops it overshooting. A
         * joint refuses the spring if either is negative or too large.
         */
        fun fromFrequency(hertz: Fix128, dampingRatio: Fix128): Spring {
            val result = Call.start().put(hertz).put(dampingRatio).ask(::detentSpringFromFrequency)
            return result.getSpring()
        }
    }
}

internal fun Call.put(value: Spring): Call {
    put(value.stiffness)
    put(value.damping)
    put(value.perMass)
    putZeros(7)
    return this
}

internal fun Results.getSpring(): Spring = getStruct(40) { start ->
    Spring(
        stiffness = at(start + 0).getFix128(),
        damping = at(start + 16).getFix128(),
        perMass = at(start + 32).getBoolean(),
    )
}
