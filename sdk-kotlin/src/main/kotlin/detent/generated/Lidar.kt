// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentLidarDefault
import uniffi.detent.detentLidarFan
import uniffi.detent.detentLidarGetCount
import uniffi.detent.detentLidarRing

/**
 * A range finder on a body. In its own frame it looks along -Z, with +Y up and +X to the right.
 *
 * Its beams are evenly spaced from the least angle to the greatest, both included. A single one is halfway between.
 */
data class Lidar(
    /** Where it is in its body's frame, in m. */
    val position: Vec3 = DEFAULTS.position,
    /** How it is turned in its body's frame. */
    val rotation: Quat = DEFAULTS.rotation,
    /** How many beams a row has. 1 by default. */
    val columns: Int = DEFAULTS.columns,
    /** How many rows it has. 1 by default. */
    val rows: Int = DEFAULTS.rows,
    /** The first column's angle, in rad. Positive is to the left: counter-clockwise about +Y. */
    val minAzimuth: Fix128 = DEFAULTS.minAzimuth,
    /** The last column's angle, in rad. */
    val maxAzimuth: Fix128 = DEFAULTS.maxAzimuth,
    /** The first row's angle, in rad. Positive is up. */
    val minElevation: Fix128 = DEFAULTS.minElevation,
    /** The last row's angle, in rad. */
    val maxElevation: Fix128 = DEFAULTS.maxElevation,
    /** How far it sees, in m. 100 by default. */
    val range: Fix128 = DEFAULTS.range,
) {
    /** How many beams a lidar has, which is the length of a scan. It is 0 if they are more than `maxRays`. */
    val count: Int
        get() {
            val result = Call.start().put(this).ask(::detentLidarGetCount)
            return result.getInt()
        }

    companion object {
        private val DEFAULTS: Lidar by lazy {
            val result = Call.start().ask(::detentLidarDefault)
            result.getLidar()
        }

        /** One level row that spans an angle in radians, half of it to each side. */
        fun fan(columns: Int, angle: Fix128): Lidar {
            val result = Call.start().putCount(columns, "columns").put(angle).ask(::detentLidarFan)
            return result.getLidar()
        }

        /** One level row all the way round, whose first beam points ahead. */
        fun ring(columns: Int): Lidar {
            val result = Call.start().putCount(columns, "columns").ask(::detentLidarRing)
            return result.getLidar()
        }
    }
}

internal fun Call.put(value: Lidar): Call {
    put(208)
    putZeros(4)
    put(value.position)
    put(value.rotation)
    put(value.columns)
    put(value.rows)
    put(value.minAzimuth)
    put(value.maxAzimuth)
    put(value.minElevation)
    put(value.maxElevation)
    put(value.range)
    return this
}

internal fun Results.getLidar(): Lidar = getStruct(208) { start ->
    Lidar(
        position = at(start + 8).getVec3(),
        rotation = at(start + 56).getQuat(),
        columns = at(start + 120).getInt(),
        rows = at(start + 124).getInt(),
        minAzimuth = at(start + 128).getFix128(),
        maxAzimuth = at(start + 144).getFix128(),
        minElevation = at(start + 160).getFix128(),
        maxElevation = at(start + 176).getFix128(),
        range = at(start + 192).getFix128(),
    )
}
