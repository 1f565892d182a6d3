// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentRagdollDriveDefault

/**
 * How strongly a ragdoll follows its target, and where that is. Read it with `Ragdoll.getDrive`, and set the fields
 * that differ.
 */
data class RagdollDrive(
    /**
     * Whether its bones are also carried to where the target is in the world. On by default. Off, only its muscles act,
     * so it keeps its momentum and can fall over.
     */
    val anchored: Boolean = DEFAULTS.anchored,
    /** From 0, which is limp and how a ragdoll starts, to 1, which is fully animated. */
    val blend: Fix128 = DEFAULTS.blend,
    /** What `blend` gains in a second, until it reaches 0 or 1. It may be negative. */
    val blendRate: Fix128 = DEFAULTS.blendRate,
    /** Where its frame is in the world, in m. The target's root counts from there. */
    val position: Vec3 = DEFAULTS.position,
    /** How that frame is turned. */
    val rotation: Quat = DEFAULTS.rotation,
) {
    companion object {
        private val DEFAULTS: RagdollDrive by lazy {
            val result = Call.start().ask(::detentRagdollDriveDefault)
            result.getRagdollDrive()
        }
    }
}

internal fun Call.put(value: RagdollDrive): Call {
    put(152)
    put(value.anchored)
    putZeros(3)
    put(value.blend)
    put(value.blendRate)
    put(value.position)
    put(value.rotation)
    return this
}

internal fun Results.getRagdollDrive(): RagdollDrive = getStruct(152) { start ->
    RagdollDrive(
        anchored = at(start + 4).getBoolean(),
        blend = at(start + 8).getFix128(),
        blendRate = at(start + 24).getFix128(),
        position = at(start + 40).getVec3(),
        rotation = at(start + 88).getQuat(),
    )
}
