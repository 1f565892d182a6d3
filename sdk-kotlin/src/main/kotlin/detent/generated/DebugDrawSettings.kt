// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentDebugDrawSettingsDefault

/** What a debug drawing shows. */
data class DebugDrawSettings(
    /** By default all but friction cones, bounds, centres of mass, islands and load. */
    val layers: DebugLayers = DEFAULTS.layers,
    /** The length of a force's arrow, in m for each N. 0.001 by default. */
    val forceScale: Fix128 = DEFAULTS.forceScale,
    /** The size of what has none of its own, such as a normal or a joint's axis, in m. 0.25 by default. */
    val markerSize: Fix128 = DEFAULTS.markerSize,
    /**
     * If it is set: a box in the world. What lies clear of it is left out, and lines are not cut. A plane's grid covers
     * it.
     */
    val bounds: Bounds? = DEFAULTS.bounds,
    /** The only body to draw, with its contacts, its joints and its island. The default handle asks for all. */
    val body: BodyHandle = DEFAULTS.body,
    /** Lines past this many are left out. Meshes and height fields come last. 1,048,576 by default. */
    val maxLines: Int = DEFAULTS.maxLines,
    /**
     * The load that is drawn red, in N. With 0, the default, it is the least that 95% of the bodies with any load stay
     * within.
     */
    val maxLoad: Fix128 = DEFAULTS.maxLoad,
) {
    companion object {
        private val DEFAULTS: DebugDrawSettings by lazy {
            val result = Call.start().ask(::detentDebugDrawSettingsDefault)
            result.getDebugDrawSettings()
        }
    }
}

internal fun Call.put(value: DebugDrawSettings): Call {
    put(168)
    put(value.layers)
    put(value.forceScale)
    put(value.markerSize)
    if (value.bounds == null) putZeros(96) else put(value.bounds)
    put(value.body)
    put(value.maxLines)
    put(value.bounds != null)
    putZeros(3)
    put(value.maxLoad)
    return this
}

internal fun Results.getDebugDrawSettings(): DebugDrawSettings = getStruct(168) { start ->
    DebugDrawSettings(
        layers = at(start + 4).getDebugLayers(),
        forceScale = at(start + 8).getFix128(),
        markerSize = at(start + 24).getFix128(),
        bounds = if (at(start + 148).getBoolean()) at(start + 40).getBounds() else null,
        body = at(start + 136).getBodyHandle(),
        maxLines = at(start + 144).getInt(),
        maxLoad = at(start + 152).getFix128(),
    )
}
