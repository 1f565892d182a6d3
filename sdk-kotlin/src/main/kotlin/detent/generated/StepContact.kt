// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** A contact that is about to be solved. The fields from `enabled` on can be changed, for this step only. */
data class StepContact(
    /** What sort of thing the first is. */
    val kindA: ObjectKind,
    /** What sort of thing the second is. */
    val kindB: ObjectKind,
    /** One of the bodies. Their shapes decide which. */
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
    /** The smallest gap, in m; negative where they overlap. Contacts come a little before colliders touch. */
    val separation: Fix128,
    /** The velocity of `bodyB` against `bodyA` at the point, in m/s. */
    val relativeVelocity: Vec3,
    /** Which of the contacts between these colliders it is. With them, it names the contact. */
    val patch: Int,
    /** Whether it is solved. One that is not counts as not touching. A one-way platform may have turned it off. */
    val enabled: Boolean,
    /** The coefficient of friction while they slide. */
    val friction: Fix128,
    /** The coefficient while they stick. Unless it is changed too, it keeps its ratio to a changed `friction`. */
    val staticFriction: Fix128,
    /** From 0 to 1. */
    val restitution: Fix128,
    /** As that of a `Material`. */
    val rollingResistance: Fix128,
    /** The velocity of `bodyB` against `bodyA` at which nothing slips, in m/s in the world's axes. */
    val surfaceVelocity: Vec3,
)

internal fun Call.put(value: StepContact): Call {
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
    put(value.relativeVelocity)
    put(value.patch)
    put(value.enabled)
    putZeros(3)
    put(value.friction)
    put(value.staticFriction)
    put(value.restitution)
    put(value.rollingResistance)
    put(value.surfaceVelocity)
    return this
}

internal fun Results.getStepContact(): StepContact = getStruct(336) { start ->
    StepContact(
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
        relativeVelocity = at(start + 168).getVec3(),
        patch = at(start + 216).getInt(),
        enabled = at(start + 220).getBoolean(),
        friction = at(start + 224).getFix128(),
        staticFriction = at(start + 240).getFix128(),
        restitution = at(start + 256).getFix128(),
        rollingResistance = at(start + 272).getFix128(),
        surfaceVelocity = at(start + 288).getVec3(),
    )
}
