// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** A part of a step. Later versions may add more, and move work between them. */
@JvmInline
value class ProfilePhase(
    /** Its number in the C ABI. A later library may give a value that no constant here names. */
    val value: Int,
) {
    override fun toString(): String = NAMES[value] ?: "ProfilePhase($value)"

    companion object {
        /** Characters, vehicles and ragdolls, before and after the rest of the step. */
        val CONTROLLERS: ProfilePhase = ProfilePhase(0)

        /** Placing each awake collider, and finding its box. */
        val BOUNDS: ProfilePhase = ProfilePhase(1)

        /** Weighing the force fields on each body. */
        val FIELDS: ProfilePhase = ProfilePhase(2)

        /** Taking in the game's edits, updating the trees, and finding new pairs. */
        val BROAD_PHASE: ProfilePhase = ProfilePhase(3)

        /** Finding the contacts of each pair. */
        val NARROW_PHASE: ProfilePhase = ProfilePhase(4)

        /** Preparing bodies and joints, finding islands, and cutting them into jobs. */
        val SOLVER_SETUP: ProfilePhase = ProfilePhase(5)

        /** Building the rows of contacts and joints, and solving every substep. */
        val SOLVER: ProfilePhase = ProfilePhase(6)

        /** Moving the bodies, and keeping contacts and impulses for the next step. */
        val INTEGRATION: ProfilePhase = ProfilePhase(7)

        /** Reporting contacts, and breaking joints. */
        val EVENTS: ProfilePhase = ProfilePhase(8)

        /** Sweeping fast bodies. */
        val CONTINUOUS: ProfilePhase = ProfilePhase(9)

        /** Finding what is in each trigger. */
        val TRIGGERS: ProfilePhase = ProfilePhase(10)

        /** Waking islands, and putting them to sleep. */
        val SLEEP: ProfilePhase = ProfilePhase(11)

        /**
         * Listing and changing the contacts of a split step, and copying the state for it. The game's own code is left
         * out.
         */
        val HOOKS: ProfilePhase = ProfilePhase(12)

        /** Hashing the records that changed, so that checksums need not. */
        val HASHING: ProfilePhase = ProfilePhase(13)

        private val NAMES = mapOf(
            CONTROLLERS.value to "CONTROLLERS",
            BOUNDS.value to "BOUNDS",
            FIELDS.value to "FIELDS",
            BROAD_PHASE.value to "BROAD_PHASE",
            NARROW_PHASE.value to "NARROW_PHASE",
            SOLVER_SETUP.value to "SOLVER_SETUP",
            SOLVER.value to "SOLVER",
            INTEGRATION.value to "INTEGRATION",
            EVENTS.value to "EVENTS",
            CONTINUOUS.value to "CONTINUOUS",
            TRIGGERS.value to "TRIGGERS",
            SLEEP.value to "SLEEP",
            HOOKS.value to "HOOKS",
            HASHING.value to "HASHING",
        )
    }
}

internal fun Call.put(value: ProfilePhase): Call = put(value.value)

internal fun Results.getProfilePhase(): ProfilePhase = ProfilePhase(getInt())
