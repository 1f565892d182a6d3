// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** When and where two moving shapes first touch. */
data class Impact(
    /** From now, in s. It is 0 if they touch already. */
    val time: Fix128,
    /** On the first one's surface at that time, in the world. */
    val point: Vec3,
    /** A unit vector from the first to the second. */
    val normal: Vec3,
    /** The first collider. For a shape that is in no world it names nothing. */
    val colliderA: ColliderHandle,
    /** The second collider, likewise. */
    val colliderB: ColliderHandle,
    /** The triangle of the first, if it has any. */
    val partA: Int,
    /** The triangle of the second, if it has any. */
    val partB: Int,
)

internal fun Call.put(value: Impact): Call {
    put(value.time)
    put(value.point)
    put(value.normal)
    put(value.colliderA)
    put(value.colliderB)
    put(value.partA)
    put(value.partB)
    return this
}

internal fun Results.getImpact(): Impact = Impact(
    time = getFix128(),
    point = getVec3(),
    normal = getVec3(),
    colliderA = getColliderHandle(),
    colliderB = getColliderHandle(),
    partA = getInt(),
    partB = getInt(),
)
