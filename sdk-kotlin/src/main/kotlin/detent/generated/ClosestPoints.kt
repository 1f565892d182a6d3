// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** Where two shapes are nearest to each other. */
data class ClosestPoints(
    /** In m. In an overlap it is negative, and tells how far they must move apart. */
    val distance: Fix128,
    /** A unit vector. `pointB` is `distance` along it from `pointA`. */
    val normal: Vec3,
    /** On the first one's surface, in the world. */
    val pointA: Vec3,
    /** On the second one's surface, in the world. */
    val pointB: Vec3,
    /** The triangle of the first, if it has any. */
    val partA: Int,
    /** The triangle of the second, if it has any. */
    val partB: Int,
)

internal fun Call.put(value: ClosestPoints): Call {
    put(value.distance)
    put(value.normal)
    put(value.pointA)
    put(value.pointB)
    put(value.partA)
    put(value.partB)
    return this
}

internal fun Results.getClosestPoints(): ClosestPoints = ClosestPoints(
    distance = getFix128(),
    normal = getVec3(),
    pointA = getVec3(),
    pointB = getVec3(),
    partA = getInt(),
    partB = getInt(),
)
