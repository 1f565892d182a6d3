// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** What a force field does. Each type names the fields of `FieldDef` that it reads. */
@JvmInline
value class FieldType(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "FieldType($value)"

    companion object {
        /** The same push everywhere: `vector` and `mode`. */
        val DIRECTIONAL: FieldType = FieldType(0)

        /** A pull towards its position: `strength`, `mode`, `falloff`, `radius` and `coreRadius`. */
        val POINT: FieldType = FieldType(1)

        /** A whirl about its Y axis, with distances from that axis: what a point reads, `pull` and `lift`. */
        val VORTEX: FieldType = FieldType(2)

        /** Resistance to motion, whatever a body's shape: `linearDrag`, `quadraticDrag`, `angularDrag` and `mode`. */
        val DRAG: FieldType = FieldType(3)

        /**
         * Air, which pushes each collider by the area that it shows: `velocity`, `airDensity`, `dragCoefficient`,
         * `gust` and `gustFrequency`.
         */
        val WIND: FieldType = FieldType(4)

        /**
         * A fluid below a plane that faces along its Y axis, which lifts each collider by the weight that it displaces:
         * `surfaceHeight`, `fluidDensity`, `fluidLinearDrag`, `fluidAngularDrag` and `velocity`.
         */
        val BUOYANCY: FieldType = FieldType(5)

        /**
         * One impulse away from its position, with what a point reads. The first step in which it is enabled applies it
         * and removes the field.
         */
        val EXPLOSION: FieldType = FieldType(6)

        /**
         * A magnet at its position, which pulls and turns each body as a point dipole at its centre of mass: `moment`,
         * `bodyMoment`, `susceptibility` and `coreRadius`.
         */
        val MAGNETIC_DIPOLE: FieldType = FieldType(7)

        private val NAMES = mapOf(
            DIRECTIONAL.value to "DIRECTIONAL",
            POINT.value to "POINT",
            VORTEX.value to "VORTEX",
            DRAG.value to "DRAG",
            WIND.value to "WIND",
            BUOYANCY.value to "BUOYANCY",
            EXPLOSION.value to "EXPLOSION",
            MAGNETIC_DIPOLE.value to "MAGNETIC_DIPOLE",
        )
    }
}

internal fun Call.put(value: FieldType): Call = put(value.value)

internal fun Results.getFieldType(): FieldType = FieldType(getInt())
