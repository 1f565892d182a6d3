// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentIkGoalDefault

/** Asks a chain of bones to bring a point of its last bone to a target. Its bones must be set. */
data class IkGoal(
    /** The first bone that turns. It cannot be the root. */
    val firstBone: Int = DEFAULTS.firstBone,
    /** The last, which is that bone or a descendant of it. */
    val lastBone: Int = DEFAULTS.lastBone,
    /** The point, in the last bone's frame, in m. */
    val point: Vec3 = DEFAULTS.point,
    /** Where it should be in the world, in m. */
    val target: Vec3 = DEFAULTS.target,
    /**
     * If it is set: how the last bone should be turned in the world, such as a foot on a slope. The others then do the
     * reaching.
     */
    val rotation: Quat? = DEFAULTS.rotation,
    /** How far it takes the chain from the pose that it had, from 0 to 1, the default. */
    val weight: Fix128 = DEFAULTS.weight,
) {
    companion object {
        private val DEFAULTS: IkGoal by lazy {
            val result = Call.start().ask(::detentIkGoalDefault)
            result.getIkGoal()
        }
    }
}

internal fun Call.put(value: IkGoal): Call {
    put(192)
    put(value.firstBone)
    put(value.lastBone)
    put(value.rotation != null)
    putZeros(3)
    put(value.point)
    put(value.target)
    if (value.rotation == null) putZeros(64) else put(value.rotation)
    put(value.weight)
    return this
}

internal fun Results.getIkGoal(): IkGoal = getStruct(192) { start ->
    IkGoal(
        firstBone = at(start + 4).getInt(),
        lastBone = at(start + 8).getInt(),
        point = at(start + 16).getVec3(),
        target = at(start + 64).getVec3(),
        rotation = if (at(start + 12).getBoolean()) at(start + 112).getQuat() else null,
        weight = at(start + 176).getFix128(),
    )
}
