// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentRagdollDefDefault

/** Describes all of a ragdoll but its skeleton. */
data class RagdollDef(
    /** What moves the root. Dynamic by default; a robot's arm has a static or a kinematic one. */
    val rootType: BodyType = DEFAULTS.rootType,
    /** Where its frame is in the world, in m. It starts there, in its pose of rest. */
    val position: Vec3 = DEFAULTS.position,
    /** How that frame is turned. */
    val rotation: Quat = DEFAULTS.rotation,
    /** That of every bone, in m/s. */
    val velocity: Vec3 = DEFAULTS.velocity,
    /** The game's own. It is saved, restored and checksummed, so it must not be a pointer. */
    val userData: Long = DEFAULTS.userData,
) {
    companion object {
        private val DEFAULTS: RagdollDef by lazy {
            val result = Call.start().ask(::detentRagdollDefDefault)
            result.getRagdollDef()
        }
    }
}

internal fun Call.put(value: RagdollDef): Call {
    put(176)
    put(value.rootType)
    put(value.position)
    put(value.rotation)
    put(value.velocity)
    put(value.userData)
    return this
}

internal fun Results.getRagdollDef(): RagdollDef = getStruct(176) { start ->
    RagdollDef(
        rootType = at(start + 4).getBodyType(),
        position = at(start + 8).getVec3(),
        rotation = at(start + 56).getQuat(),
        velocity = at(start + 120).getVec3(),
        userData = at(start + 168).getLong(),
    )
}
