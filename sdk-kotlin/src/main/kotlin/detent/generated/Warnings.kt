// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

import uniffi.detent.detentWarningsDescribe

/**
 * The limits that a simulation has reached, as bits. A healthy one has none.
 *
 * The step clamps in the same way on every machine, so a warning is never a desync.
 */
@JvmInline
value class Warnings(
    /** Its number in the C ABI. A later library may give bits that no constant here names. */
    val bits: Int,
) {
    /** The flags that are in either. */
    infix fun or(other: Warnings): Warnings = Warnings(bits or other.bits)

    /** The flags that are in both. */
    infix fun and(other: Warnings): Warnings = Warnings(bits and other.bits)

    /** These flags without those. */
    operator fun minus(other: Warnings): Warnings = Warnings(bits and other.bits.inv())

    /** Whether all of those flags are among these. */
    operator fun contains(other: Warnings): Boolean = bits and other.bits == other.bits

    /** Whether no flag is set. */
    fun isEmpty(): Boolean = bits == 0

    override fun toString(): String = describeFlags(bits, NAMES)

    /** A sentence for each warning, with a line feed between each two. */
    fun describe(): String {
        val result = Call.start().put(this).ask(::detentWarningsDescribe)
        return result.getString()
    }

    companion object {
        /** No flags. */
        val NONE: Warnings = Warnings(0)

        /** A body reached the largest speed. */
        val SPEED: Warnings = Warnings(1)

        /** A body reached the largest angular speed. */
        val ANGULAR_SPEED: Warnings = Warnings(2)

        /** A body reached the edge of the world. */
        val POSITION: Warnings = Warnings(4)

        /** Contacts or joints asked for more than the solver can hold, and were ignored for a step. */
        val SOLVER: Warnings = Warnings(8)

        /** So many colliders, triggers or characters lay in each other that each met only some of the others. */
        val CROWD: Warnings = Warnings(16)

        private val NAMES = mapOf(
            SPEED.bits to "SPEED",
            ANGULAR_SPEED.bits to "ANGULAR_SPEED",
            POSITION.bits to "POSITION",
            SOLVER.bits to "SOLVER",
            CROWD.bits to "CROWD",
        )
    }
}

internal fun Call.put(value: Warnings): Call = put(value.bits)

internal fun Results.getWarnings(): Warnings = Warnings(getInt())
