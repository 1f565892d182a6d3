// Generated from capi/src/api by `cargo run -p detent-codegen`. Do not edit.

package detent

/** How far a split step has come. */
data class StepPause(
    /** Where it has paused. */
    val phase: StepPhase,
    /** How many substeps it has done. */
    val substep: Int,
)

internal fun Call.put(value: StepPause): Call {
    put(value.phase)
    put(value.substep)
    return this
}

internal fun Results.getStepPause(): StepPause = StepPause(
    phase = getStepPhase(),
    substep = getInt(),
)
