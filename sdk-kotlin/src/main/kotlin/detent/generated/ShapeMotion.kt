// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentShapeMotionDefault

/** Where a shape that is in no world is, and how it steadily moves. */
data class ShapeMotion(
    /** Where its origin is now, in m. */
    val position: Vec3 = DEFAULTS.position,
    /** How it is turned now. */
    val rotation: Quat = DEFAULTS.rotation,
    /** That of its origin, in m/s. */
    val velocity: Vec3 = DEFAULTS.velocity,
    /** About its origin and the world's axes, in rad/s. */
    val angularVelocity: Vec3 = DEFAULTS.angularVelocity,
) {
    companion object {
        private val DEFAULTS: ShapeMotion by lazy {
            val result = Call.start().ask(::detentShapeMotionDefault)
            result.getShapeMotion()
        }
    }
}

internal fun Call.put(value: ShapeMotion): Call {
    put(216)
    putZeros(4)
    put(value.position)
    put(value.rotation)
    put(value.velocity)
    put(value.angularVelocity)
    return this
}

internal fun Results.getShapeMotion(): ShapeMotion = getStruct(216) { start ->
    ShapeMotion(
        position = at(start + 8).getVec3(),
        rotation = at(start + 56).getQuat(),
        velocity = at(start + 120).getVec3(),
        angularVelocity = at(start + 168).getVec3(),
    )
}
