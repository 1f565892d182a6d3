// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/**
 * The energy of all dynamic bodies, in J. A sum past the range of `Fix128`, 9.2e18, is its largest or smallest value.
 */
data class Energy(
    /** The kinetic energy of the motion of their centres of mass. */
    val linear: Fix128,
    /** The kinetic energy of their spin. */
    val rotational: Fix128,
    /** What gravity would give them on the way to the world's origin, with each body's gravity scale. */
    val potential: Fix128,
    /** The sum of the three. */
    val total: Fix128,
)

internal fun Call.put(value: Energy): Call {
    put(value.linear)
    put(value.rotational)
    put(value.potential)
    put(value.total)
    return this
}

internal fun Results.getEnergy(): Energy = Energy(
    linear = getFix128(),
    rotational = getFix128(),
    potential = getFix128(),
    total = getFix128(),
)
