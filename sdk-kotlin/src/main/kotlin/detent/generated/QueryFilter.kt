// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentQueryFilterDefault

/**
 * Which colliders a query sees. The default sees all but sensors.
 *
 * Beside it, each query takes a list of bodies that it does not see, such as the one that asks. That may be empty, and
 * a stale handle does no harm.
 */
data class QueryFilter(
    /** Whether it sees static bodies. On by default. */
    val staticBodies: Boolean = DEFAULTS.staticBodies,
    /** Whether it sees kinematic bodies. On by default. */
    val kinematicBodies: Boolean = DEFAULTS.kinematicBodies,
    /** Whether it sees dynamic bodies, asleep or awake. On by default. */
    val dynamicBodies: Boolean = DEFAULTS.dynamicBodies,
    /** Whether it sees sensors. Off by default. */
    val sensors: Boolean = DEFAULTS.sensors,
    /** A bit for each layer that it sees. All by default. The colliders' own masks and groups play no part. */
    val mask: Long = DEFAULTS.mask,
    /** Whether rays and casts also hit triangles from behind. Off by default. */
    val backFaces: Boolean = DEFAULTS.backFaces,
) {
    companion object {
        private val DEFAULTS: QueryFilter by lazy {
            val result = Call.start().ask(::detentQueryFilterDefault)
            result.getQueryFilter()
        }
    }
}

internal fun Call.put(value: QueryFilter): Call {
    put(24)
    put(value.staticBodies)
    put(value.kinematicBodies)
    put(value.dynamicBodies)
    put(value.sensors)
    put(value.mask)
    put(value.backFaces)
    putZeros(7)
    return this
}

internal fun Results.getQueryFilter(): QueryFilter = getStruct(24) { start ->
    QueryFilter(
        staticBodies = at(start + 4).getBoolean(),
        kinematicBodies = at(start + 5).getBoolean(),
        dynamicBodies = at(start + 6).getBoolean(),
        sensors = at(start + 7).getBoolean(),
        mask = at(start + 8).getLong(),
        backFaces = at(start + 16).getBoolean(),
    )
}
