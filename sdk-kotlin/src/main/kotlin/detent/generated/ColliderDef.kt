// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentColliderDefDefault

/** Describes all of a collider but its shape. */
data class ColliderDef(
    /** Where it is in its body's frame, in m. */
    val position: Vec3 = DEFAULTS.position,
    /** How it is turned in its body's frame. It is normalised, and kept to 2^-32. */
    val rotation: Quat = DEFAULTS.rotation,
    /** In kg/m^3. 1000 by default; 0 adds no mass. */
    val density: Fix128 = DEFAULTS.density,
    /** Its coefficient of friction. 0.6 by default. A contact takes the mean of its two colliders'. */
    val friction: Fix128 = DEFAULTS.friction,
    /** The share of an impact's speed that comes back, from 0 (the default) to 1. A contact takes the larger. */
    val restitution: Fix128 = DEFAULTS.restitution,
    /** The game's own. It is saved, restored and checksummed, so it must not be a pointer. */
    val userData: Long = DEFAULTS.userData,
    /** A bit for each layer that it is on. Only the lowest is set by default. */
    val layers: Long = DEFAULTS.layers,
    /**
     * A bit for each layer that it meets. All by default. Two colliders meet if each is on a layer of the other's mask.
     */
    val mask: Long = DEFAULTS.mask,
    /** Two colliders of one positive group always meet, and two of one negative group never do. 0 by default. */
    val group: Int = DEFAULTS.group,
    /**
     * The number of its material, or 0, the default, for none. While `World.setMaterial` has defined that material, it
     * takes the place of `friction` and `restitution`.
     */
    val material: Int = DEFAULTS.material,
    /** Whether it is a trigger: it has no mass and stops nothing, and tells what enters and leaves it. */
    val sensor: Boolean = DEFAULTS.sensor,
    /** Whether it holds only what comes from the side of its Y axis, and lets all else through. */
    val oneWay: Boolean = DEFAULTS.oneWay,
    /** Whether its contacts are reported in every step, and not only when they begin and end. */
    val persistEvents: Boolean = DEFAULTS.persistEvents,
    /** Whether, as a trigger, it passes over the colliders of static bodies, such as the floor that it stands on. */
    val ignoresStatic: Boolean = DEFAULTS.ignoresStatic,
) {
    companion object {
        private val DEFAULTS: ColliderDef by lazy {
            val result = Call.start().ask(::detentColliderDefDefault)
            result.getColliderDef()
        }
    }
}

internal fun Call.put(value: ColliderDef): Call {
    put(208)
    putZeros(4)
    put(value.position)
    put(value.rotation)
    put(value.density)
    put(value.friction)
    put(value.restitution)
    put(value.userData)
    put(value.layers)
    put(value.mask)
    put(value.group)
    put(value.material)
    put(value.sensor)
    put(value.oneWay)
    put(value.persistEvents)
    put(value.ignoresStatic)
    putZeros(4)
    return this
}

internal fun Results.getColliderDef(): ColliderDef = getStruct(208) { start ->
    ColliderDef(
        position = at(start + 8).getVec3(),
        rotation = at(start + 56).getQuat(),
        density = at(start + 120).getFix128(),
        friction = at(start + 136).getFix128(),
        restitution = at(start + 152).getFix128(),
        userData = at(start + 168).getLong(),
        layers = at(start + 176).getLong(),
        mask = at(start + 184).getLong(),
        group = at(start + 192).getInt(),
        material = at(start + 196).getInt(),
        sensor = at(start + 200).getBoolean(),
        oneWay = at(start + 201).getBoolean(),
        persistEvents = at(start + 202).getBoolean(),
        ignoresStatic = at(start + 203).getBoolean(),
    )
}
