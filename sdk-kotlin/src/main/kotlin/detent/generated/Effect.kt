// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/**
 * News of an event. Each id comes exactly twice: predicted, and then confirmed or cancelled. A confirmation has the
 * final tick and numbers, and a cancellation has the predicted ones. One of `EventType.GAME` has `gameEventType`,
 * `bodyA`, `data` and `dataSize`, and any other has the fields of a `Event`. The rest are zero.
 */
data class Effect(
    /** Counts from 1 in each session or replay, so it differs between peers. */
    val id: Long,
    /** The number of the tick in which it happens. */
    val tick: Long,
    /** What is known of it now. */
    val status: EffectStatus,
    /** What happened, by a number of the game's choice, if the event is the game's. */
    val gameEventType: Int,
    /** How many bytes of `data` came with the game's event. */
    val dataSize: Int,
    /** Those bytes, and then zeros. */
    val data: List<Byte>,
    /** What happened. */
    val eventType: EventType,
    /** What sort of thing the first is. */
    val kindA: ObjectKind,
    /** What sort of thing the second is. */
    val kindB: ObjectKind,
    /** The body that it happened to. That of a game's event may name nothing. */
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

internal fun Call.put(value: Effect): Call {
    put(value.id)
    put(value.tick)
    put(value.status)
    putZeros(4)
    put(value.gameEventType)
    put(value.dataSize)
    putArray(value.data, 64, "data") { put(it) }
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

internal fun Results.getEffect(): Effect = getStruct(328) { start ->
    Effect(
        id = at(start + 0).getLong(),
        tick = at(start + 8).getLong(),
        status = at(start + 16).getEffectStatus(),
        gameEventType = at(start + 24).getInt(),
        dataSize = at(start + 28).getInt(),
        data = at(start + 32).run { List(64) { getByte() } },
        eventType = at(start + 96).getEventType(),
        kindA = at(start + 104).getObjectKind(),
        kindB = at(start + 108).getObjectKind(),
        bodyA = at(start + 112).getBodyHandle(),
        bodyB = at(start + 120).getBodyHandle(),
        colliderA = at(start + 128).getColliderHandle(),
        colliderB = at(start + 136).getColliderHandle(),
        partA = at(start + 144).getInt(),
        partB = at(start + 148).getInt(),
        materialA = at(start + 152).getInt(),
        materialB = at(start + 156).getInt(),
        point = at(start + 160).getVec3(),
        normal = at(start + 208).getVec3(),
        impulse = at(start + 256).getFix128(),
        closingSpeed = at(start + 272).getFix128(),
        slidingSpeed = at(start + 288).getFix128(),
        joint = at(start + 304).getJointHandle(),
        userDataA = at(start + 312).getLong(),
        userDataB = at(start + 320).getLong(),
    )
}
