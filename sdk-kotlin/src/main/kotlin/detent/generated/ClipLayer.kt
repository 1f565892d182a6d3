// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentClipLayerDefault

/** A clip that plays on a ragdoll, over the layers before it. */
data class ClipLayer(
    /** It moves only this bone and its descendants. 0, the root, by default. */
    val firstBone: Int = DEFAULTS.firstBone,
    /** Whether it adds each bone's change since its first keyframe to the layers beneath, and does not replace them. */
    val additive: Boolean = DEFAULTS.additive,
    /** With a zero handle, the default, the layer is empty, as it becomes when its clip is removed. */
    val clip: ClipHandle = DEFAULTS.clip,
    /** Where it is in the clip, in s. It is brought within the clip, and each step advances it. */
    val time: Fix128 = DEFAULTS.time,
    /** What `time` gains in a second. 1 by default; it may be 0 or negative. */
    val speed: Fix128 = DEFAULTS.speed,
    /** How far it takes each bone from the layers beneath to the clip, from 0 to 1, the default. */
    val weight: Fix128 = DEFAULTS.weight,
    /** What `weight` gains in a second, until it reaches 0 or 1. It may be negative. */
    val weightRate: Fix128 = DEFAULTS.weightRate,
) {
    companion object {
        private val DEFAULTS: ClipLayer by lazy {
            val result = Call.start().ask(::detentClipLayerDefault)
            result.getClipLayer()
        }
    }
}

internal fun Call.put(value: ClipLayer): Call {
    put(88)
    put(value.firstBone)
    put(value.additive)
    putZeros(7)
    put(value.clip)
    put(value.time)
    put(value.speed)
    put(value.weight)
    put(value.weightRate)
    return this
}

internal fun Results.getClipLayer(): ClipLayer = getStruct(88) { start ->
    ClipLayer(
        firstBone = at(start + 4).getInt(),
        additive = at(start + 8).getBoolean(),
        clip = at(start + 16).getClipHandle(),
        time = at(start + 24).getFix128(),
        speed = at(start + 40).getFix128(),
        weight = at(start + 56).getFix128(),
        weightRate = at(start + 72).getFix128(),
    )
}
