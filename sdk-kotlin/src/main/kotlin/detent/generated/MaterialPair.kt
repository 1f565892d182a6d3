// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentMaterialPairDefault

/** What a contact between two particular materials has, in place of their combined values. */
data class MaterialPair(
    /** The coefficient of friction while they slide, in every direction. 0.6 by default. */
    val friction: Fix128 = DEFAULTS.friction,
    /** If it is set: the coefficient of friction while they stick, if that is larger. */
    val staticFriction: Fix128? = DEFAULTS.staticFriction,
    /** From 0, the default, to 1. */
    val restitution: Fix128 = DEFAULTS.restitution,
    /** As that of a `Material`. */
    val rollingResistance: Fix128 = DEFAULTS.rollingResistance,
) {
    companion object {
        private val DEFAULTS: MaterialPair by lazy {
            val result = Call.start().ask(::detentMaterialPairDefault)
            result.getMaterialPair()
        }
    }
}

internal fun Call.put(value: MaterialPair): Call {
    put(72)
    put(value.staticFriction != null)
    putZeros(3)
    put(value.friction)
    if (value.staticFriction == null) putZeros(16) else put(value.staticFriction)
    put(value.restitution)
    put(value.rollingResistance)
    return this
}

internal fun Results.getMaterialPair(): MaterialPair = getStruct(72) { start ->
    MaterialPair(
        friction = at(start + 8).getFix128(),
        staticFriction = if (at(start + 4).getBoolean()) at(start + 24).getFix128() else null,
        restitution = at(start + 40).getFix128(),
        rollingResistance = at(start + 56).getFix128(),
    )
}
