// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** A line of a debug drawing. It is in floats, since it must never go back into the world. */
data class DebugLine(
    /** The x of its start, in m. */
    val startX: Double,
    /** The y of its start, in m. */
    val startY: Double,
    /** The z of its start, in m. */
    val startZ: Double,
    /** The x of its end, in m. */
    val endX: Double,
    /** The y of its end, in m. */
    val endY: Double,
    /** The z of its end, in m. */
    val endZ: Double,
    /** The body that it belongs to. That of a force field's line names nothing. */
    val body: BodyHandle,
    /** In sRGB, as 0xRRGGBBAA. */
    val color: Int,
    /** The one layer that it is on. */
    val layer: DebugLayers,
)

internal fun Call.put(value: DebugLine): Call {
    put(value.startX)
    put(value.startY)
    put(value.startZ)
    put(value.endX)
    put(value.endY)
    put(value.endZ)
    put(value.body)
    put(value.color)
    put(value.layer)
    return this
}

internal fun Results.getDebugLine(): DebugLine = DebugLine(
    startX = getDouble(),
    startY = getDouble(),
    startZ = getDouble(),
    endX = getDouble(),
    endY = getDouble(),
    endZ = getDouble(),
    body = getBodyHandle(),
    color = getInt(),
    layer = getDebugLayers(),
)
