// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** A box along the axes, by two of its corners. */
data class Bounds(
    /** The lowest corner, in m. */
    val min: Vec3,
    /** The highest corner, in m. */
    val max: Vec3,
)

internal fun Call.put(value: Bounds): Call {
    put(value.min)
    put(value.max)
    return this
}

internal fun Results.getBounds(): Bounds = Bounds(
    min = getVec3(),
    max = getVec3(),
)
