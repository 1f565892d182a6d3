// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** An object that overlaps a point, a box or a shape. */
data class Overlap(
    /** What sort of thing it is. */
    val kind: ObjectKind,
    /** The first triangle that is touched, if any is. Otherwise it is 0. */
    val part: Int,
    /** The collider. */
    val collider: ColliderHandle,
    /** Its body. */
    val body: BodyHandle,
)

internal fun Call.put(value: Overlap): Call {
    put(value.kind)
    put(value.part)
    put(value.collider)
    put(value.body)
    return this
}

internal fun Results.getOverlap(): Overlap = Overlap(
    kind = getObjectKind(),
    part = getInt(),
    collider = getColliderHandle(),
    body = getBodyHandle(),
)
