// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/**
 * Something that happened in a step. Fields that do not apply to its type are zero. The handles of what has been
 * removed are stale, but still equal those that it had.
 */
data class Event(
    /** What happened. */
    val eventType: EventType,
    /** What sort of thing the first is. */
    val kindA: ObjectKind,
    /** What sort of thing the second is. */
    val kindB: ObjectKind,
    /** The body that it happened to. */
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
    /** Where they touch, or last did, in the world. A contact that an edit ended has none of this or what follows. */
    val point: Vec3,
    /** From `colliderA` to `colliderB`. */
    val normal: Vec3,
    /** How hard they pushed each other apart over the step, in N s. */
    val impulse: Fix128,
    /** How fast they approached at the point before the step, in m/s; negative if they were parting. */
    val closingSpeed: Fix128,
    /** How fast their surfaces slid past each other there, in m/s. */
    val slidingSpeed: Fix128,
    /** The joint that broke. */
    val joint: JointHandle,
    /** The `userData` of `bodyA` as of the step, or as of its removal. */
    val userDataA: Long,
    /** The same of `bodyB`. */
    val userDataB: Long,
)

internal fun Call.put(value: Event): Call {
    put(value.eventType)
    putZeros(4)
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
    put(value.impulse)
    put(value.closingSpeed)
    put(value.slidingSpeed)
    put(value.joint)
    put(value.userDataA)
    put(value.userDataB)
    return this
}

internal fun Results.getEvent(): Event = getStruct(232) { start ->
    Event(
        eventType = at(start + 0).getEventType(),
        kindA = at(start + 8).getObjectKind(),
        kindB = at(start + 12).getObjectKind(),
        bodyA = at(start + 16).getBodyHandle(),
        bodyB = at(start + 24).getBodyHandle(),
        colliderA = at(start + 32).getColliderHandle(),
        colliderB = at(start + 40).getColliderHandle(),
        partA = at(start + 48).getInt(),
        partB = at(start + 52).getInt(),
        materialA = at(start + 56).getInt(),
        materialB = at(start + 60).getInt(),
        point = at(start + 64).getVec3(),
        normal = at(start + 112).getVec3(),
        impulse = at(start + 160).getFix128(),
        closingSpeed = at(start + 176).getFix128(),
        slidingSpeed = at(start + 192).getFix128(),
        joint = at(start + 208).getJointHandle(),
        userDataA = at(start + 216).getLong(),
        userDataB = at(start + 224).getLong(),
    )
}
