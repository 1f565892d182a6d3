// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentMaterialDefault

/** How a surface rubs and bounces. */
data class Material(
    /** The rule for every kind of friction. */
    val frictionCombine: CombineRule = DEFAULTS.frictionCombine,
    /** Its coefficient of friction while it slides. 0.6 by default. */
    val friction: Fix128 = DEFAULTS.friction,
    /** If it is set: its coefficient of friction while it sticks, if that is larger. */
    val staticFriction: Fix128? = DEFAULTS.staticFriction,
    /** The share of an impact's speed that comes back, from 0 (the default) to 1. */
    val restitution: Fix128 = DEFAULTS.restitution,
    /** The largest moment against rolling, over the load and the radius. 0 by default. A contact takes the larger. */
    val rollingResistance: Fix128 = DEFAULTS.rollingResistance,
    /** If it is set: a direction in the collider's frame, of any length, along which it has `directionalFriction`. */
    val frictionDirection: Vec3? = DEFAULTS.frictionDirection,
    /** What takes the place of `friction` along `frictionDirection`. */
    val directionalFriction: Fix128 = DEFAULTS.directionalFriction,
    /** How fast its surface seems to move, as a conveyor's does, in m/s in the collider's frame. */
    val surfaceVelocity: Vec3 = DEFAULTS.surfaceVelocity,
    /** The rule for restitution. */
    val restitutionCombine: CombineRule = DEFAULTS.restitutionCombine,
) {
    companion object {
        private val DEFAULTS: Material by lazy {
            val result = Call.start().ask(::detentMaterialDefault)
            result.getMaterial()
        }
    }
}

internal fun Call.put(value: Material): Call {
    put(192)
    put(value.frictionCombine)
    put(value.friction)
    if (value.staticFriction == null) putZeros(16) else put(value.staticFriction)
    put(value.restitution)
    put(value.rollingResistance)
    if (value.frictionDirection == null) putZeros(48) else put(value.frictionDirection)
    put(value.directionalFriction)
    put(value.surfaceVelocity)
    put(value.restitutionCombine)
    put(value.staticFriction != null)
    put(value.frictionDirection != null)
    putZeros(2)
    return this
}

internal fun Results.getMaterial(): Material = getStruct(192) { start ->
    Material(
        frictionCombine = at(start + 4).getCombineRule(),
        friction = at(start + 8).getFix128(),
        staticFriction = if (at(start + 188).getBoolean()) at(start + 24).getFix128() else null,
        restitution = at(start + 40).getFix128(),
        rollingResistance = at(start + 56).getFix128(),
        frictionDirection = if (at(start + 189).getBoolean()) at(start + 72).getVec3() else null,
        directionalFriction = at(start + 120).getFix128(),
        surfaceVelocity = at(start + 136).getVec3(),
        restitutionCombine = at(start + 184).getCombineRule(),
    )
}
