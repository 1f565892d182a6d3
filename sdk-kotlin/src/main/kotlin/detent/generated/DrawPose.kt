// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** Where to draw a body. It is in floats, since it must never go back into the world. */
data class DrawPose(
    /** The body. */
    val body: BodyHandle,
    /** Its `userData`. After a rollback a handle may name another body, so bind views through this. */
    val userData: Long,
    /** The x of its origin, in m. */
    val positionX: Double,
    /** The y of its origin, in m. */
    val positionY: Double,
    /** The z of its origin, in m. */
    val positionZ: Double,
    /** The x of its rotation, a unit quaternion. */
    val rotationX: Double,
    /** The y of its rotation, a unit quaternion. */
    val rotationY: Double,
    /** The z of its rotation, a unit quaternion. */
    val rotationZ: Double,
    /** The w of its rotation, a unit quaternion. */
    val rotationW: Double,
)

internal fun Call.put(value: DrawPose): Call {
    put(value.body)
    put(value.userData)
    put(value.positionX)
    put(value.positionY)
    put(value.positionZ)
    put(value.rotationX)
    put(value.rotationY)
    put(value.rotationZ)
    put(value.rotationW)
    return this
}

internal fun Results.getDrawPose(): DrawPose = DrawPose(
    body = getBodyHandle(),
    userData = getLong(),
    positionX = getDouble(),
    positionY = getDouble(),
    positionZ = getDouble(),
    rotationX = getDouble(),
    rotationY = getDouble(),
    rotationZ = getDouble(),
    rotationW = getDouble(),
)
