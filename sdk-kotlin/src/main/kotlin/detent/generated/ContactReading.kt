// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What touched a body or a collider in the last step. */
data class ContactReading(
    /** Whether anything did. */
    val touching: Boolean,
    /** How many other colliders did. */
    val count: Int,
    /** The sum of their forces on it, with friction, in N along the world's axes. */
    val force: Vec3,
)

internal fun Call.put(value: ContactReading): Call {
    put(value.touching)
    putZeros(3)
    put(value.count)
    put(value.force)
    return this
}

internal fun Results.getContactReading(): ContactReading = getStruct(56) { start ->
    ContactReading(
        touching = at(start + 0).getBoolean(),
        count = at(start + 4).getInt(),
        force = at(start + 8).getVec3(),
    )
}
