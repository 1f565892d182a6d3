// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** A bone's pose at one time of a clip. */
data class Keyframe(
    /** The index of the bone. */
    val bone: Int,
    /** From 0 to the clip's duration, in s. */
    val time: Fix128,
    /** Where the root is in the ragdoll's frame, in m. Other bones keep their lengths, and make no use of it. */
    val position: Vec3,
    /** How the bone is turned in its parent's frame, or the root in the ragdoll's. */
    val rotation: Quat,
)

internal fun Call.put(value: Keyframe): Call {
    put(value.bone)
    putZeros(4)
    put(value.time)
    put(value.position)
    put(value.rotation)
    return this
}

internal fun Results.getKeyframe(): Keyframe = getStruct(136) { start ->
    Keyframe(
        bone = at(start + 0).getInt(),
        time = at(start + 8).getFix128(),
        position = at(start + 24).getVec3(),
        rotation = at(start + 72).getQuat(),
    )
}
