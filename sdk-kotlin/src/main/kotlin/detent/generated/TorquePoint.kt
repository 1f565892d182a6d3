// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** A point of an engine's torque curve. */
data class TorquePoint(
    /** The engine's speed, in rad/s. */
    val speed: Fix128,
    /** Its torque there at full throttle, in N m. */
    val torque: Fix128,
)

internal fun Call.put(value: TorquePoint): Call {
    put(value.speed)
    put(value.torque)
    return this
}

internal fun Results.getTorquePoint(): TorquePoint = TorquePoint(
    speed = getFix128(),
    torque = getFix128(),
)
