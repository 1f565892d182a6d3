// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** The size of a world. It follows from the state, so it is the same on every peer. */
data class Counters(
    /** Bodies of every type. */
    val bodies: Long,
    /** The bodies that a step moves: the kinematic ones, and the dynamic ones that are not asleep. */
    val awakeBodies: Long,
    /** Colliders, triggers among them. */
    val colliders: Long,
    /** Joints, enabled or not. */
    val joints: Long,
    /** The pairs of colliders that the broad phase has found near each other. Sleeping bodies have none. */
    val pairs: Long,
    /** The patches in which colliders touch, awake or asleep. */
    val contacts: Long,
    /** Those of them without a sleeping body. */
    val awakeContacts: Long,
    /** The corners of all the patches, of which each has from 1 to 4. */
    val contactPoints: Long,
    /** The groups of awake dynamic bodies that touch or are joined. A body by itself is one. */
    val awakeIslands: Long,
    /** The groups of sleeping bodies. */
    val sleepingIslands: Long,
)

internal fun Call.put(value: Counters): Call {
    put(value.bodies)
    put(value.awakeBodies)
    put(value.colliders)
    put(value.joints)
    put(value.pairs)
    put(value.contacts)
    put(value.awakeContacts)
    put(value.contactPoints)
    put(value.awakeIslands)
    put(value.sleepingIslands)
    return this
}

internal fun Results.getCounters(): Counters = Counters(
    bodies = getLong(),
    awakeBodies = getLong(),
    colliders = getLong(),
    joints = getLong(),
    pairs = getLong(),
    contacts = getLong(),
    awakeContacts = getLong(),
    contactPoints = getLong(),
    awakeIslands = getLong(),
    sleepingIslands = getLong(),
)
