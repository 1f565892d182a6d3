// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** The wall time of some steps. */
data class Profile(
    /** How many steps were finished. */
    val steps: Long,
    /** The time of all the steps, which is the sum over the phases, in s. */
    val totalSeconds: Double,
    /** The time of the step that took longest, in s. */
    val slowestStepSeconds: Double,
)

internal fun Call.put(value: Profile): Call {
    put(value.steps)
    put(value.totalSeconds)
    put(value.slowestStepSeconds)
    return this
}

internal fun Results.getProfile(): Profile = Profile(
    steps = getLong(),
    totalSeconds = getDouble(),
    slowestStepSeconds = getDouble(),
)
