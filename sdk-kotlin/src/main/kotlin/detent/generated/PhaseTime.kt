// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** The wall time of one phase in some steps. */
data class PhaseTime(
    /** The phase. */
    val phase: ProfilePhase,
    /** Its time in all the steps, in s. */
    val seconds: Double,
)

internal fun Call.put(value: PhaseTime): Call {
    put(value.phase)
    putZeros(4)
    put(value.seconds)
    return this
}

internal fun Results.getPhaseTime(): PhaseTime = getStruct(16) { start ->
    PhaseTime(
        phase = at(start + 0).getProfilePhase(),
        seconds = at(start + 8).getDouble(),
    )
}
