// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What kind of shape it is. */
@JvmInline
value class ShapeType(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "ShapeType($value)"

    companion object {
        /** A ball. */
        val SPHERE: ShapeType = ShapeType(0)

        /** All points within a radius of a segment. */
        val CAPSULE: ShapeType = ShapeType(1)

        /** A box. */
        val BOX: ShapeType = ShapeType(2)

        /** All the space behind a plane. */
        val PLANE: ShapeType = ShapeType(3)

        /** Triangles. */
        val MESH: ShapeType = ShapeType(4)

        /** The hull of two balls. */
        val TAPERED_CAPSULE: ShapeType = ShapeType(5)

        /** A cylinder. */
        val CYLINDER: ShapeType = ShapeType(6)

        /** A cylinder whose ends differ. */
        val TAPERED_CYLINDER: ShapeType = ShapeType(7)

        /** A cone. */
        val CONE: ShapeType = ShapeType(8)

        /** A stretched ball. */
        val ELLIPSOID: ShapeType = ShapeType(9)

        /** A ramp. */
        val WEDGE: ShapeType = ShapeType(10)

        /** A ring with a hole. */
        val TORUS: ShapeType = ShapeType(11)

        /** The convex hull of some points. */
        val HULL: ShapeType = ShapeType(12)

        /** A grid of heights. */
        val HEIGHT_FIELD: ShapeType = ShapeType(13)

        private val NAMES = mapOf(
            SPHERE.value to "SPHERE",
            CAPSULE.value to "CAPSULE",
            BOX.value to "BOX",
            PLANE.value to "PLANE",
            MESH.value to "MESH",
            TAPERED_CAPSULE.value to "TAPERED_CAPSULE",
            CYLINDER.value to "CYLINDER",
            TAPERED_CYLINDER.value to "TAPERED_CYLINDER",
            CONE.value to "CONE",
            ELLIPSOID.value to "ELLIPSOID",
            WEDGE.value to "WEDGE",
            TORUS.value to "TORUS",
            HULL.value to "HULL",
            HEIGHT_FIELD.value to "HEIGHT_FIELD",
        )
    }
}

internal fun Call.put(value: ShapeType): Call = put(value.value)

internal fun Results.getShapeType(): ShapeType = ShapeType(getInt())
