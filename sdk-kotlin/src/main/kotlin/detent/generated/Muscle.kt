// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentMuscleFromStiffness

/** What turns a bone against its parent. */
data class Muscle(
    /** In N m/rad, at a blend of 1. It scales with the square of the blend. */
    val stiffness: Fix128,
    /** In N m s/rad, at a blend of 1. It scales with the blend. */
    val damping: Fix128,
    /** The most that it gives at a blend of 1, in N m. Toward a blend of 0 that goes to `friction`. */
    val maxTorque: Fix128,
    /** The torque that resists turning while the bone is limp, in N m. */
    val friction: Fix128,
    /** The bone's share of the ragdoll's blend, from 0 to 1. */
    val weight: Fix128,
) {
    companion object {
        /** A muscle that takes the whole of the ragdoll's blend. */
        fun fromStiffness(stiffness: Fix128, damping: Fix128, maxTorque: Fix128, friction: Fix128): Muscle {
            val result = Call.start()
                .put(stiffness)
                .put(damping)
                .put(maxTorque)
                .put(friction)
                .ask(::detentMuscleFromStiffness)
            return result.getMuscle()
        }
    }
}

internal fun Call.put(value: Muscle): Call {
    put(value.stiffness)
    put(value.damping)
    put(value.maxTorque)
    put(value.friction)
    put(value.weight)
    return this
}

internal fun Results.getMuscle(): Muscle = Muscle(
    stiffness = getFix128(),
    damping = getFix128(),
    maxTorque = getFix128(),
    friction = getFix128(),
    weight = getFix128(),
)
