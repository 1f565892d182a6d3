// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/**
 * Where a force field acts, around the origin of its own frame.
 *
 * What must lie inside is a body's centre of mass; for wind, a collider's centre; for buoyancy, the centre of a
 * collider's submerged part.
 */
@JvmInline
value class FieldRegion(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "FieldRegion($value)"

    companion object {
        /** The whole world. */
        val EVERYWHERE: FieldRegion = FieldRegion(0)

        /** A ball of `regionRadius`. */
        val SPHERE: FieldRegion = FieldRegion(1)

        /** A box of `regionHalfExtents`. */
        val BOX: FieldRegion = FieldRegion(2)

        /** A cylinder along Y, of `regionHalfHeight` and `regionRadius`. */
        val CYLINDER: FieldRegion = FieldRegion(3)

        private val NAMES = mapOf(
            EVERYWHERE.value to "EVERYWHERE",
            SPHERE.value to "SPHERE",
            BOX.value to "BOX",
            CYLINDER.value to "CYLINDER",
        )
    }
}

internal fun Call.put(value: FieldRegion): Call = put(value.value)

internal fun Results.getFieldRegion(): FieldRegion = FieldRegion(getInt())
