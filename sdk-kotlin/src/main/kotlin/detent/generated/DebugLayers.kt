// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** The parts of a debug drawing, as bits. Later versions may add more, so bits without a name are ignored. */
@JvmInline
value class DebugLayers(
    /** Its number in the C ABI. A later library may give bits that no constant here names. */
    val bits: Int,
) {
    /** The flags that are in either. */
    infix fun or(other: DebugLayers): DebugLayers = DebugLayers(bits or other.bits)

    /** The flags that are in both. */
    infix fun and(other: DebugLayers): DebugLayers = DebugLayers(bits and other.bits)

    /** These flags without those. */
    operator fun minus(other: DebugLayers): DebugLayers = DebugLayers(bits and other.bits.inv())

    /** Whether all of those flags are among these. */
    operator fun contains(other: DebugLayers): Boolean = bits and other.bits == other.bits

    /** Whether no flag is set. */
    fun isEmpty(): Boolean = bits == 0

    override fun toString(): String = describeFlags(bits, NAMES)

    companion object {
        /** No flags. */
        val NONE: DebugLayers = DebugLayers(0)

        /** Each collider's outline, coloured by its body's type. */
        val SHAPES: DebugLayers = DebugLayers(1)

        /** The corners of each patch of contact, and its normal. */
        val CONTACTS: DebugLayers = DebugLayers(2)

        /** An arrow for the force of each patch of contact, and for the load on each wheel. */
        val CONTACT_FORCES: DebugLayers = DebugLayers(4)

        /** The cone within which each patch's force must stay if it is not to slip. */
        val FRICTION_CONES: DebugLayers = DebugLayers(8)

        /** Each joint's anchors and axes, and its rod, spring, ropes or wheels. */
        val JOINTS: DebugLayers = DebugLayers(16)

        /** The arcs, travels and cones that limits allow. */
        val JOINT_LIMITS: DebugLayers = DebugLayers(32)

        /** The box around each collider but a plane. */
        val BOUNDS: DebugLayers = DebugLayers(64)

        /**
         * A point on each dynamic body that tells whether it is awake, resting or asleep. Its shapes take that colour.
         */
        val SLEEP: DebugLayers = DebugLayers(128)

        /** Each dynamic body's centre of mass, with its axes. */
        val CENTERS_OF_MASS: DebugLayers = DebugLayers(256)

        /** Each force field's region, reach and direction. */
        val FIELDS: DebugLayers = DebugLayers(512)

        /** The box around each group of dynamic bodies that touch or are joined. */
        val ISLANDS: DebugLayers = DebugLayers(1024)

        /** Each character's feet, step height, velocity and ground. Its capsule is among the shapes. */
        val CHARACTERS: DebugLayers = DebugLayers(2048)

        /** Each vehicle's wheels and suspension. */
        val VEHICLES: DebugLayers = DebugLayers(4096)

        /** Each dynamic body's outline, from blue to red by the force that it carries. Its shapes take that colour. */
        val LOAD: DebugLayers = DebugLayers(8192)

        private val NAMES = mapOf(
            SHAPES.bits to "SHAPES",
            CONTACTS.bits to "CONTACTS",
            CONTACT_FORCES.bits to "CONTACT_FORCES",
            FRICTION_CONES.bits to "FRICTION_CONES",
            JOINTS.bits to "JOINTS",
            JOINT_LIMITS.bits to "JOINT_LIMITS",
            BOUNDS.bits to "BOUNDS",
            SLEEP.bits to "SLEEP",
            CENTERS_OF_MASS.bits to "CENTERS_OF_MASS",
            FIELDS.bits to "FIELDS",
            ISLANDS.bits to "ISLANDS",
            CHARACTERS.bits to "CHARACTERS",
            VEHICLES.bits to "VEHICLES",
            LOAD.bits to "LOAD",
        )
    }
}

internal fun Call.put(value: DebugLayers): Call = put(value.bits)

internal fun Results.getDebugLayers(): DebugLayers = DebugLayers(getInt())
