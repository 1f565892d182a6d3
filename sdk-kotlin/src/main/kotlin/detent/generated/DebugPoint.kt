// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** A point of a debug drawing. It is in floats, since it must never go back into the world. */
data class DebugPoint(
    /** Its x, in m. */
    val positionX: Double,
    /** Its y, in m. */
    val positionY: Double,
    /** Its z, in m. */
    val positionZ: Double,
    /** The body that it belongs to. That of a force field's point names nothing. */
    val body: BodyHandle,
    /** In sRGB, as 0xRRGGBBAA. */
    val color: Int,
    /** The one layer that it is on. */
    val layer: DebugLayers,
)

internal fun Call.put(value: DebugPoint): Call {
    put(value.positionX)
    put(value.positionY)
    put(value.positionZ)
    put(value.body)
    put(value.color)
    put(value.layer)
    return this
}

internal fun Results.getDebugPoint(): DebugPoint = DebugPoint(
    positionX = getDouble(),
    positionY = getDouble(),
    positionZ = getDouble(),
    body = getBodyHandle(),
    color = getInt(),
    layer = getDebugLayers(),
)
