// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** How a body moved at one tick. A game keeps it for the next reading, best in its game data, where it rewinds. */
data class ImuSample(
    /** The world's tick. */
    val tick: Long,
    /** The velocity of the body's centre of mass, in m/s. */
    val velocity: Vec3,
    /** In rad/s, about the world's axes. */
    val angularVelocity: Vec3,
)

internal fun Call.put(value: ImuSample): Call {
    put(value.tick)
    put(value.velocity)
    put(value.angularVelocity)
    return this
}

internal fun Results.getImuSample(): ImuSample = ImuSample(
    tick = getLong(),
    velocity = getVec3(),
    angularVelocity = getVec3(),
)
