// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/**
 * A patch in which two colliders touched in the last step, or when they fell asleep. Against a mesh there may be
 * several.
 */
data class Contact(
    /** What sort of thing the first is. */
    val kindA: ObjectKind,
    /** What sort of thing the second is. */
    val kindB: ObjectKind,
    /** The body that was asked about. */
    val bodyA: BodyHandle,
    /** The other body. */
    val bodyB: BodyHandle,
    /** The collider of `bodyA`. */
    val colliderA: ColliderHandle,
    /** The collider of `bodyB`. */
    val colliderB: ColliderHandle,
    /** The triangle of `colliderA`, if it has any. */
    val partA: Int,
    /** The triangle of `colliderB`, if it has any. */
    val partB: Int,
    /** The number of the material of `colliderA` there. */
    val materialA: Int,
    /** The number of the material of `colliderB` there. */
    val materialB: Int,
    /** The middle of the patch, in the world. */
    val point: Vec3,
    /** From `colliderA` to `colliderB`. */
    val normal: Vec3,
    /** The smallest gap, in m; negative where they overlap. */
    val separation: Fix128,
    /** The mean force on `bodyA` over the step, with friction, in N. */
    val force: Vec3,
    /** How many corners the patch has, from 1 to 4. */
    val pointCount: Int,
    /** The first corner, in the world. */
    val point0: Vec3,
    /** The second corner, if there is one. */
    val point1: Vec3,
    /** The third corner, if there is one. */
    val point2: Vec3,
    /** The fourth corner, if there is one. */
    val point3: Vec3,
)

internal fun Call.put(value: Contact): Call {
    put(value.kindA)
    put(value.kindB)
    put(value.bodyA)
    put(value.bodyB)
    put(value.colliderA)
    put(value.colliderB)
    put(value.partA)
    put(value.partB)
    put(value.materialA)
    put(value.materialB)
    put(value.point)
    put(value.normal)
    put(value.separation)
    put(value.force)
    put(value.pointCount)
    putZeros(4)
    put(value.point0)
    put(value.point1)
    put(value.point2)
    put(value.point3)
    return this
}

internal fun Results.getContact(): Contact = getStruct(416) { start ->
    Contact(
        kindA = at(start + 0).getObjectKind(),
        kindB = at(start + 4).getObjectKind(),
        bodyA = at(start + 8).getBodyHandle(),
        bodyB = at(start + 16).getBodyHandle(),
        colliderA = at(start + 24).getColliderHandle(),
        colliderB = at(start + 32).getColliderHandle(),
        partA = at(start + 40).getInt(),
        partB = at(start + 44).getInt(),
        materialA = at(start + 48).getInt(),
        materialB = at(start + 52).getInt(),
        point = at(start + 56).getVec3(),
        normal = at(start + 104).getVec3(),
        separation = at(start + 152).getFix128(),
        force = at(start + 168).getVec3(),
        pointCount = at(start + 216).getInt(),
        point0 = at(start + 224).getVec3(),
        point1 = at(start + 272).getVec3(),
        point2 = at(start + 320).getVec3(),
        point3 = at(start + 368).getVec3(),
    )
}
