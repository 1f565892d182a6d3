// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What an inertial sensor feels, along its own axes. */
data class ImuReading(
    /** Its mean acceleration since the earlier sample, less gravity, in m/s^2: upward at rest, and 0 in free fall. */
    val specificForce: Vec3,
    /** As it is now, in rad/s. */
    val angularVelocity: Vec3,
)

internal fun Call.put(value: ImuReading): Call {
    put(value.specificForce)
    put(value.angularVelocity)
    return this
}

internal fun Results.getImuReading(): ImuReading = ImuReading(
    specificForce = getVec3(),
    angularVelocity = getVec3(),
)
