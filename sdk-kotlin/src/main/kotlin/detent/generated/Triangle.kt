// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** A triangle of a mesh or a hull: indices of vertices, counter-clockwise when seen from outside. */
data class Triangle(
    /** The first corner. */
    val a: Int,
    /** The second corner. */
    val b: Int,
    /** The third corner. */
    val c: Int,
)

internal fun Call.put(value: Triangle): Call {
    put(value.a)
    put(value.b)
    put(value.c)
    return this
}

internal fun Results.getTriangle(): Triangle = Triangle(
    a = getInt(),
    b = getInt(),
    c = getInt(),
)
