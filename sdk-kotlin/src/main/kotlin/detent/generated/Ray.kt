// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentRayBetween
import uniffi.detent.detentRayFromDirection

/** A ray, or the path of a shape that is cast. */
data class Ray(
    /** Where it starts, in m. */
    val origin: Vec3,
    /** Where it goes, of any length but 0. */
    val direction: Vec3,
    /** How far it goes, in m. */
    val maxDistance: Fix128,
) {
    companion object {
        /** A ray without end. */
        fun fromDirection(origin: Vec3, direction: Vec3): Ray {
            val result = Call.start().put(origin).put(direction).ask(::detentRayFromDirection)
            return result.getRay()
        }

        /** The ray from one point to another. Between equal points it has no length, and points down the Y axis. */
        fun between(from: Vec3, to: Vec3): Ray {
            val result = Call.start().put(from).put(to).ask(::detentRayBetween)
            return result.getRay()
        }
    }
}

internal fun Call.put(value: Ray): Call {
    put(value.origin)
    put(value.direction)
    put(value.maxDistance)
    return this
}

internal fun Results.getRay(): Ray = Ray(
    origin = getVec3(),
    direction = getVec3(),
    maxDistance = getFix128(),
)
