// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What a vehicle's dashboard shows. */
data class VehicleState(
    /** -1 is reverse, 0 is neutral, and 1 is first. */
    val gear: Int,
    /** How many wheels reach the ground. */
    val wheelsOnGround: Int,
    /** Whether a shift into that gear still cuts the drive. */
    val shifting: Boolean,
    /** Along `forward` and against the ground that it stands on, in m/s. It is negative in reverse. */
    val speed: Fix128,
    /** In rad/s. */
    val engineSpeed: Fix128,
    /** How far the steering has followed its input, from -1 to 1. */
    val steering: Fix128,
)

internal fun Call.put(value: VehicleState): Call {
    put(value.gear)
    put(value.wheelsOnGround)
    put(value.shifting)
    putZeros(7)
    put(value.speed)
    put(value.engineSpeed)
    put(value.steering)
    return this
}

internal fun Results.getVehicleState(): VehicleState = getStruct(64) { start ->
    VehicleState(
        gear = at(start + 0).getInt(),
        wheelsOnGround = at(start + 4).getInt(),
        shifting = at(start + 8).getBoolean(),
        speed = at(start + 16).getFix128(),
        engineSpeed = at(start + 32).getFix128(),
        steering = at(start + 48).getFix128(),
    )
}
