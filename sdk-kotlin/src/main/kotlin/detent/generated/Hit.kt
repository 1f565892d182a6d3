// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** A place on an object that a ray or a cast reached, or that is the closest to something. */
data class Hit(
    /** Whether anything was hit. Only a batch of rays or a lidar gives one without, in which all else is 0. */
    val isHit: Boolean,
    /** What sort of thing it is. */
    val kind: ObjectKind,
    /** The collider. */
    val collider: ColliderHandle,
    /** Its body. */
    val body: BodyHandle,
    /** The triangle of a mesh or a height field. Otherwise it is 0. */
    val part: Int,
    /** The number of the triangle's material, or else of the collider's. */
    val material: Int,
    /** On the object's surface, in the world. */
    val point: Vec3,
    /** A unit vector that points out of the object, towards what was asked about. */
    val normal: Vec3,
    /** How far the ray or the shape went, or how far away the object is, in m. It is 0 in an overlap. */
    val distance: Fix128,
    /** In an overlap, how far the shape or the point must move along `normal` to get out, in m. Otherwise it is 0. */
    val depth: Fix128,
)

internal fun Call.put(value: Hit): Call {
    put(value.isHit)
    putZeros(3)
    put(value.kind)
    put(value.collider)
    put(value.body)
    put(value.part)
    put(value.material)
    put(value.point)
    put(value.normal)
    put(value.distance)
    put(value.depth)
    return this
}

internal fun Results.getHit(): Hit = getStruct(160) { start ->
    Hit(
        isHit = at(start + 0).getBoolean(),
        kind = at(start + 4).getObjectKind(),
        collider = at(start + 8).getColliderHandle(),
        body = at(start + 16).getBodyHandle(),
        part = at(start + 24).getInt(),
        material = at(start + 28).getInt(),
        point = at(start + 32).getVec3(),
        normal = at(start + 80).getVec3(),
        distance = at(start + 128).getFix128(),
        depth = at(start + 144).getFix128(),
    )
}
